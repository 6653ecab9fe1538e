package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.Team;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a match or a round robin: deals the games out to threads and gathers the results. */
final class Tournament {
  private record Pairing(Player first, Player second, Tally tally) {}

  private record Fixture(long number, Pairing pairing, int pair, Game opening, Side firstSide) {}

  private final Conditions conditions;
  private final Referee referee;
  private final List<String> names;
  private final List<Pairing> pairings = new ArrayList<>();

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
    Team.run("match", (int) Math.min(conditions.threads(), games()), this::work, referee::stop);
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
        throw e;
      }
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
}
