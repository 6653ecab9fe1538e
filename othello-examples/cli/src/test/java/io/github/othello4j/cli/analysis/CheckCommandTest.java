package io.github.othello4j.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  /** Counts the opponent's lead. */
  public static final class Backwards implements EvaluatorProvider {
    @Override
    public String name() {
      return "backwards";
    }

    @Override
    public Evaluator create() {
      return position -> position.opponentCount() - position.moverCount();
    }
  }

  @Test
  void aSoundEvaluatorPasses() {
    CommandRun run = CommandRun.of("check", "heuristic");

    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).containsPattern("thread-safe +ok").contains("evaluations a second");
  }

  @Test
  void aFaultFailsTheCommandUnlessItIsWaived(@TempDir Path folder) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(
        services.resolve(EvaluatorProvider.class.getName()), Backwards.class.getName());

    CommandRun run = CommandRun.of("check", "backwards", "--evaluator-path", folder, "--json");
    CommandRun waived =
        CommandRun.of("check", "backwards", "--evaluator-path", folder, "--waive", "sign");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).isEqualTo("othello: backwards did not pass: sign\n");
    assertThat(run.json().get(0).at("/faults/sign").asText()).contains("does worse");
    assertThat(waived.exitCode()).isZero();
  }

  @Test
  void anUnknownRuleListsTheKnownOnes() {
    assertThat(CommandRun.of("check", "heuristic", "--waive", "speed").err())
        .contains("no rule is named 'speed'", "thread-safe");
  }
}
