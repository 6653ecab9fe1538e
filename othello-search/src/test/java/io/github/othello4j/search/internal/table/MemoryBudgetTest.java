package io.github.othello4j.search.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.search.internal.limits.SearchControl;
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
    MemoryBudget budget = new MemoryBudget(4 * WANTED);
    budget.newShare(owner).set(4 * WANTED);
    MemoryBudget.Share other = budget.newShare(this);

    assertThat(other.take(WANTED, SearchControl.unstoppable())).isLessThan(WANTED);
    assertThat(alive.get()).isSameAs(owner);
    owner = null;
    while (alive.get() != null) {
      System.gc();
      Thread.sleep(1);
    }

    assertThat(other.take(WANTED, SearchControl.unstoppable())).isEqualTo(WANTED);
  }
}
