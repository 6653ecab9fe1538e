package io.github.othello4j.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SplitMixTest {
  @Property(seed = "1", tries = 200)
  void givesTheNumbersOfSplittableRandom(@ForAll long seed) {
    SplitMix ours = new SplitMix(seed);
    SplittableRandom jdk = new SplittableRandom(seed);
    for (int generation = 0; generation < 10; generation++) {
      assertThat(ours.nextLong()).isEqualTo(jdk.nextLong());
      assertThat(ours.nextInt()).isEqualTo(jdk.nextInt());
      assertThat(ours.nextDouble()).isEqualTo(jdk.nextDouble());
      ours = ours.split();
      jdk = jdk.split();
    }
  }
}
