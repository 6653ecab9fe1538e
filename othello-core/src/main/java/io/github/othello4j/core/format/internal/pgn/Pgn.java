package io.github.othello4j.core.format.internal.pgn;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.Captions;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.Markup;
import io.github.othello4j.core.format.internal.text.MoveRun;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.notation.Token;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code [Tag "value"]} lines and numbered moves. */
public final class Pgn extends Format implements Format.Writable {
  private static final int LINE_WIDTH = 70;

  /** A comment, an annotation, the closing star or a variation, just after a square. */
  private static final Pattern MARK = Pattern.compile("[a-hA-H][1-8]\\s*+(?:[;!?$*]|\\(.?[0-9])");

  public Pgn() {
    super("pgn", "pgn", Detail.LABELLED_GAME);
  }

  @Override
  public @Nullable Claim claim(Preview text) {
    return Markup.hasTag(text.stripped()) || isUntagged(text)
        ? new Claim(Evidence.OWN_SYNTAX, text.index(), PgnReader::new)
        : null;
  }

  /** One game numbered over several lines is PGN, unless it has words around it and no remarks. */
  private static boolean isUntagged(Preview text) {
    if (!text.stripped().startsWith("1.") || !isNumberedGame(text.onward())) {
      return false;
    }
    boolean words =
        text.above().stream().anyMatch(Captions::isCaption)
            || text.onward().stream()
                .filter(line -> !Lines.isComment(line.text()) && !Markup.hasTag(line.text()))
                .anyMatch(TextLine::hasWord);
    return !words || text.onward().stream().anyMatch(Pgn::hasRemark);
  }

  /** "1. f5 d6" and "2." below it are one game; "1. f5d6c3" and "2." are a list of games. */
  private static boolean isNumberedGame(List<TextLine> lines) {
    TextLine first = lines.get(0);
    TextLine next =
        lines.stream().skip(1).filter(l -> !l.text().isEmpty()).findFirst().orElse(first);
    if (!beginsWithTurn(first)
        || next.tokens().isEmpty()
        || !next.tokens().get(0).is(Token.Kind.MOVE_NUMBER)) {
      return false;
    }
    MoveRun turn = first.first();
    boolean oneTurn =
        turn.end() == first.text().length()
            && (turn.to() == 2 || (turn.to() == 3 && !first.tokens().get(2).isInsideWord()));
    int number = next.tokens().get(0).number();
    return number == 2 ? oneTurn : number > 2 && beginsWithTurn(next);
  }

  private static boolean beginsWithTurn(TextLine line) {
    return line.beginsWithRun()
        && line.first().from() == 1
        && line.tokens().get(0).text().endsWith(".");
  }

  private static boolean hasRemark(TextLine line) {
    return line.text().contains("{") || (line.beginsWithRun() && MARK.matcher(line.text()).find());
  }

  @Override
  public String ending() {
    return "\n\n";
  }

  /** Edax and NBoard take only -- for a pass. NBoard needs a site, a time and numeric ratings. */
  @Override
  public String write(RecordData record) {
    Position start = record.game().start();
    FormatFault.requireStandard(name(), start.shape());
    Labels labels = record.labels();
    String result = result(record.outcome());
    return tag("Event", labels.event())
        + tag("Site", "?")
        + tag("Date", labels.date().isEmpty() ? "????.??.??" : labels.date())
        + tag("Time", "??:??:??")
        + tag("Black", labels.black())
        + tag("White", labels.white())
        + tag("Result", result)
        + tag("BlackElo", "0")
        + tag("WhiteElo", "0")
        + (start.equals(Position.initial()) ? "" : tag("FEN", Fen.write(start)))
        + "\n"
        + numbered(record.game())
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

  private static String result(Outcome outcome) {
    Integer margin = outcome.margin();
    if (margin == null) {
      return !outcome.isKnown() ? "*" : outcome.winner() == Side.BLACK ? "1-0" : "0-1";
    }
    int black = (outcome.discs() + margin) / 2;
    return black + "-" + (black - margin);
  }

  private static String tag(String name, String value) {
    String text = value.isEmpty() ? "?" : value.replace("\\", "\\\\").replace("\"", "\\\"");
    return "[" + name + " \"" + text + "\"]\n";
  }
}
