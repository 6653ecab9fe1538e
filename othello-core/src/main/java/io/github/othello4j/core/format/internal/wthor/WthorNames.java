package io.github.othello4j.core.format.internal.wthor;

import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.text.Warnings;
import io.github.othello4j.core.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The players or tournaments that WTHOR games refer to by number. */
final class WthorNames {
  /** Game files and name files begin with a header of this size. */
  static final int HEADER = 16;

  private static final int MAX_NAMES = 1 << 16;

  private final String extension;
  private final int width;
  private final Charset charset;
  private final Map<Integer, String> decoded = new HashMap<>();
  private byte[] bytes = {};

  /** Has no names until it finds a file with an extension, and so many bytes to a name. */
  WthorNames(String extension, int width, Charset charset) {
    this.extension = extension;
    this.width = width;
    this.charset = charset;
  }

  /** A header begins with the century, year, month and day, which no text does. */
  static boolean beginsWithHeader(byte[] head) {
    return head.length >= 4
        && (head[0] == 19 || head[0] == 20)
        && (head[1] & 0xff) < 100
        && (head[2] & 0xff) <= 12
        && (head[3] & 0xff) <= 31;
  }

  boolean isFound() {
    return bytes.length > 0;
  }

  /** A number past the end is unknown, since the name file may be older than the games. */
  String get(int index) {
    int offset = HEADER + index * width;
    return offset < bytes.length ? decoded.computeIfAbsent(offset, this::nameAt) : "";
  }

  /** Takes the names of the folder's WTHOR file, or else of its only name file, if it has one. */
  void findIn(Path folder, Warnings warnings) throws IOException {
    List<Path> sound = new ArrayList<>();
    byte[] names = bytes;
    for (Path file : candidatesIn(folder)) {
      byte[] read = read(file);
      if (beginsWithHeader(read) && read.length >= HEADER && (read.length - HEADER) % width == 0) {
        sound.add(file);
        names = read;
      } else if (hasUsualName(file)) {
        throw new FormatFault(
            "the name file " + file + " is damaged; move it away to read the games without names");
      } else {
        warnings.add(file + " is not used: it is damaged, or no WTHOR name file");
      }
    }
    if (sound.size() > 1) {
      warnings.add("none of " + sound + " is used: rename the right one WTHOR." + extension);
    } else {
      bytes = names;
      decoded.clear();
    }
  }

  /** Trying the usual name first spares listing the folder. */
  private List<Path> candidatesIn(Path folder) throws IOException {
    Path usual = folder.resolve("WTHOR." + extension);
    if (Files.isRegularFile(usual)) {
      return List.of(usual);
    }
    if (!Files.isReadable(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.list(folder)) {
      List<Path> files =
          all.filter(file -> file.toString().toUpperCase(Locale.ROOT).endsWith("." + extension))
              .filter(Files::isRegularFile)
              .sorted()
              .collect(Backports.toList());
      return files.stream().filter(this::hasUsualName).findFirst().map(List::of).orElse(files);
    }
  }

  private boolean hasUsualName(Path file) {
    return String.valueOf(file.getFileName()).equalsIgnoreCase("WTHOR." + extension);
  }

  private byte[] read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Backports.readNBytes(in, HEADER + MAX_NAMES * width);
    }
  }

  private String nameAt(int offset) {
    String padded = new String(bytes, offset, width, charset) + '\0';
    return Labels.oneLine(padded.substring(0, padded.indexOf('\0')));
  }
}
