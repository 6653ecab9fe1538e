package io.github.othello4j.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersTest {
  private static final Parameters TWO =
      Parameters.none().declare("Corner", 8, 0, 50).declare("power", 1, 0, 2);

  private static Parameters read(String text) throws IOException {
    return TWO.withValuesFrom(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  @Test
  void aValueChangesInACopyUnderAnyLetterCase() {
    assertThat(TWO.with("CORNER", 30)).hasToString("Corner=30,power=1").isNotEqualTo(TWO);
    assertThat(TWO.get("corner")).isEqualTo(8);
  }

  @Test
  void anErrorSaysWhatIsAllowed() {
    assertThatThrownBy(() -> TWO.get("edge")).hasMessageContaining("known: Corner, power");
    assertThatThrownBy(() -> TWO.with("power", Double.NaN)).hasMessageContaining("0 to 2");
    assertThatThrownBy(() -> TWO.declare("corner", 1, 0, 2)).hasMessageContaining("twice");
    assertThatThrownBy(() -> TWO.declare("a=b", 1, 0, 2)).hasMessageContaining("a letter");
    assertThatThrownBy(() -> TWO.declare("a", 1, 2, 0)).hasMessageContaining("finite range");
    assertThatThrownBy(() -> TWO.declare("a", 3, 0, 2)).hasMessageContaining("0 to 2, not 3");
  }

  @Test
  void aFileKeepsValuesExactly(@TempDir Path folder) throws IOException {
    Parameters odd = TWO.with("corner", 1 / 3.0).with("power", 1e-9);
    odd.save(folder.resolve("mine.txt"));
    assertThat(TWO.withValuesFrom(folder.resolve("mine.txt"))).isEqualTo(odd);
  }

  @Test
  void aFileMayBeAsAnEditorSavesItAndLeaveSomeOut() throws IOException {
    assertThat(read("\uFEFF# mine\r\n\r\n  corner\t=+30.  # more\r\n"))
        .isEqualTo(TWO.with("corner", 30));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "power=1;edge=2 | line 2: no parameter is named 'edge'; known: Corner, power",
        "power=1;POWER=2 | line 2: POWER is given twice",
        "power=0,5 | line 1: power must be a number such as -0.25, not '0,5'",
        "power=3 | line 1: power must be 0 to 2, not 3",
        "power 3 | name = value",
        "; | holds no parameters"
      })
  void aBadFileIsRefusedWithItsLine(String lines, String fault) {
    assertThatThrownBy(() -> read(lines.replace(';', '\n')))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(fault);
  }

  @Test
  void aLambdaHasNoneAndTakesNone() {
    Evaluator lambda = position -> 0;
    assertThat(lambda.withParameters(lambda.parameters())).isSameAs(lambda);
    assertThatThrownBy(() -> lambda.withParameters(TWO)).hasMessageContaining("no other values");
  }
}
