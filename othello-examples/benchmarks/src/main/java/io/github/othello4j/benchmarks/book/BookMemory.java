package io.github.othello4j.benchmarks.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.book.OpeningBook;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Loads a large book in Edax's format and in this library's, and measures the heap that it keeps.
 * To bound the heap while it loads too, run it with {@code -Xmx} of 40 bytes a position.
 */
@Command(name = "BookMemory", showDefaultValues = true)
@SuppressWarnings("ByteBufferBackingArray") // The buffers are allocated here, at their exact sizes.
public final class BookMemory extends Measurement {
  private static final int TARGET_BYTES = 40;

  /** Two links and a leaf. The real books at hand average a little over one link. */
  private static final int MOVES = 3;

  /** Random games are all different by then. */
  private static final int MOST_EMPTIES = 44;

  @Option(names = "--positions", description = "How many, from random games.")
  private int positions = 10_000_000;

  BookMemory() {}

  /**
   * Measures, with about 75 bytes a position in temporary files.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new BookMemory().execute(args));
  }

  @Override
  public Integer call() throws IOException {
    Path file = Files.createTempFile("book-memory", ".book");
    try {
      writeEdaxBook(file);
      printHeader("Format", "Positions", "File, bytes each", "Heap, bytes each", "Loading, s");
      double edax = measureAndRewrite("Edax", file);
      double own = measureAndRewrite("othello4j", file);
      return Math.max(edax, own) <= TARGET_BYTES ? 0 : 1;
    } finally {
      Files.delete(file);
    }
  }

  private double measureAndRewrite(String format, Path file) throws IOException {
    long before = usedHeap();
    long start = System.nanoTime();
    OpeningBook book = OpeningBook.load(file);
    double seconds = (System.nanoTime() - start) / 1e9;
    double bytes = (double) (usedHeap() - before) / book.size();
    double onDisk = (double) Files.size(file) / book.size();
    printLine("| %s | %,d | %.1f | %.1f | %.1f |", format, book.size(), onDisk, bytes, seconds);
    book.save(file);
    return bytes;
  }

  private static long usedHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private void writeEdaxBook(Path file) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      ByteBuffer header = buffer(42).put("XADEKOOB".getBytes(US_ASCII)).put((byte) 4);
      out.write(header.putInt(38, positions).array());
      Position position = Position.initial();
      for (int written = 0; written < positions; ) {
        position = position.legalSquares() == 0 ? Position.initial() : position;
        List<Move> legal = position.legalMoves();
        if (position.emptyCount() <= MOST_EMPTIES) {
          out.write(edaxRecord(position, legal.subList(0, Math.min(MOVES, legal.size()))));
          written++;
        }
        position = position.play(legal.get(random.nextInt(legal.size())));
      }
    }
  }

  private static byte[] edaxRecord(Position position, List<Move> moves) {
    ByteBuffer record = buffer(40 + 2 * moves.size());
    record.putLong(position.mover()).putLong(position.opponent());
    record.position(38).put((byte) (moves.size() - 1)).put((byte) 21);
    moves.forEach(move -> record.put((byte) 0).put((byte) move.square().index()));
    return record.array();
  }

  private static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
