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
  private final Captions captions;
  private @Nullable Side assumedSide;
  private String textAbove = "";
  private long firstLine = 1;

  PlainText(TextInput in, GameFormat format) {
    this.in = in;
    this.format = format;
    window = new LineWindow(in);
    captions = new Captions(this::warn);
  }

  /** Whether a record, sound or damaged, begins on the first of some lines. */
  static boolean beginsRecord(List<TextLine> lines) {
    TextLine line = lines.get(0);
    return !Lines.isBlankOrComment(line.text())
        && (!line.isOtherText()
            || Typos.isGarbled(line.text())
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
    firstLine = window.number();
    captions.beginRecord();
    try {
      return captions.describe(readRecord(), !window.lines().isEmpty());
    } finally {
      in.placeRecord(firstLine);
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
      return readOn(new TextGame(grid.game(), this::warn));
    }
    TextBoard board = TextBoard.find(lines);
    if (board != null) {
      return readBoard(board, above);
    }
    window.drop(1);
    if (Typos.isGarbled(line.text()) && !line.beginsWithRun()) {
      throw new GameFormatException("move 1: " + Typos.notAMove(line.text()));
    }
    if (line.runs().isEmpty()) {
      throw NumberLines.unexplained(line.text());
    }
    TextGame game = new TextGame(Game.initial(), this::warn);
    captions.addBeside(line, line.longest());
    game.add(line, line.longest());
    return readOn(game);
  }

  private GameRecord readBoard(TextBoard found, String above) throws IOException {
    // What stands beside a diagram's rows is skipped; the rest of its last line is read below.
    for (TextLine row :
        window.lines().subList(0, found.lineCount() - (found.rest().isEmpty() ? 0 : 1))) {
      row.reportSkipped(in.warnings(), firstLine);
    }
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
    TextGame game = new TextGame(Game.from(start), this::warn);
    if (line.beginsWithRun()
        || line.looksLikeMoves()
        || (!line.runs().isEmpty() && line.longest().squares() > 1)) {
      game.add(line, line.longest());
    } else if (line.text().matches("[-+]?[0-9][0-9.]*")) {
      in.warnings().add("the number after a board is not read");
    } else if (rest.trim().startsWith(";")) {
      game = new TextGame(Game.parse(start + ";" + line.text()), this::warn);
    } else {
      game.skip(line.text(), true);
      if (!line.runs().isEmpty() && line.longest().isLegalAfter(game.game())) {
        warn(line.quote(line.longest()) + " after the board is not played");
      }
    }
    return readOn(game);
  }

  private TextBoard withSideBelow(TextBoard board) throws IOException {
    List<TextLine> lines = window.lines();
    for (int i = 0; i < Math.min(MAX_LINES_TO_SIDE, lines.size()); i++) {
      String line = lines.get(i).text();
      List<TextLine> below = lines.subList(i, lines.size());
      boolean named = TextBoard.sideNamedIn(line) != null && TextBoard.find(below) == null;
      if (named || TextBoard.isSide(line)) {
        for (int skipped = 0; skipped < i; skipped++) {
          skipText();
        }
        window.drop(1);
        textAbove = "";
        String rest = board.rest() + " " + TextBoard.afterSideIn(line);
        return TextBoard.isSide(line)
            ? TextBoard.followedBy(board.cells(), line, 0, board.fault())
            : new TextBoard(board.cells(), TextBoard.sideNamedIn(line), rest, 0, board.fault());
      }
      if (beginsRecord(below)) {
        break;
      }
    }
    return board;
  }

  /** Reads up to the next record, and adds to a game the lines that continue it. */
  private GameRecord readOn(TextGame game) throws IOException {
    boolean adjacent = true;
    boolean next = true;
    while (!window.lines().isEmpty()) {
      List<TextLine> lines = window.lines();
      TextLine line = lines.get(0);
      boolean moves = game.isOpen() && mayContinue(lines);
      if (moves && game.goesOnIn(lines, adjacent)) {
        window.drop(1);
        game.addBelow(line);
        adjacent = true;
        next = true;
        continue;
      }
      if (moves && line.runs().get(0).isLegalAfter(game.game())) {
        String moved = line.quote(line.runs().get(0));
        in.warnings()
            .add(window.number(), moved + " could continue the game above, but is not read so");
      }
      if (beginsRecord(lines) && !(next && game.isSpoiledBy(lines))) {
        break;
      }
      if (next && !Lines.isBlankOrComment(line.text())) {
        game.skip(line.text(), adjacent);
        next = Typos.isBetweenMoves(line.text());
      }
      skipText();
      adjacent = false;
    }
    return game.finish();
  }

  private static boolean mayContinue(List<TextLine> lines) {
    TextLine line = lines.get(0);
    return !line.runs().isEmpty()
        && !Lines.isComment(line.text())
        && !Lines.hasTree(line.text())
        && TextBoard.find(lines) == null;
  }

  private void warn(String warning) {
    in.warnings().add(firstLine, warning);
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
