package io.github.othello4j.core.format;

import io.github.othello4j.core.Side;
import java.util.Locale;

/** A part of a record that some formats have no place for. */
enum Detail {
  MOVES,
  SIDE_TO_MOVE,
  PLAYERS,
  EVENT,
  DATE,
  RESULT,
  MARGIN,
  MOVE_SCORES,
  THEORETICAL_SCORE;

  boolean isIn(GameRecord record) {
    return switch (this) {
      case MOVES -> !record.game().moves().isEmpty();
      case SIDE_TO_MOVE -> true;
      case PLAYERS ->
          record.player(Side.BLACK).isPresent() || record.player(Side.WHITE).isPresent();
      case EVENT -> record.event().isPresent();
      case DATE -> record.date().isPresent();
      case RESULT ->
          !record.winner().equals(bare(record).winner()) || isDraw(record) != isDraw(bare(record));
      case MARGIN ->
          record.winner().isPresent()
              && record.margin(Side.BLACK).isPresent()
              && !record.margin(Side.BLACK).equals(bare(record).margin(Side.BLACK));
      case MOVE_SCORES -> !record.moveScores().isEmpty();
      case THEORETICAL_SCORE -> record.moveScores().isEmpty() && record.solvedScore().isPresent();
    };
  }

  /** What the board shows needs no place of its own. */
  private static GameRecord bare(GameRecord record) {
    return GameRecord.of(record.game());
  }

  private static boolean isDraw(GameRecord record) {
    return record.margin(Side.BLACK).orElse(1) == 0;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
