package io.github.othello4j.core.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Stand-ins for the JDK methods of the same names, which Android 8 lacks. */
public final class Backports {
  private static final int FIRST_BYTES = 1 << 16;
  private static final int LARGE_BYTES = 1 << 24;

  private Backports() {}

  /** Collects into an unmodifiable list, as {@code Stream.toList} does. */
  public static <T> Collector<T, ?, List<T>> toList() {
    return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
  }

  /** The text without the Unicode white space around it. */
  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  public static boolean isBlank(String text) {
    return strip(text).isEmpty();
  }

  public static String repeat(String text, int times) {
    return String.join("", Collections.nCopies(times, text));
  }

  /** {@code Buffer.flip}, whose overrides in the subclasses came later. */
  public static <B extends Buffer> B flip(B buffer) {
    buffer.flip();
    return buffer;
  }

  /** {@code Buffer.clear}, whose overrides in the subclasses came later. */
  public static <B extends Buffer> B clear(B buffer) {
    buffer.clear();
    return buffer;
  }

  /** {@code Buffer.position}, whose overrides in the subclasses came later. */
  public static void position(Buffer buffer, int position) {
    buffer.position(position);
  }

  /** The next bytes, fewer only at the stream's end. Memory grows with what is really there. */
  public static byte[] readNBytes(InputStream in, int length) throws IOException {
    byte[] bytes = new byte[Math.min(length, FIRST_BYTES)];
    int count = 0;
    while (count < length) {
      if (count == bytes.length) {
        // A network must load quickly and in a small heap: few copies, and never past the length.
        long room = count < LARGE_BYTES ? 16L * count : 2L * count;
        bytes = Arrays.copyOf(bytes, (int) Math.min(length, room));
      }
      int read = readInto(in, bytes, count);
      if (read < 0) {
        return Arrays.copyOf(bytes, count);
      }
      count += read;
    }
    return bytes;
  }

  private static int readInto(InputStream in, byte[] bytes, int offset) throws IOException {
    if (Platform.isTeaVm()) {
      // In TeaVM 0.15 the stream of an embedded resource ignores the offset.
      byte[] part = new byte[Math.min(bytes.length - offset, FIRST_BYTES)];
      int read = in.read(part, 0, part.length);
      System.arraycopy(part, 0, bytes, offset, Math.max(0, read));
      return read;
    }
    return in.read(bytes, offset, bytes.length - offset);
  }
}
