package io.github.othello4j.eval.internal.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.core.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.CRC32;

/**
 * The container of every binary file that this library defines: eight letters for its kind, the
 * format version, the length of the content, the content, and a CRC-32 of all that. Numbers are
 * little-endian, and those of the container have 32 bits.
 */
public enum FileContainer {
  PATTERN_NETWORK("O4J-PNET", "a pattern network", 3),
  DENSE_NETWORK("O4J-DNET", "a dense network", 2),
  SAMPLES("O4J-SMPL", "a shard of samples", 3),
  CHECKPOINT("O4J-CKPT", "a training checkpoint", 1),
  CALIBRATION("O4J-CALB", "a calibration", 2),
  BOOK("O4J-BOOK", "an opening book", 2),
  HUMAN_MODEL("O4J-HUMN", "a model of human play", 1);

  /** What errors call a source that has no name. */
  public static final String STREAM = "the stream";

  private static final int MAGIC_BYTES = 8;
  private static final int HEADER_BYTES = MAGIC_BYTES + 2 * Integer.BYTES;

  private final String magic;
  private final String description;

  /** The one that is written. */
  public final int version;

  FileContainer(String magic, String description, int version) {
    this.magic = magic;
    this.description = description;
    this.version = version;
  }

  /** Turns a file's content into a value. It throws IllegalArgumentException if invalid. */
  @FunctionalInterface
  public interface Decoder<T> {
    T decode(ByteBuffer content, int version);
  }

  /** A file whose header and checksum have been checked. The version may be an old one. */
  public record Opened(FileContainer kind, int version, ByteBuffer content, String source) {
    /** Decodes the whole content, which must be of the expected kind. */
    public <T> T decode(FileContainer expected, Decoder<T> decoder) throws IOException {
      T value = decodePart(expected, decoder);
      if (content.hasRemaining()) {
        throw damaged(source, "its content is longer than its shape says");
      }
      return value;
    }

    /** Decodes the next part of the content, which must be of the expected kind. */
    public <T> T decodePart(FileContainer expected, Decoder<T> decoder) throws IOException {
      if (kind != expected) {
        throw new IOException(source + " is " + kind.description + ", not " + expected.description);
      }
      try {
        return decoder.decode(content, version);
      } catch (BufferUnderflowException e) {
        throw damaged(source, "its content is shorter than its shape says");
      } catch (IllegalArgumentException e) {
        throw damaged(source, String.valueOf(e.getMessage()));
      }
    }
  }

  /** An empty buffer for content, in the files' byte order. */
  public static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * Writes a {@link #buffer} up to its position, with header and checksum. The stream stays open.
   */
  public void write(ByteBuffer content, OutputStream out) throws IOException {
    write(content, version, out);
  }

  /** The same, for content that an older version can hold, so that older releases can read it. */
  @SuppressWarnings("ByteBufferBackingArray") // buffer() allocates it, so its offset is 0.
  public void write(ByteBuffer content, int asVersion, OutputStream out) throws IOException {
    int length = content.position();
    byte[] header =
        buffer(HEADER_BYTES).put(magic.getBytes(US_ASCII)).putInt(asVersion).putInt(length).array();
    out.write(header);
    out.write(content.array(), 0, length);
    out.write(buffer(Integer.BYTES).putInt(checksum(header, content.array(), length)).array());
  }

  /** Reads and decodes a file of this kind. {@code source} names it in errors. */
  public <T> T read(InputStream in, String source, Decoder<T> decoder) throws IOException {
    return open(in, source, description).decode(this, decoder);
  }

  /** Reads and decodes a file of this kind, and names it in errors. */
  public <T> T read(Path file, Decoder<T> decoder) throws IOException {
    try (InputStream in = bytesOf(file, description)) {
      return read(in, file.toString(), decoder);
    }
  }

  /** Opens a file. {@code wanted} tells, if it is a folder, what it should be. */
  public static InputStream bytesOf(Path file, String wanted) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not " + wanted);
    }
    return Files.newInputStream(file);
  }

  /** Reads a file of any kind to its end. {@code wanted} tells, in errors, what it should be. */
  public static Opened open(InputStream in, String source, String wanted) throws IOException {
    Opened file = next(in, source, wanted);
    requireEnd(in, source);
    return file;
  }

  /** Throws if the stream has more bytes. */
  public static void requireEnd(InputStream in, String source) throws IOException {
    if (in.read() >= 0) {
      throw damaged(source, "it is too long");
    }
  }

  /** As {@link #open}, but reads one container of a file that may hold several. */
  public static Opened next(InputStream in, String source, String wanted) throws IOException {
    byte[] header = Backports.readNBytes(in, HEADER_BYTES);
    FileContainer kind = null;
    for (FileContainer candidate : values()) {
      kind = candidate.begins(header) ? candidate : kind;
    }
    if (kind == null) {
      throw new IOException(source + " is not " + wanted + " of othello4j");
    }
    if (header.length < HEADER_BYTES) {
      throw damaged(source, "it is cut short");
    }
    int version = wrap(header).getInt(MAGIC_BYTES);
    int length = wrap(header).getInt(MAGIC_BYTES + Integer.BYTES);
    if (version > kind.version) {
      throw new IOException(
          String.format(
              Locale.ROOT,
              "%s has format version %s, newer than the %s that this release reads: upgrade othello4j",
              source,
              version,
              kind.version));
    }
    // readNBytes grows with the data that is really there, so a false length allocates nothing.
    byte[] content = Backports.readNBytes(in, Math.max(0, length));
    byte[] trailer = Backports.readNBytes(in, Integer.BYTES);
    if (trailer.length != Integer.BYTES) {
      throw damaged(source, "it is cut short");
    }
    if (wrap(trailer).getInt() != checksum(header, content, content.length)) {
      throw damaged(source, "its checksum does not match");
    }
    return new Opened(kind, version, wrap(content), source);
  }

  /** Whether a file of this kind comes next in a stream that supports marks. It stays unread. */
  public boolean comesNext(InputStream in) throws IOException {
    in.mark(MAGIC_BYTES);
    byte[] start = Backports.readNBytes(in, MAGIC_BYTES);
    in.reset();
    return begins(start);
  }

  private boolean begins(byte[] start) {
    return start.length >= MAGIC_BYTES && magic.equals(new String(start, 0, MAGIC_BYTES, US_ASCII));
  }

  private static ByteBuffer wrap(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int checksum(byte[] header, byte[] content, int length) {
    CRC32 crc = new CRC32();
    crc.update(header);
    crc.update(content, 0, length);
    return (int) crc.getValue();
  }

  /** The exception for a damaged file. */
  public static IOException damaged(String source, String how) {
    return new IOException(source + " is damaged: " + how);
  }
}
