package io.github.othello4j.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;

/**
 * Standard output that fails on a full disk or a closed pipe. The exception is unchecked, because a
 * PrintStream or PrintWriter above this stream would swallow an IOException.
 */
final class CheckedOutput extends OutputStream {
  private final PrintStream out;

  CheckedOutput(PrintStream out) {
    this.out = out;
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    out.write(bytes, offset, length);
    if (out.checkError()) { // It also flushes.
      throw new UncheckedIOException(new IOException("standard output is closed or full"));
    }
  }
}
