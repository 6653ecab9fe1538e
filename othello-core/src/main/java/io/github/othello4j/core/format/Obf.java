package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One position a line, with the scores of its moves: {@code <board> X; G8:+18; H1:+12;}. */
final class Obf implements RecordSource {
  private static final Pattern SCORED_MOVE =
      Pattern.compile("[\\s,;]*+([^\\s,;:]{1,4})\\s*:\\s*([-+]?[0-9]{1,3})(?=[\\s,;]|$)");
  private static final int NO_SCORE = -127;

  private final TextInput in;

  Obf(TextInput in) {
    this.in = in;
  }

  @Override
  public GameFormat format() {
    return GameFormat.OBF;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
    String line = in.nextRecordLine();
    return line == null ? null : Transcripts.parse(line);
  }

  /** Whether an unwrapped line is a board alone or with scores, rather than with moves played. */
  static boolean isProblem(String line) {
    int end = line.indexOf(';');
    return Lines.startsWithBoard(line)
        && (end < 0
            || line.indexOf(':', end) > 0
            || line.substring(end + 1).strip().startsWith("%"));
  }

  static GameRecord parse(String text) {
    int comment = text.indexOf('%');
    String line = comment < 0 ? text : Lines.unwrap(text.substring(0, comment));
    int at = line.contains(";") ? line.indexOf(';') : line.length();
    Position position = Position.parse(line.substring(0, at));
    Map<Move, Integer> scores = new LinkedHashMap<>();
    Matcher entry = SCORED_MOVE.matcher(line);
    for (; at < line.length(); at = entry.end()) {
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
