package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One run of a match or a round robin: deals the games out to threads and gathers the results. */
final class Tournament {
  private record Pairing(Player first, Player second, Tally tally) {}

  private record Fixture(long number, Pairing pairing, int pair, Game opening, Side firstSide) {}

  private final Conditions conditions;
  private final Referee referee;
  private final List<String> names;
  private final List<Pairing> pairings = new ArrayList<>();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  /** Also the lock for dealing. */
  private final Iterator<Game> openings;

  private Game opening = Game.initial();
  private long dealt;

  Tournament(Conditions conditions, List<Player> players) {
    this.conditions = conditions;
    this.referee = new Referee(conditions);
    this.names = players.stream().map(Player::name).toList();
    this.openings = conditions.openings().iterator(conditions.seed());
    for (int second = 1; second < players.size(); second++) {
      for (int first = 0; first < second; first++) {
        Tally tally = new Tally(names.get(first), names.get(second));
        pairings.add(new Pairing(players.get(first), players.get(second), tally));
      }
    }
  }

  CrossTable play() {
    List<Thread> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < Math.min(conditions.threads(), games()); i++) {
        Thread helper = new Thread(this::work, "othello-match-" + i);
        helper.start();
        helpers.add(helper);
      }
    } catch (RuntimeException | Error e) {
      fail(e);
    }
    work();
    helpers.forEach(this::join);
    Throwable thrown = failure.get();
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
    }
    return new CrossTable(names, pairings.stream().map(each -> each.tally().result()).toList());
  }

  private long games() {
    return 2L * conditions.pairs() * pairings.size();
  }

  private void work() {
    try {
      for (Fixture fixture = deal(); fixture != null; fixture = deal()) {
        play(fixture);
      }
    } catch (PlayerException e) {
      // A player that was told to stop may do so by throwing.
      if (!referee.isStopped()) {
        fail(e);
      }
    } catch (Throwable e) {
      fail(e);
    }
  }

  /** Every pairing plays an opening before any plays the next, so a cut-off table is fair. */
  private @Nullable Fixture deal() {
    synchronized (openings) {
      if (dealt == games() || referee.isStopped()) {
        return null;
      }
      long index = dealt++;
      long gamesPerOpening = 2L * pairings.size();
      if (index % gamesPerOpening == 0) {
        opening = openings.next();
      }
      Pairing pairing = pairings.get((int) (index % gamesPerOpening / 2));
      Side firstSide = index % 2 == 0 ? Side.BLACK : Side.WHITE;
      return new Fixture(index + 1, pairing, (int) (index / gamesPerOpening), opening, firstSide);
    }
  }

  private void play(Fixture fixture) {
    Pairing pairing = fixture.pairing();
    boolean firstIsBlack = fixture.firstSide() == Side.BLACK;
    Player black = firstIsBlack ? pairing.first() : pairing.second();
    Player white = firstIsBlack ? pairing.second() : pairing.first();
    // Both games of a pair get the same luck, so that it cancels out as the opening does.
    long seed = Hashes.mix(conditions.seed(), fixture.pair());
    referee
        .play(fixture.opening(), black, white, seed)
        .ifPresent(outcome -> report(fixture, outcome));
  }

  private synchronized void report(Fixture fixture, Outcome outcome) {
    Tally tally = fixture.pairing().tally();
    tally.add(fixture.pair(), fixture.firstSide(), outcome);
    MatchGame game = new MatchGame(fixture.number(), fixture.firstSide(), outcome, tally.result());
    conditions.listener().accept(game);
  }

  private void fail(Throwable thrown) {
    failure.compareAndSet(null, thrown);
    referee.stop();
  }

  private void join(Thread helper) {
    boolean interrupted = false;
    while (helper.isAlive()) {
      try {
        helper.join();
      } catch (InterruptedException e) {
        interrupted = true;
        referee.stop();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
