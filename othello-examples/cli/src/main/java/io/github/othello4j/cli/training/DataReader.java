package io.github.othello4j.cli.training;

import io.github.othello4j.cli.input.GameInput;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.SkipBadOption;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mixin that reads shards and games as samples. */
class DataReader {
  /** Where samples go. */
  @FunctionalInterface
  interface Sink {
    void addAll(Iterable<Sample> samples) throws IOException;
  }

  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Mixin private SkipBadOption bad = new SkipBadOption();

  @Mixin private InputOptions input = new InputOptions();

  private long unusableGames;

  /** The files in order, each folder replaced by the shards anywhere under it, by name. */
  List<Path> files(List<Path> data) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path path : data) {
      files.addAll(Files.isDirectory(path) ? shardsUnder(path) : List.of(path));
    }
    return files;
  }

  /** Adds the samples on a board: those of a shard, or of the finished games in any other file. */
  void read(Path file, BoardShape board, Sink samples) throws IOException {
    if (SampleReader.isShard(file)) {
      try (SampleReader shard = SampleReader.open(file)) {
        for (Optional<Sample> sample = shard.read(); sample.isPresent(); sample = shard.read()) {
          BoardShape found = sample.get().position().shape();
          if (!found.equals(board)) {
            throw new IOException(
                file
                    + " has samples on the board "
                    + found
                    + ", not "
                    + board
                    + ": see --board and --anti");
          }
          samples.addAll(List.of(sample.get()));
        }
      }
      return;
    }
    try (GameInput games = input.open(file)) {
      for (Optional<GameRecord> record = games.read(bad);
          record.isPresent();
          record = games.read(bad)) {
        Game game = record.get().game();
        List<Sample> labelled =
            game.start().shape().equals(board) ? Sample.ofRecord(record.get()) : List.of();
        unusableGames += labelled.isEmpty() ? 1 : 0;
        samples.addAll(labelled);
      }
    }
  }

  /**
   * Says how many of the games that were read gave no samples, with {@code others} that a trainer
   * left out.
   */
  void reportLeftOut(BoardShape board, long others, PrintWriter out) {
    if (unusableGames + others > 0) {
      out.printf(
          Locale.ROOT,
          "Left out %,d games that are unfinished or not %s.%n",
          unusableGames + others,
          board);
    }
    if (bad.skipped() > 0) {
      out.printf(Locale.ROOT, "Skipped %,d damaged games.%n", bad.skipped());
    }
  }

  private List<Path> shardsUnder(Path folder) throws IOException {
    try (Stream<Path> within = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> shards =
          within.filter(file -> file.toString().endsWith(".samples")).sorted().toList();
      if (shards.isEmpty()) {
        throw new ParameterException(
            command.commandLine(), folder + " holds no shards; name files of games one by one");
      }
      return shards;
    }
  }
}
