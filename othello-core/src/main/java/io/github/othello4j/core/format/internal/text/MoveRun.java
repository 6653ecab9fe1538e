package io.github.othello4j.core.format.internal.text;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.internal.notation.Token;
import io.github.othello4j.core.internal.notation.Token.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Squares on a line with nothing between them but passes, numbers and gaps.
 *
 * @param line all the line's tokens
 * @param from the index of the first square among them
 * @param to the index after the last move
 * @param placements the moves that are not passes
 * @param endsLine whether only numbers and passes follow
 */
public record MoveRun(List<Token> line, int from, int to, List<Move> placements, boolean endsLine) {
  /** Fewer squares than this among words are prose, as in "after f5 d6". */
  private static final int MIN_AMONG_WORDS = 3;

  /** Fewer than this occur by chance inside a hexadecimal identifier. */
  static final int MIN_INSIDE_A_WORD = 6;

  static List<MoveRun> findAll(List<Token> line) {
    List<MoveRun> runs = new ArrayList<>();
    for (int at = 0; at < line.size(); at++) {
      if (line.get(at).is(Kind.SQUARE)) {
        MoveRun run = scan(line, at);
        runs.add(run);
        at = run.to - 1;
      }
    }
    return runs;
  }

  private static MoveRun scan(List<Token> line, int from) {
    List<Move> placements = new ArrayList<>();
    int to = from;
    for (; to < line.size() && (line.get(to).isMove() || line.get(to).isNumber()); to++) {
      if (line.get(to).is(Kind.SQUARE)) {
        placements.add(Move.of(Square.ofIndex(line.get(to).square())));
      }
    }
    // Before other text, "--" is more likely a dash. A forced pass need not be written.
    boolean endsLine = to == line.size();
    while (endsLine ? !line.get(to - 1).isMove() : !line.get(to - 1).is(Kind.SQUARE)) {
      to--;
    }
    return new MoveRun(line, from, to, placements, endsLine);
  }

  public int squares() {
    return placements.size();
  }

  /** Returns the index in the line's text of the first character. */
  public int start() {
    return line.get(from).start();
  }

  /** Returns the index in the line's text after the last move. */
  public int end() {
    return line.get(to - 1).end();
  }

  public String quoted() {
    return quote(line.get(from).source().substring(start(), end()));
  }

  /** Whether other text is joined to the first square. A pass may be, as in "PAa8". */
  public boolean beginsInsideWord() {
    return line.get(from).isInsideWord() && !(from > 0 && line.get(from - 1).is(Kind.PASS));
  }

  /** Returns the text that is joined to the last move, or null. */
  public @Nullable Token joinedAtEnd() {
    int at = to;
    while (at < line.size() && line.get(at).is(Kind.PASS)) {
      at++;
    }
    return at < line.size() && line.get(at).isJoinedTo(line.get(at - 1)) ? line.get(at) : null;
  }

  public boolean standsApart() {
    return !beginsInsideWord() && joinedAtEnd() == null;
  }

  /** Whether this is too long to be prose or chance, wherever it stands. */
  public boolean isLong() {
    return squares() >= (beginsInsideWord() ? MIN_INSIDE_A_WORD : MIN_AMONG_WORDS);
  }

  /** Whether the first square is a legal first move. */
  public boolean opens() {
    return Position.initial().isLegal(placements.get(0));
  }

  /** Returns a game with as many of these squares as are legal in turn. */
  public Game playedAfter(Game before) {
    Game game = before;
    for (Move move : placements) {
      if (!game.passIfForced().position().isLegal(move)) {
        break;
      }
      game = game.playRecorded(move);
    }
    return game;
  }

  /** Returns how many of the squares are legal in turn after a game. */
  public int legalAfter(Game game) {
    return game.position().emptyCount() - playedAfter(game).position().emptyCount();
  }

  public boolean isLegalAfter(Game game) {
    return legalAfter(game) == squares();
  }

  /** Whether this repeats the first moves of another run, as an opening beside its game does. */
  public boolean repeatsStartOf(MoveRun other) {
    return squares() > 1 && Collections.indexOfSubList(other.placements, placements) == 0;
  }
}
