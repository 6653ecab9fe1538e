package io.github.othello4j.search.human;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The steps of fitting: the network on most players, then its corrections on the others. */
final class Fit {
  /** One player in so many is kept for the corrections. */
  static final int ONE_IN = 8;

  /** From 1 to 4 epochs the moves predicted rise by 0.5 points, and then hardly at all. */
  private static final int EPOCHS = 4;

  /** The ranges of skill whose weights are evened out. */
  private static final int BANDS = 12;

  private static final int GAMES_A_GROUP = 10;

  /** So that the width of the intervals does not rest on the few busiest players. */
  private static final int GAMES_A_PLAYER = 30;

  /** What counts as the best move: that of an ordinary review. */
  private static final Limits DEEP = Limits.depth(8).withSolveFrom(16);

  /** For the three numbers of an {@link Insight}. They take some 3 ms each. */
  private static final int DEEP_SEARCHES = 8000;

  /** From fewer the correction would be mostly noise, so there is none. */
  private static final int FEWEST_DEEP_SEARCHES = 1000;

  private final Engine engine;
  private final int threads;
  private final RatingScale scale;
  private final Map<Position, Lookahead> lookaheads;
  private final ToDoubleFunction<Choice> weights;
  private final List<Choice> training = new ArrayList<>();
  private final List<Choice> kept = new ArrayList<>();

  Fit(
      Engine engine,
      int threads,
      RatingScale scale,
      List<Choice> choices,
      Map<Position, Lookahead> lookaheads) {
    this.engine = engine;
    this.threads = threads;
    this.scale = scale;
    this.lookaheads = lookaheads;
    this.weights = weights(choices);
    Set<String> keptPlayers = keptPlayers(choices);
    for (Choice choice : choices) {
      (keptPlayers.contains(choice.player()) ? kept : training).add(choice);
    }
  }

  /** Evenly spread over the ratings. */
  private static Set<String> keptPlayers(List<Choice> choices) {
    List<Map.Entry<String, Double>> players =
        new ArrayList<>(
            choices.stream()
                .collect(groupingBy(Choice::player, TreeMap::new, averagingDouble(Choice::skill)))
                .entrySet());
    players.sort(Comparator.comparingDouble(Map.Entry::getValue));
    Set<String> kept = new HashSet<>();
    for (int i = ONE_IN / 2; i < players.size(); i += ONE_IN) {
      kept.add(players.get(i).getKey());
    }
    return kept;
  }

  /** Rare ratings count for more. The mean is 1. */
  private static ToDoubleFunction<Choice> weights(List<Choice> choices) {
    Map<Integer, Long> byBand = choices.stream().collect(groupingBy(Fit::band, counting()));
    ToDoubleFunction<Choice> raw = choice -> 1 / Math.sqrt(byBand.getOrDefault(band(choice), 1L));
    double mean = choices.stream().mapToDouble(raw).sum() / choices.size();
    return choice -> raw.applyAsDouble(choice) / mean;
  }

  private static int band(Choice choice) {
    return Math.min(BANDS - 1, (int) ((choice.skill() + 1) / 2 * BANDS));
  }

  ModelFile run(String credit, DoubleConsumer listener) throws InterruptedException {
    RepertoireCounts counts = new RepertoireCounts(training);
    List<NetworkTrainer.Example> examples = new ArrayList<>();
    for (Choice choice : training) {
      Lookahead ahead = ahead(choice);
      examples.add(
          new NetworkTrainer.Example(
              ahead,
              counts.familiarityWithout(choice.player(), choice.position()),
              choice.recent(),
              ahead.indexOf(choice.move()),
              choice.skill(),
              weights.applyAsDouble(choice)));
    }
    Network network = new NetworkTrainer().train(examples, EPOCHS, listener);
    ModelFile plain =
        new ModelFile(credit, scale, Tempering.NONE, Insight.NONE, network, counts.repertoire());
    plain = asStored(plain);
    return asStored(
        new ModelFile(
            credit, scale, tempering(plain), insight(plain), plain.network(), plain.repertoire()));
  }

  /** With its numbers rounded, so that saving and loading a model changes nothing. */
  private static ModelFile asStored(ModelFile model) {
    return ModelFile.decode(Backports.flip(model.encode()));
  }

  private Lookahead ahead(Choice choice) {
    return Objects.requireNonNull(lookaheads.get(choice.position()));
  }

  /** From each kept player's single games, and groups of them. */
  private Tempering tempering(ModelFile model) {
    List<Tempering.Case> cases = new ArrayList<>();
    for (List<Choice> ofPlayer :
        kept.stream().collect(groupingBy(Choice::player, TreeMap::new, toList())).values()) {
      List<Tempering.Case> group = new ArrayList<>();
      List<List<Choice>> games =
          new ArrayList<>(
              ofPlayer.stream().collect(groupingBy(Choice::game, TreeMap::new, toList())).values());
      for (List<Choice> ofGame : thinned(games, GAMES_A_PLAYER)) {
        Likelihood likelihood = Likelihood.NONE;
        for (Choice choice : ofGame) {
          Lookahead ahead = ahead(choice);
          likelihood =
              likelihood.and(Likelihood.of(model.preferences(ahead), ahead.indexOf(choice.move())));
        }
        Choice first = ofGame.get(0);
        group.add(new Tempering.Case(likelihood, first.skill(), weights.applyAsDouble(first)));
        cases.add(group.get(group.size() - 1));
        if (group.size() == GAMES_A_GROUP) {
          cases.add(Tempering.Case.together(group));
          group.clear();
        }
      }
    }
    return Tempering.fit(cases);
  }

  private Insight insight(ModelFile model) throws InterruptedException {
    List<Choice> inexact =
        kept.stream()
            .filter(choice -> choice.position().emptyCount() > Lookahead.EXACT_EMPTIES)
            .collect(toList());
    List<Choice> sample = thinned(inexact, DEEP_SEARCHES);
    Insight.Case[] cases =
        new Insight.Case[sample.size() < FEWEST_DEEP_SEARCHES ? 0 : sample.size()];
    ParallelJobs.run(
        "fitting",
        threads,
        cases.length,
        (number, stop) -> {
          Choice choice = sample.get(number);
          Lookahead ahead = ahead(choice);
          Move best = engine.search(choice.position(), DEEP).bestMove();
          double chance = model.preferences(ahead).chances(choice.skill())[ahead.indexOf(best)];
          cases[number] = new Insight.Case(chance, choice.skill(), best.equals(choice.move()));
        });
    return Insight.fit(Arrays.asList(cases));
  }

  /** At most so many, evenly spaced. */
  private static <T> List<T> thinned(List<T> all, int most) {
    int size = Math.min(most, all.size());
    return IntStream.range(0, size)
        .mapToObj(i -> all.get((int) ((long) i * all.size() / size)))
        .collect(toList());
  }
}
