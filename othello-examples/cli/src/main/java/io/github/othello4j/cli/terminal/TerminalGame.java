package io.github.othello4j.cli.terminal;

import io.github.othello4j.cli.game.GameHistory;
import io.github.othello4j.cli.game.GameMessages;
import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.cli.game.GameSetup;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.NotationException;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.book.BookMove;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Turn;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** A game played in lines of text. */
final class TerminalGame {
  private static final List<String> HELP =
      List.of(
          "  f5         place a disc; * marks the legal squares",
          "  hint       score every legal move",
          "  undo       take back your last move",
          "  redo       play it again",
          "  save FILE  save the game, to go on with --resume FILE",
          "  board      show the board",
          "  quit       stop, as the end of input does");

  private final Prompter prompter;
  private final TerminalBoard board;
  private final TerminalFiles files;
  private final GamePlayers players;
  private final OpeningBook book;
  private final Function<Position, SearchResult> hintEngine;
  private final RandomGenerator random;
  private GameHistory history;

  TerminalGame(
      Prompter prompter,
      TerminalBoard board,
      GameSetup setup,
      OpeningBook book,
      Function<Position, SearchResult> hintEngine) {
    this.prompter = prompter;
    this.board = board;
    this.files = new TerminalFiles(prompter, setup);
    this.players = setup.players();
    this.book = book;
    this.hintEngine = hintEngine;
    this.random = setup.random();
    this.history = GameHistory.of(setup.game());
  }

  /**
   * Plays until told to quit or the input ends. Even a failure prints the moves first.
   *
   * @return false if a finished game could not be recorded
   */
  boolean run() throws IOException, InterruptedException {
    GameMessages.goal(position().shape()).ifPresent(goal -> prompter.say(goal + "."));
    prompter.say(history.game().start().sideToMove() + " moves first. Type help for commands.");
    try {
      announcePass();
      advance();
      Optional<String> line = prompter.ask(prompt());
      while (line.isPresent() && execute(line.get())) {
        line = prompter.ask(prompt());
      }
    } finally {
      if (history.ply() > 0) {
        prompter.say("Moves: " + history.game().transcript());
      }
    }
    return !files.recordingFailed();
  }

  private boolean execute(String line) throws IOException, InterruptedException {
    String[] words = line.split("\\s+", 2);
    String argument = words.length > 1 ? words[1] : "";
    if (words[0].equalsIgnoreCase("save")) {
      files.save(unquoted(argument), history.game());
      return true;
    }
    switch (line.toLowerCase(Locale.ROOT)) {
      case "quit", "exit", "q" -> {
        return false;
      }
      case "" -> {}
      case "help", "?" -> HELP.forEach(prompter::say);
      case "board" -> show();
      case "hint" -> hint();
      case "undo" -> moveTo(history.undo(players.humans()), "There is no move of yours to undo.");
      case "redo" -> moveTo(history.redo(players.humans()), "There is no move to redo.");
      default -> playTyped(line);
    }
    return true;
  }

  /** No quotes are needed, but people who are used to a shell type them. */
  private static String unquoted(String text) {
    return text.replaceFirst("^([\"'])(.*)\\1$", "$2");
  }

  private void playTyped(String text) throws InterruptedException {
    Move move;
    try {
      move = Move.parse(text);
      history.position().play(move);
    } catch (NotationException e) {
      prompter.say("That is neither a square from a1 to h8 nor a command; try help." + choices());
      return;
    } catch (IllegalMoveException e) {
      prompter.say(GameMessages.illegalMove(e) + "." + choices());
      return;
    }
    play(move);
    advance();
  }

  /** Lets the opponent move for as long as it is to, then shows the board. */
  private void advance() throws InterruptedException {
    while (!position().isOver() && !players.humans().contains(position().sideToMove())) {
      show();
      Player opponent = players.opponent().orElseThrow();
      Move move = opponent.choose(Turn.of(history.game(), random));
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      prompter.say(position().sideToMove() + " plays " + move + ".");
      play(move);
    }
    show();
  }

  private void play(Move move) {
    history = history.play(move);
    announcePass();
    if (position().isOver()) {
      files.record(history.game());
    }
  }

  private void announcePass() {
    if (history.followsPass()) {
      Side stuck = position().sideToMove().opponent();
      prompter.say(
          players.isYou(stuck)
              ? "You have no move, and pass."
              : stuck + " has no move, and passes.");
    }
  }

  private void moveTo(Optional<GameHistory> there, String ifAbsent) throws InterruptedException {
    if (there.isPresent()) {
      history = there.get();
      advance();
    } else {
      prompter.say(ifAbsent);
    }
  }

  private void hint() {
    if (position().isOver()) {
      prompter.say("The game is over.");
      return;
    }
    List<BookMove> known = book.moves(position());
    if (!known.isEmpty()) {
      String opening =
          OpeningBook.openingName(history.game()).map(name -> " (" + name + ")").orElse("");
      prompter.say("Book" + opening + ": " + join(known, ", "));
    }
    SearchResult result = hintEngine.apply(position());
    String basis =
        GameMessages.basis(result.score().isExact(), result.confidence(), result.depth());
    prompter.say("Your margin " + basis + ": " + join(result.moves(), ", "));
  }

  private void show() {
    prompter.say("");
    board.lines(history, players).forEach(prompter::say);
    prompter.say("");
    if (position().isOver()) {
      prompter.say(GameMessages.result(position(), players::isYou) + ".");
    }
  }

  private String choices() {
    return position().isOver() ? "" : " Legal moves: " + join(position().legalMoves(), " ");
  }

  private String prompt() {
    Side side = position().sideToMove();
    return position().isOver()
        ? "Game over (save FILE, undo or quit)>"
        : side + " (" + TerminalBoard.symbol(side) + ")>";
  }

  private Position position() {
    return history.position();
  }

  private static String join(List<?> items, String separator) {
    return items.stream().map(Object::toString).collect(Collectors.joining(separator));
  }
}
