package io.github.othello4j.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.SkipBadOption;
import io.github.othello4j.cli.output.Backups;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello convert}. */
@Command(
    name = "convert",
    description = "Rewrite games and positions in another format.",
    footer = {
      "  othello convert WTH_2024.wtb --to transcript",
      "  othello convert club.pgn server.ggf -o all.csv --skip-bad",
      "  othello convert boards.txt --to-move white --to obf"
    })
public final class ConvertCommand extends BaseCommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description =
          "Text with moves or boards, CSV, GGF, PGN, SGF, WTHOR, OBF, JSON, c x y triples or"
              + " 64-digit boards, also in zip, gzip or bzip2; the content tells which. - is"
              + " standard input.")
  List<Path> files = List.of();

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description =
          "transcript, csv, ggf, pgn, obf, triples or digits. Default: what the output's"
              + " extension says, or transcript on standard output.")
  @Nullable String to;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Replace this file once all is converted. Default: standard output.")
  @Nullable Path output;

  @Mixin private SkipBadOption bad = new SkipBadOption();

  @Mixin private InputOptions input = new InputOptions();

  @Option(
      names = "--every-position",
      description = "Write each position of a game as a record of its own, with the game's result.")
  boolean everyPosition;

  ConvertCommand() {}

  @Override
  public Integer call() throws IOException {
    GameFormat format = format();
    try (Conversion conversion = new Conversion(files, format, input, bad, everyPosition)) {
      if (output == null) {
        print(format, conversion);
      } else {
        replace(output, format, conversion);
      }
      report(format, conversion);
      return 0;
    }
  }

  /** An input may hold more than is read from it, so one that is replaced is kept as a backup. */
  private void replace(Path file, GameFormat format, Conversion conversion) throws IOException {
    OutputFiles.checkWritable(file);
    Backups.Replacement write = () -> GameWriter.write(file, format, () -> conversion);
    if (Files.isRegularFile(file) && (isInput(file) || OutputFiles.holdsComputedWork(file))) {
      Backups.replace(file, write, backup -> true, err());
    } else {
      write.run();
    }
  }

  private boolean isInput(Path file) throws IOException {
    for (Path source : files) {
      if (Files.exists(file) && Files.exists(source) && Files.isSameFile(source, file)) {
        return true;
      }
    }
    return false;
  }

  private GameFormat format() {
    List<GameFormat> writable = GameFormat.all().stream().filter(GameFormat::isWritable).toList();
    String choices = writable.stream().map(GameFormat::toString).collect(Collectors.joining(", "));
    if (to != null) {
      return writable.stream()
          .filter(format -> format.toString().equalsIgnoreCase(to))
          .findAny()
          .orElseThrow(() -> usageError("cannot write " + to + ": --to takes " + choices));
    }
    if (output == null) {
      return GameFormat.TRANSCRIPT;
    }
    return GameFormat.forFileName(output)
        .filter(writable::contains)
        .orElseThrow(() -> usageError("give the format of " + output + " with --to: " + choices));
  }

  /** Writes UTF-8 whatever the locale, so that a redirected output equals a written file. */
  private static void print(GameFormat format, Conversion conversion) throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(System.out, UTF_8));
    try {
      GameWriter.write(text, format, () -> conversion);
    } finally {
      text.flush();
    }
  }

  private void report(GameFormat format, Conversion conversion) {
    if (!conversion.omitted().isEmpty()) {
      err()
          .println("othello: " + format + " leaves out " + String.join(", ", conversion.omitted()));
    }
    if (bad.isGiven() || output != null || conversion.written() == 0) {
      String skipped = bad.isGiven() ? ", " + bad.skipped() + " skipped" : "";
      err().println("othello: " + conversion.written() + " written" + skipped);
    }
  }
}
