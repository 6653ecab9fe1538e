package io.github.othello4j.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerftCommandTest {
  @ParameterizedTest
  @CsvSource({"0,1", "1,4", "2,12", "3,56", "6,8200", "9,3005288", "10,24571284"})
  void matchesThePublishedCounts(int depth, long leaves) {
    assertThat(CommandRun.of("perft", depth).out()).contains(": " + leaves + " positions");
  }

  @Test
  void eachDepthGetsALine() {
    assertThat(CommandRun.of("perft", 4, "--each", "--json").json())
        .extracting(line -> line.get("nodes").asLong())
        .containsExactly(4L, 12L, 56L, 244L);
  }

  @Test
  void agreesWithTheCheckedRulesThroughPassesAndEndings() {
    Position stuck = Game.parse("d3c3b3b2f5d6d7a3a1c1").position();
    for (int depth = 0; depth <= 5; depth++) {
      assertThat(Perft.leaves(stuck, depth)).isEqualTo(slowCount(stuck, depth));
    }
    Position small = Position.initial(BoardShape.of(4, 4));
    for (int depth = 0; depth <= 16; depth++) {
      assertThat(Perft.leaves(small, depth)).isEqualTo(slowCount(small, depth));
    }
  }

  @Test
  void countsFromAGivenPositionAsJson() {
    JsonNode result = CommandRun.of("perft", 2, "--position", "f5", "--json").json().get(0);
    assertThat(result.get("nodes").asLong()).isEqualTo(56 / 4);
  }

  @Test
  void refusesANegativeDepth() {
    CommandRun run = CommandRun.of("perft", -1);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("must not be negative");
  }

  @Test
  void stopsWhenInterrupted() {
    Thread.currentThread().interrupt();
    CommandRun run = CommandRun.of("perft", 30);
    Thread.interrupted();
    assertThat(run).isEqualTo(new CommandRun(130, "", "othello: interrupted\n"));
  }

  private static long slowCount(Position position, int depth) {
    if (depth == 0 || position.isOver()) {
      return 1;
    }
    return position.legalMoves().stream()
        .mapToLong(move -> slowCount(position.play(move), depth - 1))
        .sum();
  }
}
