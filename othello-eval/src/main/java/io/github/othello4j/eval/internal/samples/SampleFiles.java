package io.github.othello4j.eval.internal.samples;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameFormatException;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Streams labelled positions from a shard, or from game records in any format. */
public final class SampleFiles {
  private SampleFiles() {}

  /** Reads a file, and returns how many of its games were unfinished or not on the 8×8 board. */
  public static long read(Path file, Shard.Sink sink) throws IOException {
    try (InputStream in = new BufferedInputStream(FileContainer.bytesOf(file, "a file of games"))) {
      if (file.toString().endsWith(".samples") || FileContainer.SAMPLES.comesNext(in)) {
        FileContainer.SAMPLES.read(in, file.toString(), content -> Shard.replay(content, sink));
        return 0;
      }
    }
    return readRecords(file, sink);
  }

  private static long readRecords(Path file, Shard.Sink sink) throws IOException {
    long unusable = 0;
    Shard single = new Shard(1);
    try (GameReader reader = GameReader.open(file)) {
      for (GameRecord record : reader) {
        Game game = record.game();
        if (game.position().isOver() && game.position().shape().equals(BoardShape.STANDARD)) {
          single.add(game.start(), labelByResult(game));
          single.drainTo(sink);
        } else {
          unusable++;
        }
      }
    } catch (GameFormatException e) {
      throw new IOException(e.getMessage(), e);
    }
    return unusable;
  }

  /** Labels each position with the final margin, and takes the move played as the best. */
  private static List<Shard.Step> labelByResult(Game game) {
    List<Position> positions = game.positions();
    List<Move> moves = game.moves();
    List<Shard.Step> steps = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      if (!moves.get(i).isPass()) {
        int square = moves.get(i).square().index();
        int margin = game.position().margin(positions.get(i).sideToMove());
        steps.add(new Shard.Step(square, square, margin));
      }
    }
    return steps;
  }
}
