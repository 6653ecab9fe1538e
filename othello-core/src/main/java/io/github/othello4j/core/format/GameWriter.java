package io.github.othello4j.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.github.othello4j.core.format.internal.text.TextDecoding;
import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.core.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Writes records as UTF-8 with line feeds. Thread-safe.
 *
 * <pre>{@code
 * GameWriter.append(Path.of("games.ggf"), GameFormat.GGF, GameRecord.of(game));
 * }</pre>
 */
public final class GameWriter {
  private static final Object APPEND_LOCK = new Object();

  private GameWriter() {}

  /**
   * Creates or replaces a file atomically: if anything fails, the old file stays as it was.
   *
   * @param file the target
   * @param format a writable format
   * @param records taken one at a time, so a {@link GameReader} will do
   * @throws IOException if the file cannot be written
   * @throws GameFormatException if the format cannot hold one of the records
   */
  public static void write(Path file, GameFormat format, Iterable<GameRecord> records)
      throws IOException {
    AtomicFiles.write(
        file,
        bytes -> {
          Writer out = new OutputStreamWriter(bytes, UTF_8);
          write(out, format, records);
          out.flush();
        });
  }

  /**
   * Writes the text of a whole file, and neither flushes nor closes.
   *
   * @param out the target
   * @param format a writable format
   * @param records taken one at a time
   * @throws IOException if the target fails
   * @throws GameFormatException if the format cannot hold one of the records
   */
  public static void write(Appendable out, GameFormat format, Iterable<GameRecord> records)
      throws IOException {
    String ending = format.writer().ending();
    out.append(header(format));
    long count = 0;
    for (GameRecord record : records) {
      count++;
      out.append(format.format(record, "game " + count)).append(ending);
    }
  }

  /**
   * Adds one record to the end of a file, which is created if need be. The record has reached the
   * operating system when this returns, so it outlives the process.
   *
   * @param file the target
   * @param format a writable format
   * @param record what to add
   * @throws IOException if the file cannot be written; any part of the record is removed again
   * @throws GameFormatException if the format cannot hold the record, or the file holds something
   *     else; the file is then unchanged
   */
  public static void append(Path file, GameFormat format, GameRecord record) throws IOException {
    String text = format.format(record) + format.writer().ending();
    synchronized (APPEND_LOCK) {
      String before =
          Files.exists(file) && Files.size(file) > 0 ? leadIn(file, format) : header(format);
      appendOrRollBack(file, (before + text).getBytes(UTF_8));
    }
  }

  /** A game cut short by a full disk would later read as a shorter game. */
  private static void appendOrRollBack(Path file, byte[] bytes) throws IOException {
    OutputStream out = Files.newOutputStream(file, CREATE, APPEND);
    long size = -1;
    try (out) {
      size = Files.size(file);
      out.write(bytes);
    } catch (IOException e) {
      IOException named = new IOException(file + ": " + e.getMessage(), e);
      try {
        if (size >= 0 && Files.size(file) > size) {
          try (FileChannel channel = FileChannel.open(file, WRITE)) {
            channel.truncate(size);
          }
        }
      } catch (IOException second) {
        named = new IOException(named.getMessage() + "; its last game may be cut short", second);
      }
      throw named;
    }
  }

  /** Checks that a file can take a record of this format, and returns what must precede it. */
  private static String leadIn(Path file, GameFormat format) throws IOException {
    boolean unused = checkFormat(file, format);
    try (InputStream in = Files.newInputStream(file)) {
      byte[] head = Backports.readNBytes(in, TextDecoding.HEAD);
      if (!TextDecoding.charsetOf(head).equals(UTF_8)) {
        throw new GameFormatException(file + " is not UTF-8: convert it before adding to it");
      }
      String header = format.writer().header();
      String[] lines =
          new String(head, UTF_8).replace("\uFEFF", "").replace('\r', '\n').split("\n", -1);
      if (!header.isEmpty() && !unused && !Arrays.asList(lines).contains(header)) {
        throw new GameFormatException(file + " has other columns than " + header);
      }
    }
    try (InputStream in = Files.newInputStream(file)) {
      in.skip(Files.size(file) - 1); // A file's stream skips by seeking, and so all the way.
      return (in.read() == '\n' ? "" : "\n") + (unused ? header(format) : "");
    }
  }

  /** Refuses a file of another format, and tells whether it has only blank lines and comments. */
  private static boolean checkFormat(Path file, GameFormat format) throws IOException {
    try (GameReader reader = GameReader.open(file)) {
      GameFormat held = reader.format();
      if (reader.isBlank()) {
        return true;
      }
      if (held != format && !(isLineOfMovesOrBoard(held) && isLineOfMovesOrBoard(format))) {
        throw new GameFormatException(file + " holds " + held + ", so cannot take " + format);
      }
      return false;
    }
  }

  private static boolean isLineOfMovesOrBoard(GameFormat format) {
    return format == GameFormat.TRANSCRIPT || format == GameFormat.OBF;
  }

  private static String header(GameFormat format) {
    String header = format.writer().header();
    return header.isEmpty() ? "" : header + "\n";
  }
}
