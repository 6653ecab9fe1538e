package io.github.othello4j.cli.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.cli.Faults;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How much the engine thinks, counted in calls of its evaluator. */
@Timeout(30)
class GtpThinkingTest {
  private final AtomicInteger calls = new AtomicInteger();
  private final Queue<Runnable> pondering = new ArrayDeque<>();

  /** Pondering has no limit, so the evaluator ends it by this interrupt. */
  private boolean interruptWhenCalled;

  private ProtocolEngine engine(int depth) {
    Engine counting =
        Engine.builder()
            .evaluator(
                position -> {
                  calls.incrementAndGet();
                  if (interruptWhenCalled) {
                    Thread.currentThread().interrupt();
                  }
                  return position.legalMoves().size();
                })
            .build();
    return new ProtocolEngine(
        counting, Limits.depth(depth), true, true, new ProtocolBook(), pondering::add);
  }

  private static void serve(ProtocolEngine engine, String input, Writer out, Duration silence)
      throws Exception {
    LineReader in = new LineReader(new ByteArrayInputStream(input.getBytes(UTF_8)), 100);
    try (Connection connection = new Connection(in, new PrintWriter(out), line -> false, silence)) {
      new GtpServer(new GtpGame(engine, Position.initial())).serve(connection);
    }
  }

  private int callsFor(String input) throws Exception {
    try (ProtocolEngine engine = engine(6)) {
      calls.set(0);
      serve(engine, input, new StringWriter(), Duration.ofDays(1));
      return calls.get();
    }
  }

  private boolean pondersAfter(String input) throws Exception {
    try (ProtocolEngine engine = engine(1)) {
      serve(engine, input, new StringWriter(), Duration.ofDays(1));
      interruptWhenCalled = true;
      while (!pondering.isEmpty() && !Thread.currentThread().isInterrupted()) {
        pondering.remove().run();
      }
      return Thread.interrupted();
    }
  }

  @Test
  void itPondersOnItsOwnMove() throws Exception {
    assertThat(pondersAfter("genmove b\nshowboard\ntime_left b 9 0")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"clear_board", "boardsize 8", "undo", "reg_genmove w"})
  void ponderingEndsWhenTheGameIsElsewhere(String command) throws Exception {
    assertThat(pondersAfter("genmove b\n" + command)).isFalse();
  }

  @Test
  void settingsThatMeanNoClockDoNotHurryIt() throws Exception {
    String script = Faults.text("no-limit.gtp");
    int unhurried = callsFor("play b f5\ngenmove w");

    assertThat(callsFor(script)).isEqualTo(unhurried);
    assertThat(callsFor(script.replace("0 1 0", "0 0 0"))).isEqualTo(unhurried);
    assertThat(callsFor(script.replace("0 1 0", "60 0 0"))).isLessThan(unhurried);
  }

  @Test
  void probesOfTheOutputLeaveAReplyValid() throws Exception {
    StringWriter out = new StringWriter();
    PipedOutputStream input = new PipedOutputStream();
    LineReader in = new LineReader(new PipedInputStream(input), 100);
    try (Connection connection =
        new Connection(in, new PrintWriter(out), line -> false, Duration.ofMillis(1))) {
      connection.expect("=7 ");
      input.close();
      while (out.toString().length() < 5) {
        Thread.sleep(1);
      }

      assertThatThrownBy(() -> connection.send("?7 no")).hasMessageEndingWith("?7 no");
      connection.send("=7 D3");
    }

    assertThat(out.toString()).matches("=7 +D3\n+");
  }

  @Test
  void aSearchStopsOnceBothPipesAreClosed() {
    Writer closed =
        new StringWriter() {
          @Override
          public void flush() {
            throw new UncheckedIOException(new IOException("closed"));
          }
        };

    try (ProtocolEngine engine = engine(60)) {
      assertThatThrownBy(() -> serve(engine, "genmove b", closed, Duration.ofMillis(1)))
          .hasRootCauseMessage("closed");
    }
  }
}
