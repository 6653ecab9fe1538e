package io.github.othello4j.cli.player;

import io.github.othello4j.cli.options.CalibrationOption;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.LimitOptions;
import io.github.othello4j.cli.options.Quoting;
import io.github.othello4j.cli.protocol.ExternalEngine;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A player as the command line describes it: who plays, then options after commas. Immutable.
 *
 * <pre>{@code
 * try (OpenPlayer open = PlayerSpec.parse("heuristic,depth=6,exact=12").open()) {
 *   Match.builder().build().play(open.player(), Players.random());
 * }
 * }</pre>
 */
public final class PlayerSpec {
  private static final String DEFAULT_LIMIT = "depth=4";
  private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(1);

  private enum Kind {
    STRATEGY,
    ENGINE,
    GTP,
    NBOARD
  }

  private final String text;
  private final String head;
  private final Kind kind;
  private final PlayerOptions options;

  private PlayerSpec(String text) {
    List<String> items =
        Quoting.items(text.replaceFirst("(?i)^(level|rating)[ :-]?(?=[0-9])", "$1="));
    if (items.isEmpty()) {
      throw new IllegalArgumentException("it is empty");
    }
    boolean onlyOptions = items.get(0).matches("\\s*[A-Za-z-]+\\s*=.*");
    this.text = text;
    this.head = onlyOptions ? "" : items.get(0).strip();
    this.kind = kindOf(head);
    this.options = PlayerOptions.parse(items.subList(onlyOptions ? 0 : 1, items.size()));
    switch (kind) {
      case STRATEGY -> options.requireKnown(List.of("name"));
      case GTP -> options.requireKnown(List.of("timeout", "name"));
      case NBOARD -> options.requireKnown(List.of("depth", "timeout", "name"));
      case ENGINE -> {} // Its options depend on what is loaded.
    }
  }

  /**
   * {@return the player that a text describes, with nothing loaded or started yet}
   *
   * @param text such as {@code random}, {@code level=12}, {@code heuristic,depth=6}, {@code
   *     mine.jar,time=100ms}, {@code gtp:gtp-rhino -m 4} or {@code nboard:ntest x,depth=6}
   * @throws IllegalArgumentException if an option is repeated or without a value
   */
  public static PlayerSpec parse(String text) {
    return namingPlayerOnError(text, () -> new PlayerSpec(text.strip()));
  }

  /**
   * {@return the player, with only the built-in evaluators to choose from by name}
   *
   * @throws IllegalArgumentException as for {@link #open(EvaluatorPath, CalibrationOption,
   *     SessionPlayers)}
   */
  public OpenPlayer open() {
    return open(new EvaluatorPath(), new CalibrationOption(), SessionPlayers.OF_A_MATCH);
  }

  /**
   * {@return the player} An engine without a limit looks four moves ahead.
   *
   * @param evaluators where to look for an evaluator's name
   * @param calibration whether to calibrate, unless the player says
   * @param sessions makes the player, if it asks for a session
   * @throws IllegalArgumentException if a value is wrong, or the evaluator is unknown
   */
  public OpenPlayer open(
      EvaluatorPath evaluators, CalibrationOption calibration, SessionPlayers sessions) {
    return open(
        missingLimits(new LimitOptions(), Optional.empty()), evaluators, calibration, sessions);
  }

  /**
   * {@return the player for a match, with the limits that it does not give itself filled in}
   *
   * @param evaluators where to look for an evaluator's name
   * @param calibration whether to calibrate, unless the player says
   * @param shared the limits for all players
   * @param clockPerMove about what a move may take, if there is a clock; an engine then needs no
   *     other limit
   * @throws IllegalArgumentException if a value is wrong, or the evaluator is unknown
   */
  public OpenPlayer open(
      EvaluatorPath evaluators,
      CalibrationOption calibration,
      LimitOptions shared,
      Optional<Duration> clockPerMove) {
    return open(
        missingLimits(shared, clockPerMove), evaluators, calibration, SessionPlayers.OF_A_MATCH);
  }

  private OpenPlayer open(
      List<String> limits,
      EvaluatorPath evaluators,
      CalibrationOption calibration,
      SessionPlayers sessions) {
    Optional<Player> guest = namingPlayerOnError(text, () -> guest(evaluators));
    if (guest.isPresent()) {
      return new OpenPlayer(Players.named(options.text("name").orElse(text), guest.get()));
    }
    List<String> parts = new ArrayList<>(List.of(text));
    parts.addAll(limits);
    PlayerSpec complete = parse(String.join(",", parts));
    return namingPlayerOnError(
        text, () -> new OpenPlayer(complete.create(evaluators, calibration, sessions)));
  }

