package io.github.othello4j.core.format;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses a text's format from its first record, and moves past any title above it. */
final class Detection {
  private static final Pattern GGF_ONLY =
      Pattern.compile("(?i)GM\\[(?:othello|reversi)|BO\\[[0-9]");
  private static final Pattern SGF_ONLY = Pattern.compile("(?i)(?:GM|FF|SZ)\\[[0-9]|;\\s*+[BW]\\[");
  private static final Pattern FIRST_TURN =
      Pattern.compile("(?i)1\\.\\s*+[a-h][1-8](?:[\\s,]++[a-h][1-8])?");
  private static final Pattern LATER_TURN =
      Pattern.compile("(?i)(?:[3-9]|[1-9][0-9])\\.\\s*+[a-h][1-8].*");

  private static final Pattern REMARK =
      Pattern.compile("\\{|[1-8]\\s*+(?:[;!?$*]|\\((?i:[0-9]|[a-h][1-8]))");
  private static final Pattern DATE_OR_TIME =
      Pattern.compile("[12][09][0-9]{2}(?:$|[-./ ])|[0-9]++[:/][0-9]");

  /** How many of the lines below a record's first can bear on its format. */
  private static final int LINES_SEEN = 100;

  private final TextInput in;
  private final List<String> raw;
  private final List<TextLine> lines = new ArrayList<>();

  private Detection(TextInput in, List<String> raw) {
    this.in = in;
    this.raw = raw;
  }

  static RecordSource source(TextInput in) throws IOException {
    String title = null;
    String numbers = null;
    while (in.peek() != TextInput.END) {
      String head = in.ahead(TextInput.LOOK_AHEAD);
      if (head.substring(0, Math.min(head.length(), TextDecoding.HEAD)).indexOf(0) >= 0) {
        throw GameFormatException.unrecognised(
            "this has NUL bytes, so is neither text nor WTHOR; unpack it if it is an archive");
      }
      Detection detection = new Detection(in, List.of(head.split("\n", -1)));
      // The last lines of a full look-ahead lack what follows them, and are seen again.
      int size = detection.raw.size();
      int whole = head.length() < TextInput.LOOK_AHEAD ? size : Math.max(1, size / 2);
      for (int i = 0; i < whole; i++) {
        RecordSource source = detection.recognise(i);
        if (source != null) {
          return source;
        }
        String line = detection.lines.get(i).text();
        title = title == null && !Lines.isBlankOrComment(line) ? line : title;
        numbers =
            numbers == null && NumberLines.isNumbers(line, NumberLines.MIN_DIGITS_ALONE)
                ? line
                : numbers;
      }
      detection.skip(whole);
    }
    if (numbers != null) {
      throw NumberLines.unexplained(numbers);
    }
    if (title != null) {
      throw GameFormatException.unrecognised(
          "no game was found in any of the formats "
              + GameFormat.all()
              + "; the text begins "
              + Messages.quote(title));
    }
    return new PlainText(in, GameFormat.TRANSCRIPT);
  }

  /**
   * Returns null for a line on which no record begins. The formats with the plainest marks are
   * tried first: a header, tags, a grid, a table's row, a board, digits, and last any moves. Plain
   * text keeps the lines above it, which may describe its first game.
   */
  private @Nullable RecordSource recognise(int index) throws IOException {
    int end = Math.min(raw.size(), index + LINES_SEEN);
    while (lines.size() < end) {
      lines.add(new TextLine(raw.get(lines.size())));
    }
    String row = raw.get(index).replace('\u00a0', ' ');
    String line = Backports.strip(row);
    if (Lines.isBlank(line)) {
      return null;
    }
    // A comment may be a header, as "#,moves" is, but a long block of them must be quick to skip.
    List<String> below =
        raw.subList(index + 1, Lines.isComment(line) ? Math.min(end, index + 4) : end);
    List<TextLine> window = lines.subList(index, Math.min(end, index + LineWindow.SIZE));
    Optional<CsvLayout> table =
        lines.get(index).isOtherText() && TextBoard.findCells(window) == null
            ? CsvLayout.withHeader(row, below)
            : Optional.empty();
    if (table.isPresent()) {
      skip(index);
      in.skipLine();
      return new Csv(in, table.get());
    }
    if (Lines.isComment(line)) {
      return null;
    }
    if (Lines.hasTag(line) || isNumberedGame(index, end)) {
      return new Pgn(skip(index));
    }
    if (Lines.hasTree(line)) {
      return isSgf(skip(index).ahead(TextInput.LOOK_AHEAD)) ? new Sgf(in) : new Ggf(in);
    }
    if (MoveGrid.find(window) != null) {
      return new PlainText(in, GameFormat.TRANSCRIPT);
    }
    TextBoard board = TextBoard.find(window);
    if (board == null || !Lines.startsWithBoard(lines.get(index).text())) {
      table = CsvLayout.withoutHeader(row, below);
    }
    if (table.isPresent()) {
      return new Csv(skip(index), table.get());
    }
    if (board != null) {
      return new PlainText(
          in, isPlayedOn(board, index, end) ? GameFormat.TRANSCRIPT : GameFormat.OBF);
    }
    String digits = NumberLines.withoutSeparators(lines.get(index).text());
    if (isNumericRecord(digits)) {
      skip(firstNumericLine(index));
      return isTriples(digits) ? new Triples(in) : new Digits(in);
    }
    return PlainText.beginsRecord(window) ? new PlainText(in, GameFormat.TRANSCRIPT) : null;
  }

