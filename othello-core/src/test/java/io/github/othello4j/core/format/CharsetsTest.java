package io.github.othello4j.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Side;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class CharsetsTest {
  private static final Charset SHIFT_JIS = Charset.forName("Shift_JIS");

  /** The second bytes of these characters are those of a backslash and a bracket. */
  private static final String NAME = "能ゾ";

  private static String black(byte[] file) {
    return Texts.read(file).records().get(0).player(Side.BLACK).orElseThrow();
  }

  private static String sgf(String charset, String name) {
    return "(;GM[2]PB[" + name + "]CA[" + charset + "];B[f5])";
  }

  @Test
  void sgfIsReadInTheCharsetThatItNames() {
    assertThat(black(sgf("Shift_JIS", NAME).getBytes(SHIFT_JIS))).isEqualTo(NAME);
    assertThat(Texts.warnings(sgf("Shift_JIS", NAME).getBytes(SHIFT_JIS))).isEmpty();
    assertThat(black(("\uFEFF" + sgf("Shift_JIS", NAME)).getBytes(UTF_8))).isEqualTo(NAME);
    assertThat(black(sgf("ISO-8859-1", "José").getBytes(ISO_8859_1))).isEqualTo("José");
    assertThat(black(sgf("ISO-8859-1", "José").getBytes(UTF_8))).isEqualTo("José");
  }

  @Test
  void aCharsetThatCannotBeHonouredIsReported() {
    assertThat(Texts.warnings(sgf("Shift_JIS", "田中")))
        .first()
        .asString()
        .contains("looks like UTF-8");
    assertThat(Texts.warnings(sgf("runes", "Ada")))
        .singleElement()
        .asString()
        .contains("\"runes\"");
    assertThat(Texts.warnings(sgf("UTF-8", "Ada") + sgf("GBK", "Ben")))
        .singleElement()
        .asString()
        .contains("different charsets");
    assertThat(Texts.warnings(sgf("Shift_JIS", "\u0081 ").getBytes(ISO_8859_1)))
        .singleElement()
        .asString()
        .contains("could not be decoded");
  }

  @Test
  void otherBytesAreReportedUntilTheCharsetIsGiven() throws IOException {
    byte[] table = ("black,moves\n" + NAME + ",f5").getBytes(SHIFT_JIS);
    assertThat(Texts.warnings(table)).singleElement().asString().contains("read as Windows-1252");
    try (GameReader reader = GameReader.open(new ByteArrayInputStream(table), "x", SHIFT_JIS)) {
      assertThat(reader.read().orElseThrow().player(Side.BLACK)).contains(NAME);
    }
  }
}
