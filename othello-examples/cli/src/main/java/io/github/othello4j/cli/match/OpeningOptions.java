package io.github.othello4j.cli.match;

import io.github.othello4j.cli.input.GameInput;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.match.Openings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The mixin that says where the games of a match begin. */
final class OpeningOptions {
  @Option(
      names = "--openings",
      paramLabel = "FROM",
      description =
          "balanced (the default), start, or a file of games or positions in any format, from"
              + " which the seed draws.")
  private String source = "balanced";

  @Option(
      names = "--opening-moves",
      paramLabel = "N",
      description = "Use only the first N moves of each game in that file.")
  private @Nullable Integer moves;

  @Option(names = "--in-order", description = "Take that file's openings in order.")
  private boolean inOrder;

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private InputOptions input = new InputOptions();

  Position start() {
    return board.start();
  }

  Openings openings() throws IOException {
    boolean balanced = source.equals("balanced");
    if (balanced || source.equals("start")) {
      if (moves != null || inOrder || input.isGiven()) {
        throw new IllegalArgumentException(
            "--opening-moves, --in-order, --to-move, --charset and --numbers need a file in --openings");
      }
      return balanced ? Openings.balanced(start()) : Openings.of(List.of(Game.from(start())));
    }
    if (moves != null && moves < 0) {
      throw new IllegalArgumentException("--opening-moves must not be negative, but is " + moves);
    }
    List<Game> games = read(Path.of(source));
    return inOrder ? Openings.of(games) : Openings.shuffled(games);
  }

  /** An opening that comes again is left out, since it would only repeat games. */
  private List<Game> read(Path file) throws IOException {
    Set<Game> games = new LinkedHashSet<>();
    try (GameInput reader = input.open(file)) {
      long number = 0;
      for (GameRecord record : reader) {
        number++;
        Game game = board.applyTo(record).game();
        Game opening = moves == null ? game : beginning(game, moves);
        if (opening.position().isOver()) {
          throw new IllegalArgumentException(
              "%s, record %s is a finished game: cut games short with --opening-moves"
                  .formatted(file, number));
        }
        games.add(opening);
      }
    }
    if (games.isEmpty()) {
      throw new IllegalArgumentException(file + " holds no opening");
    }
    return List.copyOf(games);
  }

  private static Game beginning(Game game, int discs) {
    Game opening = Game.from(game.start());
    for (Move move : game.moves().stream().filter(each -> !each.isPass()).limit(discs).toList()) {
      opening = opening.playRecorded(move);
    }
    return opening;
  }
}
