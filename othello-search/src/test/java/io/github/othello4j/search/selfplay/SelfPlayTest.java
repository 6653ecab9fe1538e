package io.github.othello4j.search.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.internal.samples.SampleFiles;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelfPlayTest {
  @TempDir Path folder;

  private static SelfPlay.Builder builder() {
    return SelfPlay.builder(PatternNetwork.bundled()).depth(3).solveFrom(8).gamesPerShard(4);
  }

  private static byte[] shard(SelfPlay.Builder builder, int number) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    builder.build().writeShard(number, out);
    return out.toByteArray();
  }

  @Test
  void aShardDependsOnlyOnWeightsSettingsSeedAndNumber() throws Exception {
    PatternNetwork.bundled().save(folder.resolve("copy.net"));
    SelfPlay.Builder copy =
        SelfPlay.builder(PatternNetwork.load(folder.resolve("copy.net")))
            .depth(3)
            .solveFrom(8)
            .gamesPerShard(4);

    List<Path> files = builder().build().writeShards(folder, 3, 3, file -> {});

    assertThat(Files.readAllBytes(files.get(2)))
        .isEqualTo(shard(copy, 2))
        .isNotEqualTo(shard(builder(), 1))
        .isNotEqualTo(shard(builder().seed(1), 2));
  }

  @Test
  void labelsNearTheEndAreExactAndGamesDiffer() throws Exception {
    Path file = builder().gamesPerShard(20).build().writeShards(folder, 1, 1, f -> {}).get(0);
    Set<Position> midgames = new HashSet<>();
    List<Position> endgames = new ArrayList<>();

    SampleFiles.read(
        file,
        (mover, opponent, best, centidiscs, heldOut) -> {
          Position position = Position.of(mover, opponent, Side.BLACK, BoardShape.STANDARD);
          if (position.emptyCount() == 40) {
            midgames.add(position);
          } else if (position.emptyCount() <= 8) {
            endgames.add(position);
            assertThat(Engine.create().solve(position).score().discs())
                .isEqualTo(centidiscs / 100.0);
            assertThat(Engine.create().analyze(position, Limits.none()).moves())
                .filteredOn(scored -> scored.score().discs() == centidiscs / 100.0)
                .anyMatch(scored -> scored.move().equals(Move.of(Square.ofIndex(best))));
          }
        });

    assertThat(midgames).hasSize(20);
    assertThat(endgames).hasSizeGreaterThan(100);
  }

  @Test
  void aSecondRunKeepsFinishedShards() throws Exception {
    Files.writeString(folder.resolve(SelfPlay.fileName(0)), "kept");
    List<Path> heard = new ArrayList<>();

    List<Path> files = builder().build().writeShards(folder, 2, 1, heard::add);

    assertThat(files.get(0)).hasContent("kept");
    assertThat(heard).isEqualTo(files);
  }

  @Test
  void anInterruptionLeavesNoPartialShard() throws IOException {
    SelfPlay endless = builder().gamesPerShard(100_000).build();
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> endless.writeShards(folder, 2, 2, file -> {}))
        .isInstanceOf(InterruptedException.class);
    assertThat(folder).isEmptyDirectory();
  }
}
