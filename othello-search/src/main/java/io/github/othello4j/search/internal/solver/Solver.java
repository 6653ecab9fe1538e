package io.github.othello4j.search.internal.solver;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.Findings;
import io.github.othello4j.search.internal.Judge;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Settings;
import io.github.othello4j.search.internal.Stopped;
import io.github.othello4j.search.internal.deepening.Deepening;
import io.github.othello4j.search.internal.table.TranspositionTable;
import io.github.othello4j.search.internal.threads.Crew;

/** Solves a position in passes of rising confidence, within the memory that it is allowed. */
public final class Solver {
  /** Above this, the default memory is too small for the table to keep up. */
  private static final int DEEP_EMPTIES = 22;

  private static final long DEEP_MEMORY = 256L << 20;

  /** A thread's cache of small endgames fits in the processor's second-level cache. */
  private static final long CACHE_BYTES = 512L << 10;

  /** A search this far short of the end costs about as much as the solver's first pass. */
  private static final int HANDOVER_PLIES = 10;

  /** A user's evaluator may be slow, and its look should leave the time to the proof. */
  private static final int OWN_LOOK_PLIES = 5;

  private Solver() {}

  /** Deepens with the engine's evaluator, and solves once the end is in reach. */
  public static Findings deepenAndSolve(Request request) {
    int empties = request.position().emptyCount();
    if (request.depth() < empties) {
      return Deepening.search(request);
    }
    int depth = Math.max(empties - HANDOVER_PLIES, empties / 2);
    return solve(request, Deepening.search(request.toDepth(depth)));
  }

  /** Solves at once, after a short look for a first move and a first guess. */
  public static Findings solve(Request request) {
    int empties = request.position().emptyCount();
    if (empties <= FastestFirst.MOST_EMPTIES && !request.budget().isFinite()) {
      return solve(request, Findings.blind(request.position()));
    }
    Evaluator own = request.settings().evaluator();
    Request look = Guide.requestFor(request);
    int depth = Math.min(empties - 1, Math.max(1, Math.min(10, (empties - 10) * 2 / 3)));
    // If a limit may end the proof, the move to fall back on must be the engine's own.
    if (request.budget().isFinite()
        && look.settings().evaluator() != own
        && Judge.supports(own, request.position().shape())) {
      return solve(request, Deepening.search(request.toDepth(Math.min(depth, OWN_LOOK_PLIES))));
    }
    return solve(request, Deepening.search(look.toDepth(depth)));
  }

  private static Findings solve(Request request, Findings estimate) {
    if (request.budget().isSpent()) {
      return estimate;
    }
    int empties = request.position().emptyCount();
    Request guided = empties > FastestFirst.MOST_EMPTIES ? Guide.requestFor(request) : request;
    long memory = memory(request.settings(), empties);
    int threads = request.settings().threads();
    long cacheBytes =
        Math.min(Math.min(CACHE_BYTES, 16L << Math.min(empties, 20)), memory / 8 / threads);
    // The tree grows about 2.4-fold with each empty square, and needs about a byte a node.
    double wanted = Math.min((double) request.budget().nodeCeiling(), Math.pow(2.4, empties) / 4);
    try (TranspositionTable table =
            new TranspositionTable(
                wanted, memory - threads * cacheBytes, request.budget()::isSpent);
        Crew crew = new Crew(request, helped -> new Endgame(guided, table, cacheBytes, helped));
        Endgame search = new Endgame(guided, table, cacheBytes, crew)) {
      return runPasses(request, search, estimate);
    }
  }

  private static long memory(Settings settings, int empties) {
    if (settings.memoryBytes() != 0 || empties <= DEEP_EMPTIES) {
      return settings.memory();
    }
    return Math.max(settings.memory(), Math.min(DEEP_MEMORY, Runtime.getRuntime().maxMemory() / 8));
  }

  private static Findings runPasses(Request request, Endgame search, Findings estimate) {
    int empties = request.position().emptyCount();
    boolean standard = request.position().shape().equals(BoardShape.STANDARD);
    // A small endgame has an estimate only under a limit, which should not change how ties break.
    boolean small = empties <= FastestFirst.MOST_EMPTIES;
    RootMoves root =
        new RootMoves(request, search, small ? Findings.blind(request.position()) : estimate);
    Findings findings = estimate;
    try {
      for (Pass pass : Pass.values()) {
        boolean exact = pass == Pass.EXACT;
        if ((exact || (standard && empties >= pass.leastEmpties))
            && request.budget().allowsIteration(1)) {
          Findings passed = root.search(pass);
          // A selective pass speaks for the bundled network, not for another evaluator.
          if (exact || request.settings().prunesSelectively()) {
            findings = passed;
            search.report();
            request.listener().accept(findings);
          }
        }
      }
    } catch (Stopped stopped) {
      return findings;
    }
    return findings;
  }
}
