package io.github.othello4j.cli.studies;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Checks where results will go, before the time is spent on them. */
final class OutputFiles {
  private OutputFiles() {}

  /** Throws unless a file, if one is given, could be created or replaced. */
  static void check(@Nullable Path file) throws IOException {
    if (file == null) {
      return;
    }
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file");
    }
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      throw new IOException(file + ": its folder does not exist");
    }
    if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new IOException(file + ": permission denied");
    }
  }
}
