package io.github.othello4j.cli.gui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.Main;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GuiCommandTest {
  /** In a JVM of its own, since this one may have a display. */
  @Test
  void withoutADisplayItSaysSo() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "gui")
            .redirectErrorStream(true)
            .start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("othello: there is no display", "othello play")
        .doesNotContain("Exception");
    assertThat(process.waitFor()).isEqualTo(1);
  }
}
