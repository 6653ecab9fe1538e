package io.github.othello4j.cli.training;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.samples.Sample;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes samples as a table, with the names and the numbers of {@link NpzExport}'s arrays. */
final class CsvExport {
  private static final String HEADER = "mover,opponent,side,value,best_move";

  private CsvExport() {}

  /** Whether a file begins like one of these. */
  static boolean isExport(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEADER.length()), US_ASCII).equals(HEADER);
    }
  }

  /** Closes the stream. */
  static void write(SampleSpool samples, BoardShape board, OutputStream out) throws IOException {
    boolean withShares = samples.hasVisitShares();
    boolean standard = board.equals(BoardShape.STANDARD);
    String end =
        standard
            ? "\n"
            : "," + Long.toUnsignedString(board.squares()) + (board.isAnti() ? ",1\n" : ",0\n");
    try (Writer text = new OutputStreamWriter(out, US_ASCII)) {
      text.write(HEADER);
      if (withShares) {
        for (Square square : Square.values()) {
          text.write(",visit_share_" + square);
        }
      }
      text.write(standard ? "\n" : ",board,anti\n");
      samples.forEach(sample -> text.write(row(sample, withShares) + end));
    }
  }

  private static String row(Sample sample, boolean withShares) {
    StringBuilder row = new StringBuilder(Long.toUnsignedString(sample.position().mover()));
    row.append(',').append(Long.toUnsignedString(sample.position().opponent()));
    row.append(',').append(NpzExport.side(sample));
    row.append(',').append(sample.value());
    row.append(',').append(sample.bestMove().square().index());
    if (withShares) {
      for (double share : sample.visitShares().orElseGet(() -> new double[64])) {
        row.append(',').append(share == 0 ? "0" : Float.toString((float) share));
      }
    }
    return row.toString();
  }
}
