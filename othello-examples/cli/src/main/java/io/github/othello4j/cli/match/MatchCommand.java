package io.github.othello4j.cli.match;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.CalibrationOption;
import io.github.othello4j.cli.options.DurationConverter;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.options.LimitOptions;
import io.github.othello4j.cli.output.GameLog;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.cli.player.OpenPlayer;
import io.github.othello4j.cli.player.PlayerSpec;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.match.CrossTable;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchGame;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Sprt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello match}. */
@Command(
    name = "match",
    description = {
      "Play a match, or a round robin, and say who is stronger.",
      "",
      "A player is one of these, with options after commas (all take name=):",
      "  random, worst, corner-best, corner-side-best",
      "  level=1 to level=30, with book=",
      "  rating=1400: a person of that rating in the French Othello federation,",
      "    with book=, or model= for one from 'fit-human'",
      "  an evaluator's name, a weights file or a jar, with any of",
      "    depth= nodes= time= exact= algorithm= threads= memory= seed=",
      "    selective=off calibrate=on|off priors=equal evaluator= (which one in a jar)",
      "    session=on ponder=on confidence= book=bundled|FILE vary=DISCS",
      "    exploration= noise= noise-alpha= temperature= batch= (for MCTS)",
      "    parameters=FILE, and the evaluator's own parameters, such as corner=30",
      "  a jar with a whole player, with timeout= player= (which one)",
      "  gtp:COMMAND, with timeout=",
      "  nboard:COMMAND, with depth= (by default, one that fits the time) timeout=",
      "--depth, --time, --nodes and --exact are for players that do not give their own. With no"
          + " limit and no clock, the depth is 4.",
      ""
    },
    footer = {
      "  othello match heuristic mobility --depth 4 --games 400 --threads 4",
      "  othello match mine.jar,time=50ms level=12 --record games.ggf",
      "  othello match new.net old.net --nodes 10000 --sprt 0,20",
      "  othello match depth=4,exact=8 'gtp:gtp-rhino -b 0 -m 4 -e 8 -w 8'",
      "  othello match random worst corner-best --openings start"
    })
public final class MatchCommand extends BaseCommand {
  private static final int MOVES_PER_PLAYER = 30;

