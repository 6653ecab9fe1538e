package io.github.othello4j.cli.input;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.GameRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Games as lists of numbers, as Othello-GPT has them: each in brackets, or else on a line. */
final class NumberLists implements RecordReader {
  /** What the numbers mean. Nothing in a list tells. */
  enum Style {
    /** 1 to 60, from a1 to h8 without the four centre squares. 0 is padding. */
    TOKENS,
    /** 0 to 63, from a1 to h8. */
    SQUARES
  }

  static final String ADVICE =
      "if the numbers are moves, give --numbers tokens (Othello-GPT's 1-60) or --numbers squares (0-63)";

  private static final Pattern NUMBER_LIST = Pattern.compile("(?:[\\s\\[,]*+[0-9]{1,2}+\\b){3}");
  private static final Pattern TWO_DIGITS = Pattern.compile("\\b[1-6][0-9]\\b");
  private static final int MAX_CHARACTERS = 4096;
  private static final List<Square> TOKENS =
      Arrays.stream(Square.values())
          .filter(square -> Position.initial().discAt(square).isEmpty())
          .toList();

  private final Reader in;
  private final String name;
  private final Style style;
  private long count;
  private int depth;

  NumberLists(Reader in, String name, Style style) {
    this.in = new BufferedReader(in);
    this.name = name;
    this.style = style;
  }

  /** Whether the start of a file that could not be read calls for the {@link #ADVICE}. */
  static boolean mayBegin(String head) {
    String line = head.strip().lines().findFirst().orElse("");
    return NUMBER_LIST.matcher(line).lookingAt() && TWO_DIGITS.matcher(line).results().count() > 2;
  }

  @Override
  public Optional<GameRecord> read() throws IOException {
    count++;
    String list = nextList();
    try {
      return list.isEmpty() ? Optional.empty() : Optional.of(GameRecord.of(decode(list)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(name + ", record " + count + ": " + e.getMessage(), e);
    }
  }

  /** Returns words with one space after each; none at the end of the file. */
  private String nextList() throws IOException {
    StringBuilder list = new StringBuilder();
    for (int c = in.read(); c >= 0; c = in.read()) {
      depth = Math.max(0, depth + (c == '[' ? 1 : c == ']' ? -1 : 0));
      if (!list.isEmpty() && (c == ']' || (depth == 0 && (c == '\n' || c == '\r')))) {
        return list.toString();
      }
      if (!Character.isWhitespace(c) && "[],;\"\u00a0\uFEFF".indexOf(c) < 0) {
        list.append((char) c);
      } else if (!list.isEmpty() && list.charAt(list.length() - 1) != ' ') {
        list.append(' ');
      }
      if (list.length() > MAX_CHARACTERS) {
        throw new IOException(
            name
                + ", record "
                + count
                + " is longer than the limit of "
                + MAX_CHARACTERS
                + " characters");
      }
    }
    if (depth > 0) {
      throw new IOException(name + " ends inside a list");
    }
    return list.toString();
  }

  private Game decode(String list) {
    Game game = Game.initial();
    boolean padded = false;
    for (String word : list.split(" ", 0)) {
      if (!word.matches("-?[0-9]{1,3}")) {
        throw new IllegalArgumentException("a list may hold only whole numbers");
      }
      int index = Integer.parseInt(word) - (style == Style.TOKENS ? 1 : 0);
      if (index < 0) {
        padded = true;
      } else if (padded || index >= (style == Style.TOKENS ? TOKENS.size() : 64)) {
        throw new IllegalArgumentException(
            word + (padded ? " follows the padding" : " is too large"));
      } else {
        Square square = style == Style.TOKENS ? TOKENS.get(index) : Square.ofIndex(index);
        game = game.playRecorded(Move.of(square));
      }
    }
    return game;
  }
}
