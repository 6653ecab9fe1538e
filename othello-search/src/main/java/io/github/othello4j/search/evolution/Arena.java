package io.github.othello4j.search.evolution;

import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.search.internal.Team;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Plays tournaments. Every duel has its own seed, so the results do not depend on the threads. */
record Arena(int randomMoves, int threads) {
  /** The field from best to worst, after each has played every other with both colours. */
  List<DenseNetwork> roundRobin(List<DenseNetwork> field, Random random)
      throws InterruptedException {
    List<Duel> duels = new ArrayList<>();
    for (int one = 0; one < field.size(); one++) {
      for (int other = 0; other < one; other++) {
        duels.add(new Duel(field.get(one), field.get(other), randomMoves, random.nextLong()));
      }
    }
    int[] results = play(duels);
    int[] leads = new int[field.size()];
    int duel = 0;
    for (int one = 0; one < field.size(); one++) {
      for (int other = 0; other < one; other++) {
        leads[one] += results[duel];
        leads[other] -= results[duel++];
      }
    }
    return IntStream.range(0, field.size())
        .boxed()
        .sorted(Comparator.comparingInt(index -> -leads[index]))
        .map(field::get)
        .toList();
  }

  /** A network's wins less its losses, in pairs of games against random moves. */
  int againstRandomMoves(DenseNetwork network, int pairs, Random random)
      throws InterruptedException {
    List<Duel> duels = new ArrayList<>();
    for (int pair = 0; pair < pairs; pair++) {
      Random noise = new Random(random.nextLong());
      duels.add(new Duel(network, position -> noise.nextInt(), 0, 0));
    }
    return Arrays.stream(play(duels)).sum();
  }

  private int[] play(List<Duel> duels) throws InterruptedException {
    int[] results = new int[duels.size()];
    Team.runJobs(
        "evolution", threads, results.length, (i, stop) -> results[i] = duels.get(i).play());
    return results;
  }
}
