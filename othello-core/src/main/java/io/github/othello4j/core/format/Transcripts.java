package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One game a line, as {@link Game#parse} reads it, perhaps followed by a score such as 34-30. */
final class Transcripts implements RecordSource {
  private static final Pattern SCORE = Pattern.compile("\\s([0-9]{1,2}-[0-9]{1,2})$");

  private final TextInput in;

  Transcripts(TextInput in) {
    this.in = in;
  }

  @Override
  public GameFormat format() {
    return GameFormat.TRANSCRIPT;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
    String line = in.nextRecordLine();
    return line == null ? null : parse(line);
  }

  /** A line that begins with a board may be of either format, and files mix the two. */
  static GameRecord parse(String wrapped) {
    String line = Lines.unwrap(wrapped);
    if (Obf.isProblem(line)) {
      return Obf.parse(line);
    }
    Matcher score = SCORE.matcher(line);
    boolean scored = score.find();
    Game game = Game.parse(scored ? line.substring(0, score.start()) : line);
    if (game.equals(Game.initial()) && !Lines.startsWithBoard(line)) {
      throw new GameFormatException(Messages.quote(line) + " holds no move");
    }
    Outcome outcome = scored ? Outcome.parse(score.group(1)) : Outcome.UNKNOWN;
    return new GameRecord(game, Labels.NONE, outcome);
  }

  /** A game with no moves needs its board, or it would be a blank line. */
  static String write(GameRecord record) {
    String transcript = record.game().transcript();
    return transcript.isEmpty() ? record.game().start() + ";" : transcript;
  }
}
