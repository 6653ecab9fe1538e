package io.github.othello4j.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;

/** The text of {@link Parameters}: a line {@code name = value} for each. */
final class ParameterFile {
  private static final int MAX_BYTES = 1 << 20;
  private static final String NUMBER = "[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?";

  private ParameterFile() {}

  static Parameters read(InputStream in, String source, Parameters declared) throws IOException {
    byte[] bytes = Backports.readNBytes(in, MAX_BYTES + 1);
    String text = new String(bytes, UTF_8).replace("\uFEFF", "");
    if (bytes.length > MAX_BYTES || text.indexOf(0) >= 0) {
      throw new IOException(
          source + " is not a file of parameters, which is UTF-8 text of at most a megabyte");
    }
    Parameters parameters = declared;
    Set<String> seen = new HashSet<>();
    String[] lines = text.split("\\R", -1);
    for (int i = 0; i < lines.length; i++) {
      String line = Backports.strip(lines[i].split("#", 2)[0]);
      try {
        parameters = line.isEmpty() ? parameters : assign(line, parameters, seen);
      } catch (IllegalArgumentException e) {
        throw new IOException(source + ", line " + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    if (seen.isEmpty()) {
      throw new IOException(source + " holds no parameters");
    }
    return parameters;
  }

  private static Parameters assign(String line, Parameters parameters, Set<String> seen) {
    String[] sides = line.split("=", 2);
    if (sides.length < 2) {
      throw new IllegalArgumentException("a parameter is written as name = value");
    }
    String name = Backports.strip(sides[0]);
    String value = Backports.strip(sides[1]);
    if (!value.matches(NUMBER)) {
      throw new IllegalArgumentException(
          name + " must be a number such as -0.25, not '" + value + "'");
    }
    if (!seen.add(Parameters.key(name))) {
      throw new IllegalArgumentException(name + " is given twice");
    }
    return parameters.with(name, Double.parseDouble(value));
  }

  /** A number that reads back exactly, and has no fraction if it is whole. */
  static String plain(double number) {
    String text = Double.toString(number);
    return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
  }
}
