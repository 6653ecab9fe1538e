package io.github.othello4j.core.format;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Notation;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code [Tag "value"]} lines and numbered moves. The numbers are ignored: writers disagree. */
final class Pgn implements RecordSource {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?i)([a-h][1-8](?![0-9]++(?![.)]))|"
              + Notation.PASS
              + ")"
              + "|("
              + PgnScanner.RESULT
              + ")\\s*$"
              + "|[0-9]{1,3}(?=[.:\\s])|\\$[0-9]+|[\\s.:,!?\\u2026]+|-");
  private static final Pattern ORDINARY =
      Pattern.compile("(?i)|[-?]|xot|othello|reversi|standard|normal|8x8|random|from position");
  private static final int MOVE = 1;
  private static final int RESULT = 2;
  private static final int LINE_WIDTH = 70;

  private final TextInput in;
  private final PgnScanner scanner;

  Pgn(TextInput in) {
    this.in = in;
    scanner = new PgnScanner(in);
  }

  @Override
  public GameFormat format() {
    return GameFormat.PGN;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
    PgnScanner.Parts parts = scanner.next();
    if (parts == null) {
      return null;
    }
    Tags tags = parts.tags();
    if (!ORDINARY.matcher(tags.get("VARIANT")).matches()) {
      throw GameFormatException.unsupported(quote(tags.get("VARIANT")));
    }
    Replay replay =
        new Replay(tags.get("FEN").isEmpty() ? Position.initial() : Fen.parse(tags.get("FEN")));
    String closing = "";
    String moves = Notation.plain(parts.moves());
    Matcher token = TOKEN.matcher(moves);
    for (int at = 0; at < moves.length(); at = token.end()) {
      if (!token.region(at, moves.length()).lookingAt()) {
        throw replay.failure(quote(Backports.strip(moves.substring(at))) + " is not a move");
      }
      if (token.group(MOVE) != null) {
        replay.play(Move.parse(token.group(MOVE)));
      } else if (token.group(RESULT) != null) {
        closing = token.group();
      }
    }
    Typos.check(replay.game(), moves.substring(0, moves.length() - closing.length()));
    Outcome outcome = Outcome.read(tags.get("RESULT"), replay.game(), in::warn);
    if (outcome.equals(Outcome.UNKNOWN)) {
      outcome = Outcome.parse(closing.trim());
    }
    Labels labels =
        Labels.of(tags.get("BLACK"), tags.get("WHITE"), tags.get("EVENT"), tags.get("DATE"));
    return new GameRecord(replay.game(), labels, outcome);
  }

  /** Edax and NBoard take only -- for a pass. NBoard needs a site, a time and numeric ratings. */
  static String write(GameRecord record) {
    Game game = record.game();
    if (!game.start().shape().equals(BoardShape.STANDARD)) {
      throw GameFormatException.cannotHold("pgn", "a " + game.start().shape() + " board");
    }
    String result = result(record);
    return tag("Event", record.event().orElse("?"))
        + tag("Site", "?")
        + tag("Date", record.date().orElse("????.??.??"))
        + tag("Time", "??:??:??")
        + tag("Black", record.player(Side.BLACK).orElse("?"))
        + tag("White", record.player(Side.WHITE).orElse("?"))
        + tag("Result", result)
        + tag("BlackElo", "0")
        + tag("WhiteElo", "0")
        + (game.start().equals(Position.initial()) ? "" : tag("FEN", Fen.write(game.start())))
        + "\n"
        + numbered(game)
        + result;
  }

  private static String numbered(Game game) {
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    int ply = game.start().sideToMove() == Side.BLACK ? 0 : 1;
    for (Move move : game.moves()) {
      if (ply % 2 == 0 || text.length() == 0) {
        text.append(ply / 2 + 1).append(ply % 2 == 0 ? ". " : "... ");
      }
      boolean full = text.append(move.isPass() ? "--" : move).length() - lineStart > LINE_WIDTH;
      text.append(full ? '\n' : ' ');
      lineStart = full ? text.length() : lineStart;
      ply++;
    }
    return text.toString();
  }

  private static String result(GameRecord record) {
    if (!record.margin(Side.BLACK).isPresent()) {
      return record.winner().map(side -> side == Side.BLACK ? "1-0" : "0-1").orElse("*");
    }
    int margin = record.margin(Side.BLACK).getAsInt();
    int black = (record.outcome().discs() + margin) / 2;
    return black + "-" + (black - margin);
  }

  private static String tag(String name, String value) {
    return "[" + name + " \"" + value.replace("\\", "\\\\").replace("\"", "\\\"") + "\"]\n";
  }
}
