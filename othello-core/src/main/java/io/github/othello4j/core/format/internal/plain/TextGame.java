package io.github.othello4j.core.format.internal.plain;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.Replay;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.format.internal.text.MoveRun;
import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.Token;
import io.github.othello4j.core.internal.notation.Token.Kind;
import io.github.othello4j.core.internal.notation.Typos;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game being gathered from lines of plain text. It refuses whatever would lose a move. */
final class TextGame {
  private final Typos typos = new Typos(FormatFault::new);
  private final Consumer<String> warnings;
  private Game game;
  private Outcome outcome = Outcome.UNKNOWN;
  private String unreadScore = "";
  private boolean closed;
  private int lineCount;

  /** Whether the moves so far have nothing between them, as in f5d6c3. */
  private boolean runTogether;

  TextGame(Game start, Consumer<String> warnings) {
    this.warnings = warnings;
    game = start;
  }

  Game game() {
    return game;
  }

  /** Returns how many lines have had moves. */
  int lineCount() {
    return lineCount;
  }

  /** Whether more moves could follow. */
  boolean isOpen() {
    return !closed && !game.position().isOver();
  }

  /** Plays one run of a line. No other text on the line may be moves too. */
  void add(TextLine line, MoveRun run) {
    MoveRun rival = rivalOf(run, line);
    MoveRun first = rival != null && rival.from() < run.from() ? rival : run;
    play(line, first); // It throws if a typo is what divides the two.
    if (rival != null) {
      String both = first.quoted() + " from " + (rival.from() < run.from() ? run : rival).quoted();
      throw failure("other text divides " + both + " on one line");
    }
  }

  /** Adds a line that {@link Wrapping#continues} this game. */
  void addBelow(TextLine line) {
    if (!line.beginsWithRun()) {
      noteTypoIn(line);
      throw failure("other text divides " + line.longest().quoted() + " from the game above it");
    }
    add(line, line.first());
  }

  /** Looks at the first text that is skipped below the moves, or after a board. */
  void skip(TextLine line, boolean adjacent) {
    if (adjacent && isOpen()) {
      closeWith(line.text());
    } else if (adjacent && !closed && resultIn(line.text()).contradicts(game.position())) {
      warnings.accept(ResultText.unread(line.text()));
    }
    if (isOpen()) {
      noteTypoIn(line);
    }
  }

  /** Returns the game once no more lines belong to it. */
  RecordData finish() {
    if (!game.position().isOver()) {
      typos.check();
    }
    if (!unreadScore.isEmpty()) {
      warnings.accept(ResultText.unread(unreadScore));
    }
    return RecordData.of(game).with(outcome);
  }

  private void play(TextLine line, MoveRun run) {
    List<Token> tokens = line.tokens();
    if (run.beginsInsideWord() && !run.playedAfter(game).position().isOver()) {
      typos.note(tokens.get(run.from() - 1));
      typos.check();
    }
    runTogether |= lineCount == 0 && run.squares() > 1;
    for (int index = 0; index < run.to(); index++) {
      Token token = tokens.get(index);
      if (index >= run.from() || !token.isMove()) {
        typos.see(tokens, index);
      }
      if (index >= run.from() && token.isMove()) {
        runTogether &= index == run.from() || touchesMove(tokens, index);
        playMove(token, run);
      }
    }
    lineCount++;
    unreadScore = "";
    closeWith(Backports.strip(line.text().substring(run.end())));
    if (isOpen()) {
      noteTypoAfter(line, run);
    }
  }

  /** An illegal move is blamed on any typo before it, also on one in place of the first move. */
  private void playMove(Token move, MoveRun run) {
    // Before the try, since TeaVM loses a field that both a try and its catch read.
    Position start = game.start();
    try {
      game = game.playRecorded(Move.parse(move.text()));
    } catch (IllegalMoveException e) {
      typos.check();
      Token before = run.line().get(Math.max(0, run.from() - 1));
      boolean failsAtOnce = lineCount == 0 && run.legalAfter(Game.from(start)) < 3;
      throw failsAtOnce && isNearlySquare(before)
          ? new FormatFault(Typos.notAMove(1, before.text()))
          : e;
    }
  }

