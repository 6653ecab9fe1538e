package io.github.othello4j.eval.internal.samples;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Labelled games on the 8×8 board, at four bytes a position. A game is the mover's and the
 * opponent's discs at its start, a byte that counts its steps, and the steps. Passes are implied.
 */
public final class Shard {
  /** The best square of a step that has no label. */
  public static final int UNLABELLED = 64;

  private static final int MAX_GAME_BYTES = 2 * Long.BYTES + 1 + 4 * 64;
  private static final int MAX_CENTIDISCS = 6400;

  /** One game in this many is kept for validation. */
  private static final int HELD_OUT_ONE_IN = 32;

  private final ByteBuffer content;

  /**
   * A disc placed, and the label of the position before it.
   *
   * @param discs the value for the side that places it
   */
  public record Step(int played, int best, double discs) {}

  /** Receives labelled positions. */
  @FunctionalInterface
  public interface Sink {
    /** {@code heldOut} follows from the game's moves, so copies of a game always agree on it. */
    void accept(long mover, long opponent, int bestSquare, int centidiscs, boolean heldOut);
  }

  public Shard(int mostGames) {
    this.content = FileContainer.buffer(mostGames * MAX_GAME_BYTES);
  }

  public void add(Position start, List<Step> steps) {
    content.putLong(start.mover()).putLong(start.opponent()).put((byte) steps.size());
    for (Step step : steps) {
      long centidiscs = Math.round(step.discs() * 100);
      content.put((byte) step.played()).put((byte) step.best());
      content.putShort((short) Math.max(-MAX_CENTIDISCS, Math.min(MAX_CENTIDISCS, centidiscs)));
    }
  }

  public void write(OutputStream out) throws IOException {
    FileContainer.SAMPLES.write(content, out);
  }

  /** Replays the games added so far, and forgets them. */
  void drainTo(Sink sink) {
    replay(Backports.flip(content), sink);
    Backports.clear(content);
  }

  /** Replays the content of a file, and returns how many games it held. */
  static int replay(ByteBuffer in, Sink sink) {
    int games = 0;
    while (in.hasRemaining()) {
      replayGame(in, ++games, sink);
    }
    return games;
  }

  private static void replayGame(ByteBuffer in, int number, Sink sink) {
    long mover = in.getLong();
    long opponent = in.getLong();
    int steps = Byte.toUnsignedInt(in.get());
    boolean heldOut = isHeldOut(in, steps);
    for (int step = 1; step <= steps; step++) {
      if (Bitboards.moves(mover, opponent) == 0) {
        long passer = mover;
        mover = opponent;
        opponent = passer;
      }
      long legal = (mover & opponent) == 0 ? Bitboards.moves(mover, opponent) : 0;
      int played = in.get();
      int best = in.get();
      int centidiscs = in.getShort();
      if (!holds(legal, played) || (best != UNLABELLED && !holds(legal, best))) {
        throw new IllegalArgumentException("move " + step + " of game " + number + " is illegal");
      }
      if (best != UNLABELLED) {
        sink.accept(mover, opponent, best, centidiscs, heldOut);
      }
      long flips = Bitboards.flips(mover, opponent, played);
      long moved = mover | flips | (1L << played);
      mover = opponent ^ flips;
      opponent = moved;
    }
  }

  private static boolean holds(long squares, int square) {
    return square >= 0 && square < 64 && ((squares >>> square) & 1) != 0;
  }

  private static boolean isHeldOut(ByteBuffer in, int steps) {
    long hash = 0;
    for (int step = 0; step < Math.min(steps, in.remaining() / 4); step++) {
      hash = (hash + in.get(in.position() + 4 * step) + 1) * 0x9e3779b97f4a7c15L;
    }
    return (hash >>> 40) % HELD_OUT_ONE_IN == 0;
  }
}
