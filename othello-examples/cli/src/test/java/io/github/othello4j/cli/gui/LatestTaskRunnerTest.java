package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** With a real thread and a search that never ends by itself. */
@Timeout(120)
class LatestTaskRunnerTest {
  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
  private final LatestTaskRunner runner = new LatestTaskRunner(worker, ui::add);
  private final List<Object> heard = new ArrayList<>();

  @AfterEach
  void stopWorker() {
    worker.shutdownNow();
  }

  @Test
  void hurryTakesTheResultSoFar() throws InterruptedException {
    startEndlessSearch();
    runner.interrupt();
    runUntilFree();

    assertThat(heard).singleElement().isInstanceOf(StopReason.class);
  }

  @Test
  void replacedJobStopsUnheardAndItsInterruptGoesNoFurther() throws InterruptedException {
    startEndlessSearch();
    runner.start(interim -> Thread.interrupted(), heard::add, heard::add);
    runUntilFree();

    assertThat(heard).containsExactly(false);
  }

  @Test
  void errorInAJobFreesTheLane() throws InterruptedException {
    Error error = new StackOverflowError();
    runner.start(
        interim -> {
          throw error;
        },
        heard::add,
        heard::add);
    runUntilFree();

    assertThat(heard).containsExactly(error);
  }

  private void startEndlessSearch() throws InterruptedException {
    CountDownLatch begun = new CountDownLatch(1);
    Engine engine = Engine.builder().evaluator(Position::moverCount).build();
    runner.start(
        interim -> {
          begun.countDown();
          return engine.search(Position.initial(), Limits.none()).stopReason();
        },
        heard::add,
        heard::add);
    begun.await();
  }

  private void runUntilFree() throws InterruptedException {
    while (runner.isBusy()) {
      ui.take().run();
    }
  }
}
