package io.github.othello4j.search.match;

import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.internal.parallel.Threads;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A guest in one game: its player runs on a thread of its own, which the match can abandon. */
final class GuestSeat implements AutoCloseable {
  /** How soon a cancellation is noticed. */
  private static final long POLL_MILLIS = 10;

  private final Supplier<? extends Player> factory;
  private final String name;
  private final Duration timeout;
  private final AtomicInteger hung;
  private final Cancellation abandoned = new Cancellation();
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(work -> Threads.newDaemon("othello-guest", work));

  /** These two are used only on the guest's thread. */
  private final GameScope scope = new GameScope();

  private @Nullable Player player;

  /** {@code hung} counts a call from when it runs out of time until it returns. */
  GuestSeat(Supplier<? extends Player> factory, String name, Duration timeout, AtomicInteger hung) {
    this.factory = factory;
    this.name = name;
    this.timeout = timeout;
    this.hung = hung;
  }

  /**
   * The player's answer. {@code place} says where in the game, for messages.
   *
   * @throws PlayerException a forfeit, if it throws, answers null or takes too long
   */
  <T> T ask(Turn turn, String place, BiFunction<Player, Turn, T> question) {
    Turn own = turn.in(scope).withCancellation(abandoned);
    Future<T> answer =
        thread.submit(() -> Objects.requireNonNull(question.apply(player(), own), "it chose null"));
    Duration allowed = timeout.plus(turn.remaining().orElse(Duration.ZERO));
    long start = System.nanoTime();
    try {
      while (!turn.isCancelled()) {
        try {
          return answer.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
          if (Duration.ofNanos(System.nanoTime() - start).compareTo(allowed) > 0) {
            hung.incrementAndGet();
            thread.execute(hung::decrementAndGet);
            String fault = "gave no answer in " + allowed.toMillis() + " ms " + place;
            throw PlayerException.forfeit(name, fault, null);
          }
        }
      }
    } catch (ExecutionException e) {
      throw PlayerException.forfeit(name, "threw " + e.getCause() + " " + place, e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      if (answer.cancel(true)) {
        abandoned.cancel();
      }
    }
    throw new PlayerException(name, "was stopped " + place, null);
  }

  private Player player() {
    if (player == null) {
      player = Objects.requireNonNull(factory.get(), "its provider returned null");
    }
    return player;
  }

  /** Does not wait: the thread ends when the player returns. */
  @Override
  public void close() {
    thread.execute(scope::close);
    thread.shutdown();
  }
}
