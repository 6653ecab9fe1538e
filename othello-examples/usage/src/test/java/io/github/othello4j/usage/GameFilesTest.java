package io.github.othello4j.usage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameFilesTest {
  @Test
  void whatOneExampleWritesTheOtherReads(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("games.pgn");
    assertThat(GameFiles.write(file)).hasToString("f5d6c3");
    PrintStream real = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try {
      System.setOut(new PrintStream(printed, true, UTF_8));
      GameFiles.read(file);
    } finally {
      System.setOut(real);
    }
    assertThat(printed.toString(UTF_8).lines()).containsExactly("Ada f5d6c3");
  }
}
