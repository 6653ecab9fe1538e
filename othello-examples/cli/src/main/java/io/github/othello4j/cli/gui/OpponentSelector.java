package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.cli.game.Opponent;
import io.github.othello4j.cli.game.OpponentSupplies;
import io.github.othello4j.cli.game.SavedPlayers;
import io.github.othello4j.core.Game;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.play.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The opponents on offer, the one chosen and its level. Evaluators load in the background. */
final class OpponentSelector {
  /** A snapshot of the players and the chosen opponent. */
  record Selection(GamePlayers players, Opponent opponent, Level level) {}

  private final GameSession session;
  private final OpponentSupplies supplies;
  private final List<String> evaluatorNames;
  private final LatestTaskRunner loadTask;
  private final List<Opponent> offered;
  private Opponent chosen;
  private Level level;

  /** The session must already have the first opponent, at that level. */
  OpponentSelector(
      GameSession session,
      Opponent first,
      Level level,
      List<String> evaluatorNames,
      OpponentSupplies supplies,
      WindowExecutors executors) {
    this.session = session;
    this.supplies = supplies;
    this.evaluatorNames = evaluatorNames;
    this.loadTask = new LatestTaskRunner(executors.files(), executors.ui());
    this.chosen = first;
    this.level = level;
    this.offered = new ArrayList<>(List.of(new Opponent.Computer()));
    evaluatorNames.forEach(name -> offered.add(new Opponent.WithEvaluator(name)));
    offered.add(new Opponent.Human());
    offer(first);
  }

  List<Opponent> offered() {
    return List.copyOf(offered);
  }

  Opponent chosen() {
    return chosen;
  }

  Level level() {
    return level;
  }

  /** Loads an opponent and then switches to it. If loading fails, the current one stays. */
  void choose(Opponent opponent, Level newLevel) {
    loadTask.<Optional<Player>>start(
        interim -> opponent.at(newLevel, supplies),
        player -> {
          offer(opponent);
          chosen = opponent;
          level = newLevel;
          session.setPlayers(new GamePlayers(session.players().you(), player));
        },
        failure -> session.fail("Cannot load that opponent", failure));
  }

  /** Switches to the opponent and level that a saved game names, if it does. */
  void restore(SavedPlayers saved) {
    Opponent opponent = saved.opponent(evaluatorNames).orElse(chosen);
    Level savedLevel = saved.level().orElse(level);
    if (!opponent.equals(chosen) || !savedLevel.equals(level)) {
      choose(opponent, savedLevel);
    }
  }

  Selection selection() {
    return new Selection(session.players(), chosen, level);
  }

  /** Starts a game with an earlier selection, and drops any opponent that is still loading. */
  void resume(Game game, Selection selection) {
    loadTask.cancel();
    chosen = selection.opponent();
    level = selection.level();
    session.start(game, selection.players());
  }

  boolean isLoading() {
    return loadTask.isBusy();
  }

  private void offer(Opponent opponent) {
    if (!offered.contains(opponent)) {
      offered.add(opponent);
    }
  }
}
