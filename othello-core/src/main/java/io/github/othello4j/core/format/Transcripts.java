package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Messages;
import java.util.regex.Pattern;

/** A transcript as {@link Game#parse} reads it, perhaps followed by a score such as 34-30. */
final class Transcripts {
  private static final Pattern SCORE = Pattern.compile("\\s[0-9]{1,2}-[0-9]{1,2}$");

  private Transcripts() {}

  /** Reads a table's cell, which may also hold a line of OBF. */
  static GameRecord parse(String cell) {
    String text = Lines.unwrap(cell);
    int semicolon = text.indexOf(';');
    boolean board = Lines.startsWithBoard(text);
    if (board) {
      text = text.split("%", 2)[0];
      if (semicolon >= 0 && semicolon < text.length() && Obf.hasScores(text.substring(semicolon))) {
        Position position = Position.parse(text.substring(0, semicolon));
        return GameRecord.of(Obf.parse(position, Lines.unwrap(text.substring(semicolon))).game());
      }
    }
    String moves = SCORE.matcher(text).replaceFirst("");
    Game game = Game.parse(moves);
    Typos.check(game, moves);
    if (game.equals(Game.initial()) && !board) {
      throw new GameFormatException(Messages.quote(text) + " holds no move");
    }
    return new GameRecord(game, Labels.NONE, Outcome.parse(text.substring(moves.length()).trim()));
  }

  /** A game with no moves needs its board, or it would be a blank line. */
  static String write(GameRecord record) {
    String transcript = record.game().transcript();
    return transcript.isEmpty() ? record.game().start() + ";" : transcript;
  }
}
