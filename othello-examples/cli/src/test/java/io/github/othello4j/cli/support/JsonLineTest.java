package io.github.othello4j.cli.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Move;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonLineTest {
  @Test
  void writesValidAsciiJsonOnOneLine() {
    JsonLine line =
        new JsonLine()
            .put("name", "é\n")
            .put("elo", Double.NaN)
            .put("seconds", Duration.ofMillis(1500))
            .put("line", List.of(Move.PASS))
            .put("inner", new JsonLine().put("ok", true));
    assertThat(line.toString().replace('"', '\''))
        .isEqualTo(
            "{'name':'\\u00E9\\n','elo':null,'seconds':1.5,'line':['pass'],'inner':{'ok':true}}");
  }
}
