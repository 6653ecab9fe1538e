package io.github.othello4j.core.format.internal.ggf;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.Markup;
import io.github.othello4j.core.format.internal.text.Preview;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The Generic Game Format: {@code (;GM[Othello]...BO[8 ...]B[f5]W[d6];)}. */
public final class Ggf extends Format implements Format.Writable {
  public Ggf() {
    super("ggf", "ggf", Detail.LABELLED_GAME);
  }

  @Override
  public @Nullable Claim claim(Preview text) {
    return Markup.hasTree(text.stripped())
        ? new Claim(Evidence.SHARED_SYNTAX, text.index(), GgfReader::new)
        : null;
  }

  /** Writes only the tags that NBoard accepts, on one line. */
  @Override
  public String write(RecordData record) {
    Position start = record.game().start();
    BoardShape shape = start.shape();
    int size = shape.rows();
    if (size < 3 || shape.squares() != BoardShape.of(size, size).squares()) {
      throw FormatFault.cannotHold(name(), "a " + shape.withAnti(false) + " board");
    }
    Labels labels = record.labels();
    String cells = start.toString().substring(0, 66).replace("#", "").replace('X', '*');
    StringBuilder text = new StringBuilder("(;GM[Othello]");
    text.append(tag("PC", labels.event()));
    text.append(labels.date().isEmpty() ? "" : tag("DT", labels.date()));
    text.append(tag("PB", labels.black())).append(tag("PW", labels.white()));
    text.append(tag("RE", result(record.outcome()))).append(clocks(record));
    text.append(tag("TY", size + (shape.isAnti() ? "a" : "")));
    text.append(tag("BO", size + " " + cells));
    Side side = start.sideToMove();
    for (Move move : record.game().moves()) {
      text.append(side == Side.BLACK ? "B[" : "W[");
      text.append(move.isPass() ? "PA" : move.square().name()).append(']');
      side = side.opponent();
    }
    return text.append(";)").toString();
  }

  private static String result(Outcome outcome) {
    if (outcome.margin() != null) {
      return String.format(Locale.ROOT, "%+d.000", outcome.margin());
    }
    return !outcome.isKnown() ? "?" : outcome.winner() == Side.BLACK ? "+64.000:r" : "-64.000:r";
  }

  private static String clocks(RecordData record) {
    String black = record.blackClock().setting();
    String white = record.whiteClock().setting();
    return black.equals(white) ? tag("TI", black) : tag("TB", black) + tag("TW", white);
  }

  /** GGF has no escapes, and to other programs a backslash would not hide a bracket. */
  private static String tag(String name, String value) {
    String text = value.replace("%", "%25").replace("[", "%5B").replace("]", "%5D");
    return name + "[" + text.replace(";", "%3B") + "]";
  }

  static String unescape(String value) {
    return value.replace("%3B", ";").replace("%5D", "]").replace("%5B", "[").replace("%25", "%");
  }
}
