package io.github.othello4j.cli.training;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.output.ErrorMessages;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.core.io.SafeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code othello samples}. */
@Command(
    name = "samples",
    description = {
      "Export labelled positions for NumPy, or as a table.",
      "",
      "Each has mover and opponent (bitboards, a1 is bit 0), side (0 Black, 1 White), value (discs"
          + " for the mover), best_move (0 to 63) and, after MCTS, visit shares. A position of a"
          + " game record gets the final margin and the move played.",
      ""
    },
    footer = {
      "  othello samples games -o games.npz",
      "  othello samples WTH_2024.wtb played.ggf -o positions.csv"
    })
public final class SamplesCommand extends BaseCommand {
  @Mixin private DataFiles data = new DataFiles();
  @Mixin private BoardOptions board = new BoardOptions();

  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "A .npz or .csv file, replaced once all is written.")
  private Path output;

  SamplesCommand() {}

  @Override
  public Integer call() throws IOException {
    checkOutput();
    List<Path> files = data.files();
    Path spool = Files.createTempFile(output.toAbsolutePath().getParent(), ".samples", ".tmp");
    try (SampleSpool samples = new SampleSpool(spool)) {
      read(files, samples);
      if (samples.size() == 0) {
        throw new IOException(
            "there are no samples: a game must be finished, on the " + board.shape() + " board");
      }
      export(samples);
      data.reportLeftOut(board.shape(), 0, out());
      String shares = samples.hasVisitShares() ? " with visit shares" : "";
      printLine("Saved %,d samples%s in %s", samples.size(), shares, output);
    } finally {
      Files.deleteIfExists(spool);
    }
    return 0;
  }

  private void export(SampleSpool samples) throws IOException {
    try {
      SafeFiles.write(
          output,
          writes(".csv")
              ? out -> CsvExport.write(samples, board.shape(), out)
              : out -> NpzExport.write(samples, board.shape(), out));
    } catch (IOException e) {
      throw new IOException(output + " could not be written: " + ErrorMessages.describe(e), e);
    }
  }

  private boolean writes(String extension) {
    return output.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }

  private void checkOutput() throws IOException {
    boolean csv = writes(".csv");
    if (!csv && !writes(".npz")) {
      throw usageError(output + ": the name must end in .npz or .csv");
    }
    OutputFiles.check(output, csv ? ".csv" : ".npz");
    if (csv
        && Files.isRegularFile(output)
        && Files.size(output) > 0
        && !CsvExport.isExport(output)) {
      throw new IOException(
          "--output would replace " + output + ", which is not a table of samples");
    }
  }

  private void read(List<Path> files, SampleSpool samples) throws IOException {
    try (Progress progress = Progress.start("Files", files.size(), err())) {
      for (Path file : files) {
        data.read(file, board.shape(), samples);
        progress.step();
      }
    }
    samples.finish();
  }
}