  /** Nearly all digits: a first move as a triple, or at least half a board. */
  private static boolean isNumericRecord(String digits) {
    return NumberLines.countDigits(digits) > 0.9 * digits.length()
        && (digits.length() >= 32 || Triples.beginsWithOpening(digits));
  }

  /** A board has no digit above 2, but a few may be damage. */
  private static boolean isTriples(String digits) {
    return Triples.beginsWithOpening(digits) || digits.chars().filter(c -> c > '2').count() > 4;
  }

  /** Numbers above the first sound record are a damaged one, unless they are a title or a date. */
  private int firstNumericLine(int sound) {
    for (int i = 0; i < sound; i++) {
      String line = lines.get(i).text();
      String digits = NumberLines.withoutSeparators(line);
      boolean title =
          Lines.isComment(digits)
              || Lines.hasWord(digits)
              || DATE_OR_TIME.matcher(line).lookingAt();
      if (!title && 2 * NumberLines.countDigits(digits) > digits.length()) {
        return i;
      }
    }
    return sound;
  }

  /**
   * "1. f5 d6" begins one game of PGN without tags; "1. f5d6c3" begins a numbered list of games.
   * With words around it and none of PGN's remarks, it is plain text.
   */
  private boolean isNumberedGame(int index, int end) {
    String line = Backports.strip(raw.get(index));
    if (!line.startsWith("1.") || !lines.get(index).beginsWithRun()) {
      return false;
    }
    String next = "";
    boolean words = lines.subList(0, index).stream().anyMatch(Captions::isCaption);
    boolean remarks = false;
    for (int i = index; i < end; i++) {
      String text = lines.get(i).text();
      next = next.isEmpty() && i > index ? text : next;
      words |= Lines.hasWord(text) && !Lines.isComment(text) && !Lines.hasTag(text);
      remarks |=
          REMARK.matcher(text).find() && (lines.get(i).beginsWithRun() || text.contains("{"));
    }
    boolean numbered =
        LATER_TURN.matcher(next).matches()
            || (FIRST_TURN.matcher(line).matches() && next.startsWith("2."));
    return numbered && (remarks || !words);
  }

  /** Whether moves to play follow a board, on its last line or the next that is not blank. */
  private boolean isPlayedOn(TextBoard board, int index, int end) {
    if (Obf.hasScores(board.rest())) {
      return false;
    }
    if (new TextLine(board.rest()).beginsWithRun()) {
      return true;
    }
    for (TextLine line : lines.subList(index + board.lineCount(), end)) {
      if (!Lines.isBlankOrComment(line.text())) {
        return line.looksLikeMoves() && !line.text().contains(":");
      }
    }
    return false;
  }

  /** Moves past the first lines, which hold no record. */
  private TextInput skip(int count) throws IOException {
    for (TextLine line : lines.subList(0, count)) {
      in.beginRecord();
      String whole = in.readLine();
      boolean seen = whole.length() < TextInput.LOOK_AHEAD;
      (seen ? line : new TextLine(whole)).reportSkipped(in.warnings(), in.recordLine());
    }
    return in;
  }

  /** Both begin with (; so the first tag that only one of them has decides. */
  private static boolean isSgf(String head) {
    Matcher sgf = SGF_ONLY.matcher(head);
    Matcher ggf = GGF_ONLY.matcher(head);
    return sgf.find() && (!ggf.find() || sgf.start() < ggf.start());
  }
}
