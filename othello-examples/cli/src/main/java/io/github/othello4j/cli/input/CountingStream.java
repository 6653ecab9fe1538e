package io.github.othello4j.cli.input;

import java.io.IOException;
import java.io.InputStream;

/** Tells a listener how many bytes each read brought. Closing it leaves its source open. */
final class CountingStream extends InputStream {
  /** May refuse to go on. */
  interface Listener {
    void count(int bytes) throws IOException;
  }

  private final InputStream in;
  private final Listener listener;

  CountingStream(InputStream in, Listener listener) {
    this.in = in;
    this.listener = listener;
  }

  @Override
  public int read() throws IOException {
    int next = in.read();
    listener.count(next < 0 ? 0 : 1);
    return next;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = in.read(bytes, offset, length);
    listener.count(Math.max(0, count));
    return count;
  }
}
