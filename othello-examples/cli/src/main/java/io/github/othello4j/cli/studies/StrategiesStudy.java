package io.github.othello4j.cli.studies;

import static io.github.othello4j.search.match.Players.cornerBest;
import static io.github.othello4j.search.match.Players.cornerSideBest;
import static io.github.othello4j.search.match.Players.random;
import static io.github.othello4j.search.match.Players.worst;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "strategies",
    description = "Play four simple strategies against each other (Kastha, 2020) and the engines.",
    footer = {
      "  othello study strategies --only pairings",
      "  othello study strategies --only engines --evaluator neural"
    })
final class StrategiesStudy extends Study {
  private record PairingJson(
      String a,
      String b,
      @JsonUnwrapped WinRate rate,
      List<Double> published,
      List<Double> independent) {}

  private record EngineJson(
      String evaluator,
      Algorithm algorithm,
      String opponent,
      @JsonUnwrapped StudyLimits limits,
      @JsonUnwrapped WinRate rate) {}

  private static final int STUDY_GAMES = 500;

  /** Two strategies, with the per cent of wins, losses and ties that others found for the first. */
  private record Pairing(
      Player first, Player second, List<Double> study, List<Double> independent) {}

  private static final List<Pairing> PAIRINGS =
      List.of(
          new Pairing(
              cornerBest(), cornerSideBest(), List.of(51.0, 45.8, 3.2), List.of(61.6, 36.0, 2.4)),
          new Pairing(cornerBest(), worst(), List.of(80.8, 16.0, 3.2), List.of(83.9, 14.4, 1.8)),
          new Pairing(cornerBest(), random(), List.of(78.2, 19.6, 2.2), List.of(79.4, 17.9, 2.7)),
          new Pairing(
              cornerSideBest(), worst(), List.of(83.0, 15.0, 2.0), List.of(83.1, 15.0, 1.9)),
          new Pairing(
              cornerSideBest(), random(), List.of(72.4, 25.8, 1.8), List.of(70.8, 26.5, 2.8)),
          new Pairing(random(), worst(), List.of(57.4, 37.8, 4.8), List.of(59.4, 37.0, 3.7)));

  private static final List<Player> STRATEGIES =
      List.of(cornerBest(), cornerSideBest(), random(), worst());

  private enum Part {
    PAIRINGS,
    ENGINES
  }

  @Option(names = "--only", paramLabel = "PART", description = "pairings or engines.")
  private @Nullable Part only;

  @Option(
      names = "--long-games",
      paramLabel = "N",
      description = "For each pairing's long run (default: 40000).")
  private @Nullable Integer pairingGames;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "For each engine against each strategy (default: 100; 1000 with --full).")
  private @Nullable Integer engineGames;

  @Option(
      names = "--evaluator",
      paramLabel = "NAME|FILE",
      description = "Test only this one in the engines. May be repeated.")
  private List<String> evaluatorNames = new ArrayList<>();

  @Mixin private EvaluatorPath evaluators = new EvaluatorPath();

  @Override
  void run() throws InterruptedException {
    int games = games("--games", engineGames, 100, 1000);
    int longGames = games("--long-games", pairingGames, 40_000, 40_000);
    List<EngineVariant> variants =
        only == Part.PAIRINGS
            ? List.of()
            : EngineVariant.all(evaluatorNames, evaluators, full, seedFor("rollouts"));
    if (only != Part.ENGINES) {
      say(
          "Simple strategies, after Pramita Kastha (2020): A wins / B wins / ties, in per cent.\n"
              + "In brackets is the 95% interval of A's wins.");
      playPairings(longGames).forEach(this::say);
    }
    if (only != Part.PAIRINGS) {
      say("Per cent of " + games + " games that an engine wins against each strategy.");
      playEngines(variants, games);
    }
  }

  /** Returns a sentence for each row of the study that does not reproduce. */
  private List<String> playPairings(int longGames) throws InterruptedException {
    List<String> disagreements = new ArrayList<>();
    try (ResultTable table =
        table(
            "pairings",
            PAIRINGS.size(),
            "A",
            "B",
            "Study, 500 games",
            "Here, 500",
            "Independent, 40,000",
            String.format(Locale.ROOT, "Here, %,d", longGames))) {
      for (Pairing pairing : PAIRINGS) {
        WinRate few = play(table, pairing, STUDY_GAMES);
        WinRate many = play(table, pairing, longGames);
        String first = pairing.first().name();
        String second = pairing.second().name();
        table.row(
            List.of(
                first,
                second,
                slashed(pairing.study()),
                outcomes(few),
                slashed(pairing.independent()),
                outcomes(many)));
        table.progress().step();
        double study = pairing.study().get(0) / 100;
        double variance = study * (1 - study) * (1.0 / STUDY_GAMES + 1.0 / longGames);
        double errors = Math.abs(study - many.share()) / Math.sqrt(variance);
        if (errors > 3) {
          disagreements.add(
              String.format(
                  Locale.ROOT,
                  "The study's row for %s against %s does not reproduce:%nit is %.1f standard errors from the long run.",
                  first,
                  second,
                  errors));
        }
      }
    }
    return disagreements;
  }

  private WinRate play(ResultTable table, Pairing pairing, int games) throws InterruptedException {
    String first = pairing.first().name();
    String second = pairing.second().name();
    WinRate rate =
        WinRate.of(match(games, first + second + games), pairing.first(), pairing.second());
    table.emit(new PairingJson(first, second, rate, pairing.study(), pairing.independent()));
    return rate;
  }

  private static String slashed(List<Double> percents) {
    return percents.stream().map(String::valueOf).collect(Collectors.joining(" / "));
  }

  private static String outcomes(WinRate rate) {
    return String.join(
        " / ",
        rate.toString(),
        ResultTable.percent((double) rate.losses() / rate.games()),
        ResultTable.percent((double) rate.draws() / rate.games()));
  }

  private void playEngines(List<EngineVariant> variants, int games) throws InterruptedException {
    String[] headings =
        Stream.concat(
                Stream.of("Evaluator", "Algorithm", "Limit"), STRATEGIES.stream().map(Player::name))
            .toArray(String[]::new);
    // Two nearly deterministic players would repeat a few games from the ordinary start.
    Openings openings = RandomGames.openings(games / 2, seedFor("openings"));
    try (ResultTable table = table("engines", variants.size() * STRATEGIES.size(), headings)) {
      for (EngineVariant variant : variants) {
        List<Object> row =
            new ArrayList<>(
                List.of(variant.evaluator(), variant.algorithm(), variant.searchLimits()));
        for (Player strategy : STRATEGIES) {
          WinRate rate =
              WinRate.of(
                  match(games, strategy.name()).openings(openings), variant.player(), strategy);
          table.emit(
              new EngineJson(
                  variant.evaluator(),
                  variant.algorithm(),
                  strategy.name(),
                  variant.searchLimits(),
                  rate));
          row.add(rate);
          table.progress().step();
        }
        table.row(row);
      }
    }
  }
}
