package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Messages;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One position a line, with the scores of its moves: {@code <board> X; G8:+18; H1:+12;}. */
final class Obf {
  private static final Pattern SCORED_MOVE =
      Pattern.compile("[\\s,;]*+([^\\s,;:]{1,4})\\s*+:\\s*+([-+]?[0-9]{1,3})(?=[\\s,;]|$)");
  private static final Pattern SCORES = Pattern.compile("(?i)\\s*+(?:;[^:]*+|[a-h][1-8]\\s*+):");
  private static final int NO_SCORE = -127;

  private Obf() {}

  /** Whether the text after a board gives moves their scores, rather than playing them. */
  static boolean hasScores(String text) {
    return SCORES.matcher(text).lookingAt();
  }

  /** Reads the scores that follow a position. */
  static GameRecord parse(Position position, String line) {
    Map<Move, Integer> scores = new LinkedHashMap<>();
    Matcher entry = SCORED_MOVE.matcher(line);
    for (int at = 0; at < line.length(); at = entry.end()) {
      if (!entry.region(at, line.length()).lookingAt()) {
        throw new GameFormatException(
            Messages.quote(Lines.unwrap(line.substring(at)))
                + " is not a move and its score, such as G8:+18");
      }
      Move move = Move.parse(entry.group(1));
      int score = Integer.parseInt(entry.group(2));
      if (!(move.isPass() && score == NO_SCORE) && scores.put(move, score) != null) {
        throw new GameFormatException(move + " has two scores");
      }
    }
    return GameRecord.of(Game.from(position)).withMoveScores(scores);
  }

  static String write(GameRecord record) {
    StringBuilder line = new StringBuilder().append(record.game().position()).append(';');
    record
        .moveScores()
        .forEach(
            (move, score) ->
                line.append(
                    String.format(Locale.ROOT, " %S:%+d;", move.isPass() ? "pa" : move, score)));
    return line.toString();
  }
}
