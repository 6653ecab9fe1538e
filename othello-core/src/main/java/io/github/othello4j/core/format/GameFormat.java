package io.github.othello4j.core.format;

import static io.github.othello4j.core.format.Detail.DATE;
import static io.github.othello4j.core.format.Detail.EVENT;
import static io.github.othello4j.core.format.Detail.MARGIN;
import static io.github.othello4j.core.format.Detail.MOVES;
import static io.github.othello4j.core.format.Detail.MOVE_SCORES;
import static io.github.othello4j.core.format.Detail.PLAYERS;
import static io.github.othello4j.core.format.Detail.RESULT;
import static io.github.othello4j.core.format.Detail.SIDE_TO_MOVE;

import io.github.othello4j.core.internal.Backports;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A way to write games down. Reading needs none, since {@link GameReader} detects it. Immutable;
 * the constants are the only instances.
 */
public final class GameFormat {
  private static final List<Detail> BARE_GAME = List.of(MOVES, SIDE_TO_MOVE);
  private static final List<Detail> LABELLED_GAME =
      List.of(MOVES, SIDE_TO_MOVE, PLAYERS, EVENT, DATE, RESULT, MARGIN);

  /** One game a line, such as {@code f5d6c3}, after a board and a semicolon for a custom start. */
  public static final GameFormat TRANSCRIPT =
      new GameFormat("transcript", "txt", Transcripts::write, BARE_GAME);

  /** The Generic Game Format of servers and of the NBoard protocol, on any square board. */
  public static final GameFormat GGF = new GameFormat("ggf", "ggf", Ggf::write, LABELLED_GAME);

  /** One position a line, with optional scores of its moves. A game gives its last position. */
  public static final GameFormat OBF =
      new GameFormat("obf", "obf", Obf::write, List.of(SIDE_TO_MOVE, MOVE_SCORES));

  /** A table with a header, and a transcript in each row. */
  public static final GameFormat CSV = new GameFormat("csv", "csv", Csv::write, LABELLED_GAME);

  /** Tags and numbered moves, on the 8×8 board. */
  public static final GameFormat PGN = new GameFormat("pgn", "pgn", Pgn::write, LABELLED_GAME);

  /** The Smart Game Format. It is not written. */
  public static final GameFormat SGF = new GameFormat("sgf", "sgf", null, LABELLED_GAME);

  /** The binary database of the French federation. It is not written. */
  public static final GameFormat WTHOR = new GameFormat("wthor", "wtb", null, LABELLED_GAME);

  /** Moves from the usual start as {@code c x y}: 1 Black or 0 White, column and row from 0. */
  public static final GameFormat TRIPLES =
      new GameFormat("triples", "triples", Triples::write, BARE_GAME);

  /**
   * One 8×8 board a line as 64 digits, 0 empty, 1 White and 2 Black, then +1 if White won, -1 if
   * Black did or 0 for a draw. A game gives its last position. See {@link
   * GameReader#assumeSideToMove}.
   */
  public static final GameFormat DIGITS =
      new GameFormat("digits", "digits", Digits::write, List.of(RESULT));

  private static final List<GameFormat> ALL =
      List.of(TRANSCRIPT, CSV, GGF, PGN, SGF, WTHOR, OBF, TRIPLES, DIGITS);

  private final String name;
  private final String extension;
  private final @Nullable Function<GameRecord, String> writer;
  private final List<Detail> kept;

  private GameFormat(
      String name,
      String extension,
      @Nullable Function<GameRecord, String> writer,
      List<Detail> kept) {
    this.name = name;
    this.extension = extension;
    this.writer = writer;
    this.kept = kept;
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
    for (GameFormat format : ALL) {
      if (format.name.equalsIgnoreCase(name)) {
        return format;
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
    return ALL.stream().filter(format -> name.endsWith("." + format.extension)).findFirst();
  }

  /** {@return whether the library writes this format, as well as reading it} */
  public boolean isWritable() {
    return writer != null;
  }

  /**
   * {@return one record as text, with no line end after it}
   *
   * @param record what to write; see {@link #omits} for the parts that are left out
   * @throws GameFormatException if the format is not writable, or cannot hold this board or start
   */
  public String format(GameRecord record) {
    return writer().apply(record);
  }

  /**
   * {@return the names of those parts of a record that this format has no place for}
   *
   * @param record such as one with {@code players}, which a transcript omits
   */
  public List<String> omits(GameRecord record) {
    return Arrays.stream(Detail.values())
        .filter(detail -> !kept.contains(detail) && detail.isIn(record))
        .map(Detail::toString)
        .collect(Backports.toList());
  }

  Function<GameRecord, String> writer() {
    if (writer == null) {
      List<GameFormat> writable =
          ALL.stream().filter(GameFormat::isWritable).collect(Backports.toList());
      throw new GameFormatException(name + " is read but not written; choose one of " + writable);
    }
    return writer;
  }

  /** {@return the name in lower case, such as {@code ggf}} */
  @Override
  public String toString() {
    return name;
  }
}
