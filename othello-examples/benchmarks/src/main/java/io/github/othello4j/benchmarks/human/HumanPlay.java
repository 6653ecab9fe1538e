package io.github.othello4j.benchmarks.human;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.benchmarks.human.RatingBand.Decision;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.RatedSide;
import io.github.othello4j.cli.input.SkipBadOption;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tests the bundled model on the players whom {@code fit-human --hold-out} left out. */
@Command(name = "HumanPlay", showDefaultValues = true)
public final class HumanPlay extends Measurement {
  private static final int MOST_BYTES = 200_000;
  private static final int TIMED_MOVES = 3000;

  private enum Part {
    MOVES,
    RATINGS,
    HABITS,
    BEST,
    ITSELF,
    APART,
    RELEASE,
    COST
  }

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "What the model was fitted to.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--hold-out", description = "As for the fit.")
  private int holdOut = 5;

  @Option(names = "--only", split = ",", description = "Of ${COMPLETION-CANDIDATES}.")
  private Set<Part> parts = EnumSet.allOf(Part.class);

  @Option(names = "--sides", description = "The most from each rating band.")
  private int sides = 300;

  @Option(names = "--games-a-player", description = "The most to rate.")
  private int gamesAPlayer = 30;

  @Option(names = "--deep", description = "Positions in which to find the best move.")
  private int deep = 10_000;

  @Option(names = "--games", description = "For each match.")
  private int games = 200;

  @Option(names = "--release", description = "Another release's othello.jar, to play its levels.")
  private @Nullable Path release;

  @Option(names = "--levels", split = ",", description = "Those to play.")
  private List<Integer> levels = new ArrayList<>(List.of(1, 4, 7, 10, 13, 16, 19, 22));

  HumanPlay() {}

  /**
   * Prints the tables.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new HumanPlay().execute(args));
  }

  @Override
  public Integer call() throws IOException, ReflectiveOperationException {
    List<RatedSide> all = RatedSide.readAll(files, new InputOptions(), new SkipBadOption());
    Set<String> heldOut = RatedSide.heldOut(all, holdOut);
    List<RatedSide> test = all.stream().filter(side -> heldOut.contains(side.player())).toList();
    List<RatingBand> bands = RatingBand.of(test, sides);
    List<Decision> decisions = bands.stream().flatMap(band -> band.decisions().stream()).toList();
    HumanModel model = HumanModel.bundled();
    Engine engine = Engine.create();
    Report report = new Report(out());
    Predictions predictions = new Predictions(model, engine, report);
    WholeGames wholeGames = new WholeGames(model, engine, report, games);
    printLine("%s; %d players held out", model, heldOut.size());
    for (Part part : parts) {
      switch (part) {
        case MOVES -> predictions.moves(bands);
        case RATINGS -> new RatingErrors(model, engine, report).measure(test, gamesAPlayer);
        case HABITS -> predictions.habits(bands);
        case BEST -> predictions.bestMoves(RatingBand.thin(decisions, deep));
        case ITSELF -> wholeGames.againstItself(bands);
        case APART -> wholeGames.fourHundredApart(all);
        case RELEASE -> playRelease(wholeGames);
        case COST -> {
          wholeGames.speed(RatingBand.thin(decisions, TIMED_MOVES));
          printSize(model, report);
        }
      }
    }
    return report.allMet() ? 0 : 1;
  }

  private void playRelease(WholeGames wholeGames) throws IOException, ReflectiveOperationException {
    if (release == null) {
      printLine("%nNo --release was given, so no levels are compared.");
      return;
    }
    try (OtherRelease other = new OtherRelease(release)) {
      wholeGames.againstRelease(other, levels);
    }
  }

  private static void printSize(HumanModel model, Report report) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    model.save(file);
    report.table("Bytes");
    report.row("%d%s", file.size(), report.mark(file.size() <= MOST_BYTES));
  }
}
