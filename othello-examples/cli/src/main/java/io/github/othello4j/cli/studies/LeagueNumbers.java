package io.github.othello4j.cli.studies;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers in a file of the Othello League, which may be grouped by braces. */
final class LeagueNumbers {
  private static final long MAX_BYTES = 64 << 20;
  private static final Pattern WORD = Pattern.compile("[^\\s\\h{}\\uFEFF]+");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  private final Path file;
  private final String text;
  private final Matcher word;

  LeagueNumbers(Path file) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new IOException(file + " is larger than a player may be, 64 MB");
    }
    this.file = file;
    this.text = new String(Files.readAllBytes(file), UTF_8);
    this.word = WORD.matcher(text);
    if (text.indexOf(0) >= 0) {
      throw new IOException(file + " is not text in ASCII or UTF-8");
    }
  }

  /** {@code what} names the number in an error. */
  int whole(String what, int least, int most) throws IOException {
    String next = next(what);
    int value = next.matches("\\d{1,9}") ? Integer.parseInt(next) : -1;
    if (value < least || value > most) {
      throw fault(what + " must be " + least + " to " + most + ", not");
    }
    return value;
  }

  double decimal(String what) throws IOException {
    String next = next(what);
    double value = DECIMAL.matcher(next).matches() ? Double.parseDouble(next) : Double.NaN;
    if (!Double.isFinite(value)) {
      throw fault(what + " must be a number such as -0.25, not");
    }
    return value;
  }

  void requireEnd() throws IOException {
    if (word.find()) {
      throw fault("the player is complete, but the file goes on with");
    }
    if (count('{', text.length()) != count('}', text.length())) {
      throw new IOException(file + " has braces that do not match, so it may be cut short");
    }
  }

  private String next(String what) throws IOException {
    if (!word.find()) {
      throw new IOException(file + " is cut short: it ends before " + what);
    }
    return word.group();
  }

  private long count(char wanted, int end) {
    return text.chars().limit(end).filter(each -> each == wanted).count();
  }

  private IOException fault(String message) {
    String found = word.group().substring(0, Math.min(30, word.group().length()));
    return new IOException(
        file + ", line " + (count('\n', word.start()) + 1) + ": " + message + " '" + found + "'");
  }
}
