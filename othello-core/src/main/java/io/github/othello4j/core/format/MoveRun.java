package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.internal.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Squares in a line with nothing between them but passes, separators and move numbers.
 *
 * @param start the index of the first square
 * @param end the index after the last move
 * @param stop the index of the first character that does not belong to a run
 * @param squares how many of the moves are not passes
 */
record MoveRun(int start, int end, int stop, List<Move> moves, int squares) {
  /** The inside of a character class. */
  static final String SEPARATORS = " \t,;\\-+|\"'–→>!?、●○";

  /** Links have these for other ends too, so they count only before a lone square. */
  private static final String IN_A_LINK =
      "(?:[/_]|%2[0c])(?=(?:[a-h][1-8]|" + Notation.PASS + ")(?![a-z0-9]))";

  private static final Pattern GAP =
      Pattern.compile(
          "(?i)[" + SEPARATORS + "]|" + IN_A_LINK + "|[0-9]{1,3}(?:[.):]++|(?![0-9a-z]))");
  private static final Pattern PASS =
      Pattern.compile("(?i)--|(?:" + Notation.PASS + ")(?=[a-h][1-8]|p[aps]|[^a-z]|$)");
  private static final Pattern MOVE_NUMBER = Pattern.compile("(?i)[0-9]{1,3}[.)]++ *+[-a-hp]");

  static List<MoveRun> findAll(String line) {
    List<MoveRun> runs = new ArrayList<>();
    int at = 0;
    while (at < line.length()) {
      if (isSquare(line, at)) {
        MoveRun run = scan(line, at);
        runs.add(run);
        at = run.stop;
      } else {
        at++;
      }
    }
    return runs;
  }

  private static MoveRun scan(String line, int start) {
    List<Move> moves = new ArrayList<>();
    Matcher pass = PASS.matcher(line);
    Matcher gap = GAP.matcher(line);
    int squares = 0;
    int end = start;
    int at = start;
    while (at < line.length()) {
      char c = line.charAt(at);
      if (isSquare(line, at)) {
        moves.add(Move.of(Square.of((c | ' ') - 'a', line.charAt(at + 1) - '1')));
        squares++;
        at += 2;
        end = at;
        if (hasExtraDigit(line, end)) {
          break;
        }
      } else if (c != ' ' && pass.region(at, line.length()).lookingAt()) {
        moves.add(Move.PASS);
        at = pass.end();
        end = at;
      } else if (gap.region(at, line.length()).lookingAt()) {
        at = gap.end();
      } else {
        break;
      }
    }
    // Before other text, "--" is more likely a dash. A forced pass need not be written.
    while (at < line.length() && moves.get(moves.size() - 1).isPass()) {
      moves.remove(moves.size() - 1);
    }
    return new MoveRun(start, end, at, moves, squares);
  }

  static boolean isSquare(String line, int at) {
    int column = line.charAt(at) | ' ';
    return column >= 'a'
        && column <= 'h'
        && at + 1 < line.length()
        && line.charAt(at + 1) >= '1'
        && line.charAt(at + 1) <= '8';
  }

  /** "f55" is a mistake, and "f52.d6" has a move number. */
  private static boolean hasExtraDigit(String line, int at) {
    return at < line.length()
        && Character.isDigit(line.charAt(at))
        && !MOVE_NUMBER.matcher(line).region(at, line.length()).lookingAt();
  }

  /** Whether the first square is a legal first move. */
  boolean opens() {
    return Position.initial().isLegal(moves.get(0));
  }

  /** Returns a game with as many of these moves as are legal in turn. */
  Game playedAfter(Game before) {
    Game game = before;
    for (Move move : moves) {
      if (!move.isPass()) {
        Game ready = game.passIfForced();
        if (!ready.position().isLegal(move)) {
          break;
        }
        game = ready.play(move);
      }
    }
    return game;
  }

  /** Returns how many of the squares are legal in turn after a game. */
  int legalAfter(Game game) {
    return game.position().emptyCount() - playedAfter(game).position().emptyCount();
  }

  boolean isLegalAfter(Game game) {
    return legalAfter(game) == squares;
  }

  boolean isPrefixOf(MoveRun other) {
    return moves.size() <= other.moves.size() && moves.equals(other.moves.subList(0, moves.size()));
  }
}
