package io.github.othello4j.cli.game;

import io.github.othello4j.cli.command.Ponderer;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.PositionArgument;
import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.cli.options.CalibrationOption;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.ModelOption;
import io.github.othello4j.cli.player.OpenPlayer;
import io.github.othello4j.cli.player.PlayerSpec;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.play.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The mixin that sets up a game for the terminal or the window. Closing it ends any engine process.
 */
public final class GameOptions implements OpponentSupplies, AutoCloseable {
  /** The level of the opponent, unless one is chosen. */
  public static final int DEFAULT_LEVEL = 8;

  private static final String HUMAN = "human";

  @Option(
      names = "--side",
      paramLabel = "X|O|random",
      converter = SideChoice.Converter.class,
      description = "Your colour: X is Black, and the default.")
  private @Nullable SideChoice side;

  @Option(
      names = "--first",
      paramLabel = "X|O|random",
      converter = SideChoice.Converter.class,
      description = "Who moves first in a new game (default: X).")
  private @Nullable SideChoice first;

  @Option(
      names = "--handicap",
      paramLabel = "CORNERS",
      description = "Start a new game with 1 to 4 corners; -1 to -4 gives them to the opponent.")
  private int handicap;

  @Option(
      names = "--level",
      paramLabel = "N",
      description = "The opponent's level, 1 to 30 (default: " + DEFAULT_LEVEL + ").")
  private @Nullable Integer level;

  @Option(
      names = "--rating",
      paramLabel = "N",
      description =
          "Instead of a level: play like a person of this rating in "
              + ModelOption.FEDERATION
              + ".")
  private @Nullable Integer rating;

  @Option(
      names = "--evaluator",
      paramLabel = "NAME|FILE",
      description = "What the level plays with: a name from 'othello evaluators', or weights.")
  private @Nullable String evaluator;

  @Option(
      names = "--opponent",
      paramLabel = "PLAYER",
      description = "Instead of a level: any player that 'othello match' takes, or human.")
  private @Nullable String opponentSpec;

  @Option(
      names = "--ponder",
      description = "Let the level think on your time, which makes it stronger.")
  private boolean ponder;

  @Mixin private BookOption bookOption = new BookOption();

  @Option(names = "--resume", paramLabel = "FILE", description = "Go on with a saved game.")
  private @Nullable Path resume;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Which game of that file, counting from 1 (default: the last).")
  private @Nullable Integer resumedNumber;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Add each finished game to a file, which 'othello train' reads.")
  private @Nullable Path record;

  @Option(names = "--seed", paramLabel = "N", description = "Repeat a game's random choices.")
  private @Nullable Long seed;

  @Mixin private EvaluatorPath evaluatorPath = new EvaluatorPath();
  @Mixin private CalibrationOption calibration = new CalibrationOption();
  @Mixin private InputOptions input = new InputOptions();
  @Mixin private PositionArgument start = new PositionArgument("--resume");

  private Optional<GameFiles.Loaded> resumed = Optional.empty();
  private final OpponentSession opponentSession = new OpponentSession(new Ponderer());
  private Optional<OpeningBook> book = Optional.empty();
  private @Nullable Opponent opponent;
  private @Nullable OpenPlayer opened;

  /** Creates the options with every default. */
  public GameOptions() {}

  /**
   * Checks the options, and fills in those left out from the game to resume. Call it first.
   *
   * @param usageError what makes the exception for options that are wrong
   * @throws IOException if that game cannot be read
   */
  public void read(Function<String, RuntimeException> usageError) throws IOException {
    if (level != null && (level < Level.MIN || level > Level.MAX)) {
      throw usageError.apply("--level must be " + Level.MIN + " to " + Level.MAX);
    }
    if (handicap < -4 || handicap > 4) {
      throw usageError.apply("--handicap must be -4 to 4");
    }
    if (opponentSpec != null && (level != null || evaluator != null)) {
      throw usageError.apply("--opponent cannot be combined with --level or --evaluator");
    }
    if (rating != null && (level != null || evaluator != null || opponentSpec != null || ponder)) {
      throw usageError.apply(
          "--rating cannot be combined with --level, --evaluator, --opponent or --ponder");
    }
    if (opponentSpec != null && ponder) {
      throw usageError.apply("--ponder is for a level; give an --opponent ponder=on");
    }
    boolean given = start.isGiven(input);
    if ((given ? 1 : 0)
            + (resume != null ? 1 : 0)
            + (first != null && first != SideChoice.BLACK ? 1 : 0)
        > 1) {
      throw usageError.apply("give only one of --resume, --first and a position");
    }
    if (handicap != 0 && (given || resume != null)) {
      throw usageError.apply("--handicap is for a new game, not for --resume or a position");
    }
    if (resumedNumber != null && resume == null) {
      throw usageError.apply("--game needs --resume");
    }
    if (resume != null && start.board().isGiven()) {
      throw usageError.apply("--board and --anti are for a new game; a saved one has its own");
    }
    if (resume != null) {
      resumed = Optional.of(GameFiles.open(resume, resumedNumber, input, InputOptions.PRINT));
      fillInFrom(new SavedPlayers(resumed.get().record()));
    }
    calibration.setStart(givenGame().start());
    if (rating != null) {
      Optional<String> fault = ModelOption.fault(HumanModel.bundled(), rating, calibration.board());
      if (fault.isPresent()) {
        throw usageError.apply(fault.get());
      }
      opponent = new Opponent.Rated(rating);
    }
    book = bookOption.load(calibration.board());
  }

