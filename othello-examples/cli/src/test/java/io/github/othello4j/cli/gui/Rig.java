package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.play.Rival;
import io.github.othello4j.cli.play.Seats;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.play.Level;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;

/** A window without Swing, whose threads are queues that a test runs in any order it likes. */
final class Rig {
  final Queue<Runnable> ui = new ArrayDeque<>();
  final Queue<Runnable> background = new ArrayDeque<>();
  final Workers workers =
      new Workers(ui::add, background::add, background::add, background::add, background::add);
  final Session session;
  final Rivals rivals;
  final Documents documents;

  /** You have Black; a null opponent is a second person. */
  Rig(Player opponent) {
    Engine engine = Engine.builder().evaluator(Evaluators.load("heuristic")).build();
    Analysis.Effort effort = new Analysis.Effort(Limits.depth(3), Limits.depth(1));
    session =
        new Session(
            new Seats(Side.BLACK, Optional.ofNullable(opponent)),
            new Analysis(engine, effort, workers),
            workers,
            new SplittableRandom(1),
            Duration.ZERO);
    Rival rival = opponent == null ? new Rival.Person() : new Rival.Fixed(opponent);
    rivals = new Rivals(session, rival, Level.of(8), List.of(), Evaluators::load, workers);
    documents = new Documents(session, rivals, workers, Game::initial);
    documents.newGame();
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
    return session.timeline().game().transcript();
  }

  String notice() {
    return session.notice().map(Session.Notice::text).orElse("");
  }

  static void drain(Queue<Runnable> queue) {
    while (!queue.isEmpty()) {
      queue.remove().run();
    }
  }
}
