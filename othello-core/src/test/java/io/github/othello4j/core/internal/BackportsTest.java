package io.github.othello4j.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class BackportsTest {
  @Property(seed = "1", tries = 200)
  void treatTextAsTheJdkDoes(
      @ForAll @StringLength(max = 6) @Chars({'a', ' ', '\t', 0, 0xa0, 0x3000}) String text) {
    assertThat(Backports.strip(text)).isEqualTo(text.strip());
    assertThat(Backports.isBlank(text)).isEqualTo(text.isBlank());
    assertThat(Backports.repeat(text, text.length())).isEqualTo(text.repeat(text.length()));
  }

  @Test
  void readAsManyBytesAsTheJdkDoes() throws IOException {
    byte[] bytes = new byte[150_000];
    new Random(1).nextBytes(bytes);
    InputStream ours = new ByteArrayInputStream(bytes);
    InputStream jdk = new ByteArrayInputStream(bytes);
    for (int length : new int[] {0, 1, 70_000, Integer.MAX_VALUE, 5}) {
      assertThat(Backports.readNBytes(ours, length)).isEqualTo(jdk.readNBytes(length));
    }
  }

  @Test
  void collectAnUnmodifiableList() {
    assertThat(Stream.of(2, 1).collect(Backports.toList())).isUnmodifiable().containsExactly(2, 1);
  }
}
