package io.github.othello4j.search.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MemoryBudgetTest {
  private static final long WANTED = 1 << 20;

  @Test
  @Timeout(60)
  void aShareComesBackWhenItsOwnerIsCollected() throws InterruptedException {
    Object owner = new Object();
    WeakReference<Object> alive = new WeakReference<>(owner);
    new MemoryBudget(owner).set(Runtime.getRuntime().maxMemory());
    MemoryBudget other = new MemoryBudget(null);

    assertThat(other.takeUpTo(WANTED)).isLessThan(WANTED);
    assertThat(alive.get()).isSameAs(owner);
    owner = null;
    while (alive.get() != null) {
      System.gc();
      Thread.sleep(1);
    }

    assertThat(other.takeUpTo(WANTED)).isEqualTo(WANTED);
    other.set(0);
  }
}
