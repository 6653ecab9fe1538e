package io.github.othello4j.core.format.internal.record;

import java.util.List;
import java.util.Locale;

/** A part of a record that some formats have no place for. */
public enum Detail {
  MOVES,
  SIDE_TO_MOVE,
  PLAYERS,
  RATINGS,
  EVENT,
  DATE,
  RESULT,
  MARGIN,
  MOVE_SCORES,
  THEORETICAL_SCORE;

  public static final List<Detail> BARE_GAME = List.of(MOVES, SIDE_TO_MOVE);
  public static final List<Detail> LABELLED_GAME =
      List.of(MOVES, SIDE_TO_MOVE, PLAYERS, EVENT, DATE, RESULT, MARGIN);

  /** Whether a record has this part. A result that the board shows needs no place of its own. */
  public boolean isIn(RecordData record) {
    Labels labels = record.labels();
    Outcome stated = record.outcome();
    Outcome board = Outcome.UNKNOWN.completedBy(record.game().position());
    Solution solution = record.solution();
    return switch (this) {
      case MOVES -> !record.game().moves().isEmpty();
      case SIDE_TO_MOVE -> true;
      case PLAYERS -> !labels.black().isEmpty() || !labels.white().isEmpty();
      case RATINGS -> !record.ratings().equals(Ratings.NONE);
      case EVENT -> !labels.event().isEmpty();
      case DATE -> !labels.date().isEmpty();
      case RESULT -> stated.winner() != board.winner() || stated.isKnown() != board.isKnown();
      case MARGIN ->
          stated.winner() != null && stated.margin() != null && !stated.agreesWith(board);
      case MOVE_SCORES -> !solution.moveScores().isEmpty();
      case THEORETICAL_SCORE ->
          solution.moveScores().isEmpty() && solution.positionIn(record.game()).isPresent();
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
