package io.github.othello4j.eval.internal.pattern.training;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameFormatException;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.internal.samples.ShardReader;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Streams a shard, or games in any format, to a trainer, split into training and validation. */
public final class SampleFiles {
  /** One game in this many is kept for validation. */
  private static final int HELD_OUT_ONE_IN = 32;

  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private SampleFiles() {}

  /** Receives samples. */
  @FunctionalInterface
  public interface Sink {
    /** {@code heldOut} follows from the game's last sample, so copies of a game agree on it. */
    void accept(Sample sample, boolean heldOut);
  }

  /** Reads a file, and returns how many of its games were unfinished or on another board. */
  public static long read(Path file, BoardShape board, Sink sink) throws IOException {
    if (!SampleReader.isShard(file)) {
      return readRecords(file, board, sink);
    }
    long unusable = 0;
    try (InputStream in =
        new BufferedInputStream(FileContainer.bytesOf(file, ShardReader.WANTED))) {
      ShardReader games = new ShardReader(in, file.toString());
      for (List<Sample> game = games.nextGame(); !game.isEmpty(); game = games.nextGame()) {
        unusable += send(game, board, sink) ? 0 : 1;
      }
    }
    return unusable;
  }

  private static long readRecords(Path file, BoardShape board, Sink sink) throws IOException {
    long unusable = 0;
    try (GameReader reader = GameReader.open(file)) {
      for (GameRecord record : reader) {
        unusable += send(Sample.ofRecord(record), board, sink) ? 0 : 1;
      }
    } catch (GameFormatException e) {
      throw new IOException(e.getMessage(), e);
    }
    return unusable;
  }

  private static boolean send(List<Sample> game, BoardShape board, Sink sink) {
    if (game.isEmpty() || !game.get(0).position().shape().equals(board)) {
      return false;
    }
    Position last = game.get(game.size() - 1).position();
    long hash = last.mover() * GOLDEN_RATIO + last.opponent();
    boolean heldOut = (((hash ^ (hash >>> 32)) * GOLDEN_RATIO) >>> 40) % HELD_OUT_ONE_IN == 0;
    for (Sample sample : game) {
      sink.accept(sample, heldOut);
    }
    return true;
  }
}