  private Optional<Player> guest(EvaluatorPath evaluators) {
    return kind == Kind.ENGINE
        ? GuestPlayers.find(Quoting.unquote(head), options, evaluators)
        : Optional.empty();
  }

  /** {@return the text that it was parsed from} */
  @Override
  public String toString() {
    return text;
  }

  private List<String> missingLimits(LimitOptions shared, Optional<Duration> clockPerMove) {
    List<String> added = new ArrayList<>();
    boolean searches = kind == Kind.ENGINE && !options.has("level") && !options.has("rating");
    if (kind == Kind.NBOARD && !options.hasLimit()) {
      Optional<Duration> perMove =
          Stream.concat(shared.time().stream(), clockPerMove.stream()).min(Duration::compareTo);
      shared
          .depth()
          .or(() -> perMove.map(PlayerSpec::nboardDepthFor))
          .ifPresent(depth -> added.add("depth=" + depth));
    }
    if (searches && !options.hasLimit()) {
      shared.depth().ifPresent(depth -> added.add("depth=" + depth));
      shared.nodes().ifPresent(nodes -> added.add("nodes=" + nodes));
      shared.time().ifPresent(time -> added.add("time=" + millis(time)));
      if (added.isEmpty() && clockPerMove.isEmpty()) {
        added.add(DEFAULT_LIMIT);
      }
    }
    if (searches && !options.has("exact")) {
      shared.solveFrom().ifPresent(empties -> added.add("exact=" + empties));
    }
    return added;
  }

  /**
   * NTest does not move without a depth, and with one ignores its clock. It takes about 2 ms a move
   * at depth 8, and e times as long for each two plies more. This depth leaves half the time spare.
   */
  private static int nboardDepthFor(Duration perMove) {
    double millis = 1e3 * perMove.toSeconds() + perMove.toNanosPart() / 1e6;
    return (int) Math.max(1, 8 + 2 * Math.log(millis / 4));
  }

  private Player create(
      EvaluatorPath evaluators, CalibrationOption calibration, SessionPlayers sessions) {
    String name = options.text("name").orElse(text);
    Duration timeout = options.time("timeout").orElse(DEFAULT_TIMEOUT);
    return switch (kind) {
      case STRATEGY -> Players.named(name, strategy(head).orElseThrow());
      case ENGINE ->
          Players.named(
              name,
              EnginePlayers.create(
                  Quoting.unquote(head), options, evaluators, calibration, sessions));
      case GTP -> ExternalEngine.gtp(name, command(), timeout);
      case NBOARD -> ExternalEngine.nboard(name, command(), timeout, externalDepth());
    };
  }

  private List<String> command() {
    List<String> words = Quoting.words(head.substring(head.indexOf(':') + 1));
    if (words.isEmpty()) {
      throw new IllegalArgumentException("a command must follow the colon");
    }
    return words;
  }

  private OptionalInt externalDepth() {
    Optional<Integer> depth = options.smallNumber("depth");
    if (depth.isPresent() && depth.get() < 1) {
      throw new IllegalArgumentException("depth must be at least 1, not " + depth.get());
    }
    return depth.map(OptionalInt::of).orElse(OptionalInt.empty());
  }

  private static Kind kindOf(String head) {
    String lower = head.toLowerCase(Locale.ROOT);
    if (lower.startsWith("gtp:")) {
      return Kind.GTP;
    }
    if (lower.startsWith("nboard:")) {
      return Kind.NBOARD;
    }
    return strategy(head).isPresent() ? Kind.STRATEGY : Kind.ENGINE;
  }

  private static Optional<Player> strategy(String name) {
    return Stream.of(
            Players.random(), Players.worst(), Players.cornerBest(), Players.cornerSideBest())
        .filter(player -> player.name().equalsIgnoreCase(name))
        .findAny();
  }

  private static String millis(Duration time) {
    return BigDecimal.valueOf(time.toNanos(), 6).stripTrailingZeros().toPlainString() + "ms";
  }

  private static <T> T namingPlayerOnError(String text, Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("the player '" + text + "': " + e.getMessage(), e);
    }
  }
}
