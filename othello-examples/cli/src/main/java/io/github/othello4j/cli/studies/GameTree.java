package io.github.othello4j.cli.studies;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Every game from a position. Values are Black's lead in discs, by backward induction. */
record GameTree(Position position, Map<Move, GameTree> branches, int value) {
  static GameTree of(Position position) {
    Map<Move, GameTree> branches = new LinkedHashMap<>();
    for (Move move : position.legalMoves()) {
      branches.put(move, of(position.play(move)));
    }
    IntStream values = branches.values().stream().mapToInt(GameTree::value);
    OptionalInt best = position.sideToMove() == Side.BLACK ? values.max() : values.min();
    return new GameTree(
        position, branches, best.orElse(position.margin(Side.BLACK, Scoring.DISC_COUNT)));
  }

  /** How many different games can follow a position, counted without keeping them. */
  static long countGames(Position position) {
    long games = 0;
    for (Move move : position.legalMoves()) {
      games += countGames(position.play(move));
    }
    return Math.max(1, games);
  }

  /** One move a line, indented under the move before it. A star marks an ideal one. */
  String text() {
    StringBuilder text = new StringBuilder();
    appendText(text, "");
    return text.toString();
  }

  private void appendText(StringBuilder text, String indent) {
    branches.forEach(
        (move, next) -> {
          text.append(indent).append(position.sideToMove()).append(' ').append(move);
          text.append(next.value == value ? "*" : "");
          text.append(next.branches.isEmpty() ? " " + BoardText.discs(next.position) : "")
              .append('\n');
          next.appendText(text, indent + "  ");
        });
  }

  /** Trees side by side under their titles, as one graph for Graphviz. Ideal moves are bold. */
  static String graphviz(Map<String, GameTree> trees) {
    StringBuilder dot = new StringBuilder("digraph games {\n");
    dot.append("  node [shape=box, fontname=\"Courier\"];\n");
    int cluster = 0;
    for (Map.Entry<String, GameTree> tree : trees.entrySet()) {
      dot.append(
          "  subgraph cluster_%s {\n    label=\"%s\";\n".formatted(++cluster, tree.getKey()));
      tree.getValue().appendGraphviz(dot, "t" + cluster);
      dot.append("  }\n");
    }
    return dot.append("}\n").toString();
  }

  private void appendGraphviz(StringBuilder dot, String node) {
    List<String> label = new ArrayList<>(BoardText.rows(position));
    if (branches.isEmpty()) {
      label.add(BoardText.discs(position));
    }
    dot.append("    %s [label=\"%s\"];\n".formatted(node, String.join("\\n", label)));
    branches.forEach(
        (move, next) -> {
          String child = node + "_" + move;
          String style = next.value == value ? "bold" : "dashed";
          dot.append(
              "    %s -> %s [label=\"%s\", style=%s];\n".formatted(node, child, move, style));
          next.appendGraphviz(dot, child);
        });
  }
}
