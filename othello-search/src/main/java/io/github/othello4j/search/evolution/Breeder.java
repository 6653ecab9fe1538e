package io.github.othello4j.search.evolution;

import io.github.othello4j.eval.network.DenseNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes the networks of a generation. */
record Breeder(List<Integer> hiddenLayers, double mutation, boolean symmetric, boolean blend) {
  /** For diversity, one network in this many is from the worse half, and one is random. */
  private static final int VARIETY = 10;

  /** Truncation selection: the best 1 / WINNERS of the population are parents. */
  private static final int WINNERS = 4;

  /** One in this many of the winners' offspring is a clone. */
  private static final int CLONES = 5;

  DenseNetwork randomNetwork(Random random) {
    int[] widths = hiddenLayers.stream().mapToInt(Integer::intValue).toArray();
    return constrain(DenseNetwork.random(random.nextLong(), widths));
  }

  /** The next population. It begins with the champions that are kept, if any. */
  List<DenseNetwork> breed(
      List<DenseNetwork> ranking, List<DenseNetwork> champions, Random random) {
    int size = ranking.size();
    List<DenseNetwork> winners = ranking.subList(0, size / WINNERS);
    List<DenseNetwork> losers = ranking.subList(size / 2, size);
    List<DenseNetwork> population = new ArrayList<>(champions);
    for (int place = 0; place < Math.max(1, size / VARIETY); place++) {
      population.add(pick(losers, random));
      population.add(randomNetwork(random));
    }
    List<DenseNetwork> parents = blend ? List.of(mean(winners)) : winners;
    while (population.size() < size) {
      DenseNetwork parent = pick(parents, random);
      boolean cloned = random.nextInt(CLONES) == 0;
      population.add(cloned ? parent : constrain(parent.mutate(random.nextLong(), mutation)));
    }
    return population;
  }

  private static DenseNetwork mean(List<DenseNetwork> networks) {
    DenseNetwork mean = networks.get(0);
    for (int count = 2; count <= networks.size(); count++) {
      mean = mean.blend(networks.get(count - 1), 1.0 / count);
    }
    return mean;
  }

  private DenseNetwork constrain(DenseNetwork network) {
    return symmetric ? network.symmetric() : network;
  }

  private static DenseNetwork pick(List<DenseNetwork> networks, Random random) {
    return networks.get(random.nextInt(networks.size()));
  }
}
