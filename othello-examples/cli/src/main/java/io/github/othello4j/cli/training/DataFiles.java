package io.github.othello4j.cli.training;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that name training data. */
final class DataFiles {
  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "DATA",
      description = "Shards, folders of shards, or games in any format.")
  private List<Path> data = List.of();

  /** The files in order, each folder replaced by the shards anywhere under it, by name. */
  List<Path> files() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path path : data) {
      files.addAll(Files.isDirectory(path) ? shardsUnder(path) : List.of(path));
    }
    return files;
  }

  private List<Path> shardsUnder(Path folder) throws IOException {
    try (Stream<Path> within = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> shards =
          within.filter(file -> file.toString().endsWith(".samples")).sorted().toList();
      if (shards.isEmpty()) {
        throw new ParameterException(
            command.commandLine(), folder + " holds no shards; name files of games one by one");
      }
      return shards;
    }
  }
}
