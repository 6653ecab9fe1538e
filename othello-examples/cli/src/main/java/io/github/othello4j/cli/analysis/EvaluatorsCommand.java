package io.github.othello4j.cli.analysis;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.eval.EvaluatorProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code othello evaluators}. */
@Command(
    name = "evaluators",
    description = "List the names that --evaluator accepts.",
    footer = {"  othello evaluators", "  othello evaluators --evaluator-path mine.jar"})
public final class EvaluatorsCommand extends BaseCommand {
  private record EvaluatorJson(String name, String description) {}

  @Mixin private EvaluatorPath path = new EvaluatorPath();
  @Mixin private JsonOption json = new JsonOption();

  EvaluatorsCommand() {}

  @Override
  public Integer call() {
    for (EvaluatorProvider provider : path.providers()) {
      String name = provider.name();
      String description = provider.description();
      if (json.enabled()) {
        out().println(Json.line(new EvaluatorJson(name, description)));
      } else {
        out().println("%-17s %s".formatted(name, description).stripTrailing());
      }
    }
    return 0;
  }
}
