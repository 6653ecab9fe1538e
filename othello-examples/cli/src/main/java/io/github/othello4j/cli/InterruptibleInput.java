package io.github.othello4j.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Makes standard input interruptible, by doing each blocking read on another thread. */
final class InterruptibleInput extends FilterInputStream {
  InterruptibleInput(InputStream in) {
    super(in);
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (in.available() > 0) {
      return in.read(bytes, offset, length);
    }
    FutureTask<Integer> reading = new FutureTask<>(() -> in.read(bytes, offset, length));
    Thread reader = new Thread(reading, "standard-input");
    reader.setDaemon(true);
    reader.start();
    try {
      return reading.get();
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException known ? known : new IOException(e.getCause());
    }
  }
}
