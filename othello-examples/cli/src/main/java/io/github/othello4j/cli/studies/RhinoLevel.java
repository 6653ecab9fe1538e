package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.player.OpenPlayer;
import io.github.othello4j.cli.player.PlayerSpec;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** GRhino's settings, without book, that stand in for the bands of the report's opponent. */
enum RhinoLevel {
  EASY(1, 4),
  MODERATE(4, 8),
  STRONG(8, 16);

  private static final String PROGRAM = "gtp-rhino";

  private final int depth;
  private final int solveFrom;

  RhinoLevel(int depth, int solveFrom) {
    this.depth = depth;
    this.solveFrom = solveFrom;
  }

  /** The program, if it is on the path or where Debian puts it. */
  static Optional<Path> find() {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    return Stream.concat(Stream.of(path.split(File.pathSeparator, -1)), Stream.of("/usr/games"))
        .filter(folder -> !folder.isEmpty())
        .map(folder -> new File(folder, PROGRAM))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .findFirst();
  }

  /** The same search for an engine of ours. */
  StudyLimits searchLimits() {
    return new StudyLimits(depth, null, solveFrom);
  }

  OpenPlayer open(Path program) {
    return PlayerSpec.parse(
            "gtp:\"%s\" -b 0 -m %s -e %s -w %s,timeout=300s"
                .formatted(program, depth, solveFrom, solveFrom))
        .open();
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
