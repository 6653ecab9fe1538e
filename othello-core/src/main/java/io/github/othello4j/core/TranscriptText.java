package io.github.othello4j.core;

import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.Notation;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a transcript as people write it. */
final class TranscriptText {
  /** A move number needs a dot, a bracket or a gap after it, so that "f55" is an error. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "([a-h][1-8](?![0-9]++(?![.)]))|"
              + Notation.PASS
              + ")"
              + "|[0-9]{1,3}(?:[.):]+|(?=\\s))|[\\s,;]+|-",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern BOARD_START = Pattern.compile("(?i)(?:\\s*+[-.xo*bw#]){9}");

  private TranscriptText() {}

  static Game parse(String typed) {
    String text = Notation.plain(typed);
    Game game = Game.initial();
    int at = 0;
    if (BOARD_START.matcher(text).lookingAt()) {
      int semicolon = text.indexOf(';');
      at = semicolon < 0 ? text.length() : semicolon;
      game = Game.from(Position.parse(text.substring(0, at)));
    }
    Matcher token = TOKEN.matcher(text);
    for (; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()) {
        int number = game.start().emptyCount() - game.position().emptyCount() + 1;
        throw new NotationException(
            String.format(
                Locale.ROOT,
                "move %s, at character %s: %s is not a move (expected a1 to h8, or pass)",
                number,
                at + 1,
                Messages.quote(text.substring(at))));
      }
      String name = token.group(1);
      if (name != null) {
        Move move = Move.parse(name);
        if (!move.isPass()) {
          game = game.passIfForced().play(move);
        } else if (!game.position().isOver()) {
          game = game.play(move); // Some programs end a game with passes, which mean nothing.
        }
      }
    }
    return game;
  }
}
