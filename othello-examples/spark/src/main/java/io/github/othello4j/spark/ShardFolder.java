package io.github.othello4j.spark;

import io.github.othello4j.search.selfplay.SelfPlay;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A folder on any Hadoop file system, in which a shard appears whole or not at all. Each attempt
 * writes a draft of its own and renames it. All attempts at a shard write the same bytes, so it
 * does not matter which wins.
 */
final class ShardFolder {
  private final FileSystem files;
  private final Path folder;
  private final Path drafts;

  ShardFolder(String location, Configuration hadoop) throws IOException {
    Path path = new Path(location);
    FileSystem found = path.getFileSystem(hadoop);
    // Shards carry their own checksums, so the local system's .crc files would only be litter.
    this.files = found instanceof LocalFileSystem local ? local.getRaw() : found;
    this.folder = files.makeQualified(path);
    this.drafts = new Path(folder, "_drafts");
  }

  /** The same place whatever the working directory, which an executor does not share. */
  String absoluteLocation() {
    return folder.toString();
  }

  /** Creates the folder if need be, and lists which of the first shards it lacks. */
  List<Integer> missing(int shards) throws IOException {
    if (!files.mkdirs(folder)) {
      throw new IOException("cannot create the folder " + folder);
    }
    Set<String> names = new HashSet<>();
    for (FileStatus file : files.listStatus(folder)) {
      names.add(file.getPath().getName());
    }
    return IntStream.range(0, shards)
        .filter(shard -> !names.contains(SelfPlay.fileName(shard)))
        .boxed()
        .toList();
  }

  /** Throws if a shard in the folder was played with another evaluator or other settings. */
  void check(SelfPlay selfPlay) throws IOException, InterruptedException {
    for (FileStatus shard : files.listStatus(folder, file -> file.getName().endsWith(".samples"))) {
      try (InputStream in = files.open(shard.getPath())) {
        selfPlay.checkShard(in, shard.getPath().toString());
      }
    }
  }

  /** Plays and writes a shard, unless an earlier attempt got that far. */
  void complete(int shard, SelfPlay selfPlay) throws IOException, InterruptedException {
    Path target = new Path(folder, SelfPlay.fileName(shard));
    if (files.exists(target)) {
      return;
    }
    Path draft = new Path(drafts, UUID.randomUUID().toString());
    try (OutputStream out = files.create(draft, false)) {
      selfPlay.writeShard(shard, out);
    }
    if (!files.rename(draft, target) && !files.exists(target)) {
      throw new IOException("cannot rename " + draft + " to " + target);
    }
  }

  /** Removes what failed and outrun attempts left behind. */
  void deleteDrafts() throws IOException {
    files.delete(drafts, true);
  }
}
