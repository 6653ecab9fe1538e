package io.github.othello4j.cli.files;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output that fails on a full disk or a closed pipe, which {@code System.out} hides. */
final class StandardOutput extends OutputStream {
  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    System.out.write(bytes, offset, length);
    if (System.out.checkError()) {
      throw new IOException("standard output is closed or full");
    }
  }
}
