package io.github.othello4j.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class SearchTreeTest {
  private static final Evaluator MOBILITY = Evaluators.load("mobility");
  private static final Position OPENING = Game.parse("f5d6c3").position();

  /** What a won game is worth here, beyond its margin. */
  private static final int WIN = 1000;

  private static double number(Score score) {
    return score.discs()
        + (score.kind() == Score.Kind.ESTIMATE ? 0 : Math.signum(score.discs()) * WIN);
  }

  /** Negamax over the recorded nodes, from the leaves' positions alone. It checks each window. */
  private static double backUp(SearchTree node, double alpha, double beta) {
    assertThat(node.alpha().map(SearchTreeTest::number).orElse(-1e9)).isEqualTo(alpha + 0.0);
    assertThat(node.beta().map(SearchTreeTest::number).orElse(1e9)).isEqualTo(beta + 0.0);
    Position position = node.position();
    double best = -1e9;
    if (position.isOver()) {
      int margin = position.margin(position.sideToMove());
      best = margin + Integer.signum(margin) * WIN;
    } else if (node.children().isEmpty()) {
      best = MOBILITY.evaluate(position);
    } else {
      for (SearchTree child : node.children().values()) {
        assertThat(best).as("a search after a cut-off").isLessThan(beta);
        best = Math.max(best, -backUp(child, -beta, -Math.max(alpha, best)));
      }
      List<Move> moves = new ArrayList<>(node.children().keySet());
      moves.addAll(node.pruned());
      assertThat(moves).isEqualTo(position.legalMoves());
      assertThat(node.pruned().isEmpty() || best >= beta).isTrue();
    }
    assertThat(number(node.value())).isEqualTo(best + 0.0);
    return best;
  }

  @Test
  void theLeavesBackUpToTheSearchsOwnValueInTheSameNodes() {
    Engine engine = Engine.builder().evaluator(MOBILITY).algorithm(Algorithm.alphaBeta()).build();
    Random random = new Random(3);
    for (int game = 0; game < 3; game++) {
      Position position = Position.initial();
      while (!position.isOver()) {
        SearchTree tree = SearchTree.of(MOBILITY, position, 3, 64);
        SearchResult result = engine.search(position, Limits.depth(3));
        assertThat(backUp(tree, -1e9, 1e9) + 0.0).isEqualTo(number(result.score()));
        assertThat(tree.line()).isEqualTo(result.line());
        assertThat(tree.nodes()).isEqualTo(result.nodes());
        List<Move> moves = position.legalMoves();
        position = position.play(moves.get(random.nextInt(moves.size())));
      }
    }
  }

  @Test
  void fewerPliesRecordTheTopOfTheSameSearch() {
    SearchTree whole = SearchTree.of(MOBILITY, OPENING, 4, 4);
    SearchTree top = SearchTree.of(MOBILITY, OPENING, 4, 1);
    assertThat(top.children()).hasSameSizeAs(OPENING.legalMoves());
    top.children()
        .forEach(
            (move, child) -> {
              assertThat(child.children()).isEmpty();
              assertThat(child.value()).isEqualTo(whole.children().get(move).value());
              assertThat(child.pruned()).isEqualTo(whole.children().get(move).pruned());
              assertThat(child.nodes()).isEqualTo(whole.children().get(move).nodes());
            });
  }

  @Test
  void aTreePrintsItsValueLineAndSize() {
    assertThat(SearchTree.of(Evaluators.load("disc-count"), Position.initial(), 1, 1))
        .hasToString("+3.00 [d3], nodes: 5");
  }

  @Test
  void aHugeTreeIsRefusedAndALongSearchCanBeInterrupted() {
    assertThatThrownBy(() -> SearchTree.of(MOBILITY, OPENING, 20, 20))
        .hasMessageContaining("100,000 nodes");
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> SearchTree.of(MOBILITY, OPENING, 20, 1))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
