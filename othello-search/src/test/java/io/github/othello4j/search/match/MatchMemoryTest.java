package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchMemoryTest {
  @Test
  void fiveHundredGamesOnEightThreadsFitIn256Megabytes(@TempDir Path folder) throws Exception {
    Path output = folder.resolve("output");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(java, "-Xmx256m", "-cp", classPath, LongMatch.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
      assertThat(Files.readString(output)).contains("played 500");
      assertThat(process.exitValue()).isZero();
    } finally {
      process.destroyForcibly();
    }
  }

  static final class LongMatch {
    private LongMatch() {}

    public static void main(String[] args) {
      Player deepening = Players.of(Engine.create(), Limits.depth(3).withSolveFrom(8));
      Engine mcts = Engine.builder().algorithm(Algorithm.mcts()).build();
      Match match = Match.builder().games(500).threads(8).build();
      MatchResult result = match.play(deepening, Players.of(mcts, Limits.nodes(30)));
      System.out.println("played " + result.games());
    }
  }
}
