package io.github.othello4j.cli.input;

import java.io.IOException;
import java.io.InputStream;

/**
 * Watches a zip archive's bytes for its closing record. Read as a stream, an archive that is cut
 * off between two members otherwise looks whole.
 */
final class ZipEnd extends InputStream {
  /** The signature of the end of the central directory: PK, 5, 6. */
  private static final int SIGNATURE = 0x504b0506;

  private final InputStream in;
  private int lastBytes;
  private boolean seen;

  ZipEnd(InputStream in) {
    this.in = in;
  }

  boolean isSeen() {
    return seen;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = in.read(bytes, offset, length);
    for (int i = 0; i < count; i++) {
      lastBytes = lastBytes << 8 | (bytes[offset + i] & 0xff);
      seen |= lastBytes == SIGNATURE;
    }
    return count;
  }
}
