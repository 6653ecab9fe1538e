package io.github.othello4j.search.check;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.ToDoubleFunction;

/** Other ways of calling an evaluator, each of which must give the reference values. */
final class ConsistencyChecks {
  private static final int THREADS = 4;
  private static final int BATCH_SIZE = 16;

  private final Evaluator evaluator;
  private final BoardShape shape;
  private final List<Position> played;
  private final ReferenceValues reference;
  private final long raceNanos;

  ConsistencyChecks(
      Evaluator evaluator,
      BoardShape shape,
      List<Position> played,
      ReferenceValues reference,
      Duration race) {
    this.evaluator = evaluator;
    this.shape = shape;
    this.played = played;
    this.reference = reference;
    this.raceNanos = race.toNanos();
  }

  void requireRepeats() throws RuleViolation {
    for (Position position : shuffled(0)) {
      reference.requireSame(position, evaluator::evaluate, "later");
    }
  }

  /** Evaluates in game order, then in random order: incremental state must survive both. */
  void requireSession() throws RuleViolation {
    EvaluatorSession session = openSession();
    for (Position position : played) {
      reference.requireSame(position, through(session), "from a session");
    }
    for (Position position : shuffled(0)) {
      requirePriors(session, position);
      reference.requireSame(position, through(session), "from a session that jumped there");
    }
    requireBatches(session);
  }

  private void requireBatches(EvaluatorSession session) throws RuleViolation {
    for (int first = 0; first < played.size(); first += BATCH_SIZE) {
      List<Position> batch = played.subList(first, Math.min(played.size(), first + BATCH_SIZE));
      double[] values = new double[batch.size()];
      double[][] priors = new double[batch.size()][64];
      session.evaluateBatch(
          batch.size(),
          batch.stream().mapToLong(Position::mover).toArray(),
          batch.stream().mapToLong(Position::opponent).toArray(),
          batch.stream().map(Position::sideToMove).toArray(Side[]::new),
          values,
          priors);
      for (int i = 0; i < values.length; i++) {
        reference.requireClose(batch.get(i), values[i], "in a batch");
        requireValid(priors[i], batch.get(i));
      }
    }
  }

  private static void requirePriors(EvaluatorSession session, Position position)
      throws RuleViolation {
    double[] priors = new double[64];
    session.priors(position.mover(), position.opponent(), position.sideToMove(), priors);
    requireValid(priors, position);
  }

  private static void requireValid(double[] priors, Position position) throws RuleViolation {
    for (Move move : position.legalMoves()) {
      double prior = priors[move.square().index()];
      if (prior < 0 || !Double.isFinite(prior)) {
        throw new RuleViolation("gave " + move + " the prior " + prior + " on " + position);
      }
    }
  }

  /** Evaluates on several threads at once; with sessions only if they passed on one thread. */
  void requireThreadSafety(boolean withSessions) throws RuleViolation {
    CyclicBarrier start = new CyclicBarrier(THREADS);
    List<Callable<Boolean>> tasks = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      List<Position> order = shuffled(i);
      tasks.add(
          () -> {
            start.await();
            race(order, withSessions);
            return true;
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      for (Future<Boolean> task : pool.invokeAll(tasks)) {
        task.get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the check was interrupted");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuleViolation violation
          ? violation
          : new RuleViolation("threw " + e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }

  private void race(List<Position> order, boolean withSessions) throws RuleViolation {
    ToDoubleFunction<Position> second = withSessions ? through(openSession()) : evaluator::evaluate;
    long started = System.nanoTime();
    for (int i = 0; System.nanoTime() - started < raceNanos; i = (i + 1) % order.size()) {
      reference.requireSame(order.get(i), evaluator::evaluate, "beside other threads");
      reference.requireSame(order.get(i), second, "beside other threads");
    }
  }

  /** Evaluations a second through a session, in the order of play: the better of two timings. */
  double speed() {
    EvaluatorSession session = openSession();
    return Math.max(timeOnce(session), timeOnce(session));
  }

  private double timeOnce(EvaluatorSession session) {
    long started = System.nanoTime();
    long count = 0;
    double sum = 0;
    do {
      for (Position position : played) {
        sum += session.evaluate(position.mover(), position.opponent(), position.sideToMove());
      }
      count += played.size();
      RuleViolation.stopIfInterrupted();
    } while (System.nanoTime() - started < raceNanos * 2 / 5);
    // Looking at the sum keeps the compiler from dropping the calls.
    return Double.isNaN(sum) ? sum : count * 1e9 / (System.nanoTime() - started);
  }

  private EvaluatorSession openSession() {
    return Objects.requireNonNull(evaluator.openSession(shape), "the session is null");
  }

  private static ToDoubleFunction<Position> through(EvaluatorSession session) {
    return p -> session.evaluate(p.mover(), p.opponent(), p.sideToMove());
  }

  private List<Position> shuffled(long seed) {
    List<Position> order = new ArrayList<>(played);
    Collections.shuffle(order, new Random(seed));
    return order;
  }
}
