package io.github.othello4j.cli.review;

import io.github.othello4j.cli.support.BaseCommand;
import io.github.othello4j.cli.support.EvaluatorPath;
import io.github.othello4j.cli.support.JsonLine;
import io.github.othello4j.cli.support.JsonOption;
import io.github.othello4j.search.check.EvaluatorCheck;
import io.github.othello4j.search.check.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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
final class CheckCommand extends BaseCommand {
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

  @Mixin private JsonOption json = new JsonOption();

  @Override
  public Integer call() {
    List<Rule> waived = waivedNames.stream().map(this::ruleNamed).toList();
    EvaluatorCheck check = EvaluatorCheck.of(evaluators.load(name));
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

  private JsonLine asJson(EvaluatorCheck check, boolean passed) {
    return new JsonLine()
        .put("evaluator", name)
        .put("passed", passed)
        .put("checked", check.checked())
        .put("faults", check.faults())
        .put("meanError", check.meanError())
        .put("agreement", check.agreement())
        .put("evaluationsPerSecond", Math.rint(check.evaluationsPerSecond()));
  }
}
