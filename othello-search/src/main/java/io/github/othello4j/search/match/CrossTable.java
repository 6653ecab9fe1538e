package io.github.othello4j.search.match;

import io.github.othello4j.core.internal.Backports;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The results of a round robin. Players are numbered from 0, in the order given. Immutable. */
public final class CrossTable {
  private final List<String> names;

  /** For the pairings (0, 1), (0, 2), (1, 2), (0, 3) and so on. */
  private final List<MatchResult> results;

  CrossTable(List<String> names, List<MatchResult> results) {
    this.names = names;
    this.results = results;
  }

  /** {@return the players' names, as an unmodifiable list} */
  public List<String> names() {
    return names;
  }

  /**
   * {@return how one player did against another}
   *
   * @param player the result's first player
   * @param opponent its second
   * @throws IndexOutOfBoundsException if there is no such player
   * @throws IllegalArgumentException if the two are the same
   */
  public MatchResult result(int player, int opponent) {
    Objects.checkIndex(player, names.size());
    Objects.checkIndex(opponent, names.size());
    if (player == opponent) {
      throw new IllegalArgumentException("player " + player + " did not play itself");
    }
    return player < opponent
        ? results.get(opponent * (opponent - 1) / 2 + player)
        : result(opponent, player).reversed();
  }

  /**
   * {@return a player's share of the points in all its games; 0.5 without games}
   *
   * @param player its number
   * @throws IndexOutOfBoundsException if there is no such player
   */
  public double pointShare(int player) {
    List<MatchResult> own =
        IntStream.range(0, names.size())
            .filter(opponent -> opponent != player)
            .mapToObj(opponent -> result(player, opponent))
            .collect(Backports.toList());
    long games = own.stream().mapToLong(MatchResult::games).sum();
    long halves = own.stream().mapToLong(result -> 2L * result.wins() + result.draws()).sum();
    return games == 0 ? 0.5 : halves / (2.0 * games);
  }

  /** {@return a line for each pairing, for people; the form may change} */
  @Override
  public String toString() {
    return results.stream().map(MatchResult::toString).collect(Collectors.joining("\n"));
  }
}
