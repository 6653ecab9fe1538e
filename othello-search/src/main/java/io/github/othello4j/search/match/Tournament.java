package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.Team;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a match or a round robin: hands the games to threads and gathers the results. */
final class Tournament {
  private record Pairing(Player first, Player second, MatchStatistics statistics) {}

  private record ScheduledGame(
      long number, Pairing pairing, int pair, Game opening, Side firstSide) {}

  private final MatchConfig config;
  private final GameRunner runner;
  private final List<String> names;
  private final List<Pairing> pairings = new ArrayList<>();

  /** Also the lock of {@link #nextGame}. */
  private final Iterator<Game> openings;

  private Game opening = Game.initial();
  private long started;

  Tournament(MatchConfig config, List<Player> players) {
    this.config = config;
    this.runner = new GameRunner(config);
    this.names = players.stream().map(Player::name).toList();
    this.openings = config.openings().iterator(config.seed());
    for (int second = 1; second < players.size(); second++) {
      for (int first = 0; first < second; first++) {
        MatchStatistics statistics = new MatchStatistics(names.get(first), names.get(second));
        pairings.add(new Pairing(players.get(first), players.get(second), statistics));
      }
    }
  }

  CrossTable play() {
    Team.run("match", (int) Math.min(config.threads(), games()), this::work, runner::stop);
    return new CrossTable(
        names, pairings.stream().map(each -> each.statistics().result()).toList());
  }

  private long games() {
    return 2L * config.pairs() * pairings.size();
  }

  private void work() {
    try {
      for (ScheduledGame scheduled = nextGame(); scheduled != null; scheduled = nextGame()) {
        play(scheduled);
      }
    } catch (PlayerException e) {
      // A player that was told to stop may do so by throwing.
      if (!runner.isStopped()) {
        throw e;
      }
    }
  }

  /** Every pairing plays an opening before any plays the next, so a cancelled run is balanced. */
  private @Nullable ScheduledGame nextGame() {
    synchronized (openings) {
      if (started == games() || runner.isStopped()) {
        return null;
      }
      long index = started++;
      long gamesPerOpening = 2L * pairings.size();
      if (index % gamesPerOpening == 0) {
        opening = openings.next();
      }
      Pairing pairing = pairings.get((int) (index % gamesPerOpening / 2));
      Side firstSide = index % 2 == 0 ? Side.BLACK : Side.WHITE;
      return new ScheduledGame(
          index + 1, pairing, (int) (index / gamesPerOpening), opening, firstSide);
    }
  }

  private void play(ScheduledGame scheduled) {
    Pairing pairing = scheduled.pairing();
    boolean firstIsBlack = scheduled.firstSide() == Side.BLACK;
    Player black = firstIsBlack ? pairing.first() : pairing.second();
    Player white = firstIsBlack ? pairing.second() : pairing.first();
    // Both games of a pair get the same seed, which reduces the variance of their sum.
    long seed = Hashes.mix(config.seed(), scheduled.pair());
    runner
        .play(scheduled.opening(), black, white, seed)
        .ifPresent(outcome -> report(scheduled, outcome));
  }

  private synchronized void report(ScheduledGame scheduled, GameOutcome outcome) {
    MatchStatistics statistics = scheduled.pairing().statistics();
    statistics.add(scheduled.pair(), scheduled.firstSide(), outcome);
    MatchGame game =
        new MatchGame(scheduled.number(), scheduled.firstSide(), outcome, statistics.result());
    config.listener().accept(game);
  }
}
