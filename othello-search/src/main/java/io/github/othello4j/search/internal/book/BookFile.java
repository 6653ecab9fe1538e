package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.internal.io.BoardBytes;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/**
 * This library's book file: a container with the number of positions and the board, then containers
 * of entries. They are small, so that loading needs little more memory than the book.
 */
public final class BookFile {
  /** What errors say that a file should be. */
  public static final String DESCRIPTION = "an opening book";

  private static final int BLOCK_BYTES = 1 << 16;

  /** The first version that names its board. The ordinary game's books are still written as 1. */
  private static final int ANY_BOARD = 2;

  private record Header(int positions, BoardShape board) {}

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
    Header header = next(in, source, BookFile::readHeader);
    int left = header.positions();
    BookTable.Builder table = new BookTable.Builder(header.board());
    while (left > 0) {
      if (!FileContainer.BOOK.comesNext(in)) {
        throw FileContainer.damaged(source, left + " of its positions are missing");
      }
      left -= next(in, source, (content, version) -> readBlock(content, header.board(), table));
    }
    if (left < 0) {
      throw FileContainer.damaged(source, "it has more positions than its header says");
    }
    FileContainer.requireEnd(in, source);
    return table.build();
  }

  public static void write(BookTable table, OutputStream out) throws IOException {
    int version = table.board().equals(BoardShape.STANDARD) ? 1 : ANY_BOARD;
    ByteBuffer header = FileContainer.buffer(Integer.BYTES + BoardBytes.SIZE).putInt(table.size());
    if (version >= ANY_BOARD) {
      BoardBytes.put(table.board(), header);
    }
    FileContainer.BOOK.write(header, version, out);
    ByteBuffer block = FileContainer.buffer(BLOCK_BYTES);
    table.forEach(
        entry -> {
          if (block.remaining() < EntryCodec.MAX_BYTES) {
            FileContainer.BOOK.write(block, version, out);
            Backports.clear(block);
          }
          EntryCodec.write(entry, block);
        });
    if (block.position() > 0) {
      FileContainer.BOOK.write(block, version, out);
    }
  }

  private static <T> T next(InputStream in, String source, FileContainer.Decoder<T> decoder)
      throws IOException {
    return FileContainer.next(in, source, DESCRIPTION).decode(FileContainer.BOOK, decoder);
  }

  private static Header readHeader(ByteBuffer in, int version) {
    return new Header(in.getInt(), version < ANY_BOARD ? BoardShape.STANDARD : BoardBytes.get(in));
  }

  private static int readBlock(ByteBuffer block, BoardShape board, BookTable.Builder table) {
    int count = 0;
    for (; block.hasRemaining(); count++) {
      BookEntry read = EntryCodec.read(block, board);
      table.add(BookEntry.checked(read.key(), read.score(), read.depth(), read.edges()));
    }
    return count;
  }
}
