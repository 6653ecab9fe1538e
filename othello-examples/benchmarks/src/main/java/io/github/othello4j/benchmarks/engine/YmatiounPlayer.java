package io.github.othello4j.benchmarks.engine;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.match.Player;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.random.RandomGenerator;

/** The engine ymatioun/reversi with a time for each move, for one game at a time. */
final class YmatiounPlayer implements Player, AutoCloseable {
  private final Process process;
  private final PrintWriter commands;
  private final BufferedReader answers;
  private final Duration longest;

  /** It takes from half of the longest time to all of it. */
  YmatiounPlayer(Path program, Duration longest) throws IOException {
    this.process = new ProcessBuilder(program.toString()).redirectErrorStream(true).start();
    this.commands = new PrintWriter(process.outputWriter(US_ASCII), true);
    this.answers = process.inputReader(US_ASCII);
    this.longest = longest;
  }

  @Override
  public Move choose(Position position, RandomGenerator random) {
    // It knows only a clock, of which a move gets at most this share.
    double share = 1.8 / Math.max(4.8, position.emptyCount() - 27);
    commands.println("position fen " + position);
    commands.println("go time " + Math.round((double) longest.toMillis() / share));
    try {
      for (String line = answers.readLine(); line != null; line = answers.readLine()) {
        if (line.startsWith("bestmove ")) {
          return Move.of(Square.ofIndex(Integer.parseInt(line.split(" ", -1)[1])));
        }
      }
      throw new IOException("ymatioun ended without a move");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String name() {
    return "ymatioun";
  }

  @Override
  public void close() {
    process.destroy();
  }
}
