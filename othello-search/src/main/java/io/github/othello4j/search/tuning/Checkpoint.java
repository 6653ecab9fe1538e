package io.github.othello4j.search.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.internal.AtomicFiles;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rounds of an unfinished run, as text: a line of settings, a line for each round with its
 * error and its point, and a last line that shows the file to be whole.
 *
 * @param file null to keep none
 * @param settings all that decides the rounds, in one line
 */
record Checkpoint(@Nullable Path file, String settings) {
  private static final String HEAD = "O4J-TUNE 1 ";
  private static final String END = "end";

  /** The rounds that were saved, if any. */
  List<Round> read() throws IOException {
    List<Round> rounds = new ArrayList<>();
    if (file == null || !Files.exists(file)) {
      return rounds;
    }
    String[] lines = new String(Files.readAllBytes(file), UTF_8).trim().split("\\R", -1);
    if (lines.length < 3 || !lines[0].startsWith(HEAD) || !lines[lines.length - 1].equals(END)) {
      throw new IOException(file + " is damaged, or is no checkpoint of tuning");
    }
    if (!lines[0].equals(HEAD + settings)) {
      throw new IOException(
          file
              + " holds an unfinished run with other settings: resume that, or delete the file. It"
              + " was "
              + lines[0].substring(HEAD.length()));
    }
    try {
      for (int i = 1; i < lines.length - 1; i++) {
        double[] row = Arrays.stream(lines[i].split(" ")).mapToDouble(Double::valueOf).toArray();
        rounds.add(new Round(Arrays.copyOfRange(row, 1, row.length), row[0]));
      }
    } catch (NumberFormatException e) {
      throw new IOException(file + " is damaged: " + e.getMessage(), e);
    }
    if (rounds.stream().mapToInt(round -> round.point().length).distinct().count() > 1) {
      throw new IOException(file + " is damaged: its rows differ in length");
    }
    return rounds;
  }

  void write(List<Round> rounds) throws IOException, InterruptedException {
    if (file == null) {
      return;
    }
    StringBuilder text = new StringBuilder(HEAD).append(settings).append('\n');
    for (Round round : rounds) {
      text.append(round.error());
      Arrays.stream(round.point()).forEach(value -> text.append(' ').append(value));
      text.append('\n');
    }
    try {
      AtomicFiles.write(file, out -> out.write((text + END + "\n").getBytes(UTF_8)));
    } catch (ClosedByInterruptException e) {
      Thread.interrupted();
      throw new InterruptedException("tuning was interrupted");
    }
  }

  void delete() throws IOException {
    if (file != null) {
      Files.deleteIfExists(file);
    }
  }
}
