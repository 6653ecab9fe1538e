package io.github.othello4j.cli.studies;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.network.DenseNetwork;
import java.util.ArrayList;
import java.util.List;

/** A board, with 1 if the side to move went on to win, -1 if it lost and 0 for a draw. */
record LabelledPosition(Position position, int label) {
  /** The board after each disc that was placed in some finished games. */
  static List<LabelledPosition> boardsOf(List<Game> games) {
    List<LabelledPosition> boards = new ArrayList<>();
    for (Game game : games) {
      List<Move> moves = game.moves();
      List<Position> positions = game.positions();
      for (int ply = 0; ply < moves.size(); ply++) {
        Position position = positions.get(ply + 1);
        if (!moves.get(ply).isPass()) {
          boards.add(
              new LabelledPosition(
                  position, Integer.signum(game.position().margin(position.sideToMove()))));
        }
      }
    }
    return boards;
  }

  /** The share of the boards of decided games whose winner a network names; NaN without any. */
  static double accuracy(DenseNetwork network, List<LabelledPosition> boards) {
    EvaluatorSession session = network.openSession(BoardShape.STANDARD);
    return boards.stream()
        .filter(board -> board.label != 0)
        .mapToInt(board -> board.isPredictedBy(session) ? 1 : 0)
        .average()
        .orElse(Double.NaN);
  }

  private boolean isPredictedBy(EvaluatorSession session) {
    return label * session.evaluate(position.mover(), position.opponent(), position.sideToMove())
        > 0;
  }
}
