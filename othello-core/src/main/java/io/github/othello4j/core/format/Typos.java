package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.Notation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Watches the text that is skipped among and after one game's moves. What stands in the place of a
 * move and is nearly a square is an error if the game stays unfinished, so that none is cut short.
 */
final class Typos {
  /** Letters with digits, which no word is: i3, 3c, c10, f9d9. */
  private static final String GARBLED =
      "(?:[a-h]\\p{L})?(?:[a-h][0-9]{2}|\\p{L}[0-9]|[0-9][a-h])++(?![\\p{L}0-9])";

  /**
   * A column or a row with the other half wrong or missing: cc, c, 63, 3. Prose has these too.
   * TeaVM lets a space match a negated class that has both \s and \p{L}, hence the lookahead.
   */
  private static final String HALF =
      "(?:[a-h]\\p{L}?|(?:(?![\\s(#])\\P{L})?[1-8](?!\\S[0-9]))(?![\\p{L}0-9])";

  private static final String PASS = "(?:" + Notation.PASS + ")(?![a-z](?![0-9]))";
  private static final String GAP =
      "(?:" + PASS + "|%2[0c]| [-+][0-9.]++|[" + MoveRun.SEPARATORS + "./_])";
  private static final String MOVE_NUMBER = "[0-9]{1,3}[.):](?![0-9])";
  private static final String LABELS =
      "(?:" + GAP + "|" + MOVE_NUMBER + "|" + TextLine.MOVE_LABEL + "|:|[0-9]++(?!\\p{L}))*+";

  private static final Pattern NEXT_GARBLED = compile(LABELS + "(" + GARBLED + ")");
  private static final Pattern JOINED_HALF = compile("(" + HALF + ")");
  private static final Pattern NEXT_HALF = compile(GAP + "*+(" + HALF + ")");
  private static final Pattern NEXT_HALF_AFTER_NUMBER =
      compile("(?:" + GAP + "|" + MOVE_NUMBER + ")*+(" + HALF + ")");
  private static final Pattern GARBLED_LINE =
      compile("(?:[0-9]{1,3}[.)] *+)?(?:[a-z][0-9][ ,-]*+){2,}+");
  private static final Pattern BARE_NUMBER =
      compile("(?:(?<![\\p{L}0-9.:$#]|\\s[-+])|(?<=pass|p[aps]))[0-9]?[1-8](?![\\p{L}0-9.):])");
  private static final Pattern MOVE_FOLLOWS =
      compile("[^\\p{L}0-9]*+(?:[a-h][1-8]|p[aps]|" + TextLine.MOVE_LABEL + ")|\\s*+--");
  private static final Pattern BETWEEN_MOVES =
      compile("(?:" + PASS + "|" + MOVE_NUMBER + "|[ ,])++");
  private static final Pattern SQUARE = compile(LABELS + "[a-h][1-8]\\b");
  private static final Pattern FIRST_NUMBER = compile("(?:^\\W*+[0-9]{1,3}|\\b1)\\b([.):])?");

  /** The characters of a turn such as "30. pass h8 ". */
  private static final int TURN_LENGTH = 12;

  private boolean begun;
  private boolean numbered;
  private boolean numberedWithoutDots;
  private boolean joined;
  private @Nullable String first;

  /** Whether a line is nothing but two or more squares, sound or garbled. */
  static boolean isGarbled(String line) {
    return GARBLED_LINE.matcher(line).matches();
  }

  /** Whether a line has only passes and move numbers, so that the next move stands below it. */
  static boolean isBetweenMoves(String line) {
    return BETWEEN_MOVES.matcher(line).matches();
  }

  /** Checks a game that was read from a text of nothing but moves and numbers. */
  static void check(Game game, String moves) {
    if (!game.position().isOver()) {
      Typos typos = new Typos();
      MoveRun.findAll(moves).stream()
          .findFirst()
          .ifPresent(run -> typos.among(moves, run.start(), moves.length()));
      typos.check(game);
    }
  }

  /** Throws if there was a typo, unless the game is whole without it. */
  void check(Game game) {
    if (first != null && !game.position().isOver()) {
      throw new GameFormatException(notAMove(first));
    }
  }

  static String notAMove(String text) {
    return Messages.quote(text) + " is not a move (expected a1 to h8, or pass)";
  }

  /**
   * Looks among a line's moves. A bare number counts moves only if the first move has one too, or
   * if it is the next after a number with a dot.
   *
   * @param start the index of the line's first move
   * @param end the index after its last
   */
  void among(String line, int start, int end) {
    if (!begun) {
      Matcher number = FIRST_NUMBER.matcher(line).region(0, start);
      numbered = number.find();
      numberedWithoutDots = numbered && number.group(1) == null;
      joined = end - start > 2;
    }
    Matcher number = BARE_NUMBER.matcher(line).useTransparentBounds(true);
    number.region(begun ? 0 : start, end);
    while (first == null && number.find()) {
      String lastTurn = line.substring(Math.max(0, number.start() - TURN_LENGTH), number.start());
      boolean inTurn = lastTurn.contains(Integer.parseInt(number.group()) - 1 + ".");
      if (!(numberedWithoutDots || inTurn) || !at(MOVE_FOLLOWS, line, number.end()).lookingAt()) {
        first = number.group();
      }
    }
    joined &=
        line.substring(start, end).replace("--", "").chars().allMatch(Character::isLetterOrDigit);
    begun = true;
  }

  /** Looks at the rest of a line. Where moves run together, a space sets a short word apart. */
  void after(String line, int end) {
    if (!take(NEXT_GARBLED, line, end)) {
      take(joined ? JOINED_HALF : nextHalf(), line, end);
    }
  }

  /**
   * Looks at the line below the moves.
   *
   * @return half a square that begins a line of words, and so is more likely one of them; or null
   */
  @Nullable String below(String line) {
    if (!begun && SQUARE.matcher(line).lookingAt()) {
      return null; // A remark on a board, such as "d6 is best".
    }
    Matcher half = at(nextHalf(), line, 0);
    if (take(NEXT_GARBLED, line, 0) || !begun || !half.lookingAt()) {
      return null;
    }
    if (Lines.hasWord(line)) {
      return half.group(1);
    }
    take(nextHalf(), line, 0);
    return null;
  }

  private Pattern nextHalf() {
    return numbered ? NEXT_HALF_AFTER_NUMBER : NEXT_HALF;
  }

  private boolean take(Pattern typo, String line, int from) {
    Matcher found = at(typo, line, from);
    if (!found.lookingAt()) {
      return false;
    }
    first = first == null ? found.group(1) : first;
    return true;
  }

  private static Matcher at(Pattern pattern, String line, int from) {
    return pattern.matcher(line).region(from, line.length());
  }

  private static Pattern compile(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }
}
