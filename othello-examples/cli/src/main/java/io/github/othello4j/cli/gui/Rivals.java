package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.play.Rival;
import io.github.othello4j.cli.play.SavedSeats;
import io.github.othello4j.cli.play.Seats;
import io.github.othello4j.core.Game;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.play.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The opponents on offer, the one chosen and its level. Evaluators load in the background. */
final class Rivals {
  /** Who is playing at some moment. */
  record Seating(Seats seats, Rival rival, Level level) {}

  private final Session session;
  private final Function<String, Evaluator> evaluators;
  private final List<String> evaluatorNames;
  private final Lane loading;
  private final List<Rival> offered;
  private Rival chosen;
  private Level level;

  /** Takes over from a session that already has the first rival seated at that level. */
  Rivals(
      Session session,
      Rival first,
      Level level,
      List<String> evaluatorNames,
      Function<String, Evaluator> evaluators,
      Workers workers) {
    this.session = session;
    this.evaluators = evaluators;
    this.evaluatorNames = evaluatorNames;
    this.loading = new Lane(workers.files(), workers.ui());
    this.chosen = first;
    this.level = level;
    this.offered = new ArrayList<>(List.of(new Rival.Computer()));
    evaluatorNames.forEach(name -> offered.add(new Rival.Evaluating(name)));
    offered.add(new Rival.Person());
    offer(first);
  }

  List<Rival> offered() {
    return List.copyOf(offered);
  }

  Rival chosen() {
    return chosen;
  }

  Level level() {
    return level;
  }

  /** Seats a rival once it has loaded. If it fails to, the present one stays. */
  void choose(Rival rival, Level newLevel) {
    loading.<Optional<Player>>start(
        interim -> rival.at(newLevel, evaluators),
        opponent -> {
          offer(rival);
          chosen = rival;
          level = newLevel;
          session.seat(new Seats(session.seats().you(), opponent));
        },
        failure -> session.fail("Cannot load that opponent", failure));
  }

  /** Seats the opponent that a saved game names, as far as it does. */
  void restore(SavedSeats saved) {
    Rival rival = saved.rival(evaluatorNames).orElse(chosen);
    Level savedLevel = saved.level().orElse(level);
    if (!rival.equals(chosen) || !savedLevel.equals(level)) {
      choose(rival, savedLevel);
    }
  }

  Seating seating() {
    return new Seating(session.seats(), chosen, level);
  }

  /** Starts a game with an earlier seating, and drops any rival that is still loading. */
  void resume(Game game, Seating seating) {
    loading.cancel();
    chosen = seating.rival();
    level = seating.level();
    session.start(game, seating.seats());
  }

  boolean isLoading() {
    return loading.isBusy();
  }

  private void offer(Rival rival) {
    if (!offered.contains(rival)) {
      offered.add(rival);
    }
  }
}
