package io.github.othello4j.cli.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.game.GameMessages;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.PositionArgument;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.io.SafeFiles;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.SearchTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code othello explain}. */
@Command(
    name = "explain",
    description = {
      "Show why an evaluator chooses a move: its terms, and the tree of alpha-beta.",
      "In the tree, a window and a value are for the side to move at their node."
    },
    footer = {
      "  othello explain f5d6c3",
      "  othello explain f5d6c3 --evaluator heuristic,corner.early=20 --depth 6 --plies 1",
      "  othello explain f5 --depth 3 --dot tree.dot"
    })
public final class ExplainCommand extends BaseCommand {
  private record ExplainJson(
      String evaluator,
      Move move,
      List<Move> line,
      Map<String, Double> terms,
      Map<String, Double> leafTerms,
      TreeViews.Node tree) {}

  @Mixin private PositionArgument argument = new PositionArgument("analyze --file");

  @Option(
      names = "--evaluator",
      paramLabel = "NAME|FILE",
      description = "A name, a jar or a weights file, and any parameters (default: heuristic).")
  private String name = "heuristic";

  @Mixin private EvaluatorPath evaluators = new EvaluatorPath();

  @Option(names = "--depth", paramLabel = "PLIES", description = "How far to search (default: 2).")
  private int depth = 2;

  @Option(
      names = "--plies",
      paramLabel = "N",
      description = "How much of the tree to show (default: all of it, up to 100,000 nodes).")
  private int plies = Integer.MAX_VALUE;

  @Option(names = "--dot", paramLabel = "FILE.dot", description = "Save the tree for Graphviz.")
  private @Nullable Path dot;

  @Mixin private InputOptions input = new InputOptions();
  @Mixin private JsonOption json = new JsonOption();

  ExplainCommand() {}

  @Override
  public Integer call() throws IOException {
    OutputFiles.check(dot, ".dot");
    Position position = argument.game(input).position();
    Evaluator evaluator = evaluators.load(name);
    SearchTree tree = SearchTree.of(evaluator, position, depth, plies);
    Position leaf = position;
    for (Move move : tree.line()) {
      leaf = leaf.play(move);
    }
    Map<String, Double> now = terms(evaluator, position, position);
    Map<String, Double> then = terms(evaluator, leaf, position);
    TreeViews.Node root = TreeViews.Node.of(null, tree);
    if (dot != null) {
      SafeFiles.write(dot, out -> out.write(TreeViews.graphviz(root).getBytes(UTF_8)));
    }
    Move best = tree.line().get(0);
    if (json.enabled()) {
      out().println(Json.line(new ExplainJson(name, best, tree.line(), now, then, root)));
      return 0;
    }
    out().println(GameMessages.diagram(position));
    printLine("%s plays %s, and expects %s", evaluator.name(), best, TreeViews.list(tree.line()));
    printTerms(now, then, position);
    out().println();
    TreeViews.text(root, out()::println);
    return 0;
  }

  /** The shares in discs for the mover of the root; none where an evaluator may not be asked. */
  private static Map<String, Double> terms(Evaluator evaluator, Position position, Position root) {
    Map<String, Double> shares = new LinkedHashMap<>();
    if (position.legalSquares() != 0) {
      double units =
          (position.sideToMove() == root.sideToMove() ? 1 : -1) * evaluator.unitsPerDisc();
      evaluator.explain(position).forEach((term, share) -> shares.put(term, share / units + 0.0));
    }
    return shares;
  }

  private void printTerms(Map<String, Double> now, Map<String, Double> then, Position root) {
    Set<String> terms = new LinkedHashSet<>(now.keySet());
    terms.addAll(then.keySet());
    if (terms.isEmpty()) {
      return;
    }
    String row = "%-" + Math.max(12, terms.stream().mapToInt(String::length).max().orElse(0));
    row += "s %8s %15s";
    out().println();
    printLine(row, "For " + root.sideToMove(), "now", "after the line");
    for (String term : terms) {
      printLine(row, term, discs(now.get(term)), discs(then.get(term)));
    }
    printLine(row, "sum", sum(now), sum(then));
  }

  private static String sum(Map<String, Double> shares) {
    return discs(shares.values().stream().reduce(Double::sum).orElse(null));
  }

  private static String discs(@Nullable Double share) {
    return share == null ? "-" : String.format(Locale.ROOT, "%+.2f", share);
  }
}
