package io.github.othello4j.core.format.internal.text;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.internal.notation.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Squares on a line with nothing between them but passes, numbers and gaps.
 *
 * @param line all the line's tokens
 * @param from the index of the first square among them
 * @param to the index after the last move
 * @param squares how many of the moves are not passes
 * @param endsLine whether only numbers and passes follow
 */
public record MoveRun(List<Token> line, int from, int to, int squares, boolean endsLine) {
  /** Fewer squares than this among words are prose, as in "after f5 d6". */
  private static final int MIN_AMONG_WORDS = 3;

  /** Fewer than this occur by chance inside a hexadecimal identifier. */
  static final int MIN_INSIDE_A_WORD = 6;

  static List<MoveRun> findAll(List<Token> line) {
    List<MoveRun> runs = new ArrayList<>();
    int at = 0;
    while (at < line.size()) {
      if (line.get(at).is(Token.Kind.SQUARE)) {
        MoveRun run = scan(line, at);
        runs.add(run);
        at = run.to;
      } else {
        at++;
      }
    }
    return runs;
  }

  private static MoveRun scan(List<Token> line, int from) {
    int squares = 0;
    int afterSquare = from;
    int afterMove = from;
    int at = from;
    while (at < line.size() && (line.get(at).isMove() || line.get(at).isNumber())) {
      Token token = line.get(at++);
      afterMove = token.isMove() ? at : afterMove;
      if (token.is(Token.Kind.SQUARE)) {
        squares++;
        afterSquare = at;
      }
    }
    // Before other text, "--" is more likely a dash. A forced pass need not be written.
    boolean endsLine = at == line.size();
    return new MoveRun(line, from, endsLine ? afterMove : afterSquare, squares, endsLine);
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
    return line.get(from).isInsideWord() && !(from > 0 && line.get(from - 1).is(Token.Kind.PASS));
  }

  /** Returns the text that is joined to the last move, or null. */
  public @Nullable Token joinedAtEnd() {
    int at = to;
    while (at < line.size() && line.get(at).is(Token.Kind.PASS)) {
      at++;
    }
    return at < line.size() && line.get(at).isJoinedTo(line.get(at - 1)) ? line.get(at) : null;
  }

  public boolean standsApart() {
    return !beginsInsideWord() && joinedAtEnd() == null;
  }

  /** Whether this is too long to be prose or chance, wherever it stands. */
  public boolean isLong() {
    return squares >= (beginsInsideWord() ? MIN_INSIDE_A_WORD : MIN_AMONG_WORDS);
  }

  public Square firstSquare() {
    return Square.ofIndex(line.get(from).square());
  }

  /** Whether the first square is a legal first move. */
  public boolean opens() {
    return Position.initial().isLegal(Move.of(firstSquare()));
  }

  /** Returns a game with as many of these squares as are legal in turn. */
  public Game playedAfter(Game before) {
    Game game = before;
    for (Move move : placements()) {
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
    return legalAfter(game) == squares;
  }

  /** Whether this repeats the first moves of another run, as an opening beside its game does. */
  public boolean repeatsStartOf(MoveRun other) {
    return squares > 1
        && squares <= other.squares
        && placements().equals(other.placements().subList(0, squares));
  }

  private List<Move> placements() {
    List<Move> moves = new ArrayList<>(squares);
    for (Token token : line.subList(from, to)) {
      if (token.is(Token.Kind.SQUARE)) {
        moves.add(Move.of(Square.ofIndex(token.square())));
      }
    }
    return moves;
  }
}
