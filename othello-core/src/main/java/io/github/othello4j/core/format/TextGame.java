package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.internal.Messages;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A game being gathered from the lines of a plain text. */
final class TextGame {
  private static final Pattern SCORE =
      Pattern.compile("\\s*+(" + PgnScanner.RESULT + "|[BW]\\+[0-9]{1,2})");

  /** A short word with a digit, a column alone, or a last word of one or two letters. */
  private static final Pattern MISTYPED_MOVE =
      Pattern.compile(
          "(?:\\p{L}{1,2}[0-9]{1,2}|[0-9]\\p{L}|[b-h](?= ))(?!\\p{L})|[A-Za-z]{1,2}\\P{L}*+$");

  private static final Pattern SPACED_ROW = Pattern.compile(",? \\W?[1-8](?: |$)");
  private static final Pattern JOINED_ROW = Pattern.compile("[^\\s\\w,;|][1-8]");

  private final Replay replay;
  private Outcome outcome = Outcome.UNKNOWN;
  private boolean closed;
  private int lineCount;

  TextGame(Game start) {
    replay = new Replay(start);
  }

  Game game() {
    return replay.game();
  }

  Outcome outcome() {
    return outcome;
  }

  /** Whether more moves could follow. */
  boolean isOpen() {
    return !closed && !game().position().isOver();
  }

  /** Plays a run, and refuses it if the rest of its line suggests that moves would be lost. */
  void add(TextLine line, MoveRun run) {
    String text = line.text();
    if (line.beginsInsideWord(run) && !run.playedAfter(game()).position().isOver()) {
      throw notAMove(text.substring(text.lastIndexOf(' ', run.start()) + 1));
    }
    for (Move move : run.moves()) {
      replay.play(move);
    }
    lineCount++;
    closeWith(text.substring(run.end()));
    if (isOpen()
        && (line.endsInsideWord(run)
            || MISTYPED_MOVE.matcher(text).region(run.stop(), text.length()).lookingAt())) {
      throw notAMove(text.substring(run.stop()));
    }
    if (isOpen() && hasLostItsLetter(text, run)) {
      throw notAMove(text.substring(run.end()).trim());
    }
    for (MoveRun other : line.runs()) {
      if (other.start() != run.start() && mayBeMoves(line, other, run)) {
        throw replay.failure(
            "other text divides "
                + line.quote(run)
                + " from "
                + line.quote(other)
                + " on one line");
      }
    }
  }

  /** Adds a line in which the game {@link #goesOnIn}. After words, moves may be only a remark. */
  void addBelow(TextLine line) {
    if (!line.beginsWithRun()) {
      throw replay.failure(
          "other text divides " + line.quote(line.longest()) + " from the game above it");
    }
    add(line, line.runs().get(0));
  }

  /** Takes a text that is only a result, such as 34-30, as the end of the game. */
  void closeWith(String text) {
    Matcher score = SCORE.matcher(text);
    if (score.matches()) {
      outcome = Outcome.parse(score.group(1));
      closed = true;
    }
  }

  /**
   * Whether the first of some lines belongs to this open game. A line that is a game by itself does
   * only if the lines around it show that this one is wrapped.
   *
   * @param adjacent whether it comes straight after this game's last line
   */
  boolean goesOnIn(List<TextLine> lines, boolean adjacent) {
    TextLine line = lines.get(0);
    MoveRun run = line.beginsWithRun() ? line.runs().get(0) : line.longest();
    int here = run.legalAfter(game());
    int alone = line.looksLikeMoves() ? run.legalAfter(Game.initial()) : 0;
    boolean wrapped = lineCount > 1 && adjacent;
    if (!line.beginsWithRun()) {
      return (here > 1 && here > alone && !line.beginsInsideWord(run))
          || (wrapped && alone == 0 && line.looksLikeMoves());
    }
    if (!line.looksLikeMoves()) {
      return here == 1 && (lineCount > 0 || !Lines.hasWord(line.text()));
    }
    if (here == run.squares() && alone == run.squares()) {
      int joined = wrappedLines(game(), lines);
      int apart = wrappedLines(Game.initial(), lines);
      return joined > apart || (joined == apart && wrapped);
    }
    return here > alone || (here == alone && wrapped);
  }

  /** Whether the first of some lines ends in a few moves that the next line could continue. */
  static boolean beginsWrapped(List<TextLine> lines) {
    TextLine line = lines.get(0);
    if (line.runs().isEmpty() || lines.size() < 2 || !lines.get(1).beginsWithRun()) {
      return false;
    }
    MoveRun run = line.longest();
    return run.stop() == line.text().length()
        && run.isLegalAfter(Game.initial())
        && lines.get(1).runs().get(0).isLegalAfter(run.playedAfter(Game.initial()));
  }

  /** Counts the lines that go on from a game, up to the last that is no game by itself. */
  private static int wrappedLines(Game start, List<TextLine> lines) {
    Game game = start;
    int count = 0;
    for (int i = 0; i < lines.size(); i++) {
      TextLine line = lines.get(i);
      if (line.beginsWithRun()) {
        MoveRun run = line.runs().get(0);
        if (!run.isLegalAfter(game)) {
          break;
        }
        game = run.playedAfter(game);
        count = run.isLegalAfter(Game.initial()) ? count : i + 1;
      }
    }
    return count;
  }

  /** Whether a run is followed by a row number alone, where its next square would stand. */
  private static boolean hasLostItsLetter(String text, MoveRun run) {
    String moves = text.substring(run.start(), run.end());
    boolean spaced = moves.contains(" ") && !moves.contains(".");
    return (spaced ? SPACED_ROW : JOINED_ROW)
        .matcher(text)
        .region(run.end(), text.length())
        .lookingAt();
  }

  /** Whether another run on a game's line could be a second game, or more of an unfinished one. */
  private boolean mayBeMoves(TextLine line, MoveRun other, MoveRun run) {
    if (other.squares() > 1 && other.isPrefixOf(run)) {
      return false;
    }
    boolean inside = line.beginsInsideWord(other);
    boolean apart = !inside && !line.endsInsideWord(other);
    if (other.squares() >= (inside ? TextLine.MIN_INSIDE_A_WORD : TextLine.MIN_AMONG_WORDS)) {
      return true;
    }
    if (game().position().isOver()) {
      return false;
    }
    if (other.start() < run.start()) {
      return apart && (other.squares() > 1 || other.opens());
    }
    boolean empty = !game().position().discAt(other.moves().get(0).square()).isPresent();
    return empty && (apart || other.squares() > 1 || other.start() <= run.stop() + 2);
  }

  private GameFormatException notAMove(String text) {
    return replay.failure(Messages.quote(text) + " is not a move (expected a1 to h8, or pass)");
  }
}
