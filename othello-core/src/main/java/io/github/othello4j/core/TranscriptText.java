package io.github.othello4j.core;

import io.github.othello4j.core.internal.notation.CellLexer;
import io.github.othello4j.core.internal.notation.Characters;
import io.github.othello4j.core.internal.notation.MoveLexer;
import io.github.othello4j.core.internal.notation.Token;
import io.github.othello4j.core.internal.notation.Typos;
import java.util.List;

/** Reads a text that is nothing but moves, perhaps after a board and a semicolon. */
final class TranscriptText {
  private TranscriptText() {}

  static Game parse(String typed) {
    String text = Characters.plain(typed);
    if (!CellLexer.beginsWithBoard(text)) {
      return play(Game.initial(), text);
    }
    int end = Characters.skip(text, 0, c -> c != ';');
    return play(Game.from(Position.parse(text.substring(0, end))), text.substring(end));
  }

  private static Game play(Game start, String moves) {
    List<Token> tokens = MoveLexer.tokens(moves);
    Typos typos = new Typos(NotationException::new);
    Game game = start;
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      typos.see(tokens, index);
      if (token.isMove()) {
        try {
          game = game.playRecorded(Move.of(token));
        } catch (IllegalMoveException e) {
          typos.check();
          throw e;
        }
      } else if (!mayStandAmongMoves(token, index == tokens.size() - 1)) {
        typos.note(token);
        typos.check();
      }
    }
    if (!game.position().isOver()) {
      typos.check();
    }
    return game;
  }

  /** A number that ends the text is a score, which a game has no place for. */
  private static boolean mayStandAmongMoves(Token token, boolean last) {
    boolean score =
        token.is(Token.Kind.FIGURE)
            || (token.is(Token.Kind.BARE_NUMBER) && token.end() == token.source().length());
    return token.isSign(".:") || (token.isNumber() && !(last && score));
  }
}
