package io.github.othello4j.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class InterruptibleInputTest {
  @Test
  void everyByteArrives() throws IOException {
    InputStream typed = new ByteArrayInputStream("f5\n".getBytes(US_ASCII));

    assertThat(new InterruptibleInput(typed).readAllBytes()).asString(US_ASCII).isEqualTo("f5\n");
  }

  @Test
  void anInterruptEndsAReadThatIgnoresInterrupts() {
    Thread caller = Thread.currentThread();
    Semaphore key = new Semaphore(0);
    InputStream keyboard =
        new InputStream() {
          @Override
          public int read() {
            throw new UnsupportedOperationException();
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            caller.interrupt();
            key.acquireUninterruptibly();
            return -1;
          }
        };

    assertThatThrownBy(new InterruptibleInput(keyboard)::read)
        .isInstanceOf(InterruptedIOException.class);
    key.release();
  }
}
