package io.github.othello4j.core.format.internal.wthor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.text.Warnings;
import io.github.othello4j.core.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The players or tournaments that WTHOR games refer to by number. */
final class WthorNames {
  static final WthorNames NONE = new WthorNames(new byte[0], 1, ISO_8859_1);

  /** Game files and name files begin with a header of this size. */
  static final int HEADER = 16;

  private static final int MAX_NAMES = 1 << 16;

  private final byte[] bytes;
  private final int width;
  private final Charset charset;
  private final @Nullable String[] decoded;

  private WthorNames(byte[] bytes, int width, Charset charset) {
    this.bytes = bytes;
    this.width = width;
    this.charset = charset;
    this.decoded = new String[Math.max(0, bytes.length - HEADER) / width];
  }

  /** Reads the folder's WTHOR file with an extension, or else its only name file with that one. */
  static Optional<WthorNames> find(
      Path folder, String extension, int width, Charset charset, Warnings warnings)
      throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path file : filesIn(folder, extension)) {
      byte[] bytes = read(file, width);
      if (String.valueOf(file.getFileName()).equalsIgnoreCase("WTHOR." + extension)) {
        if (!isSound(bytes, width)) {
          throw new FormatFault(
              "the name file "
                  + file
                  + " is damaged; move it away to read the games without names");
        }
        return Optional.of(new WthorNames(bytes, width, charset));
      }
      if (isSound(bytes, width)) {
        found.add(file);
      } else {
        warnings.add(file + " is not used: it is damaged, or no WTHOR name file");
      }
    }
    if (found.size() > 1) {
      warnings.add("none of " + found + " is used: rename the right one WTHOR." + extension);
    }
    return found.size() == 1
        ? Optional.of(new WthorNames(read(found.get(0), width), width, charset))
        : Optional.empty();
  }

  /** The usual name alone if it is there, which spares listing the folder. */
  private static List<Path> filesIn(Path folder, String extension) throws IOException {
    Path usual = folder.resolve("WTHOR." + extension);
    if (Files.isRegularFile(usual)) {
      return List.of(usual);
    }
    List<Path> files = new ArrayList<>();
    if (Files.isReadable(folder)) {
      try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
        for (Path file : all) {
          String name = file.toString().toUpperCase(Locale.ROOT);
          if (name.endsWith("." + extension) && Files.isRegularFile(file)) {
            files.add(file);
          }
        }
      }
    }
    Collections.sort(files);
    return files;
  }

  private static byte[] read(Path file, int width) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Backports.readNBytes(in, HEADER + MAX_NAMES * width);
    }
  }

  /** A header begins with the century, year, month and day, which no text does. */
  static boolean beginsWithHeader(byte[] head) {
    return head.length >= 4
        && (head[0] == 19 || head[0] == 20)
        && (head[1] & 0xff) < 100
        && (head[2] & 0xff) <= 12
        && (head[3] & 0xff) <= 31;
  }

  private static boolean isSound(byte[] bytes, int width) {
    return beginsWithHeader(bytes)
        && bytes.length >= HEADER
        && (bytes.length - HEADER) % width == 0;
  }

  /** A number past the end is unknown, since the name file may be older than the games. */
  String get(int index) {
    if (index >= decoded.length) {
      return "";
    }
    String name = decoded[index];
    if (name == null) {
      String padded = new String(bytes, HEADER + index * width, width, charset) + '\0';
      name = Labels.oneLine(padded.substring(0, padded.indexOf('\0')));
      decoded[index] = name;
    }
    return name;
  }
}
