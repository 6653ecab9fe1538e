package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.cli.game.Opponent;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.play.Level;
import io.github.othello4j.search.play.Reviewer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;

/** A window without Swing, whose threads are queues that a test runs in any order it likes. */
final class WindowFixture {
  final Queue<Runnable> ui = new ArrayDeque<>();
  final Queue<Runnable> background = new ArrayDeque<>();
  final WindowExecutors executors =
      new WindowExecutors(
          ui::add, background::add, background::add, background::add, background::add);
  final GameSession session;
  final OpponentSelector opponents;
  final GameFileController gameFiles;

  /** You have Black; a null opponent is a second person. */
  WindowFixture(Player opponent) {
    this(opponent, OpeningBook.empty());
  }

  WindowFixture(Player opponent, OpeningBook book) {
    Engine engine = Engine.builder().evaluator(Evaluators.load("heuristic")).build();

    Reviewer reviewer =
        Reviewer.of(engine).withLimits(Limits.depth(1)).withSolveFrom(8).withSelectiveFrom(0);
    Analysers analysers =
        new Analysers(
            (position, listener) -> engine.analyze(position, Limits.depth(3), listener),
            position -> engine.search(position, Limits.depth(1)),
            reviewer,
            book,
            book);
    session =
        new GameSession(
            new GamePlayers(Side.BLACK, Optional.ofNullable(opponent)),
            new BackgroundAnalysis(analysers, executors),
            executors,
            new SplittableRandom(1),
            Duration.ZERO);
    Opponent kind = opponent == null ? new Opponent.Human() : new Opponent.Specified(opponent);
    opponents =
        new OpponentSelector(session, kind, Level.of(8), List.of(), Evaluators::load, executors);
    gameFiles =
        new GameFileController(session, opponents, executors, new InputOptions(), Game::initial);
    gameFiles.newGame();
  }

  /** Plays moves one by one, letting all work finish after each. */
  void play(String squares) {
    for (int at = 0; at < squares.length(); at += 2) {
      session.play(Move.parse(squares.substring(at, at + 2)));
      settle();
    }
  }

  void settle() {
    while (!ui.isEmpty() || !background.isEmpty()) {
      drain(background);
      drain(ui);
    }
  }

  String moves() {
    return session.history().game().transcript();
  }

  String notice() {
    return session.notice().map(GameSession.Notice::text).orElse("");
  }

  static void drain(Queue<Runnable> queue) {
    while (!queue.isEmpty()) {
      queue.remove().run();
    }
  }
}
