package io.github.othello4j.core.format.internal.plain;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.internal.Format.Claim;
import io.github.othello4j.core.format.internal.Format.Evidence;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.Captions;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.Markup;
import io.github.othello4j.core.format.internal.text.NumberLines;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.notation.CellLexer;
import io.github.othello4j.core.internal.notation.Token.Kind;
import io.github.othello4j.core.internal.notation.Typos;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads games and boards in text without tags or columns. A record has a {@link Beginning}, and
 * takes the lines below that continue its game. Other text is skipped, and may hold captions.
 */
final class PlainText implements RecordSource {
  /** How far below a board its side to move may be named. */
  private static final int MAX_LINES_TO_SIDE = 4;

  private final TextInput in;
  private final LineWindow window;
  private final Captions captions;
  private String textAbove = "";
  private long firstLine = 1;

  private PlainText(TextInput in) {
    this.in = in;
    window = new LineWindow(in);
    captions = new Captions(this::warn);
  }

  /**
   * Claims a text from its top, since the lines above a record may describe it.
   *
   * @param problem whether to claim only an {@link Obf#isProblem OBF problem}, or only other
   *     records
   */
  static @Nullable Claim claim(Preview text, boolean problem) {
    Beginning beginning = Beginning.of(text.onward());
    if (beginning == null || Obf.isProblem(beginning, text.onward()) != problem) {
      return null;
    }
    String line = text.line().text();
    boolean atMargin = CellLexer.beginsWithBoard(line) || Lines.isComment(line);
    boolean drawing = beginning instanceof MoveGrid || (beginning instanceof TextBoard && atMargin);
    return new Claim(drawing ? Evidence.DRAWING : Evidence.TEXT, 0, PlainText::new);
  }

  @Override
  public @Nullable RecordData next() throws IOException {
    Beginning beginning = skipToRecord();
    if (beginning == null) {
      window.checkEnd();
      return null;
    }
    firstLine = window.number();
    captions.beginRecord();
    try {
      return captions.describe(read(beginning), !window.lines().isEmpty());
    } finally {
      in.placeRecord(firstLine);
    }
  }

  private RecordData read(Beginning beginning) throws IOException {
    Turn above = Turn.namedIn(textAbove);
    textAbove = "";
    List<TextLine> lines = new ArrayList<>(window.lines().subList(0, beginning.lineCount()));
    window.drop(lines.size());
    if (beginning instanceof MoveGrid grid) {
      return readOn(new TextGame(grid.game(), this::warn));
    }
    if (beginning instanceof TextBoard board) {
      // What stands beside a diagram's rows is skipped; the rest of its last line is read.
      for (TextLine row : lines.subList(0, lines.size() - (board.rest().isEmpty() ? 0 : 1))) {
        row.reportSkipped(in.warnings(), firstLine);
      }
      return readBoard(board.turn().side() == null ? withTurnNearby(board, above) : board);
    }
    return readMoves(lines.get(0));
  }

  private RecordData readMoves(TextLine line) throws IOException {
    if (Markup.isIn(line.text())) {
      throw new FormatFault(
          quote(line.text()) + " is GGF, SGF or PGN, but the text above it is not");
    }
    if (line.beginsWithGarbledOpening() || (line.isAllSquares() && line.runs().isEmpty())) {
      throw new FormatFault(Typos.notAMove(1, line.text()));
    }
    if (line.runs().isEmpty()) {
      throw NumberLines.unexplained(line.text());
    }
    TextGame game = new TextGame(Game.initial(), this::warn);
    captions.addBeside(line, line.longest());
    game.add(line, line.longest());
    return readOn(game);
  }

