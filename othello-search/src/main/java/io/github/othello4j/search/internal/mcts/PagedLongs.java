package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.internal.Platform;
import java.util.concurrent.atomic.AtomicLongArray;

/** Atomic longs, allocated a page at a time. TeaVM has one thread, and gets plain arrays. */
final class PagedLongs {
  private static final int PAGE_BITS = 12;
  static final int PAGE_SIZE = 1 << PAGE_BITS;

  /** Each is an {@link AtomicLongArray}, or under TeaVM a {@code long[]}. */
  private final Object[] pages;

  PagedLongs(int pageCount) {
    pages = new Object[pageCount];
  }

  /** Adds a page of zeros. Publish it by a later {@link #setRelease}. */
  void allocate(int page) {
    if (Platform.isTeaVm()) {
      pages[page] = new long[PAGE_SIZE];
    } else {
      pages[page] = new AtomicLongArray(PAGE_SIZE);
    }
  }

  long get(int index) {
    if (Platform.isTeaVm()) {
      return ((long[]) page(index))[slot(index)];
    }
    return ((AtomicLongArray) page(index)).get(slot(index));
  }

  void setRelease(int index, long value) {
    if (Platform.isTeaVm()) {
      ((long[]) page(index))[slot(index)] = value;
    } else {
      ((AtomicLongArray) page(index)).lazySet(slot(index), value);
    }
  }

  long getAndAdd(int index, long more) {
    if (Platform.isTeaVm()) {
      long old = get(index);
      setRelease(index, old + more);
      return old;
    }
    return ((AtomicLongArray) page(index)).getAndAdd(slot(index), more);
  }

  /** Does nothing if another thread has changed the value since it was read. */
  void compareAndSet(int index, long expected, long value) {
    if (Platform.isTeaVm()) {
      setRelease(index, value);
    } else {
      ((AtomicLongArray) page(index)).compareAndSet(slot(index), expected, value);
    }
  }

  private Object page(int index) {
    return pages[index >>> PAGE_BITS];
  }

  private static int slot(int index) {
    return index & (PAGE_SIZE - 1);
  }
}
