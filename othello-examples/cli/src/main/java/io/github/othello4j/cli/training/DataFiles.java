package io.github.othello4j.cli.training;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Parameters;

/** Training data as a command's only arguments. */
final class DataFiles extends DataReader {
  @Parameters(
      arity = "1..*",
      paramLabel = "DATA",
      description = "Shards, folders of shards, or games in any format.")
  private List<Path> data = List.of();

  List<Path> files() throws IOException {
    return files(data);
  }
}
