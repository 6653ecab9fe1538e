package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.studies.Lesson.Pupil;
import io.github.othello4j.cli.support.JsonLine;
import io.github.othello4j.cli.support.OutputFiles;
import io.github.othello4j.cli.support.Progress;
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
  /** The report does not give the width of its layers. */
  private static final int WIDTH = 32;

  private static final int SHALLOW_GAMES = 2000;
  private static final int DEEP_GAMES = 200;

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
    Map<Rhino, Integer> games = rhino.games(this);
    Optional<Path> program = Rhino.find();
    if (program.isEmpty() && !games.isEmpty()) {
      err().println("GRhino (gtp-rhino) is not installed, so its games are left out.");
      games = Map.of();
    }
    Gauntlet gauntlet = new Gauntlet(this, program, games);
    say(
        "A value network, after Chan Lok Wang and Yip Tsz Kwan (2017). In per cent; 95% intervals.");
    if (chosen.contains(Part.REPORT) || chosen.contains(Part.VARIATIONS)) {
      List<Pupil> pupils = train(chosen, epochs);
      compare(pupils);
      if (chosen.contains(Part.REPORT)) {
        gauntlet.testReported(pupils.get(0).network());
      }
    }
    if (chosen.contains(Part.BUNDLED)) {
      gauntlet.testBundled();
    }
  }

  private List<Pupil> train(Set<Part> chosen, int epochs) throws IOException, InterruptedException {
    List<Lesson> wanted = new ArrayList<>();
    if (chosen.contains(Part.REPORT)) {
      wanted.add(new Lesson(Syllabus.REPORT_GAMES, WIDTH, epochs, false));
    }
    if (chosen.contains(Part.VARIATIONS)) {
      wanted.addAll(variations(full ? epochs : epochs / 25));
    }
    int most = wanted.stream().mapToInt(Lesson::games).max().orElseThrow();
    Syllabus syllabus =
        records != null ? Syllabus.read(records, most) : Syllabus.generate(most, seedFor("games"));
    int available = syllabus.games().size();
    if (available < most) {
      err().println(records + " has only " + available + " finished games to learn from.");
    }
    List<Lesson> lessons =
        wanted.stream().map(lesson -> lesson.withAtMost(available)).distinct().toList();
    long work = lessons.stream().mapToLong(Lesson::work).sum();
    try (Progress progress = Progress.start("training", work, err())) {
      return syllabus.teach(lessons, seedFor("weights"), threads, progress);
    }
  }

  /** Apart from the first, all take as many steps as {@code epochs} do on 200 games. */
  private static List<Lesson> variations(int epochs) {
    List<Lesson> lessons = new ArrayList<>();
    lessons.add(new Lesson(Syllabus.REPORT_GAMES, WIDTH, Math.max(1, epochs / 10), false));
    for (int times : new int[] {1, 10, 100}) {
      int games = times * Syllabus.REPORT_GAMES;
      int passes = Math.max(1, epochs / times);
      lessons.add(new Lesson(games, WIDTH, passes, false));
      lessons.add(new Lesson(games, WIDTH, passes, true));
      if (times != 10) {
        lessons.add(new Lesson(games, WIDTH / 4, passes, false));
        lessons.add(new Lesson(games, WIDTH * 2, passes, false));
      }
    }
    return lessons;
  }

  private void compare(List<Pupil> pupils) throws IOException, InterruptedException {
    say(
        "Accuracy in naming the winner, and wins against random play. The report, with 200 games\n"
            + "and 5,000 epochs: 97 in training, 73 held out, and 45 (9 of 20 games) at one ply.");
    VariationChart chart = new VariationChart();
    try (Table table =
        table(
            "training",
            pupils.size(),
            "Games",
            "Width",
            "Epochs",
            "Inputs",
            "Training",
            "Held out",
            "Unseen games",
            "Wins, 1 ply",
            "Wins, 4 plies")) {
      for (Pupil pupil : pupils) {
        Lesson lesson = pupil.lesson();
        WinRate shallow = againstRandom(pupil, 1, SHALLOW_GAMES);
        WinRate deep = againstRandom(pupil, 4, full ? SHALLOW_GAMES : DEEP_GAMES);
        table.emit(
            table
                .object()
                .put("trainingGames", lesson.games())
                .put("width", lesson.width())
                .put("epochs", lesson.epochs())
                .put("inputs", lesson.inputs())
                .put("trainingAccuracy", WinRate.rounded(pupil.training()))
                .put("heldOutAccuracy", WinRate.rounded(pupil.heldOut()))
                .put("unseenAccuracy", WinRate.rounded(pupil.unseen()))
                .put("onePly", shallow.addTo(new JsonLine()))
                .put("fourPlies", deep.addTo(new JsonLine())));
        table.row(
            List.of(
                lesson.games(),
                lesson.width(),
                lesson.epochs(),
                lesson.inputs(),
                Table.percent(pupil.training()),
                Table.percent(pupil.heldOut()),
                Table.percent(pupil.unseen()),
                shallow,
                deep));
        table.progress().step();
        chart.add(lesson, shallow, deep);
      }
    }
    if (plot != null) {
      chart.save(plot, WIDTH);
    }
  }

  private WinRate againstRandom(Pupil pupil, int plies, int games) throws InterruptedException {
    return WinRate.of(
        match(games, "random"), Lookahead.of(pupil.network(), plies), Players.random());
  }
}
