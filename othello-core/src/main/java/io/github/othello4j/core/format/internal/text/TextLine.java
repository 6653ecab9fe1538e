package io.github.othello4j.core.format.internal.text;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.internal.notation.Characters;
import io.github.othello4j.core.internal.notation.MoveLexer;
import io.github.othello4j.core.internal.notation.Token;
import io.github.othello4j.core.internal.notation.Token.Kind;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A line of text, its tokens, and the runs of squares among them.
 *
 * @param original the line as it was typed, which names are taken from. It has the text's indexes.
 */
public record TextLine(String original, String text, List<Token> tokens, List<MoveRun> runs) {
  /** A move, its score and its chance of winning: the squares that follow were not played. */
  private static final Pattern ANALYSIS = Pattern.compile("\\w{2,4} ++\\S{1,12}+ ++[0-9]{1,3}% ");

  private static final char ESCAPE = 0x1b;
  private static final Pattern COLOUR_CODE = Pattern.compile(ESCAPE + "\\[[0-9;]*+m");

  public static TextLine of(String line) {
    String original =
        Lines.unwrap(line.indexOf(ESCAPE) < 0 ? line : COLOUR_CODE.matcher(line).replaceAll(""));
    String text = Characters.plain(original);
    List<Token> tokens = MoveLexer.tokens(text);
    boolean analysis = ANALYSIS.matcher(text).lookingAt();
    return new TextLine(original, text, tokens, analysis ? List.of() : MoveRun.findAll(tokens));
  }

  /** Returns the first run. There must be one. */
  public MoveRun first() {
    return runs.get(0);
  }

  /** Returns the first of the longest runs. There must be one. */
  public MoveRun longest() {
    return Collections.max(runs, Comparator.comparingInt(MoveRun::squares));
  }

  /** Whether there is a run with no letters before it, other than passes and labels. */
  public boolean beginsWithRun() {
    if (runs.isEmpty()) {
      return false;
    }
    for (Token token : tokens.subList(0, first().from())) {
      boolean label = token.isLabel() && !Characters.joinsWord(Characters.at(text, token.end()));
      if (!label && !token.isMove() && token.text().chars().anyMatch(Character::isLetter)) {
        return false;
      }
    }
    return true;
  }

  /** Whether there is a word that begins with three letters. */
  public boolean hasWord() {
    return tokens.stream()
        .anyMatch(
            t ->
                t.is(Kind.WORD)
                    && Characters.skip(text, t.start(), Character::isLetter) > t.start() + 2);
  }

  /** Whether this must be read as moves, and so is an error unless they are a game. */
  public boolean looksLikeMoves() {
    if (beginsWithRun()
        && (first().squares() > 1 || (first().opens() && first().joinedAtEnd() != null))) {
      return true;
    }
    int apart = 0;
    for (MoveRun run : runs) {
      if (run.isLong()) {
        return true;
      }
      apart += run.standsApart() ? run.squares() : 0;
    }
    boolean mostlySquares = 4 * squares() > lengthOfWords();
    return apart >= MoveRun.MIN_INSIDE_A_WORD || mostlySquares;
  }

  /** Whether this is nothing but squares, sound or garbled, and at least two. */
  public boolean isAllSquares() {
    int from = !tokens.isEmpty() && tokens.get(0).is(Kind.MOVE_NUMBER) ? 1 : 0;
    List<Token> rest = tokens.subList(from, tokens.size());
    return rest.size() > 1 && rest.stream().allMatch(t -> t.is(Kind.SQUARE) || t.is(Kind.GARBLED));
  }

  /** Whether this begins with a legal first move and an extra digit, such as f55. */
  public boolean beginsWithGarbledOpening() {
    Token first = tokens.isEmpty() ? null : tokens.get(0);
    return first != null
        && first.is(Kind.GARBLED)
        && MoveLexer.isSquare(first.text().substring(0, 2))
        && Position.initial().isLegal(Move.of(Square.ofIndex(first.square())));
  }

  /** Whether this may be skipped among the records of any format. */
  public boolean isOtherText() {
    return !looksLikeMoves() && !beginsWithGarbledOpening() && !Markup.isIn(text);
  }

  /** Warns if this line, which is being skipped, has squares that may have been meant as moves. */
  public void reportSkipped(Warnings warnings, long number) {
    if (squares() > 1 || (beginsWithRun() && !hasWord())) {
      MoveRun run = longest();
      boolean embedded = run.beginsInsideWord() && run.joinedAtEnd() != null;
      if (looksLikeMoves() || (!embedded && run.squares() > 1) || 8 * squares() > lengthOfWords()) {
        warnings.add(number, run.quoted() + " looks like moves, and was skipped");
      }
    }
  }

  private int squares() {
    return runs.stream().mapToInt(MoveRun::squares).sum();
  }

  /** Counts letters and digits, but not the digits of numbers. */
  private int lengthOfWords() {
    int length = 0;
    boolean inWord = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      inWord = Character.isLetter(c) || (inWord && Character.isDigit(c));
      length += inWord ? 1 : 0;
    }
    return length;
  }
}
