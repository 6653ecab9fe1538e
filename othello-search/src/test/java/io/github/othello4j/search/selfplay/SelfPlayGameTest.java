package io.github.othello4j.search.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.search.selfplay.SelfPlayGame.Ply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SelfPlayGameTest {
  private static final int NO_MISTAKE = -1;

  private Position start = Position.initial();

  @Test
  void aLabelMovesTowardsTheOneTwoPliesLater() {
    assertThat(blacksLabels(NO_MISTAKE, 0, 20, 28)).containsExactly(12.0, 24.0, 28.0);
  }

  @Test
  void aMistakeOfEitherSidePassesOnOnlyTheLaterCorrection() {
    assertThat(blacksLabels(0, 0, 20, 28)).containsExactly(2.0, 24.0, 28.0);
    assertThat(blacksLabels(1, 0, 20, 28)).containsExactly(2.0, 24.0, 28.0);
  }

  @Test
  void aCorrectionStaysWithinTheBoard() {
    assertThat(blacksLabels(0, 60, 0, 40)).containsExactly(64.0, 20.0, 40.0);

    start = Position.initial(BoardShape.of(6, 6));
    assertThat(blacksLabels(0, 34, 0, 20)).containsExactly(36.0, 10.0, 20.0);
  }

  /** Blends by halves a game in which Black's searches gave these scores. */
  private List<Double> blacksLabels(int mistakenPly, double... scores) {
    List<Ply> plies = new ArrayList<>();
    Position position = start;
    for (int i = 0; i < 2 * scores.length; i++) {
      Move move = position.legalMoves().get(0);
      double discs = i % 2 == 0 ? scores[i / 2] : 0;
      plies.add(new Ply(position, move, discs, Map.of(), false, i == mistakenPly));
      position = position.play(move);
    }
    return SelfPlayGame.blendLabels(plies, 0.5).stream()
        .filter(sample -> sample.position().sideToMove() == start.sideToMove())
        .map(Sample::value)
        .toList();
  }
}
