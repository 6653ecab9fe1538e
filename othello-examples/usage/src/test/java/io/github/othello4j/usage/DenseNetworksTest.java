package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DenseNetworksTest {
  @Test
  void aNetworkFittedToAWipeOutSeesItComing(@TempDir Path folder)
      throws IOException, InterruptedException {
    Game wipeOut = Game.parse("c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2");
    Engine engine =
        DenseNetworks.fit(Collections.nCopies(100, wipeOut), 1, folder.resolve("a.net"));
    assertThat(engine.search(wipeOut.positions().get(10), Limits.depth(1)).score().winChance())
        .isGreaterThan(0.75);
  }

  @Test
  void evolutionGivesANetworkOfTheShapeAskedFor() throws InterruptedException {
    assertThat(DenseNetworks.evolve(1).hiddenLayers()).containsExactly(8);
  }
}
