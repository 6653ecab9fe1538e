package io.github.othello4j.search.internal.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;

/** Reads the little-endian records of another program's book, and says where it is damaged. */
final class RecordInput {
  private final InputStream in;
  private final String source;
  private long number;

  /** The stream must support marks. */
  RecordInput(InputStream in, String source) {
    this.in = in;
    this.source = source;
  }

  /** Whether some letters come next. They are consumed only if so. */
  boolean skip(String magic) throws IOException {
    in.mark(magic.length());
    if (magic.equals(new String(Backports.readNBytes(in, magic.length()), US_ASCII))) {
      return true;
    }
    in.reset();
    return false;
  }

  void requireVersion(String program, int version, int expected) throws IOException {
    if (version != expected) {
      throw new IOException(
          String.format(
              Locale.ROOT,
              "%s has version %s of %s's format, and only %s can be read",
              source,
              version,
              program,
              expected));
    }
  }

  ByteBuffer read(int length) throws IOException {
    byte[] bytes = Backports.readNBytes(in, length);
    if (bytes.length < length) {
      throw damaged("it is cut short");
    }
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Reads records to the end of the file, which must have at least a count of them. */
  BookTable readRecords(int count, RecordReader reader) throws IOException {
    BookTable.Builder table = new BookTable.Builder(BoardShape.STANDARD);
    try {
      Checks.inRange("the number of records", count, 0, Integer.MAX_VALUE);
      while (hasMore()) {
        number++;
        reader.readInto(table);
      }
    } catch (IllegalArgumentException e) {
      throw damaged(String.valueOf(e.getMessage()));
    }
    if (number < count) {
      throw FileContainer.damaged(
          source, "it is cut short, with " + number + " of its " + count + " records");
    }
    return table.build();
  }

  private boolean hasMore() throws IOException {
    in.mark(1);
    boolean more = in.read() >= 0;
    in.reset();
    return more;
  }

  private IOException damaged(String how) {
    String place = number == 0 ? "the header" : "record " + number;
    return FileContainer.damaged(source, "in " + place + ", " + how);
  }

  interface RecordReader {
    /** Throws IllegalArgumentException if the record is impossible. */
    void readInto(BookTable.Builder table) throws IOException;
  }
}
