package io.github.othello4j.core.format.internal.plain;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.internal.text.MoveRun;
import io.github.othello4j.core.format.internal.text.TextLine;
import java.util.List;

/** Tells a game that is wrapped over several lines from a list of games. Legality decides. */
final class Wrapping {
  private Wrapping() {}

  /** Whether the first of some lines ends in a few first moves that the next line continues. */
  static boolean beginsGame(List<TextLine> lines) {
    TextLine line = lines.get(0);
    if (line.runs().isEmpty() || lines.size() < 2 || !lines.get(1).beginsWithRun()) {
      return false;
    }
    MoveRun run = line.longest();
    return run.endsLine()
        && run.isLegalAfter(Game.initial())
        && lines.get(1).first().isLegalAfter(run.playedAfter(Game.initial()));
  }

  /**
   * Whether the first of some lines belongs to the unfinished game above it: more of its squares
   * are legal there than from the start.
   *
   * @param adjacent whether it comes straight after the game's last line
   */
  static boolean continues(TextGame above, List<TextLine> lines, boolean adjacent) {
    TextLine line = lines.get(0);
    MoveRun run = line.beginsWithRun() ? line.first() : line.longest();
    int here = run.legalAfter(above.game());
    int alone = line.looksLikeMoves() ? run.legalAfter(Game.initial()) : 0;
    boolean wrapped = above.lineCount() > 1 && adjacent;
    if (!line.beginsWithRun()) {
      // Squares after words need more proof, since they may be a remark.
      return (here > 1 && here > alone && !run.beginsInsideWord())
          || (wrapped && alone == 0 && line.looksLikeMoves());
    }
    if (!line.looksLikeMoves()) {
      // One square. Below a bare board, "f4 is best" is a remark.
      return here == 1 && (above.lineCount() > 0 || !line.hasWord());
    }
    if (here == run.squares() && alone == run.squares()) {
      // Both readings are legal, so the one that explains more of the lines below wins.
      here = linesExplained(above.game(), lines);
      alone = linesExplained(Game.initial(), lines);
    }
    return here > alone || (here == alone && wrapped);
  }

  /**
   * Whether a line of garbled squares is more of the game above, and not one in a list of games.
   */
  static boolean isGarbledPart(TextGame above, List<TextLine> lines) {
    boolean list =
        above.lineCount() == 1
            && lines.size() > 1
            && lines.get(1).beginsWithRun()
            && lines.get(1).first().isLegalAfter(Game.initial());
    return above.isOpen() && !list && lines.get(0).isAllSquares() && lines.get(0).isOtherText();
  }

  /** Counts the lines that go on from a game, up to the last that is no game by itself. */
  private static int linesExplained(Game start, List<TextLine> lines) {
    Game game = start;
    int count = 0;
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).beginsWithRun()) {
        MoveRun run = lines.get(i).first();
        if (!run.isLegalAfter(game)) {
          break;
        }
        game = run.playedAfter(game);
        count = run.isLegalAfter(Game.initial()) ? count : i + 1;
      }
    }
    return count;
  }
}
