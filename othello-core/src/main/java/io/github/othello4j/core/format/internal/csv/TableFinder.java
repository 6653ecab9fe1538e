package io.github.othello4j.core.format.internal.csv;

import io.github.othello4j.core.format.internal.csv.CsvReader.Layout;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.MoveRun;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.notation.CellLexer;
import io.github.othello4j.core.internal.notation.Characters;
import io.github.othello4j.core.internal.notation.MoveLexer;
import io.github.othello4j.core.internal.notation.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a table from prose with commas, and from a transcript with commas between its moves. */
final class TableFinder {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final int ROWS_SEEN = 8;

  private final char separator;

  /** The cells of the line in question. */
  private final List<String> first;

  /** The next rows, without blank ones and comments. */
  private final List<List<String>> below = new ArrayList<>();

  private TableFinder(char separator, String line, List<String> lines) {
    this.separator = separator;
    CsvRow top = new CsvRow(separator);
    top.add(line);
    first = top.cells();
    int at = 0;
    while (filled(first) > 1 && at < lines.size() && below.size() < ROWS_SEEN) {
      CsvRow row = new CsvRow(separator);
      String text = lines.get(at);
      do {
        row.add(lines.get(at++));
      } while (row.isOpen() && at < lines.size());
      List<String> cells = row.cells();
      boolean comment =
          Lines.isComment(text.trim()) && movesIn(cells).isEmpty() && Column.MOVES.in(cells) < 0;
      if (!comment && !Lines.isBlank(text)) {
        below.add(cells);
      }
    }
  }

  /** Returns the layout if the present line is a table's header, or else a row of its data. */
  static @Nullable Layout find(Preview text, boolean headed) {
    for (char separator : SEPARATORS) {
      TableFinder table = new TableFinder(separator, text.rawLine(), text.rawBelow());
      if (filled(table.first) > 1 && (!headed || text.line().isOtherText())) {
        Layout layout = headed ? table.asHeader() : table.asData(text.rawLine());
        if (layout != null) {
          return layout;
        }
      }
    }
    return null;
  }

  /** Recognises a header by its names, or by the first of the rows below it. */
  private @Nullable Layout asHeader() {
    List<String> row = below.isEmpty() ? List.of() : below.get(0);
    List<Integer> moves = movesIn(row);
    int named = Column.MOVES.in(first);
    boolean moveInEachCell =
        moves.size() > 1
            && moves.stream().allMatch(i -> row.get(i).length() == 2)
            && (named < 0 || moves.size() == row.size());
    if (moveInEachCell || !movesIn(first).isEmpty()) {
      return null;
    }
    boolean known =
        Stream.of(Column.BLACK, Column.WHITE, Column.RESULT, Column.WINNER)
            .anyMatch(column -> column.in(first) >= 0);
    boolean columns = known || below.isEmpty() || below.stream().anyMatch(r -> r.size() > 1);
    // A column named "moves" may count them, with the game in another.
    boolean counts = !moves.isEmpty() && Characters.isNumber(CsvRow.cellAt(row, named));
    if (named >= 0 && columns && !counts) {
      return new Layout(separator, first, first.size(), named);
    }
    if (moves.isEmpty() || moves.size() >= filled(row) || row.size() > first.size()) {
      return null;
    }
    int longest = Collections.max(moves, Comparator.comparing(i -> row.get(i).length()));
    boolean header = !isDamagedRow(longest) && (known || isRow(row, longest, 1));
    return header ? new Layout(separator, first, first.size(), longest) : null;
  }

  /** Recognises one cell of moves among others, in the first row or below a damaged one. */
  private @Nullable Layout asData(String line) {
    // Empty cells at the end of the first row are columns too.
    int width = first.size();
    for (int at = line.length() - 1; line.charAt(at) == separator; at--) {
      width++;
    }
    for (int next = 0; next <= below.size(); next++) {
      List<String> row = next == 0 ? first : below.get(next - 1);
      List<Integer> moves = movesIn(row);
      if (row.size() > width) {
        break;
      }
      if (!moves.isEmpty()) {
        int column = moves.get(0);
        boolean own = hasOwnColumns(row, column);
        boolean oneGame = moves.size() == 1 && filled(row) > 1 && row.get(column).length() > 2;
        return (next == 0 || isDamagedRow(column)) && (own || (oneGame && isRow(row, column, next)))
            ? new Layout(separator, own ? CsvReader.OWN_COLUMNS : List.of(), width, column)
            : null;
      }
    }
    return null;
  }

