package io.github.othello4j.cli.training;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.samples.Sample;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDateTime;
import java.util.function.BiConsumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes samples as NumPy's {@code .npz}: a zip file with a {@code .npy} entry for each array. */
final class NpzExport {
  /** The magic string and version 1.0. */
  private static final String NPY_MAGIC = "\u0093NUMPY\1\0";

  /** With the magic string and its own length it fills 128 bytes, which aligns the data. */
  private static final int HEADER_CHARS = 118;

  /** A fixed time, so that the same samples give the same bytes. */
  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private static final int MAX_ROW_BYTES = 64 * Float.BYTES;
  private static final double[] NO_SHARES = new double[64];

  private final SampleSpool samples;
  private final ZipOutputStream zip;
  private final byte[] bytes = new byte[1 << 16];
  private final ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);

  private NpzExport(SampleSpool samples, ZipOutputStream zip) {
    this.samples = samples;
    this.zip = zip;
  }

  /** Closes the stream. */
  static void write(SampleSpool samples, BoardShape board, OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.BEST_SPEED);
      new NpzExport(samples, zip).writeArrays(board);
    }
  }

  /** 0 for Black and 1 for White. */
  static byte side(Sample sample) {
    return (byte) (sample.position().sideToMove() == Side.BLACK ? 0 : 1);
  }

  private void writeArrays(BoardShape board) throws IOException {
    array("mover", "<u8", "", (sample, row) -> row.putLong(sample.position().mover()));
    array("opponent", "<u8", "", (sample, row) -> row.putLong(sample.position().opponent()));
    array("side", "|u1", "", (sample, row) -> row.put(side(sample)));
    array("value", "<f4", "", (sample, row) -> row.putFloat((float) sample.value()));
    array(
        "best_move",
        "|u1",
        "",
        (sample, row) -> row.put((byte) sample.bestMove().square().index()));
    if (samples.hasVisitShares()) {
      array("visit_shares", "<f4", " 64", NpzExport::putShares);
    }
    if (!board.equals(BoardShape.STANDARD)) {
      array("board", "<u8", "", (sample, row) -> row.putLong(board.squares()));
      array("anti", "|u1", "", (sample, row) -> row.put((byte) (board.isAnti() ? 1 : 0)));
    }
  }

  private static void putShares(Sample sample, ByteBuffer row) {
    for (double share : sample.visitShares().orElse(NO_SHARES)) {
      row.putFloat((float) share);
    }
  }

  private void array(String name, String type, String columns, BiConsumer<Sample, ByteBuffer> row)
      throws IOException {
    ZipEntry entry = new ZipEntry(name + ".npy");
    entry.setTimeLocal(ENTRY_TIME);
    zip.putNextEntry(entry);
    String shape = "(" + samples.size() + "," + columns + ")";
    String header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': " + shape + ", }";
    String padded = header + " ".repeat(HEADER_CHARS - 1 - header.length()) + "\n";
    buffer.put(NPY_MAGIC.getBytes(ISO_8859_1)).putShort((short) HEADER_CHARS);
    buffer.put(padded.getBytes(ISO_8859_1));
    samples.forEach(
        sample -> {
          if (buffer.remaining() < MAX_ROW_BYTES) {
            drain();
          }
          row.accept(sample, buffer);
        });
    drain();
    zip.closeEntry();
  }

  private void drain() throws IOException {
    zip.write(bytes, 0, buffer.position());
    buffer.clear();
  }
}
