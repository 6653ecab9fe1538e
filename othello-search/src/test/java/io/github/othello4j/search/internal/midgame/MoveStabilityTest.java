package io.github.othello4j.search.internal.midgame;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Move;
import org.junit.jupiter.api.Test;

class MoveStabilityTest {
  private static double extension(boolean stopsEarly, String second, long refutationNodes) {
    MoveStability stability = new MoveStability(stopsEarly);
    stability.extensionAfter(Move.parse("f5"), 0, 10);
    return stability.extensionAfter(Move.parse(second), refutationNodes, 1000);
  }

  @Test
  void aNewBestMoveGetsMoreTime() {
    assertThat(extension(false, "d3", 500)).isGreaterThan(1);
  }

  @Test
  void aMoveWhoseRivalsFallAtOnceGetsLessIfThatIsWanted() {
    assertThat(extension(true, "f5", 20)).isLessThan(1);
    assertThat(extension(true, "f5", 500)).isEqualTo(1);
    assertThat(extension(false, "f5", 20)).isEqualTo(1);
  }
}
