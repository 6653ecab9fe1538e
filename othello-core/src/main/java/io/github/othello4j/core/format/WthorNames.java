package io.github.othello4j.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The players or tournaments that WTHOR games refer to by number. */
final class WthorNames {
  private static final int MOST_NAMES = 1 << 16;

  private final byte[] bytes;
  private final int width;
  private final @Nullable String[] decoded;

  private WthorNames(byte[] bytes, int width) {
    this.bytes = bytes;
    this.width = width;
    this.decoded = new String[Math.max(0, bytes.length - Wthor.HEADER) / width];
  }

  /** Reads the name file in a game file's folder. Without one, every name is unknown. */
  static WthorNames beside(@Nullable Path games, String extension, int width) throws IOException {
    if (games != null) {
      for (String stem : List.of("WTHOR.", "wthor.", "Wthor.", "WThor.")) {
        for (String ending : List.of(extension, extension.toLowerCase(Locale.ROOT))) {
          Path file = games.resolveSibling(stem + ending);
          if (Files.isRegularFile(file)) {
            return read(file, width);
          }
        }
      }
    }
    return new WthorNames(new byte[0], width);
  }

  private static WthorNames read(Path file, int width) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Wthor.HEADER + MOST_NAMES * width);
      if (!Wthor.recognises(bytes)
          || bytes.length < Wthor.HEADER
          || (bytes.length - Wthor.HEADER) % width != 0) {
        throw new GameFormatException(
            "the name file " + file + " is damaged; move it away to read the games without names");
      }
      return new WthorNames(bytes, width);
    }
  }

  /** A number past the end is unknown, since the name file may be older than the games. */
  String get(int index) {
    if (index >= decoded.length) {
      return "";
    }
    String name = decoded[index];
    if (name == null) {
      String padded = new String(bytes, Wthor.HEADER + index * width, width, ISO_8859_1) + '\0';
      name = Labels.oneLine(padded.substring(0, padded.indexOf('\0')));
      decoded[index] = name;
    }
    return name;
  }
}
