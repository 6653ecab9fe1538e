package io.github.othello4j.cli.analysis;

import io.github.othello4j.cli.support.BaseCommand;
import io.github.othello4j.cli.support.EvaluatorPath;
import io.github.othello4j.cli.support.JsonLine;
import io.github.othello4j.cli.support.JsonOption;
import io.github.othello4j.eval.EvaluatorProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "evaluators",
    description = "List the names that --evaluator accepts.",
    footer = {"  othello evaluators", "  othello evaluators --evaluator-path mine.jar"})
final class EvaluatorsCommand extends BaseCommand {
  @Mixin private EvaluatorPath path = new EvaluatorPath();
  @Mixin private JsonOption json = new JsonOption();

  @Override
  public Integer call() {
    for (EvaluatorProvider provider : path.providers()) {
      String name = provider.name();
      String description = provider.description();
      if (json.enabled()) {
        out().println(new JsonLine().put("name", name).put("description", description));
      } else {
        out().println("%-17s %s".formatted(name, description).stripTrailing());
      }
    }
    return 0;
  }
}
