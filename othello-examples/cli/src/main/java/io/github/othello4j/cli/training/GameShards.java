package io.github.othello4j.cli.training;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.samples.SampleReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Temporary shards for files of games. The trainer reads each file once an epoch, and knows only
 * the library's formats.
 */
final class GameShards implements Closeable {
  private final List<Path> temporary = new ArrayList<>();

  /** The files in order, each file of games replaced by a shard that lasts until this closes. */
  List<Path> replaceGames(DataFiles data, BoardShape board) throws IOException {
    List<Path> shards = new ArrayList<>();
    for (Path file : data.files()) {
      shards.add(SampleReader.isShard(file) ? file : shardOf(file, data, board));
    }
    return shards;
  }

  private Path shardOf(Path games, DataFiles data, BoardShape board) throws IOException {
    Path shard = Files.createTempFile("othello-games", ".samples");
    temporary.add(shard);
    try (SampleSpool samples = new SampleSpool(shard)) {
      data.read(games, board, samples);
      samples.finish();
    }
    return shard;
  }

  @Override
  public void close() throws IOException {
    for (Path shard : temporary) {
      Files.deleteIfExists(shard);
    }
  }
}
