package io.github.othello4j.cli.player;

import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.PlayerProvider;
import io.github.othello4j.search.match.Players;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Finds whole players in a user's jars. */
final class GuestPlayers {
  private static final List<String> OPTIONS = List.of("player", "timeout", "name");
  private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);

  private GuestPlayers() {}

  /** The player in a jar, or of a name on the path; nothing if an evaluator is meant. */
  static Optional<Player> find(String source, PlayerOptions options, EvaluatorPath path) {
    if (source.isEmpty() || options.has("evaluator")) {
      return Optional.empty();
    }
    Optional<PlayerProvider> provider =
        EvaluatorPath.isJarOrClassFolder(source)
            ? inJar(EvaluatorPath.of(Path.of(source)), options.text("player"))
            : onPath(source, path);
    if (provider.isPresent()) {
      options.requireKnown(OPTIONS);
    }
    return provider.map(
        found ->
            Players.guest(
                found.name(), found::create, options.time("timeout").orElse(DEFAULT_TIMEOUT)));
  }

  private static Optional<PlayerProvider> inJar(EvaluatorPath jar, Optional<String> name) {
    List<PlayerProvider> all = jar.players();
    if (name.isEmpty() && all.isEmpty()) {
      return Optional.empty();
    }
    List<PlayerProvider> chosen = name.map(wanted -> named(wanted, all)).orElse(all);
    List<String> names = all.stream().map(PlayerProvider::name).toList();
    if (name.isEmpty() && !jar.ownEvaluators().isEmpty()) {
      throw new IllegalArgumentException(
          "add player= and one of " + names + ", or evaluator= and one of " + jar.ownEvaluators());
    }
    if (chosen.size() != 1) {
      throw new IllegalArgumentException("player= must name one of its players, " + names);
    }
    return Optional.of(chosen.get(0));
  }

  private static Optional<PlayerProvider> onPath(String name, EvaluatorPath path) {
    List<PlayerProvider> chosen = named(name, path.players());
    if (chosen.size() > 1 || (chosen.size() == 1 && path.hasEvaluator(name))) {
      throw new IllegalArgumentException(
          "several players or evaluators have this name, so name the jar instead");
    }
    return chosen.stream().findAny();
  }

  private static List<PlayerProvider> named(String name, List<PlayerProvider> all) {
    return all.stream().filter(each -> each.name().equalsIgnoreCase(name)).toList();
  }
}
