package io.github.othello4j.core.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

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
final class TextDecoding extends Reader {
  /** How many of a file's first bytes decide its encoding. */
  static final int HEAD = 256;

  private static final Charset WINDOWS = Charset.forName("windows-1252");

  private final InputStream in;
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private final ByteBuffer bytes = ByteBuffer.allocate(1 << 13);
  private final CharBuffer chars = CharBuffer.allocate(1 << 13).limit(0);
  private boolean ended;

  private TextDecoding(InputStream in) {
    this.in = in;
  }

  static Reader reader(Charset charset, InputStream in) {
    return charset.equals(UTF_8) ? new TextDecoding(in) : new InputStreamReader(in, charset);
  }

  /** Without a byte order mark, UTF-16 shows in the zero halves of its ASCII characters. */
  static Charset charsetOf(byte[] head) {
    int mark = head.length < 2 ? 0 : (head[0] & 0xff) << 8 | (head[1] & 0xff);
    int[] zeros = new int[2];
    for (int i = 0; i < head.length; i++) {
      zeros[i & 1] += head[i] == 0 ? 1 : 0;
    }
    if (mark == 0xfffe || (zeros[1] > head.length / 4 && zeros[0] == 0)) {
      return UTF_16LE;
    }
    return mark == 0xfeff || (zeros[0] > head.length / 4 && zeros[1] == 0) ? UTF_16BE : UTF_8;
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
    bytes.position(bytes.position() + Math.max(count, 0)).flip();
    chars.clear();
    CoderResult result = decoder.decode(bytes, chars, ended);
    while (result.isError()) {
      chars.put(new String(new byte[] {bytes.get()}, WINDOWS));
      result = decoder.decode(bytes, chars, ended);
    }
    bytes.compact();
    chars.flip();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
