package io.github.othello4j.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
  @Test
  void theTermsAfterTheLineAddUpToTheValueAtTheRoot() {
    JsonNode result = CommandRun.of("explain", "f5d6c3", "--depth=3", "--json").json().get(0);
    double sum = 0;
    for (JsonNode share : result.get("leafTerms")) {
      sum += share.asDouble();
    }
    assertThat(sum).isNotZero().isCloseTo(result.at("/tree/value/discs").asDouble(), within(0.01));
    assertThat(result.get("line")).hasSize(3);
    assertThat(result.findValuesAsText("kind")).contains("pv", "cut", "all", "leaf");
  }

  @Test
  void textAndGraphvizShowWindowsAndCutOffs(@TempDir Path folder) throws IOException {
    Path dot = folder.resolve("tree.dot");
    CommandRun run = CommandRun.of("explain", "--evaluator=disc-count", "--dot", dot);
    assertThat(run.out())
        .contains("root (-inf, +inf) = +0.00 by d3, 11 nodes")
        .contains("  c4 (-inf, +0.00) >= +0.00 by c3, 2 nodes; cuts off e3 c5");
    assertThat(Files.readString(dot))
        .contains("root -> root_d3 [label=\"d3\", style=bold]", "root_c4_cut [label=\"e3 c5\"");
  }

  @Test
  void aLineMayEndTheGame() {
    assertThat(CommandRun.of("explain", "e6f4e3f6g5d6e7f5", "--depth=1").out())
        .contains("plays c5", "= won by 64");
  }
}
