package io.github.othello4j.cli.studies;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin that says which of GRhino's settings to play, and how often. */
final class RhinoOptions {
  @Option(
      names = "--grhino",
      paramLabel = "SETTING",
      description = "Only easy, moderate or strong. May be repeated.")
  private Set<RhinoLevel> settings = EnumSet.noneOf(RhinoLevel.class);

  @Option(names = "--no-grhino", description = "Play only against random moves.")
  private boolean none;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Against easy and moderate GRhino (default: 50; 400 with --full).")
  private @Nullable Integer games;

  @Option(
      names = "--strong-games",
      paramLabel = "N",
      description = "Against strong GRhino, which is slow (default: 4; 100 with --full).")
  private @Nullable Integer strongGames;

  /** The number of games against each chosen setting, weakest first. */
  Map<RhinoLevel, Integer> games(Study study) {
    int usual = study.games("--games", games, 50, 400);
    int strong = study.games("--strong-games", strongGames, 4, 100);
    Map<RhinoLevel, Integer> counts = new TreeMap<>();
    for (RhinoLevel rhino : RhinoLevel.values()) {
      if (!none && (settings.isEmpty() || settings.contains(rhino))) {
        counts.put(rhino, rhino == RhinoLevel.STRONG ? strong : usual);
      }
    }
    return counts;
  }
}
