package io.github.othello4j.search.internal.table;

import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.search.internal.limits.SearchControl;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The memory that searches share. When it is short, a session or a timed search takes less. Any
 * other search waits its turn, because its result must not depend on other searches.
 */
public final class MemoryBudget {
  /** That of all searches in this JVM. */
  public static final MemoryBudget HALF_HEAP = new MemoryBudget(Platform.maxMemory() / 2);

  /** Granted even when the budget is spent: a search needs some table, and a tree one page. */
  public static final long MIN_BYTES = 64 << 10;

  private final long total;

  /** The shares of sessions, which may be idle and may never be closed. */
  private final Set<Share> lasting = new HashSet<>();

  /** The other shares above the minimum. These come back, so they are worth waiting for. */
  private final Set<Share> running = new HashSet<>();

  private final List<Share> queue = new ArrayList<>();
  private long taken;
  private long turns;

  public MemoryBudget(long total) {
    this.total = total;
  }

  /** An empty share. One with an owner is lasting, and comes back when that is collected. */
  public Share newShare(@Nullable Object owner) {
    return new Share(owner);
  }

  /** The bytes of all shares. */
  public synchronized long taken() {
    return taken;
  }

  /** A number that changes as long as any search that holds memory gets on. */
  synchronized long progress() {
    long sum = turns;
    for (Share share : running) {
      sum += share.search == null ? 0 : share.search.nodes();
    }
    return sum;
  }

  /** At most half of what is left, and a power of two if less so that pooled arrays fit again. */
  private long portion(long wanted, long left) {
    long most = Math.max(MIN_BYTES, left / 2);
    return wanted <= most ? wanted : Long.highestOneBit(most);
  }

  private void dropAbandoned() {
    for (Share share : new ArrayList<>(lasting)) {
      if (share.owner != null && share.owner.get() == null) {
        share.set(0);
      }
    }
  }

  /** One workspace's part. The budget's lock guards its fields. */
  public final class Share {
    private final @Nullable WeakReference<Object> owner;
    private @Nullable SearchControl search;
    private long bytes;

    /** What it is in the queue for. */
    private long claim;

    private Share(@Nullable Object owner) {
      this.owner = owner == null ? null : new WeakReference<>(owner);
    }

    /** Makes this share what a search wants, or less, and returns it. It may wait. */
    public long take(long wanted, SearchControl control) {
      if (wanted <= MIN_BYTES) {
        set(wanted);
        return wanted;
      }
      synchronized (MemoryBudget.this) {
        search = control;
      }
      if (owner != null || !control.mayWait()) {
        return takeWhatIsLeft(wanted);
      }
      enqueue(Math.min(wanted, total));
      if (!Platform.isTeaVm()) {
        MemoryWait.await(MemoryBudget.this, this, control);
      }
      return leaveQueue(control.isStopped());
    }

    /** It leaves what the first in the queue needs, or that might never get its turn. */
    private long takeWhatIsLeft(long wanted) {
      synchronized (MemoryBudget.this) {
        if (wanted > (total - taken + bytes) / 2) {
          dropAbandoned();
        }
        set(portion(wanted, total - taken + bytes - (queue.isEmpty() ? 0 : queue.get(0).claim)));
        return bytes;
      }
    }

    private void enqueue(long wanted) {
      synchronized (MemoryBudget.this) {
        set(0);
        claim = wanted;
        queue.add(this);
        if (taken + claim > total) {
          dropAbandoned();
        }
      }
    }

    /**
     * Whether there is room for this claim and those ahead of it. Idle sessions may hold the whole
     * budget for ever, so running searches can always have a quarter of it, and one can always run.
     */
    boolean hasTurn() {
      synchronized (MemoryBudget.this) {
        long ahead = 0;
        for (Share earlier : queue.subList(0, queue.indexOf(this))) {
          ahead += earlier.claim;
        }
        if (taken + ahead + claim <= total) {
          return true;
        }
        for (Share share : running) {
          ahead += share.bytes;
        }
        return ahead == 0 || ahead + claim <= total / 4;
      }
    }

    /** A search that goes ahead without room may overdraw the budget by half. */
    private long leaveQueue(boolean stopped) {
      synchronized (MemoryBudget.this) {
        queue.remove(this);
        turns++;
        long left = stopped ? 0 : total + total / 2 - taken;
        set(claim <= left ? claim : portion(claim, left));
        return bytes;
      }
    }

    boolean isRunning() {
      synchronized (MemoryBudget.this) {
        return running.contains(this);
      }
    }

    /** Makes this share a given size, however little is left. */
    public void set(long size) {
      synchronized (MemoryBudget.this) {
        taken += size - bytes;
        bytes = size;
        if (owner != null) {
          var unused = size == 0 ? lasting.remove(this) : lasting.add(this);
        } else if (size > MIN_BYTES ? running.add(this) : running.remove(this)) {
          if (!Platform.isTeaVm()) {
            MemoryWait.setHolding(this, size > MIN_BYTES);
          }
        }
      }
    }
  }
}
