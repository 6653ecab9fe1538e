package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Messages;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A game being gathered from the lines of a plain text. */
final class TextGame {
  private static final Pattern SCORE =
      Pattern.compile("[0-9]{1,2} ?[-:\\u2013] ?[0-9]{1,2}(?!\\S?[0-9])|[BW]\\+");

  private static final Pattern TIME = Pattern.compile("([0-9]{1,2}) *+: *+([0-9]{1,2})");

  private final Replay replay;
  private final Typos typos = new Typos();
  private final Consumer<String> warnings;
  private Outcome outcome = Outcome.UNKNOWN;
  private String unreadScore = "";
  private boolean closed;
  private int lineCount;

  TextGame(Game start, Consumer<String> warnings) {
    this.warnings = warnings;
    replay = new Replay(start);
  }

  Game game() {
    return replay.game();
  }

  /** Returns the game once no more lines belong to it. */
  GameRecord finish() {
    typos.check(game());
    if (!unreadScore.isEmpty()) {
      warnings.accept(Outcome.unread(unreadScore));
    }
    return new GameRecord(game(), Labels.NONE, outcome);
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
    unreadScore = "";
    typos.among(text, run.start(), run.end());
    closeWith(text.substring(run.end()));
    if (isOpen() && line.endsInsideWord(run)) {
      throw notAMove(text.substring(run.stop()));
    }
    if (isOpen()) {
      typos.after(text, run.end());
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

  /** Looks at the first text that is skipped below the moves, or after a board. */
  void skip(String text, boolean adjacent) {
    if (adjacent && isOpen()) {
      closeWith(text);
    } else if (adjacent && !closed && resultIn(text).contradicts(game().position())) {
      warnings.accept(Outcome.unread(text));
    }
    String doubtful = isOpen() ? typos.below(text) : null;
    if (doubtful != null) {
      warnings.accept(Messages.quote(doubtful) + " is taken for a word, not for the next move");
    }
  }

  /** Whether a line of garbled squares is more of this game, rather than one in a list of games. */
  boolean isSpoiledBy(List<TextLine> lines) {
    boolean list =
        lineCount == 1
            && lines.size() > 1
            && lines.get(1).beginsWithRun()
            && lines.get(1).runs().get(0).isLegalAfter(Game.initial());
    return isOpen()
        && !list
        && Typos.isGarbled(lines.get(0).text())
        && !lines.get(0).looksLikeMoves();
  }

  /** Takes a text that is only a result, such as 34-30, as the end of the game. */
  private void closeWith(String rest) {
    String text = Backports.strip(rest);
    if (text.isEmpty()) {
      return;
    }
    Outcome stated = resultIn(text);
    if (text.equals("*") || !stated.equals(Outcome.UNKNOWN)) {
      outcome = stated;
      closed = true;
    } else if (isOpen() && SCORE.matcher(text).lookingAt()) {
      unreadScore = text;
    }
  }

  /** Two numbers with a colon are a time, unless they count a full board. */
  private static Outcome resultIn(String text) {
    Matcher time = TIME.matcher(text);
    boolean isTime =
        time.lookingAt() && Integer.parseInt(time.group(1)) + Integer.parseInt(time.group(2)) != 64;
    return isTime ? Outcome.UNKNOWN : Outcome.parse(text);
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
      return other.opens()
          ? apart || (!inside && other.squares() > 1)
          : apart && other.squares() > 1;
    }
    boolean empty = !game().position().discAt(other.moves().get(0).square()).isPresent();
    return empty && (apart || other.squares() > 1 || other.start() <= run.stop() + 2);
  }

  private GameFormatException notAMove(String text) {
    return replay.failure(Typos.notAMove(text));
  }
}
