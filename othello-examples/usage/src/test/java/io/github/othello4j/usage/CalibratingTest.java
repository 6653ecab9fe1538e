package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibratingTest {
  @Test
  void aSavedCalibrationSearchesLikeAFreshOne(@TempDir Path folder) throws IOException {
    Position position = Game.parse("f5d6c3d3c4f4").position();
    Limits limits = Limits.depth(8);

    SearchResult fresh = Calibrating.atEachStart(new Corners()).search(position, limits);
    SearchResult saved =
        Calibrating.once(new Corners(), folder.resolve("corners")).search(position, limits);

    Engine plain = Engine.builder().evaluator(new Corners()).build();
    assertThat(saved.score()).isEqualTo(fresh.score());
    assertThat(saved.nodes()).isEqualTo(fresh.nodes());
    assertThat(saved.nodes()).isLessThan(plain.search(position, limits).nodes());
  }
}
