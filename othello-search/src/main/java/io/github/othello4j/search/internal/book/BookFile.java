package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/**
 * This library's book file: a container with the number of positions, then containers of entries.
 * They are small, so that loading needs little more memory than the book.
 */
public final class BookFile {
  /** What errors say that a file should be. */
  public static final String DESCRIPTION = "an opening book";

  private static final int BLOCK_BYTES = 1 << 16;

  private BookFile() {}

  /** Reads a book of this library, Edax or Egaroucid to its end. {@code source} names it. */
  public static BookTable read(InputStream stream, String source) throws IOException {
    InputStream in = new BufferedInputStream(stream, BLOCK_BYTES);
    RecordInput records = new RecordInput(in, source);
    if (records.skip(EdaxBook.MAGIC)) {
      return EdaxBook.read(records);
    }
    if (records.skip(EgaroucidBook.MAGIC)) {
      return EgaroucidBook.read(records);
    }
    if (!FileContainer.BOOK.comesNext(in)) {
      throw new IOException(source + " is not " + DESCRIPTION + " of othello4j, Edax or Egaroucid");
    }
    return readContainers(in, source);
  }

  private static BookTable readContainers(InputStream in, String source) throws IOException {
    int left = next(in, source, (content, version) -> content.getInt());
    BookTable.Builder table = new BookTable.Builder();
    while (left > 0) {
      if (!FileContainer.BOOK.comesNext(in)) {
        throw FileContainer.damaged(source, left + " of its positions are missing");
      }
      left -= next(in, source, (content, version) -> readBlock(content, table));
    }
    if (left < 0) {
      throw FileContainer.damaged(source, "it has more positions than its header says");
    }
    FileContainer.requireEnd(in, source);
    return table.build();
  }

  public static void write(BookTable table, OutputStream out) throws IOException {
    FileContainer.BOOK.write(FileContainer.buffer(Integer.BYTES).putInt(table.size()), out);
    ByteBuffer block = FileContainer.buffer(BLOCK_BYTES);
    table.forEach(
        entry -> {
          if (block.remaining() < EntryCodec.MAX_BYTES) {
            FileContainer.BOOK.write(block, out);
            Backports.clear(block);
          }
          EntryCodec.write(entry, block);
        });
    if (block.position() > 0) {
      FileContainer.BOOK.write(block, out);
    }
  }

  private static int next(InputStream in, String source, FileContainer.Decoder<Integer> decoder)
      throws IOException {
    return FileContainer.next(in, source, DESCRIPTION).decode(FileContainer.BOOK, decoder);
  }

  private static int readBlock(ByteBuffer block, BookTable.Builder table) {
    int count = 0;
    for (; block.hasRemaining(); count++) {
      BookEntry read = EntryCodec.read(block);
      BookKey key = read.key();
      table.add(
          BookEntry.checked(key.mover(), key.opponent(), read.score(), read.depth(), read.edges()));
    }
    return count;
  }
}
