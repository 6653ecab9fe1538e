package io.github.othello4j.cli.studies;

import static io.github.othello4j.cli.studies.ResultTable.percent;

import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.studies.AfterstatePlayer.AsWhite;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello study league}. */
@Command(
    name = "league",
    description = "Score the players of the Othello League, and yours, by the papers' protocol.",
    footer = {
      "  othello study league players",
      "  othello study league players --evaluator mine.jar,parameters=mine.txt"
    })
final class LeagueStudy extends Study {
  private record Row(
      String player,
      @Nullable String asWhite,
      int games,
      double pointShare,
      double pointShareLow,
      double pointShareHigh) {}

  private static final String STANDARD_TABLE = "swh.wpc";

  /**
   * A network that was made to swap loses 13 points or more when negated. One that was made to
   * negate plays within 3 points either way.
   */
  private static final double LEAD_OF_SWAPPING = 0.07;

  private static final int TRIAL_GAMES = 1000;

  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Parameters(
      paramLabel = "FOLDER",
      description = "With .wpc and .player files, among them the opponent, " + STANDARD_TABLE + ".")
  private Path folder;

  @Option(
      names = "--evaluator",
      paramLabel = "NAME|FILE",
      description = "Score this evaluator too. May be repeated.")
  private List<String> names = new ArrayList<>();

  @Mixin private EvaluatorPath evaluators = new EvaluatorPath();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "For each player (default: 10000, and 100000 with --full).")
  private @Nullable Integer givenGames;

  @Override
  void run() throws IOException, InterruptedException {
    int games = games("--games", givenGames, 10_000, 100_000);
    Map<String, LeagueNetwork> networks = networks();
    LeagueNetwork standard = networks.get(STANDARD_TABLE);
    if (standard == null) {
      throw new IOException(
          folder + " lacks " + STANDARD_TABLE + ", the standard table that all play against");
    }
    List<Player> others = names.stream().map(this::evaluatorPlayer).toList();
    Player opponent = AfterstatePlayer.of(STANDARD_TABLE, standard, AsWhite.NEGATES);
    say("Per cent of the points against the standard table: one ply, and one move in ten random.");
    try (ResultTable table =
        table("league", networks.size() + others.size(), "Player", "As White", "Score")) {
      for (Map.Entry<String, LeagueNetwork> entry : networks.entrySet()) {
        String name = entry.getKey();
        AsWhite way = isTable(name) ? null : wayOf(entry.getValue(), opponent, games);
        Player player =
            AfterstatePlayer.of(name, entry.getValue(), way == null ? AsWhite.NEGATES : way);
        report(table, way, play(player, opponent, games, "league"));
      }
      for (Player player : others) {
        report(table, null, play(player, opponent, games, "league"));
      }
    }
  }

  /** All are read first, so that a damaged one stops the study before it begins. */
  private Map<String, LeagueNetwork> networks() throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException(folder + " is not a folder");
    }
    Map<String, LeagueNetwork> networks = new LinkedHashMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        if (name.startsWith(".")) {
          continue; // Such as the ._ files that macOS adds to an archive.
        }
        if (isTable(name)) {
          networks.put(name, LeagueNetwork.readTable(file));
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".player")) {
          networks.put(name, LeagueNetwork.readTuples(file));
        }
      }
    }
    return networks;
  }

  private static boolean isTable(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".wpc");
  }

  private Player evaluatorPlayer(String name) {
    Evaluator evaluator = evaluators.load(name);
    if (!evaluator.supports(BoardShape.STANDARD)) {
      throw usageError(name + " does not know the ordinary 8x8 board");
    }
    return AfterstatePlayer.of(name, evaluator);
  }

  /** A file does not say how it plays White, so games that do not count try both ways. */
  private AsWhite wayOf(LeagueNetwork network, Player opponent, int games)
      throws InterruptedException {
    int trial = Math.min(games, TRIAL_GAMES);
    Player swapping = AfterstatePlayer.of("trial", network, AsWhite.SWAPS);
    Player negating = AfterstatePlayer.of("trial", network, AsWhite.NEGATES);
    return play(swapping, opponent, trial, "trial").pointShare()
            > play(negating, opponent, trial, "trial").pointShare() + LEAD_OF_SWAPPING
        ? AsWhite.SWAPS
        : AsWhite.NEGATES;
  }

  private MatchResult play(Player player, Player opponent, int games, String purpose)
      throws InterruptedException {
    MatchResult result = match(games, purpose).build().play(player, opponent);
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return result;
  }

  private static void report(ResultTable table, @Nullable AsWhite way, MatchResult result) {
    String asWhite = way == null ? null : way.name().toLowerCase(Locale.ROOT);
    double low = result.pointShareLow();
    double high = result.pointShareHigh();
    table.emit(
        new Row(result.firstName(), asWhite, result.games(), result.pointShare(), low, high));
    String score = percent(result.pointShare()) + " (" + percent(low) + "-" + percent(high) + ")";
    table.row(List.of(result.firstName(), asWhite == null ? "-" : asWhite, score));
    table.progress().step();
  }
}