  private void noteTypoAfter(TextLine line, MoveRun run) {
    Token joined = run.joinedAtEnd();
    if (joined != null) {
      typos.note(joined);
      typos.check();
    }
    Token next = typos.inPlaceOfMove(line.tokens(), run.to());
    if (next == null) {
      return;
    }
    // Where moves run together, half a square that stands apart is a word: "f5d6c3 gg".
    boolean apart = next.end() > run.end() + 2 || line.text().charAt(run.end()) == ' ';
    if (!(next.isHalfSquare() && runTogether && apart)) {
      typos.note(next);
    }
  }

  /**
   * Looks at the beginning of a line below the moves. Among words, half a square is one of them.
   */
  private void noteTypoIn(TextLine line) {
    Token next = typos.inPlaceOfMove(line.tokens(), 0);
    if (next == null || (lineCount == 0 && !next.is(Kind.GARBLED))) {
      return; // Below a bare board, "f4 is best" is a remark.
    }
    boolean moveFollows = !line.runs().isEmpty() && hasNoWordBetween(next, line.first());
    if (!next.isHalfSquare() || moveFollows || !line.hasWord()) {
      typos.note(next);
    } else {
      warnings.accept(quote(next.text()) + " is taken for a word, not for the next move");
    }
  }

  /** Takes a text that is only a result, such as 34-30, as the end of the game. */
  private void closeWith(String text) {
    Outcome stated = text.isEmpty() ? Outcome.UNKNOWN : resultIn(text);
    if (stated.isKnown() || text.equals("*")) {
      outcome = stated;
      closed = true;
    } else if (isOpen() && ResultText.beginsWithScore(text)) {
      unreadScore = text;
    }
  }

  private Outcome resultIn(String text) {
    return ResultText.beginsWithTime(text) ? Outcome.UNKNOWN : ResultText.parse(text, game);
  }

  /** Returns the first other run on a line that could be another game, or a part of this one. */
  private @Nullable MoveRun rivalOf(MoveRun run, TextLine line) {
    if (line.runs().size() == 1) {
      return null;
    }
    Position end = run.playedAfter(game).position();
    return line.runs().stream()
        .filter(other -> other.from() != run.from() && !other.repeatsStartOf(run))
        .filter(other -> other.isLong() || (!end.isOver() && mayBePart(other, run, end)))
        .findFirst()
        .orElse(null);
  }

  /** Whether a short run could be the first moves of an unfinished game, or its next. */
  private static boolean mayBePart(MoveRun other, MoveRun run, Position end) {
    boolean telling = other.standsApart() || other.squares() > 1;
    if (other.from() > run.from()) {
      boolean empty = !end.discAt(other.placements().get(0).square()).isPresent();
      return empty && (telling || isOneTokenApart(run, other));
    }
    if (other.opens() && !other.beginsInsideWord()) {
      return telling || isOneTokenApart(other, run);
    }
    return other.standsApart() && other.squares() > 1;
  }

  /** Whether two runs have no more between them than a mistyped square would be. */
  private static boolean isOneTokenApart(MoveRun first, MoveRun second) {
    List<Token> line = first.line();
    Token last = line.get(second.from() - 1);
    boolean small = last.is(Kind.GARBLED) || last.end() - last.start() <= 2;
    return small
        && line.subList(first.to(), second.from() - 1).stream()
            .allMatch(token -> token.isNumber() || token.is(Kind.PASS));
  }

  private static boolean hasNoWordBetween(Token token, MoveRun run) {
    return run.line().subList(0, run.from()).stream()
        .noneMatch(t -> t.start() > token.start() && t.is(Kind.WORD) && !t.isLabel());
  }

  private static boolean isNearlySquare(Token token) {
    boolean numbering = token.is(Kind.MOVE_NUMBER) || token.text().equals("1");
    return token.is(Kind.GARBLED) || (token.isHalfSquare() && !numbering);
  }

  private static boolean touchesMove(List<Token> tokens, int index) {
    Token before = tokens.get(index - 1);
    return before.isMove() && before.end() == tokens.get(index).start();
  }

  /** Returns an error about the next move, unless a typo explains it. */
  private FormatFault failure(String problem) {
    typos.check();
    return Replay.failure(game, problem);
  }
}
