package io.github.othello4j.cli.player;

import io.github.othello4j.cli.options.Algorithms;
import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.cli.options.CalibrationOption;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.ModelOption;
import io.github.othello4j.cli.options.MonteCarloOptions;
import io.github.othello4j.cli.options.Settings;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.play.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Makes players of this library's engine from an evaluator and options. */
final class EnginePlayers {
  private static final List<String> OPTIONS =
      List.of(
          "depth",
          "nodes",
          "time",
          "exact",
          "confidence",
          "session",
          "ponder",
          "level",
          "rating",
          "model",
          "book",
          "vary",
          "algorithm",
          "threads",
          "selective",
          "calibrate",
          "priors",
          "exploration",
          "noise",
          "noise-alpha",
          "temperature",
          "batch",
          "memory",
          "seed",
          "evaluator",
          Settings.FILE,
          "name");

  private EnginePlayers() {}

  /** An empty source stands for the default evaluator. */
  static Player create(
      String source,
      PlayerOptions options,
      EvaluatorPath path,
      CalibrationOption calibration,
      SessionPlayers sessions) {
    Optional<Level> level = options.smallNumber("level").map(Level::of);
    Optional<Integer> rating = options.smallNumber("rating");
    if (level.isPresent() || rating.isPresent()) {
      requireFixedStrength(level.isPresent() ? "a level" : "a rating", options);
    }
    if (options.has("model") && rating.isEmpty()) {
      throw new IllegalArgumentException("a model needs a rating");
    }
    // The options are read first, because building the engine may calibrate for seconds.
    Limits limits = limits(options);
    Optional<Double> loss = options.decimal("vary");
    if (loss.orElse(0.0) < 0) {
      throw new IllegalArgumentException("vary must be at least 0, not " + loss.get());
    }
    boolean ponders = options.choice("ponder", "on", "off").orElse(false);
    boolean inSession = options.choice("session", "on", "off").orElse(ponders);
    if (ponders && !inSession) {
      throw new IllegalArgumentException("ponder=on needs a session");
    }
    Optional<OpeningBook> book =
        options.text("book").map(file -> BookOption.load(file, calibration.board()));
    Optional<HumanModel> model = rating.map(known -> model(known, options, calibration.board()));
    Engine engine = engine(evaluator(source, options, path), options, calibration);
    if (level.isPresent()) {
      return book.map(level.get()::withBook).orElse(level.get()).player(engine);
    }
    if (model.isPresent()) {
      Player rated = model.get().player(engine, rating.orElseThrow());
      return book.map(known -> Players.withBook(rated, known, BookOption.DEFAULT_LOSS))
          .orElse(rated);
    }
    Player searching =
        inSession ? sessions.create(engine, limits, ponders) : Players.of(engine, limits);
    Player varied =
        loss.map(discs -> Players.varied(searching, engine, limits, discs)).orElse(searching);
    return book.map(known -> Players.withBook(varied, known, loss.orElse(BookOption.DEFAULT_LOSS)))
        .orElse(varied);
  }

  private static void requireFixedStrength(String what, PlayerOptions options) {
    if (options.has("level") && options.has("rating")) {
      throw new IllegalArgumentException("give a level or a rating, not both");
    }
    if (options.hasLimit() || options.has("exact") || options.has("confidence")) {
      throw new IllegalArgumentException(what + " has its own limits, and takes no others");
    }
    if (options.has("session") || options.has("ponder")) {
      throw new IllegalArgumentException(
          what + " keeps nothing between moves, so that its strength is fixed");
    }
    if (options.has("vary")) {
      throw new IllegalArgumentException(what + " varies its moves by itself, and takes no vary");
    }
  }

  /** The model that the options name, if it knows the rating and the board. */
  private static HumanModel model(int rating, PlayerOptions options, BoardShape board) {
    HumanModel model =
        options.text("model").map(Path::of).map(ModelOption::load).orElseGet(HumanModel::bundled);
    Optional<String> fault = ModelOption.fault(model, rating, board);
    if (fault.isPresent()) {
      throw new IllegalArgumentException(fault.get());
    }
    return model;
  }

  private static Engine engine(
      Optional<Evaluator> evaluator, PlayerOptions options, CalibrationOption calibration) {
    Engine.Builder builder = Engine.builder();

    Algorithm algorithm =
        options.text("algorithm").map(Algorithms::named).orElse(Algorithm.iterativeDeepening());
    builder.algorithm(monteCarlo(options).applyTo(algorithm));
    if (options.choice("priors", "equal", "own").orElse(false)) {
      if (evaluator.isEmpty() || !algorithm.equals(Algorithm.mcts())) {
        throw new IllegalArgumentException("priors=equal needs an evaluator and algorithm=mcts");
      }
      evaluator = evaluator.map(EqualPriors::new);
    }

    options.smallNumber("threads").ifPresent(builder::threads);
    options.smallNumber("memory").ifPresent(builder::memoryMegabytes);
    options.number("seed").ifPresent(builder::seed);
    options.choice("selective", "on", "off").ifPresent(builder::selective);
    // A player without a depth has a time, nodes, a level or the match's clock.
    boolean byTimeOrNodes = !options.has("depth") || options.has("time") || options.has("nodes");
    Boolean asked = options.choice("calibrate", "on", "off").orElse(null);
    evaluator.ifPresent(chosen -> calibration.apply(builder, chosen, asked, byTimeOrNodes));
    return evaluator.isPresent() ? builder.build() : calibration.readyByDefault(builder.build());
  }

  private static MonteCarloOptions monteCarlo(PlayerOptions options) {
    return new MonteCarloOptions(
        options.decimal("exploration").orElse(null),
        options.decimal("noise").orElse(null),
        options.decimal("noise-alpha").orElse(null),
        options.decimal("temperature").orElse(null),
        options.smallNumber("batch").orElse(null));
  }

  private static Limits limits(PlayerOptions options) {
    Limits limits = options.smallNumber("depth").map(Limits::depth).orElse(Limits.none());
    limits = options.number("nodes").map(limits::withNodes).orElse(limits);
    limits = options.time("time").map(limits::withTime).orElse(limits);
    limits = options.smallNumber("confidence").map(limits::withConfidence).orElse(limits);
    return options.smallNumber("exact").map(limits::withSolveFrom).orElse(limits);
  }

  private static Optional<Evaluator> evaluator(
      String source, PlayerOptions options, EvaluatorPath path) {
    Optional<String> named = options.text("evaluator");
    if (source.isEmpty() && named.isEmpty()) {
      options.requireKnown(OPTIONS.stream().filter(key -> !key.equals(Settings.FILE)).toList());
      return Optional.empty();
    }
    Evaluator found =
        source.isEmpty() ? path.find(named.get(), Optional.empty()) : find(source, named, path);
    return Optional.of(options.applyTo(found, OPTIONS));
  }

  /** A name that is unknown may have been meant for another kind of player. */
  private static Evaluator find(String source, Optional<String> named, EvaluatorPath path) {
    try {
      return path.find(source, named);
    } catch (IllegalArgumentException e) {
      if (named.isPresent() || EvaluatorPath.isJarOrClassFolder(source)) {
        throw e;
      }
      String others =
          "random, worst, corner-best, corner-side-best, level=N, rating=N, gtp:..., nboard:...";
      throw new IllegalArgumentException(e.getMessage() + "; other players: " + others, e);
    }
  }
}
