package io.github.othello4j.search.match;

import io.github.othello4j.core.Side;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts the games between two players, a pair at a time. Not thread-safe. */
final class MatchStatistics {
  /** The sums behind a result, for the first player. Never changed once a result has them. */
  static final class Sums {
    int wins;
    int draws;
    int losses;
    long margins;
    Pentanomial pairs = Pentanomial.EMPTY;
    int distinctGames;
    int distinctPairs;
    PlayerTimes firstTimes = PlayerTimes.NONE;
    PlayerTimes secondTimes = PlayerTimes.NONE;

    private Sums copy() {
      Sums copy = new Sums();
      copy.wins = wins;
      copy.draws = draws;
      copy.losses = losses;
      copy.margins = margins;
      copy.pairs = pairs;
      copy.distinctGames = distinctGames;
      copy.distinctPairs = distinctPairs;
      copy.firstTimes = firstTimes;
      copy.secondTimes = secondTimes;
      return copy;
    }

    Sums reversed() {
      Sums reversed = copy();
      reversed.wins = losses;
      reversed.losses = wins;
      reversed.margins = -margins;
      reversed.pairs = pairs.reversed();
      reversed.firstTimes = secondTimes;
      reversed.secondTimes = firstTimes;
      return reversed;
    }
  }

  private final String firstName;
  private final String secondName;
  private final @Nullable Sprt sprt;
  private final Map<Integer, GameOutcome> halfPlayed = new HashMap<>();
  private final Set<Long> games = new HashSet<>();
  private final Set<Long> pairs = new HashSet<>();
  private final Sums sums = new Sums();
  private int repeatsInARow;

  MatchStatistics(String firstName, String secondName, @Nullable Sprt sprt) {
    this.firstName = firstName;
    this.secondName = secondName;
    this.sprt = sprt;
  }

  void add(int pair, Side firstSide, GameOutcome outcome) {
    GameOutcome other = halfPlayed.remove(pair);
    if (other == null) {
      halfPlayed.put(pair, outcome);
    } else if (firstSide == Side.BLACK) {
      addPair(outcome, other);
    } else {
      addPair(other, outcome);
    }
  }

  MatchResult result() {
    return new MatchResult(firstName, secondName, sums.copy(), sprt);
  }

  /** How many of the latest pairs each repeated an earlier one. */
  int repeatsInARow() {
    return repeatsInARow;
  }

  private void addPair(GameOutcome asBlack, GameOutcome asWhite) {
    sums.pairs = sums.pairs.plus(addGame(asBlack, Side.BLACK) + addGame(asWhite, Side.WHITE));
    long blackHash = Hashes.of(asBlack.game());
    long whiteHash = Hashes.of(asWhite.game());
    games.add(blackHash);
    games.add(whiteHash);
    repeatsInARow = pairs.add(Hashes.mix(blackHash, whiteHash)) ? 0 : repeatsInARow + 1;
    sums.distinctGames = games.size();
    sums.distinctPairs = pairs.size();
  }

  /** Returns the first player's half points. */
  private int addGame(GameOutcome outcome, Side firstSide) {
    int margin = outcome.margin(firstSide);
    sums.wins += margin > 0 ? 1 : 0;
    sums.draws += margin == 0 ? 1 : 0;
    sums.losses += margin < 0 ? 1 : 0;
    sums.margins += margin;
    sums.firstTimes = sums.firstTimes.plus(outcome.times(firstSide));
    sums.secondTimes = sums.secondTimes.plus(outcome.times(firstSide.opponent()));
    return Integer.signum(margin) + 1;
  }
}