  private RecordData readBoard(TextBoard board) throws IOException {
    Position start = board.position(in);
    String rest = Lines.beforeComment(board.rest());
    if (Obf.hasScores(rest)) {
      RecordData problem = Obf.parse(start, rest);
      skipToRecord();
      return problem;
    }
    TextLine line = TextLine.of(rest);
    TextGame game = new TextGame(Game.from(start), this::warn);
    if (Obf.hasValues(rest)) {
      String values =
          line.tokens().size() == 1 ? "number after a board is" : "values after a board are";
      in.warnings().add("the " + values + " not read");
    } else if (line.beginsWithRun()
        || line.looksLikeMoves()
        || line.runs().stream().anyMatch(run -> run.squares() > 1)) {
      game.add(line, line.longest());
    } else if (rest.trim().startsWith(";")) {
      game = new TextGame(Game.parse(start + ";" + line.text()), this::warn);
    } else {
      game.skip(line, true);
      if (!line.runs().isEmpty() && line.first().isLegalAfter(game.game())) {
        warn(line.first().quoted() + " after the board is not played");
      }
    }
    return readOn(game);
  }

  /** Takes the side to move from the line above a board, or else from one of the next below it. */
  private TextBoard withTurnNearby(TextBoard board, Turn above) throws IOException {
    if (above.side() != null) {
      return board.with(above.withoutRest());
    }
    List<TextLine> lines = window.lines();
    for (int i = 0; i < Math.min(MAX_LINES_TO_SIDE, lines.size()); i++) {
      String line = lines.get(i).text();
      Beginning other = Beginning.of(lines.subList(i, lines.size()));
      Turn turn = Turn.isColour(line) ? Turn.after(line) : Turn.namedIn(line);
      if (turn.side() != null && !(other instanceof TextBoard)) {
        for (int skipped = 0; skipped < i; skipped++) {
          skipText();
        }
        window.drop(1);
        textAbove = "";
        return board.with(turn);
      }
      if (other != null) {
        break;
      }
    }
    return board;
  }

  /** Reads up to the next record, and adds to a game the lines that continue it. */
  private RecordData readOn(TextGame game) throws IOException {
    boolean adjacent = true; // No line has been skipped since the last move.
    boolean nextMoveDue = true; // No words have.
    while (!window.lines().isEmpty()) {
      List<TextLine> lines = window.lines();
      TextLine line = lines.get(0);
      if (game.isOpen() && hasMovesAlone(lines)) {
        if (Wrapping.continues(game, lines, adjacent)) {
          window.drop(1);
          game.addBelow(line);
          adjacent = true;
          nextMoveDue = true;
          continue;
        }
        if (line.first().isLegalAfter(game.game())) {
          String moves = line.first().quoted();
          in.warnings()
              .add(window.number(), moves + " could continue the game above, but is not read so");
        }
      }
      if (Beginning.of(lines) != null && !(nextMoveDue && Wrapping.isGarbledPart(game, lines))) {
        break;
      }
      if (nextMoveDue && !Lines.isBlankOrComment(line.text())) {
        game.skip(line, adjacent);
        nextMoveDue =
            !line.tokens().isEmpty()
                && line.tokens().stream().allMatch(t -> t.is(Kind.PASS) || t.is(Kind.MOVE_NUMBER));
      }
      skipText();
      adjacent = false;
    }
    return game.finish();
  }

  /** Whether the first of some lines has squares, and is no comment, game tree or board. */
  private static boolean hasMovesAlone(List<TextLine> lines) {
    TextLine line = lines.get(0);
    return !line.runs().isEmpty()
        && !Lines.isComment(line.text())
        && !Markup.hasTree(line.text())
        && TextBoard.find(lines) == null;
  }

  /** Returns null at the end of the text. */
  private @Nullable Beginning skipToRecord() throws IOException {
    while (!window.lines().isEmpty()) {
      Beginning beginning = Beginning.of(window.lines());
      if (beginning != null) {
        return beginning;
      }
      skipText();
    }
    return null;
  }

  private void skipText() throws IOException {
    TextLine line = window.lines().get(0);
    line.reportSkipped(in.warnings(), window.number());
    captions.add(line);
    textAbove = line.text().isEmpty() ? textAbove : line.text();
    window.drop(1);
  }

  private void warn(String warning) {
    in.warnings().add(firstLine, warning);
  }
}
