package io.github.othello4j.core.format.internal.plain;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.format.internal.record.Solution;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.MoveLexer;
import io.github.othello4j.core.internal.notation.Token;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One position a line, with the scores of its moves: {@code <board> X; G8:+18; H1:+12;}. It is read
 * as {@link PlainText}.
 */
public final class Obf extends Format implements Format.Writable {
  private static final Pattern SCORED_MOVE =
      Pattern.compile("[\\s,;]*+([^\\s,;:]{1,4})\\s*+:\\s*+([-+]?[0-9]{1,3})(?=[\\s,;]|$)");

  /** After a pass, this score ends the list. */
  private static final int NO_SCORE = -127;

  public Obf() {
    super("obf", "obf", List.of(Detail.SIDE_TO_MOVE, Detail.MOVE_SCORES));
  }

  @Override
  public @Nullable Claim claim(Preview text) {
    return PlainText.claim(text, true);
  }

  /** Whether a record is a board with no moves to play, on its last line or on the next. */
  static boolean isProblem(Beginning beginning, List<TextLine> lines) {
    if (!(beginning instanceof TextBoard board)) {
      return false;
    }
    if (hasScores(board.rest()) || hasValues(board.rest())) {
      return true;
    }
    return !TextLine.of(board.rest()).beginsWithRun()
        && lines.subList(board.lineCount(), lines.size()).stream()
            .filter(line -> !Lines.isBlankOrComment(line.text()))
            .limit(1)
            .noneMatch(line -> line.looksLikeMoves() && !line.text().contains(":"));
  }

  /** Whether the text after a board gives moves their scores, rather than playing them. */
  static boolean hasScores(String rest) {
    int colon = rest.indexOf(':');
    String before = Backports.strip(rest.substring(0, Math.max(0, colon)));
    return before.startsWith(";") || MoveLexer.isSquare(before);
  }

  /**
   * Whether the text after a board is a label of unknown meaning: one number, or a list that begins
   * with one and has at most one square, as Edax's {@code ,level,move,score}.
   */
  static boolean hasValues(String rest) {
    TextLine line = TextLine.of(rest);
    List<Token> tokens = line.tokens();
    long squares = tokens.stream().filter(token -> token.is(Token.Kind.SQUARE)).count();
    return !tokens.isEmpty()
        && (tokens.get(0).is(Token.Kind.BARE_NUMBER) || tokens.get(0).is(Token.Kind.FIGURE))
        && !ResultText.isResult(line.text())
        && (tokens.size() == 1 || (rest.startsWith(",") && squares <= 1));
  }

  /** Reads the scores that follow a position. */
  static RecordData parse(Position position, String rest) {
    String line = Lines.unwrap(rest);
    Map<Move, Integer> scores = new LinkedHashMap<>();
    Matcher entry = SCORED_MOVE.matcher(line);
    for (int at = 0; at < line.length(); at = entry.end()) {
      if (!entry.region(at, line.length()).lookingAt()) {
        throw new FormatFault(
            quote(Lines.unwrap(line.substring(at)))
                + " is not a move and its score, such as G8:+18");
      }
      Move move = Move.parse(entry.group(1));
      int score = Integer.parseInt(entry.group(2));
      if (!(move.isPass() && score == NO_SCORE) && scores.put(move, score) != null) {
        throw new FormatFault(move + " has two scores");
      }
    }
    return RecordData.of(Game.from(position)).with(Solution.ofMoves(position, scores));
  }

  @Override
  public String write(RecordData record) {
    StringBuilder line = new StringBuilder().append(record.game().position()).append(';');
    for (Map.Entry<Move, Integer> score : record.solution().moveScores().entrySet()) {
      Object move = score.getKey().isPass() ? "pa" : score.getKey();
      line.append(String.format(Locale.ROOT, " %S:%+d;", move, score.getValue()));
    }
    return line.toString();
  }
}
