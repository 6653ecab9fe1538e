package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.cli.studies.TrainingConfig.TrainedNetwork;
import io.github.othello4j.search.match.Players;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "value-network",
    description = {
      "Train the value network of Chan and Yip (2017), and vary it.",
      "It plays random moves, and GRhino if gtp-rhino is installed."
    },
    footer = {
      "  othello study value-network --only variations --plot variations.png",
      "  othello study value-network --only report --data WTH_2021.wtb",
      "  othello study value-network --only bundled --strong-games 50"
    })
final class ValueNetworkStudy extends Study {
  private record NetworkJson(
      int trainingGames,
      int width,
      int epochs,
      String inputs,
      double trainingAccuracy,
      double heldOutAccuracy,
      double unseenAccuracy,
      WinRate onePly,
      WinRate fourPlies) {}

  /** The report does not give the width of its layers. */
  private static final int WIDTH = 32;

  /** Against random play, at one ply, at four, and for the bundled network. Tests play fewer. */
  int shallowGames = 2000;

  int deepGames = 200;
  int bundledGames = 400;

  private enum Part {
    REPORT,
    VARIATIONS,
    BUNDLED
  }

  @Option(
      names = "--only",
      paramLabel = "PART",
      description = "report, variations or bundled. May be repeated.")
  private Set<Part> parts = EnumSet.noneOf(Part.class);

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "Learn from these games, in any format, rather than generated ones.")
  private @Nullable Path records;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "For the report's network (default: 5000). The variations scale with it.")
  private @Nullable Integer epochsOption;

  @Mixin private RhinoOptions rhino = new RhinoOptions();

  @Option(
      names = "--plot",
      paramLabel = "FILE.png",
      description = "Draw the variations by number of games, as a PNG.")
  private @Nullable Path plot;

  @Override
  void run() throws IOException, InterruptedException {
    Set<Part> chosen = parts.isEmpty() ? EnumSet.allOf(Part.class) : parts;
    int epochs = size("--epochs", epochsOption, 5000, 5000);
    if (plot != null && !chosen.contains(Part.VARIATIONS)) {
      throw usageError("--plot draws the variations, which --only leaves out");
    }
    OutputFiles.check(plot, ".png");
    Map<RhinoLevel, Integer> games = rhino.games(this);
    Optional<Path> program = RhinoLevel.find();
    if (program.isEmpty() && !games.isEmpty()) {
      err().println("GRhino (gtp-rhino) is not installed, so its games are left out.");
      games = Map.of();
    }
    RhinoMatches rhinoMatches = new RhinoMatches(this, program, games, bundledGames);
    say(
        "A value network, after Chan Lok Wang and Yip Tsz Kwan (2017). In per cent; 95% intervals.");
    if (chosen.contains(Part.REPORT) || chosen.contains(Part.VARIATIONS)) {
      List<TrainedNetwork> networks = train(chosen, epochs);
      compare(networks);
      if (chosen.contains(Part.REPORT)) {
        rhinoMatches.testReported(networks.get(0).network());
      }
    }
    if (chosen.contains(Part.BUNDLED)) {
      rhinoMatches.testBundled();
    }
  }

  private List<TrainedNetwork> train(Set<Part> chosen, int epochs)
      throws IOException, InterruptedException {
    List<TrainingConfig> wanted = new ArrayList<>();
    if (chosen.contains(Part.REPORT)) {
      wanted.add(new TrainingConfig(Dataset.REPORT_GAMES, WIDTH, epochs, false));
    }
    if (chosen.contains(Part.VARIATIONS)) {
      wanted.addAll(variations(full ? epochs : epochs / 25));
    }
    int most = wanted.stream().mapToInt(TrainingConfig::games).max().orElseThrow();
    Dataset dataset =
        records != null ? Dataset.read(records, most) : Dataset.generate(most, seedFor("games"));
    int available = dataset.games().size();
    if (available < most) {
      err().println(records + " has only " + available + " finished games to learn from.");
    }
    List<TrainingConfig> configs =
        wanted.stream().map(config -> config.withAtMost(available)).distinct().toList();
    long work = configs.stream().mapToLong(TrainingConfig::work).sum();
    try (Progress progress = Progress.start("training", work, err())) {
      return dataset.train(configs, seedFor("weights"), threads, progress);
    }
  }

  /** Apart from the first, all take as many steps as {@code epochs} do on 200 games. */
  private static List<TrainingConfig> variations(int epochs) {
    List<TrainingConfig> configs = new ArrayList<>();
    configs.add(new TrainingConfig(Dataset.REPORT_GAMES, WIDTH, Math.max(1, epochs / 10), false));
    for (int times : new int[] {1, 10, 100}) {
      int games = times * Dataset.REPORT_GAMES;
      int passes = Math.max(1, epochs / times);
      configs.add(new TrainingConfig(games, WIDTH, passes, false));
      configs.add(new TrainingConfig(games, WIDTH, passes, true));
      if (times != 10) {
        configs.add(new TrainingConfig(games, WIDTH / 4, passes, false));
        configs.add(new TrainingConfig(games, WIDTH * 2, passes, false));
      }
    }
    return configs;
  }

  private void compare(List<TrainedNetwork> networks) throws IOException, InterruptedException {
    say(
        "Accuracy in naming the winner, and wins against random play. The report, with 200 games\n"
            + "and 5,000 epochs: 97 in training, 73 held out, and 45 (9 of 20 games) at one ply.");
    VariationChart chart = new VariationChart();
    try (ResultTable table =
        table(
            "training",
            networks.size(),
            "Games",
            "Width",
            "Epochs",
            "Inputs",
            "Training",
            "Held out",
            "Unseen games",
            "Wins, 1 ply",
            "Wins, 4 plies")) {
      for (TrainedNetwork trained : networks) {
        TrainingConfig config = trained.config();
        WinRate shallow = againstRandom(trained, 1, shallowGames);
        WinRate deep = againstRandom(trained, 4, full ? shallowGames : deepGames);
        table.emit(
            new NetworkJson(
                config.games(),
                config.width(),
                config.epochs(),
                config.inputs(),
                WinRate.rounded(trained.training()),
                WinRate.rounded(trained.heldOut()),
                WinRate.rounded(trained.unseen()),
                shallow,
                deep));
        table.row(
            List.of(
                config.games(),
                config.width(),
                config.epochs(),
                config.inputs(),
                ResultTable.percent(trained.training()),
                ResultTable.percent(trained.heldOut()),
                ResultTable.percent(trained.unseen()),
                shallow,
                deep));
        table.progress().step();
        chart.add(config, shallow, deep);
      }
    }
    if (plot != null) {
      chart.save(plot, WIDTH);
    }
  }

  private WinRate againstRandom(TrainedNetwork trained, int plies, int games)
      throws InterruptedException {
    return WinRate.of(
        match(games, "random"), FixedDepthPlayers.of(trained.network(), plies), Players.random());
  }
}
