package io.github.othello4j.core.format.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Decodes UTF-8, taking any byte that is not valid there as Windows-1252; or else UTF-16. */
public final class TextDecoding extends Reader {
  /** How many of a file's first bytes decide its encoding. */
  public static final int HEAD = 256;

  private static final String ADVICE =
      "; if names look wrong, give the charset (--charset in the commands)";

  private final InputStream in;
  private final Runnable onOtherByte;
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private final ByteBuffer bytes = ByteBuffer.allocate(1 << 13);
  private final CharBuffer chars = Backports.flip(CharBuffer.allocate(1 << 13));
  private boolean ended;

  private TextDecoding(InputStream in, Runnable onOtherByte) {
    this.in = in;
    this.onOtherByte = onOtherByte;
  }

  /**
   * Reads a file whose charset the caller has not named, and warns where it must assume one.
   *
   * @param declared the charset that the file names, or else UTF-8
   */
  public static Reader reader(byte[] head, InputStream in, Charset declared, Warnings warnings) {
    if (declared.equals(ISO_8859_1) || declared.equals(US_ASCII)) {
      return new TextDecoding(in, () -> {}); // Many programs write UTF-8 under this default.
    }
    if (!declared.name().startsWith("UTF-")) {
      String asUtf8 = new String(head, UTF_8);
      int damage = asUtf8.indexOf('\uFFFD'); // The head may end inside a character.
      if ((damage < 0 || damage == asUtf8.length() - 1)
          && asUtf8.chars().anyMatch(c -> c > 0x7f && c != '\uFFFD')) {
        warnings.add(
            "it is read as " + declared + ", which it names, but looks like UTF-8" + ADVICE);
      }
      return new InputStreamReader(in, declared);
    }
    Charset charset = charsetOf(head);
    if (charset.equals(UTF_8)) {
      return new TextDecoding(in, () -> warnings.add(notUtf8("Windows-1252")));
    }
    if (head[0] >= 0) { // There is no byte order mark.
      warnings.add(notUtf8(charset.name()));
    }
    return new InputStreamReader(in, charset);
  }

  private static String notUtf8(String charset) {
    return "bytes that are not UTF-8 were read as " + charset + ADVICE;
  }

  /** Without a byte order mark, UTF-16 shows in the zero halves of its ASCII characters. */
  public static Charset charsetOf(byte[] head) {
    int length = Math.min(head.length, HEAD);
    int mark = length < 2 ? 0 : (head[0] & 0xff) << 8 | (head[1] & 0xff);
    int[] zeros = new int[2];
    for (int i = 0; i < length; i++) {
      zeros[i & 1] += head[i] == 0 ? 1 : 0;
    }
    if (mark == 0xfffe || (zeros[1] > length / 4 && zeros[0] == 0)) {
      return UTF_16LE;
    }
    return mark == 0xfeff || (zeros[0] > length / 4 && zeros[1] == 0) ? UTF_16BE : UTF_8;
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    while (!chars.hasRemaining()) {
      if (ended) {
        return -1;
      }
      decodeMore();
    }
    int count = Math.min(length, chars.remaining());
    chars.get(target, offset, count);
    return count;
  }

  /** No byte makes more than one character, so the characters always fit. */
  private void decodeMore() throws IOException {
    int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
    ended = count < 0;
    Backports.position(bytes, bytes.position() + Math.max(count, 0));
    Backports.flip(bytes);
    Backports.clear(chars);
    CoderResult result = decoder.decode(bytes, chars, ended);
    while (result.isError()) {
      onOtherByte.run();
      chars.put(new String(new byte[] {bytes.get()}, Charset.forName("windows-1252")));
      result = decoder.decode(bytes, chars, ended);
    }
    bytes.compact();
    Backports.flip(chars);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
