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
  MOVE_SCORES,
  THEORETICAL_SCORE;

  boolean isIn(GameRecord record) {
    return switch (this) {
      case MOVES -> !record.game().moves().isEmpty();
      case SIDE_TO_MOVE -> true;
      case PLAYERS -> record.player(Side.BLACK).or(() -> record.player(Side.WHITE)).isPresent();
      case EVENT -> record.event().isPresent();
      case DATE -> record.date().isPresent();
      case RESULT -> !boardShowsResultOf(record);
      case MOVE_SCORES -> !record.moveScores().isEmpty();
      case THEORETICAL_SCORE -> record.moveScores().isEmpty() && record.solvedScore().isPresent();
    };
  }

  private static boolean boardShowsResultOf(GameRecord record) {
    GameRecord bare = GameRecord.of(record.game());
    return bare.margin().equals(record.margin()) && bare.winner().equals(record.winner());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
