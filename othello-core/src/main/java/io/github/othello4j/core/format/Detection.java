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
        throw new GameFormatException(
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
        numbers = numbers == null && Triples.isNumbers(line, 5) ? line : numbers;
      }
      detection.skip(whole);
    }
    if (numbers != null) {
      throw Triples.unknownNumbers(numbers);
    }
    if (title != null) {
      throw new GameFormatException(
          "no game was found in any of the formats "
              + GameFormat.all()
              + "; the text begins "
              + Messages.quote(title));
    }
    return new PlainText(in, GameFormat.TRANSCRIPT);
  }

  /** Returns null for a line on which no record begins. Plain text keeps the lines above it. */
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
        lines.get(index).isOtherText() && TextBoard.find(window) == null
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
    TextBoard board = PlainText.findBoard(window);
    if (board == null || !Lines.startsWithBoard(lines.get(index).text())) {
      table = CsvLayout.withoutHeader(row, below);
    }
    if (table.isPresent()) {
      return new Csv(skip(index), table.get());
    }
    if (board != null) {
      boolean played = !Obf.hasScores(board.rest()) && new TextLine(board.rest()).beginsWithRun();
      boolean games =
          played || (!Obf.hasScores(board.rest()) && hasMoves(index + board.lineCount(), end));
      return new PlainText(in, games ? GameFormat.TRANSCRIPT : GameFormat.OBF);
    }
    RecordSource numeric = numeric(index);
    if (numeric == null && PlainText.beginsRecord(window)) {
      return new PlainText(in, GameFormat.TRANSCRIPT);
    }
    return numeric;
  }

  private @Nullable RecordSource numeric(int index) throws IOException {
    String digits = Triples.withoutSeparators(lines.get(index).text());
    if (digits.chars().filter(Character::isDigit).count() <= 0.9 * digits.length()
        || (digits.length() < 32 && !Triples.beginsWithOpening(digits))) {
      return null;
    }
    int first = index;
    for (int i = index - 1; i >= 0; i--) {
      // Numbers above are a damaged record, and no title.
      String above = Triples.withoutSeparators(lines.get(i).text());
      boolean numbers = 2 * above.chars().filter(Character::isDigit).count() > above.length();
      boolean title =
          Lines.isComment(above)
              || Lines.hasWord(above)
              || DATE_OR_TIME.matcher(lines.get(i).text()).lookingAt();
      first = numbers && !title ? i : first;
    }
    skip(first);
    boolean triples =
        Triples.beginsWithOpening(digits) || digits.chars().filter(c -> c > '2').count() > 4;
    return triples ? new Triples(in) : new Digits(in);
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

  /** Whether the next line that is not blank has moves to play. */
  private boolean hasMoves(int from, int end) {
    for (TextLine line : lines.subList(from, end)) {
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
      line.reportSkipped(in.warnings(), in.recordLine());
      in.readLine();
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
