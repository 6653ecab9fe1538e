package io.github.othello4j.search.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.LockFile;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.contract.FreshJvm;
import io.github.othello4j.search.contract.Known;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearningTest {
  private static final PatternNetwork START =
      PatternNetwork.random(1).withShape("32,a1b1c1d1b2,c2d2c3d3d4", 1);
  private static final String CHECKPOINT = "learning.checkpoint";

  @TempDir Path folder;

  private static Learning.Builder builder(int games) {
    return Learning.builder().start(START).depth(1).solveFrom(4).mostGames(games).seed(5);
  }

  private static Player player(PatternNetwork network) {
    return Players.of(Engine.builder().evaluator(network).build(), Limits.depth(1));
  }

  @Test
  void aFewGenerationsBeatTheRandomStart() throws Exception {
    Learning learning = builder(100).threads(2).open(folder);

    for (int i = 0; i < 3; i++) {
      PatternNetwork before = learning.champion();
      assertThat(learning.advance().isPromoted()).isEqualTo(learning.champion() != before);
    }

    Match match = Match.builder().games(100).openings(Known.randomOpenings(50)).build();
    assertThat(match.play(player(learning.champion()), player(START)).pointShareLow())
        .isGreaterThan(0.7);
  }

  @Test
  void aCandidateThatDoesNotWinIsNotPromoted() {
    PatternNetwork other = START.withShape("a1", 2);

    Checkpoint next =
        new Checkpoint(List.of(), START, START).after(new Generation(1, 10, 1, 1, 0.5), other);

    assertThat(next.champion()).isSameAs(START);
    assertThat(next.candidate()).isSameAs(other);
  }

  @Test
  void aRunKilledInAGenerationEndsLikeOneThatWasNot() throws Exception {
    Learning whole = builder(30).open(folder.resolve("whole"));
    whole.advance();
    whole.advance();
    Path killed = folder.resolve("killed");
    Learning first = builder(30).open(killed);
    first.advance();
    byte[] afterOne = Files.readAllBytes(killed.resolve(CHECKPOINT));
    first.advance();
    Files.write(killed.resolve(CHECKPOINT), afterOne);
    Path shardDraft = killed.resolve("generation-002/.shard-00001.samples.9c41d07be2a3f658.tmp");
    Path draft = killed.resolve("." + CHECKPOINT + ".9c41d07be2a3f658.tmp");
    Path mine = killed.resolve(".notes.1.tmp");
    for (Path file : List.of(shardDraft, draft, mine)) {
      Files.writeString(file, "half");
    }

    Learning resumed = builder(30).threads(3).open(killed);

    assertThat(resumed.advance().number()).isEqualTo(2);
    assertThat(killed.resolve(CHECKPOINT))
        .hasSameBinaryContentAs(folder.resolve("whole/" + CHECKPOINT));
    assertThat(List.of(shardDraft, draft, mine)).filteredOn(Files::exists).containsExactly(mine);
  }

  @Test
  void aSecondRunMayReadTheFolderButNeitherJoinNorOverwriteTheFirst() throws Exception {
    Learning first = builder(10).open(folder);
    Closeable lock = first.lockFolder();
    Learning second = builder(10).open(folder);

    assertThatIOException().isThrownBy(second::advance).withMessageContaining("in use by another");
    first.advance();
    assertThatIOException().isThrownBy(second::advance).withMessageContaining("in use by another");
    assertThat(FreshJvm.run(TryLock.class, "-Xmx64m", folder.toString()))
        .contains(folder + " is in use by another learning run");
    lock.close();
    assertThatIOException().isThrownBy(second::advance).withMessageContaining("open it again");
    assertThat(first.advance().number()).isEqualTo(2);
  }

  static final class TryLock {
    private TryLock() {}

    public static void main(String[] args) {
      try {
        LockFile.acquire(
                Path.of(args[0], "learning.lock"), args[0] + " is in use by another learning run")
            .close();
      } catch (IOException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  @Test
  void anInterruptedGenerationLeavesTheLastOneStanding() throws Exception {
    Learning learning = builder(30).open(folder);
    learning.advance();
    Thread.currentThread().interrupt();

    assertThatThrownBy(learning::advance).isInstanceOf(InterruptedException.class);
    assertThat(builder(30).open(folder).generations()).isEqualTo(1);
  }

  @Test
  void aDamagedCheckpointIsReportedAndLeftAlone() throws Exception {
    Files.writeString(folder.resolve(CHECKPOINT), "O4J-CKPT");

    assertThatIOException()
        .isThrownBy(() -> builder(30).open(folder))
        .withMessageContaining("learning.checkpoint is damaged");
    assertThat(folder.resolve(CHECKPOINT)).hasContent("O4J-CKPT");
  }

  @Test
  void aCheckpointOfVersionOneResumes() throws Exception {
    try (InputStream in = getClass().getResourceAsStream("version-1.checkpoint")) {
      Files.copy(in, folder.resolve(CHECKPOINT));
    }

    Learning learning = builder(30).open(folder);

    assertThat(learning.history())
        .extracting(Generation::pointShare)
        .containsExactly(0.9125, 0.7575);
    assertThat(learning.champion().evaluate(Position.initial())).isEqualTo(-0.14208984375);
    assertThat(learning.generations()).isEqualTo(2);
    assertThat(learning.advance().number()).isEqualTo(3);
  }
}
