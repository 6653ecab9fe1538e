package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Encoded entries, appended to small arrays so that growing never copies them. An entry's address
 * is its page times the page size, plus its offset. Any thread may read once writing has ended.
 */
final class EntryPages {
  private static final int PAGE_BYTES = 1 << 16;

  /** Addresses must fit an {@code int}. */
  private static final int MAX_PAGES = Integer.MAX_VALUE / PAGE_BYTES;

  private final List<ByteBuffer> pages = new ArrayList<>();
  private final ByteBuffer scratch = FileContainer.buffer(EntryCodec.MAX_BYTES);
  private int count;

  /** Of every entry. The bytes do not repeat it. */
  final BoardShape board;

  EntryPages(BoardShape board) {
    this.board = board;
  }

  /** Returns the entry's address. Throws IllegalStateException at 2 GB. */
  @SuppressWarnings("ByteBufferBackingArray") // It is allocated here, so its offset is 0.
  int append(BookEntry entry) {
    EntryCodec.write(entry, Backports.clear(scratch));
    if (pages.isEmpty() || pages.get(pages.size() - 1).remaining() <= scratch.position()) {
      if (pages.size() == MAX_PAGES) {
        throw new IllegalStateException("a book holds at most 2 GB, or about 80 million positions");
      }
      pages.add(FileContainer.buffer(PAGE_BYTES));
    }
    ByteBuffer page = pages.get(pages.size() - 1);
    int address = (pages.size() - 1) * PAGE_BYTES + page.position();
    page.put(scratch.array(), 0, scratch.position());
    count++;
    return address;
  }

  int count() {
    return count;
  }

  BookKey keyAt(int address) {
    return EntryCodec.readKey(bytesAt(address), board);
  }

  BookEntry entryAt(int address) {
    return EntryCodec.read(bytesAt(address), board);
  }

  /** Visits the entries in order, but not those that the visitor appends. */
  <E extends Exception> void forEach(Visitor<E> visitor) throws E {
    int left = count;
    for (int page = 0; left > 0; page++) {
      ByteBuffer in = bytesAt(page * PAGE_BYTES);
      for (; left > 0 && in.position() < pages.get(page).position(); left--) {
        visitor.visit(page * PAGE_BYTES + in.position(), EntryCodec.read(in, board));
      }
    }
  }

  @SuppressWarnings("ByteBufferBackingArray")
  private ByteBuffer bytesAt(int address) {
    ByteBuffer in = ByteBuffer.wrap(pages.get(address / PAGE_BYTES).array());
    Backports.position(in, address % PAGE_BYTES);
    return in.order(ByteOrder.LITTLE_ENDIAN);
  }

  interface Visitor<E extends Exception> {
    void visit(int address, BookEntry entry) throws E;
  }
}
