package io.github.othello4j.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Move;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonTest {
  record Sample(String name, double elo, Duration seconds, List<Move> line, List<Double> curve) {}

  @Test
  void writesValidAsciiJsonOnOneLineWithTheFieldsInOrder() {
    Sample sample =
        new Sample(
            "é\n", Double.NaN, Duration.ofMillis(1500), List.of(Move.PASS), List.of(2.0, 1 / 0.0));
    assertThat(Json.line(sample).replace('"', '\''))
        .isEqualTo(
            "{'name':'\\u00E9\\n','elo':null,'seconds':1.5,'line':['pass'],'curve':[2.0,null]}");
  }
}