  /** Whether the first row is data: no header has a result before the moves, or a square above. */
  private boolean isDamagedRow(int movesColumn) {
    TextLine cell = TextLine.of(CsvRow.cellAt(first, movesColumn));
    return cell.runs().stream().anyMatch(run -> run.squares() > 1 || !run.standsApart())
        || ResultText.isResult(CsvRow.cellAt(first, movesColumn - 1));
  }

  /**
   * Whether cells are a row: not a sentence, and with no moves spilling into their neighbours.
   *
   * @param next the index of the row below them
   */
  private boolean isRow(List<String> row, int movesColumn, int next) {
    List<String> under = next < below.size() ? below.get(next) : List.of();
    boolean sentence =
        row.size() == 2
            && row.get(1 - movesColumn).contains(" ")
            && movesIn(under).isEmpty()
            && TextLine.of(String.join(": ", row)).looksLikeMoves();
    return !sentence
        && under.size() != 1
        && !endsWithOpening(CsvRow.cellAt(row, movesColumn - 1))
        && !beginsLikeMove(CsvRow.cellAt(row, movesColumn + 1));
  }

  /** Whether each cell of a row suits the column that the library writes there. */
  private static boolean hasOwnColumns(List<String> row, int movesColumn) {
    if (row.size() != CsvReader.OWN_COLUMNS.size() || movesColumn != row.size() - 1) {
      return false;
    }
    String date = row.get(3);
    String result = row.get(4).toLowerCase(Locale.ROOT);
    return row.subList(0, 2).stream().noneMatch(TableFinder::isNumberOrDate)
        && (date.isEmpty() || date.chars().anyMatch(Characters::isDigit))
        && (List.of("", "*", "black", "white").contains(result) || ResultText.isResult(result));
  }

  private static boolean isNumberOrDate(String cell) {
    return !cell.isEmpty() && Characters.isAllOf(cell, "-./0123456789");
  }

  private static boolean endsWithOpening(String cell) {
    TextLine line = TextLine.of(cell);
    return line.runs().stream()
        .anyMatch(
            run ->
                run.opens()
                    && run.start() > 0
                    && run.standsApart()
                    && run.end() == line.text().length());
  }

  private static boolean beginsLikeMove(String cell) {
    List<Token> tokens = MoveLexer.tokens(cell);
    return (cell.length() <= 2
            && Characters.joinsWord(Characters.at(cell, 0))
            && !Characters.isDigit(cell.charAt(0)))
        || (!tokens.isEmpty() && (tokens.get(0).isMove() || tokens.get(0).is(Token.Kind.GARBLED)));
  }

  /** Returns the columns whose cells begin with a board, or with a move that is no word's start. */
  private static List<Integer> movesIn(List<String> row) {
    List<Integer> columns = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      TextLine cell = TextLine.of(row.get(i));
      if (CellLexer.beginsWithBoard(cell.text()) || beginsWithMoves(cell)) {
        columns.add(i);
      }
    }
    return columns;
  }

  /** One square is enough if it is the whole cell, or has an OBF score. */
  private static boolean beginsWithMoves(TextLine cell) {
    if (cell.runs().isEmpty()) {
      return false;
    }
    MoveRun run = cell.first();
    Token lead = cell.tokens().get(0);
    boolean first =
        run.start() == 0
            || (run.from() == 1 && lead.is(Token.Kind.MOVE_NUMBER) && !lead.text().endsWith(":"));
    String rest = cell.text().substring(run.end());
    return first && (run.squares() > 1 || rest.isEmpty() || rest.startsWith(":"));
  }

  private static long filled(List<String> row) {
    return row.stream().filter(cell -> !cell.isEmpty()).count();
  }
}
