package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Games and boards in text without tags or columns. A game is a run of squares that is legal from
 * the start or from a board, over any number of lines. Other text is passed over, unless it looks
 * like moves: then it is a damaged record.
 */
final class PlainText implements RecordSource {
  /** How far below a board its side to move may be named. */
  private static final int MAX_LINES_TO_SIDE = 4;

  private final TextInput in;
  private final GameFormat format;
  private final LineWindow window;
  private final Captions captions = new Captions();
  private @Nullable Side assumedSide;
  private String textAbove = "";

  PlainText(TextInput in, GameFormat format) {
    this.in = in;
    this.format = format;
    window = new LineWindow(in);
  }

  /** Whether a record, sound or damaged, begins on the first of some lines. */
  static boolean beginsRecord(List<TextLine> lines) {
    TextLine line = lines.get(0);
    return !Lines.isBlankOrComment(line.text())
        && (!line.isOtherText()
            || TextGame.beginsWrapped(lines)
            || NumberLines.isNumbers(line.text(), NumberLines.MIN_DIGITS_IN_TEXT)
            || TextBoard.find(lines) != null
            || MoveGrid.find(lines) != null);
  }

  @Override
  public GameFormat format() {
    return format;
  }

  @Override
  public void assumeSideToMove(Side side) {
    assumedSide = side;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
    skipToRecord();
    if (window.lines().isEmpty()) {
      window.checkEnd();
      return null;
    }
    long first = window.number();
    captions.beginRecord();
    try {
      return captions.describe(readRecord(), !window.lines().isEmpty());
    } finally {
      in.placeRecord(first);
    }
  }

  private GameRecord readRecord() throws IOException {
    List<TextLine> lines = window.lines();
    TextLine line = lines.get(0);
    String above = textAbove;
    textAbove = "";
    if (Lines.hasTree(line.text()) || Lines.hasTag(line.text())) {
      window.drop(1);
      throw new GameFormatException(
          Messages.quote(line.text()) + " is GGF, SGF or PGN, but the text above it is not");
    }
    MoveGrid grid = MoveGrid.find(lines);
    if (grid != null) {
      window.drop(grid.lineCount());
      return readOn(new TextGame(grid.game()));
    }
    TextBoard board = TextBoard.find(lines);
    if (board != null) {
      return readBoard(board, above);
    }
    window.drop(1);
    if (line.runs().isEmpty()) {
      throw NumberLines.unexplained(line.text());
    }
    TextGame game = new TextGame(Game.initial());
    game.add(line, line.longest());
    return readOn(game);
  }

  private GameRecord readBoard(TextBoard found, String above) throws IOException {
    window.drop(found.lineCount());
    Side named = TextBoard.sideNamedIn(above);
    TextBoard board = found.side() == null && named == null ? withSideBelow(found) : found;
    Position start = board.position(named == null ? assumedSide : named);
    String rest = board.rest().split("%", 2)[0];
    if (Obf.hasScores(rest)) {
      GameRecord problem = Obf.parse(start, Lines.unwrap(rest));
      skipToRecord();
      return problem;
    }
    TextLine line = new TextLine(rest);
    if (line.beginsWithRun() || line.looksLikeMoves()) {
      TextGame game = new TextGame(Game.from(start));
      game.add(line, line.longest());
      return readOn(game);
    }
    if (line.text().matches("[-+]?[0-9][0-9.]*")) {
      in.warnings().add("the number after a board is not read");
    } else if (rest.trim().startsWith(";")) {
      return readOn(new TextGame(Game.parse(start + ";" + line.text())));
    }
    return readOn(new TextGame(Game.from(start)));
  }

  private TextBoard withSideBelow(TextBoard board) throws IOException {
    List<TextLine> lines = window.lines();
    for (int i = 0; i < Math.min(MAX_LINES_TO_SIDE, lines.size()); i++) {
      String line = lines.get(i).text();
      if (beginsRecord(lines.subList(i, lines.size())) && !TextBoard.isSide(line)) {
        break;
      }
      if (TextBoard.isSide(line) || TextBoard.sideNamedIn(line) != null) {
        for (int skipped = 0; skipped < i; skipped++) {
          skipText();
        }
        window.drop(1);
        textAbove = "";
        return TextBoard.isSide(line)
            ? TextBoard.followedBy(board.cells(), line, 0, board.fault())
            : new TextBoard(
                board.cells(), TextBoard.sideNamedIn(line), board.rest(), 0, board.fault());
      }
    }
    return board;
  }

  /** Reads up to the next record, and adds to a game the lines that continue it. */
  private GameRecord readOn(TextGame game) throws IOException {
    boolean adjacent = true;
    while (!window.lines().isEmpty()) {
      List<TextLine> lines = window.lines();
      TextLine line = lines.get(0);
      boolean moves = game.isOpen() && mayContinue(lines);
      if (moves && game.goesOnIn(lines, adjacent)) {
        window.drop(1);
        game.addBelow(line);
        adjacent = true;
        continue;
      }
      if (moves && line.runs().get(0).isLegalAfter(game.game())) {
        String moved = line.quote(line.runs().get(0));
        in.warnings()
            .add(window.number(), moved + " could continue the game above, but is not read so");
      }
      if (beginsRecord(lines)) {
        break;
      }
      if (adjacent && game.isOpen()) {
        game.closeWith(line.text());
      }
      skipText();
      adjacent = false;
    }
    return new GameRecord(game.game(), Labels.NONE, game.outcome());
  }

  private static boolean mayContinue(List<TextLine> lines) {
    TextLine line = lines.get(0);
    return !line.runs().isEmpty()
        && !Lines.isComment(line.text())
        && !Lines.hasTree(line.text())
        && TextBoard.find(lines) == null;
  }

  private void skipToRecord() throws IOException {
    while (!window.lines().isEmpty() && !beginsRecord(window.lines())) {
      skipText();
    }
  }

  private void skipText() throws IOException {
    TextLine line = window.lines().get(0);
    line.reportSkipped(in.warnings(), window.number());
    captions.add(line);
    textAbove = line.text().isEmpty() ? textAbove : line.text();
    window.drop(1);
  }
}
