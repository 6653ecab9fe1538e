package io.github.othello4j.core.format;

import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.Notation;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** A line of plain text, and the runs of squares in it. */
final class TextLine {
  /** Fewer squares than this among words are prose, as in "after f5 d6". */
  static final int MIN_AMONG_WORDS = 3;

  /** Fewer than this occur by chance inside a hexadecimal identifier. */
  static final int MIN_INSIDE_A_WORD = 6;

  /** The words that a score sheet puts before a move. */
  static final String MOVE_LABEL = "(?:black|white|move|[bw](?=:))(?![\\p{L}0-9])";

  private static final Pattern NO_WORDS =
      Pattern.compile("(?i)\\P{L}*+(?:(?:" + Notation.PASS + "|" + MOVE_LABEL + ")\\P{L}*+){0,2}");

  /** A move, its score and its chance of winning: the squares that follow were not played. */
  private static final Pattern ANALYSIS = Pattern.compile("\\w{2,4} ++\\S{1,12}+ ++[0-9]{1,3}% ");

  private static final char ESCAPE = 0x1b;
  private static final Pattern COLOUR_CODE = Pattern.compile(ESCAPE + "\\[[0-9;]*+m");

  private final String original;
  private final String text;
  private final List<MoveRun> runs;

  TextLine(String line) {
    original =
        Lines.unwrap(line.indexOf(ESCAPE) < 0 ? line : COLOUR_CODE.matcher(line).replaceAll(""));
    text = Notation.plain(original);
    runs = ANALYSIS.matcher(text).lookingAt() ? List.of() : MoveRun.findAll(text);
  }

  /** The line as it was typed, which names are taken from. It has the indexes of the text. */
  String original() {
    return original;
  }

  String text() {
    return text;
  }

  TextLine part(int from, int to) {
    return new TextLine(original.substring(from, to));
  }

  List<MoveRun> runs() {
    return runs;
  }

  /** Returns the first of the longest runs. There must be one. */
  MoveRun longest() {
    return Collections.max(runs, Comparator.comparingInt(MoveRun::squares));
  }

  /** Whether there is a run with no word before it. */
  boolean beginsWithRun() {
    return !runs.isEmpty() && NO_WORDS.matcher(text).region(0, runs.get(0).start()).matches();
  }

  boolean beginsInsideWord(MoveRun run) {
    if (!isLetterOrDigit(run.start() - 1)) {
      return false;
    }
    boolean afterLetter = Character.isLetter(text.charAt(run.start() - 1));
    return !(afterLetter && run.start() == runs.get(0).start() && beginsWithRun()); // As in PAa8.
  }

  boolean endsInsideWord(MoveRun run) {
    return run.end() == run.stop() && isLetterOrDigit(run.end());
  }

  /** Whether this must be read as moves, and so is an error unless they are a game. */
  boolean looksLikeMoves() {
    if (runs.isEmpty()) {
      return false;
    }
    MoveRun first = runs.get(0);
    if (beginsWithRun() && (first.squares() > 1 || (first.opens() && endsInsideWord(first)))) {
      return true;
    }
    int squares = 0;
    int standingApart = 0;
    for (MoveRun run : runs) {
      boolean inside = beginsInsideWord(run);
      if (run.squares() >= (inside ? MIN_INSIDE_A_WORD : MIN_AMONG_WORDS)) {
        return true;
      }
      squares += run.squares();
      standingApart += inside || endsInsideWord(run) ? 0 : run.squares();
    }
    return standingApart >= MIN_INSIDE_A_WORD || 4 * squares > lengthOfWords();
  }

  /** Whether this may be passed over among the records of any format. */
  boolean isOtherText() {
    return !looksLikeMoves() && !Lines.hasTree(text) && !Lines.hasTag(text);
  }

  /**
   * Says so if this line, which is being skipped, has squares that may have been meant as moves.
   */
  void reportSkipped(Warnings warnings, long number) {
    int squares = 0;
    for (MoveRun run : runs) {
      squares += run.squares();
    }
    if (squares > 1 || (squares == 1 && beginsWithRun() && !Lines.hasWord(text))) {
      MoveRun run = longest();
      boolean apart = !beginsInsideWord(run) || !endsInsideWord(run);
      if (looksLikeMoves() || (apart && run.squares() > 1) || 8 * squares > lengthOfWords()) {
        warnings.add(number, quote(run) + " looks like moves, and was skipped");
      }
    }
  }

  String quote(MoveRun run) {
    return Messages.quote(text.substring(run.start(), run.end()));
  }

  /** Counts letters and digits, but not those of numbers. */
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

  /** Japanese and Chinese put no spaces between words, so only ASCII joins a word to a square. */
  private boolean isLetterOrDigit(int at) {
    return at >= 0
        && at < text.length()
        && text.charAt(at) <= 'z'
        && Character.isLetterOrDigit(text.charAt(at));
  }
}
