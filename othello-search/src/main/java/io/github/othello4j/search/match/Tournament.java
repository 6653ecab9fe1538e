package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.search.internal.parallel.HelperPool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run of a match or a round robin: hands the games to threads and gathers the results. */
final class Tournament {
  private record Pairing(Player first, Player second, MatchStatistics statistics) {}

  private record ScheduledGame(
      long number, Pairing pairing, int pair, Game opening, Side firstSide) {}

  private record FinishedGame(ScheduledGame scheduled, GameOutcome outcome) {}

  /** Repeated pairs are no evidence, so a test that gets only those would never decide. */
  private static final int MAX_REPEATS_IN_A_ROW = 100;

  private final MatchConfig config;
  private final GameRunner runner;
  private final List<String> names;
  private final List<Pairing> pairings = new ArrayList<>();

  /** Also the lock of {@link #nextGame}. */
  private final Iterator<Game> openings;

  private Game opening = Game.initial();
  private long started;

  /** For an SPRT, by number: games that wait for earlier ones to finish. Guarded by this. */
  private final Map<Long, FinishedGame> waiting = new HashMap<>();

  private long counted;
  private boolean testEnded;

  Tournament(MatchConfig config, List<Player> players) {
    this.config = config;
    this.runner = new GameRunner(config);
    this.names = players.stream().map(Player::name).collect(Backports.toList());
    this.openings = config.openings().iterator(config.seed());
    for (int second = 1; second < players.size(); second++) {
      for (int first = 0; first < second; first++) {
        MatchStatistics statistics =
            new MatchStatistics(names.get(first), names.get(second), config.sprt());
        pairings.add(new Pairing(players.get(first), players.get(second), statistics));
      }
    }
  }

  CrossTable play() {
    new HelperPool("match", (int) Math.min(config.threads(), games()))
        .run(number -> work(), runner::stop);
    return new CrossTable(
        names,
        pairings.stream().map(each -> each.statistics().result()).collect(Backports.toList()));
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
        .ifPresent(outcome -> finish(new FinishedGame(scheduled, outcome)));
  }

  /** An SPRT takes games in schedule order: by finishing time, short games would come first. */
  private synchronized void finish(FinishedGame game) {
    if (config.sprt() == null) {
      count(game);
      return;
    }
    waiting.put(game.scheduled().number(), game);
    while (!testEnded && waiting.containsKey(counted + 1)) {
      count(waiting.remove(counted + 1));
      testEnded = endsTest(game.scheduled().pairing().statistics());
    }
    if (testEnded) {
      runner.stop();
    }
  }

  private static boolean endsTest(MatchStatistics statistics) {
    return statistics.result().sprt().get().decision() != SprtResult.Decision.UNDECIDED
        || statistics.repeatsInARow() >= MAX_REPEATS_IN_A_ROW;
  }

  private void count(FinishedGame finished) {
    counted++;
    ScheduledGame scheduled = finished.scheduled();
    GameOutcome outcome = finished.outcome();
    MatchStatistics statistics = scheduled.pairing().statistics();
    statistics.add(scheduled.pair(), scheduled.firstSide(), outcome);
    MatchGame game =
        new MatchGame(scheduled.number(), scheduled.firstSide(), outcome, statistics.result());
    config.listener().accept(game);
  }
}
