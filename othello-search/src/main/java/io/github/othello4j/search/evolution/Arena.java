package io.github.othello4j.search.evolution;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Plays tournaments. Every pair of games has its own seed, so the results do not depend on the
 * threads.
 */
record Arena(int randomMoves, int threads) {
  /** The population from best to worst, after each has played every other with both colours. */
  List<DenseNetwork> roundRobin(List<DenseNetwork> population, Random random)
      throws InterruptedException {
    List<GamePair> gamePairs = new ArrayList<>();
    for (int one = 0; one < population.size(); one++) {
      for (int other = 0; other < one; other++) {
        gamePairs.add(
            new GamePair(
                population.get(one), population.get(other), randomMoves, random.nextLong()));
      }
    }
    int[] results = play(gamePairs);
    int[] leads = new int[population.size()];
    int next = 0;
    for (int one = 0; one < population.size(); one++) {
      for (int other = 0; other < one; other++) {
        leads[one] += results[next];
        leads[other] -= results[next++];
      }
    }
    return IntStream.range(0, population.size())
        .boxed()
        .sorted(Comparator.comparingInt(index -> -leads[index]))
        .map(population::get)
        .collect(Backports.toList());
  }

  /** A network's wins less its losses, in pairs of games against random moves. */
  int againstRandomMoves(DenseNetwork network, int pairs, Random random)
      throws InterruptedException {
    List<GamePair> gamePairs = new ArrayList<>();
    for (int pair = 0; pair < pairs; pair++) {
      Random noise = new Random(random.nextLong());
      gamePairs.add(new GamePair(network, position -> noise.nextInt(), 0, 0));
    }
    return Arrays.stream(play(gamePairs)).sum();
  }

  private int[] play(List<GamePair> gamePairs) throws InterruptedException {
    int[] results = new int[gamePairs.size()];
    ParallelJobs.run(
        "evolution", threads, results.length, (i, stop) -> results[i] = gamePairs.get(i).play());
    return results;
  }
}
