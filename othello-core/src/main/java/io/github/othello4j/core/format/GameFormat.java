package io.github.othello4j.core.format;

import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.csv.Csv;
import io.github.othello4j.core.format.internal.digits.Digits;
import io.github.othello4j.core.format.internal.ggf.Ggf;
import io.github.othello4j.core.format.internal.pgn.Pgn;
import io.github.othello4j.core.format.internal.plain.Obf;
import io.github.othello4j.core.format.internal.plain.Transcript;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.sgf.Sgf;
import io.github.othello4j.core.format.internal.triples.Triples;
import io.github.othello4j.core.format.internal.wthor.Wthor;
import io.github.othello4j.core.internal.Backports;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A way to write games down. Reading needs none, since {@link GameReader} detects it. Immutable;
 * the constants are the only instances.
 */
public final class GameFormat {
  /** One game a line, such as {@code f5d6c3}, after a board and a semicolon for a custom start. */
  public static final GameFormat TRANSCRIPT = new GameFormat(new Transcript());

  /** The Generic Game Format of servers and of the NBoard protocol, on any square board. */
  public static final GameFormat GGF = new GameFormat(new Ggf());

  /** One position a line, with optional scores of its moves. A game gives its last position. */
  public static final GameFormat OBF = new GameFormat(new Obf());

  /** A table with a header, and a transcript in each row. */
  public static final GameFormat CSV = new GameFormat(new Csv());

  /** Tags and numbered moves, on the 8×8 board. */
  public static final GameFormat PGN = new GameFormat(new Pgn());

  /** The Smart Game Format. It is not written. */
  public static final GameFormat SGF = new GameFormat(new Sgf());

  /** The binary database of the French federation. It is not written. */
  public static final GameFormat WTHOR = new GameFormat(new Wthor());

  /** Moves from the usual start as {@code c x y}: 1 Black or 0 White, column and row from 0. */
  public static final GameFormat TRIPLES = new GameFormat(new Triples());

  /**
   * One 8×8 board a line as 64 digits, 0 empty, 1 White and 2 Black, then +1 if White won, -1 if
   * Black did or 0 for a draw. A game gives its last position. See {@link
   * GameReader#assumeSideToMove}.
   */
  public static final GameFormat DIGITS = new GameFormat(new Digits());

  /** The one list of formats. Of two that claim a text with equal evidence, the earlier gets it. */
  private static final List<GameFormat> ALL =
      List.of(TRANSCRIPT, CSV, GGF, PGN, SGF, WTHOR, OBF, TRIPLES, DIGITS);

  private final Format format;

  private GameFormat(Format format) {
    this.format = format;
  }

  /** {@return every format, as an unmodifiable list} */
  public static List<GameFormat> all() {
    return ALL;
  }

  /**
   * {@return the format with a given name}
   *
   * @param name what its {@link #toString()} gives, in any letter case
   * @throws IllegalArgumentException listing the names, if there is none
   */
  public static GameFormat named(String name) {
    for (GameFormat known : ALL) {
      if (known.toString().equalsIgnoreCase(name)) {
        return known;
      }
    }
    throw new IllegalArgumentException("no format is named " + name + "; there are " + ALL);
  }

  /**
   * {@return the format that a file's extension suggests, if any} {@code .txt} is a transcript.
   *
   * @param file which need not exist
   */
  public static Optional<GameFormat> forFileName(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return ALL.stream().filter(known -> name.endsWith("." + known.format.extension())).findFirst();
  }

  /** {@return whether the library writes this format, as well as reading it} */
  public boolean isWritable() {
    return format instanceof Format.Writable;
  }

  /**
   * {@return one record as text, with no line end after it}
   *
   * @param record what to write; see {@link #omits} for the parts that are left out
   * @throws GameFormatException if the format is not writable, or cannot hold this board, goal or
   *     start
   */
  public String format(GameRecord record) {
    return format(record, "");
  }

  /**
   * {@return the names of those parts of a record that this format has no place for}
   *
   * @param record such as one with {@code players}, which a transcript omits
   */
  public List<String> omits(GameRecord record) {
    return Arrays.stream(Detail.values())
        .filter(detail -> !format.holds(detail) && detail.isIn(record.data()))
        .map(Detail::toString)
        .collect(Backports.toList());
  }

  static List<Format> implementations() {
    return ALL.stream().map(known -> known.format).collect(Backports.toList());
  }

  /** Writes a record, and puts a place before the message of any refusal. */
  String format(GameRecord record, String place) {
    try {
      return writer().write(record.data());
    } catch (FormatFault e) {
      throw new GameFormatException(place, e);
    }
  }

  Format.Writable writer() {
    if (format instanceof Format.Writable writer) {
      return writer;
    }
    List<GameFormat> writable =
        ALL.stream().filter(GameFormat::isWritable).collect(Backports.toList());
    throw new GameFormatException(this + " is read but not written; choose one of " + writable);
  }

  /** {@return the name in lower case, such as {@code ggf}} */
  @Override
  public String toString() {
    return format.name();
  }
}
