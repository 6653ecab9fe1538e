package io.github.othello4j.cli.analysis;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.search.check.EvaluatorCheck;
import io.github.othello4j.search.check.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello check}. */
@Command(
    name = "check",
    description = {
      "Check an evaluator for faults, and measure its error and speed.",
      "Exits with 1 if it breaks a rule: finite, repeatable, symmetric, sign, session, thread-safe."
    },
    footer = {
      "  othello check heuristic",
      "  othello check corners --evaluator-path mine.jar",
      "  othello check dense.bin --waive symmetric"
    })
public final class CheckCommand extends BaseCommand {
  private record CheckJson(
      String evaluator,
      boolean passed,
      Set<Rule> checked,
      Map<Rule, String> faults,
      double meanError,
      double agreement,
      double evaluationsPerSecond,
      List<String> advice,
      List<ErrorJson> largestErrors) {}

  private record ErrorJson(String position, double error) {}

  @Parameters(
      paramLabel = "NAME|FILE",
      description = "A name from 'othello evaluators', or a weights file.")
  private String name = "";

  @Mixin private EvaluatorPath evaluators = new EvaluatorPath();

  @Option(
      names = "--waive",
      paramLabel = "RULE",
      split = ",",
      description = "A rule that it may break without failing the check.")
  private List<String> waivedNames = new ArrayList<>();

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private JsonOption json = new JsonOption();

  CheckCommand() {}

  @Override
  public Integer call() {
    List<Rule> waived = waivedNames.stream().map(this::ruleNamed).toList();
    EvaluatorCheck check = EvaluatorCheck.of(evaluators.load(name), board.shape());
    List<String> unmet =
        Stream.of(Rule.values())
            .filter(rule -> !waived.contains(rule))
            .filter(rule -> check.faults().containsKey(rule) || !check.checked().contains(rule))
            .map(Rule::toString)
            .toList();
    out().println(json.enabled() ? asJson(check, unmet.isEmpty()) : check);
    if (!unmet.isEmpty()) {
      throw new IllegalStateException(name + " did not pass: " + String.join(", ", unmet));
    }
    return 0;
  }

  private Rule ruleNamed(String text) {
    return Stream.of(Rule.values())
        .filter(rule -> rule.toString().equalsIgnoreCase(text))
        .findAny()
        .orElseThrow(
            () -> usageError("no rule is named '" + text + "'; known: " + List.of(Rule.values())));
  }

  private String asJson(EvaluatorCheck check, boolean passed) {
    return Json.line(
        new CheckJson(
            name,
            passed,
            check.checked(),
            check.faults(),
            check.meanError(),
            check.agreement(),
            Math.rint(check.evaluationsPerSecond()),
            check.advice(),
            check.largestErrors().entrySet().stream()
                .map(each -> new ErrorJson(each.getKey().toString(), each.getValue()))
                .toList()));
  }
}