  private Game givenGame() {
    return resumed.map(loaded -> loaded.record().game()).orElseGet(() -> start.game(input));
  }

  private void fillInFrom(SavedPlayers saved) {
    if (side == null) {
      side = saved.you().map(you -> SideChoice.parse(you.toString())).orElse(null);
    }
    if (opponentSpec == null && evaluator == null) {
      opponent =
          saved.opponent(evaluatorNames()).filter(r -> level == null || r.hasLevels()).orElse(null);
    }
    if (level == null) {
      level = saved.level().map(Level::number).orElse(null);
    }
  }

  /** {@return the book for the opponent and the hints, if the user asked for one} */
  public Optional<OpeningBook> book() {
    return book;
  }

  /** {@return how games are to be read} */
  public InputOptions input() {
    return input;
  }

  /** {@return whether an option or the resumed game gives the user's colour} */
  public boolean hasSide() {
    return side != null;
  }

  /**
   * Sets the user's colour.
   *
   * @param text as for {@code --side}
   * @throws IllegalArgumentException if it names none
   */
  public void setSide(String text) {
    side = SideChoice.parse(text);
  }

  /** {@return whether an option or the resumed game gives the opponent} */
  public boolean hasOpponent() {
    return opponent != null || opponentSpec != null || level != null || evaluator != null;
  }

  /**
   * Sets the opponent.
   *
   * @param text a level's number, or as for {@code --opponent}
   * @throws IllegalArgumentException if it names none
   */
  public void setOpponent(String text) {
    opponent = opponentOf(text);
  }

  /**
   * {@return the game, its players and its log, ready to begin}
   *
   * @throws IOException if the log cannot be written
   */
  public GameSetup setup() throws IOException {
    SplittableRandom random = seed == null ? new SplittableRandom() : new SplittableRandom(seed);
    Side you = Objects.requireNonNullElse(side, SideChoice.BLACK).draw(random);
    Game game =
        givenGame().equals(Game.from(start.board().start())) ? newGame(random, you) : givenGame();
    Opponent chosen = opponent();
    Level strength = Level.of(Objects.requireNonNullElse(level, DEFAULT_LEVEL));
    GamePlayers players = new GamePlayers(you, chosen.at(strength, this));
    Optional<GameRecorder> log =
        record == null
            ? Optional.empty()
            : Optional.of(GameRecorder.open(record, game.start().shape()));
    return new GameSetup(game, players, chosen, strength, random, resumed, log);
  }

  /**
   * {@return the start on the first game's board, with the first move and the handicap that the
   * options give}
   *
   * @param random the source of the choice for {@code --first random}
   * @param you the user's colour
   */
  public Game newGame(RandomGenerator random, Side you) {
    Position usual = start.board().start();
    Position fresh = usual.shape().equals(calibration.board()) ? usual : givenGame().start();
    return Game.from(
        fresh
            .withSideToMove(first == null ? fresh.sideToMove() : first.draw(random))
            .withHandicap(handicap > 0 ? you : you.opponent(), Math.abs(handicap)));
  }

  /** {@return the names of the evaluators on offer} */
  public List<String> evaluatorNames() {
    return evaluatorPath.providers().stream().map(EvaluatorProvider::name).toList();
  }

  @Override
  public Evaluator evaluator(String nameOrFile) {
    Evaluator loaded = evaluatorPath.load(nameOrFile);
    return calibration.forLevels(loaded);
  }

  @Override
  public Engine defaultEngine() {
    return calibration.readyByDefault(Engine.create());
  }

  @Override
  public Player player(Level strength, Engine engine) {
    Level booked = book.map(strength::withBook).orElse(strength);
    return ponder ? opponentSession.pondering(booked, engine) : booked.player(engine);
  }

  @Override
  public Player withBook(Player player) {
    return book.map(known -> Players.withBook(player, known, BookOption.DEFAULT_LOSS))
        .orElse(player);
  }

  @Override
  public void close() {
    opponentSession.close();
    if (opened != null) {
      opened.close();
    }
  }

  private Opponent opponent() {
    if (opponent != null) {
      return opponent;
    }
    if (opponentSpec != null) {
      return opponentOf(opponentSpec);
    }
    return evaluator == null ? new Opponent.Computer() : new Opponent.WithEvaluator(evaluator);
  }

  private Opponent opponentOf(String text) {
    if (text.matches("-?[0-9]{1,9}")) {
      level = Level.of(Integer.parseInt(text)).number();
      return new Opponent.Computer();
    }
    if (text.equalsIgnoreCase(HUMAN)) {
      return new Opponent.Human();
    }
    opened = PlayerSpec.parse(text).open(evaluatorPath, calibration, opponentSession::searching);
    return new Opponent.Specified(withBook(opened.player()));
  }
}
