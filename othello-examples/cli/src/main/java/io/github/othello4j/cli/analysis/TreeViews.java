package io.github.othello4j.cli.analysis;

import static java.util.stream.Collectors.joining;

import io.github.othello4j.core.Move;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchTree;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A search's tree as JSON, as indented text and for Graphviz. */
final class TreeViews {
  private TreeViews() {}

  /**
   * A score in discs.
   *
   * @param decided whether it is that of a won or lost game, and so ranks beyond all estimates
   */
  record Value(double discs, boolean decided) {
    static @Nullable Value of(Optional<Score> score) {
      return score.map(Value::of).orElse(null);
    }

    static Value of(Score score) {
      return new Value(score.discs(), score.kind() != Score.Kind.ESTIMATE);
    }

    @Override
    public String toString() {
      return decided
          ? (discs > 0 ? "won by " : "lost by ") + Math.round(Math.abs(discs))
          : String.format(Locale.ROOT, "%+.2f", discs);
    }
  }

  /** The root has no move, and an open end of a window is null. */
  record Node(
      @Nullable Move move,
      @Nullable Value alpha,
      @Nullable Value beta,
      Value value,
      String kind,
      @Nullable Move best,
      List<Move> pruned,
      long nodes,
      List<Node> children) {
    static Node of(@Nullable Move move, SearchTree tree) {
      return new Node(
          move,
          Value.of(tree.alpha()),
          Value.of(tree.beta()),
          Value.of(tree.value()),
          kindOf(tree),
          tree.line().isEmpty() ? null : tree.line().get(0),
          tree.pruned(),
          tree.nodes(),
          tree.children().entrySet().stream()
              .map(child -> of(child.getKey(), child.getValue()))
              .toList());
    }

    private static String kindOf(SearchTree tree) {
      if (tree.line().isEmpty()) {
        return "leaf";
      }
      if (tree.beta().filter(beta -> tree.value().compareTo(beta) >= 0).isPresent()) {
        return "cut";
      }
      return tree.alpha().filter(alpha -> tree.value().compareTo(alpha) <= 0).isPresent()
          ? "all"
          : "pv";
    }

    private String window() {
      return "(" + (alpha == null ? "-inf" : alpha) + ", " + (beta == null ? "+inf" : beta) + ")";
    }

    private String result() {
      return (kind.equals("cut") ? ">= " : kind.equals("all") ? "<= " : "= ") + value;
    }
  }

  static String list(List<Move> moves) {
    return moves.stream().map(Move::toString).collect(joining(" "));
  }

  static void text(Node root, Consumer<String> out) {
    text(root, "", out);
  }

  private static void text(Node node, String indent, Consumer<String> out) {
    out.accept(
        indent
            + (node.move() == null ? "root" : node.move())
            + " "
            + node.window()
            + " "
            + node.result()
            + (node.best() == null ? "" : " by " + node.best() + ", " + node.nodes() + " nodes")
            + (node.pruned().isEmpty() ? "" : "; cuts off " + list(node.pruned())));
    node.children().forEach(child -> text(child, indent + "  ", out));
  }

  /** Each node's best move is bold, and the moves that it cut off are one dashed box. */
  static String graphviz(Node root) {
    StringBuilder dot = new StringBuilder("digraph search {\n  rankdir=LR;\n  node [shape=box];\n");
    graphviz(root, "root", dot);
    return dot.append("}\n").toString();
  }

  private static void graphviz(Node node, String id, StringBuilder dot) {
    dot.append("  %s [label=\"%s\\n%s\"];\n".formatted(id, node.window(), node.result()));
    for (Node child : node.children()) {
      String childId = id + "_" + child.move();
      String style = child.move() != null && child.move().equals(node.best()) ? "bold" : "solid";
      dot.append(
          "  %s -> %s [label=\"%s\", style=%s];\n".formatted(id, childId, child.move(), style));
      graphviz(child, childId, dot);
    }
    if (!node.pruned().isEmpty()) {
      dot.append("  %s_cut [label=\"%s\", style=dashed];\n".formatted(id, list(node.pruned())));
      dot.append("  %s -> %s_cut [label=\"cut off\", style=dashed];\n".formatted(id, id));
    }
  }
}