  // An arity of two would blame the value of a mistyped option, and not name the option.
  @Parameters(arity = "1..*", paramLabel = "PLAYER", description = "Two players or more.")
  private List<String> specs = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "Games for each two players; even (default: 100). With --sprt, the most (default: 100000).")
  private @Nullable Integer games;

  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1[,ALPHA,BETA]",
      converter = SprtConverter.class,
      description =
          "Play until a sequential test decides whether the first player leads by ELO0 or by ELO1."
              + " Both error rates are 0.05 unless given.")
  private @Nullable Sprt sprt;

  @Option(names = "--threads", paramLabel = "N", description = "Games at once (default: 1).")
  private int threads = 1;

  @Option(names = "--seed", paramLabel = "N", description = "For openings and luck (default: 0).")
  private long seed;

  @Option(
      names = "--clock",
      paramLabel = "TIME[+TIME]",
      description = "Each player's time for a game, and an increment, such as 10s+100ms.")
  private @Nullable String clock;

  @Mixin private OpeningOptions openings = new OpeningOptions();
  @Mixin private LimitOptions limits = new LimitOptions();
  @Mixin private EvaluatorPath evaluators = new EvaluatorPath();
  @Mixin private CalibrationOption calibration = new CalibrationOption();

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description =
          "Add each game to this file as it finishes, as GGF unless the name ends in pgn, csv or txt.")
  private @Nullable Path recordIn;

  @Option(names = "--each-game", description = "Print a line for each game as it finishes.")
  private boolean eachGame;

  @Mixin private JsonOption json = new JsonOption();

  /** The latest result of each pairing, to be shown if the match breaks off. */
  private final Map<Long, MatchResult> standings = new LinkedHashMap<>();

  MatchCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (specs.size() < 2) {
      throw usageError("a match needs two players or more");
    }
    if (sprt != null && specs.size() > 2) {
      throw usageError("--sprt compares two players, not " + specs.size());
    }
    Match.Builder match = Match.builder();
    List<OpenPlayer> players = new ArrayList<>();
    try {
      try {
        configure(match);
        calibration.setStart(openings.start());
        Optional<Duration> clockPerMove = setClock(match);
        for (String spec : specs) {
          players.add(PlayerSpec.parse(spec).open(evaluators, calibration, limits, clockPerMove));
        }
      } catch (IllegalArgumentException e) {
        throw usageError(String.valueOf(e.getMessage()));
      }
      play(match.openings(openings.openings()), players.stream().map(OpenPlayer::player).toList());
    } finally {
      players.forEach(OpenPlayer::close);
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return 0;
  }

  private void configure(Match.Builder match) {
    match.threads(threads).seed(seed);
    if (games != null || sprt == null) {
      match.games(games());
    }
    if (sprt != null) {
      match.sprt(sprt);
    }
  }

  /** Returns about how much of the clock a move may take, if there is one. */
  private Optional<Duration> setClock(Match.Builder match) {
    if (clock == null) {
      return Optional.empty();
    }
    String[] parts = clock.split("\\+", 2);
    Duration time = DurationConverter.parse(parts[0]);
    Duration increment = parts.length == 2 ? DurationConverter.parse(parts[1]) : Duration.ZERO;
    match.clock(time, increment);
    return Optional.of(time.dividedBy(MOVES_PER_PLAYER).plus(increment));
  }

  private void play(Match.Builder match, List<Player> players) throws IOException {
    MatchReport report = new MatchReport(out(), json.enabled());
    GameLog log = recordIn == null ? null : openLog(recordIn);
    CrossTable table;
    try (Progress progress =
        Progress.start("Games", sprt == null ? games() * pairings() : -1, err())) {
      match.onGame(game -> finished(game, log, report, progress));
      table = match.build().playRoundRobin(players);
    } catch (RuntimeException e) {
      standings.values().stream().filter(each -> each.games() > 0).forEach(report::result);
      throw e;
    }
    report.table(table);
  }

  private void finished(
      MatchGame game, @Nullable GameLog log, MatchReport report, Progress progress) {
    standings.put((game.number() - 1) / 2 % pairings(), game.standing());
    if (log != null) {
      save(game, log);
    }
    game.forfeit()
        .ifPresent(fault -> err().println("Game " + game.number() + " is forfeited: " + fault));
    if (eachGame) {
      report.game(game);
    }
    progress.step();
    if (pairings() == 1) {
      progress.note(MatchReport.brief(game.standing()));
    }
  }

  private int games() {
    return games == null ? 100 : games;
  }

  private long pairings() {
    return specs.size() * (specs.size() - 1L) / 2;
  }

  /** A file that holds another format than its name says is probably not the one meant. */
  private GameLog openLog(Path file) throws IOException {
    BoardShape board = openings.start().shape();
    GameFormat named = GameFormat.forFileName(file).orElse(GameLog.usualFormat(board));
    GameLog log = GameLog.open(file, named, board);
    if (!log.format().equals(named)) {
      throw new IllegalArgumentException(
          file + " holds " + log.format() + ", so cannot take " + named);
    }
    return log;
  }

  private static void save(MatchGame game, GameLog log) {
    GameRecord record =
        GameRecord.of(game.game())
            .withPlayers(game.player(Side.BLACK), game.player(Side.WHITE))
            .withEvent("Game " + game.number())
            .withDate(LocalDate.now(ZoneId.systemDefault()).toString());
    Side winner = game.margin(Side.BLACK) > 0 ? Side.BLACK : Side.WHITE;
    try {
      log.add(game.game().position().isOver() ? record : record.withWinner(winner));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
