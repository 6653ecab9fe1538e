package io.github.othello4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small inputs that are easy to get wrong. */
public final class Faults {
  private Faults() {}

  public static Path file(String name) {
    return Path.of("src/test/resources/faults", name);
  }

  public static String text(String name) throws IOException {
    return Files.readString(file(name));
  }
}
