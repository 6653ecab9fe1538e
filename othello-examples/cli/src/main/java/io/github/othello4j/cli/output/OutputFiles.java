package io.github.othello4j.cli.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.eval.Evaluators;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks output files before a long computation, so that a mistyped name neither wastes it nor
 * replaces a file of another kind.
 */
public final class OutputFiles {
  private OutputFiles() {}

  /**
   * Checks a file whose kind its extension tells.
   *
   * @param file null if none is wanted
   * @param extension such as {@code .png}
   * @throws IOException if it has another extension, or could not be written
   */
  public static void check(@Nullable Path file, String extension) throws IOException {
    if (file != null) {
      checkWritable(file);
      if (!file.toString().toLowerCase(Locale.ROOT).endsWith(extension)) {
        throw new IOException(file + ": the name must end in " + extension);
      }
    }
  }

  /**
   * Checks the files of a training run.
   *
   * @param network for the weights
   * @param plot for the learning curve, or null
   * @throws IOException if either could not be written, or would replace something else
   */
  public static void checkTraining(Path network, @Nullable Path plot) throws IOException {
    checkWritable(network);
    check(plot, ".png");
    if (plot != null && absolute(plot).equals(absolute(network))) {
      throw new IOException("--output and --plot must be different files");
    }
    if (Files.isRegularFile(network) && Files.size(network) > 0) {
      try {
        Evaluators.load(network);
      } catch (IOException e) {
        throw new IOException("--output would replace what is not a network: " + e.getMessage(), e);
      }
    }
  }

  /**
   * {@return whether a file is a book, a network, a shard or the like}
   *
   * @param file a regular one
   * @throws IOException if it cannot be read
   */
  public static boolean holdsComputedWork(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(9), US_ASCII);
      return Stream.of("O4J-", "XADEKOOB", "DICUORAGE").anyMatch(start::startsWith);
    }
  }

  private static Path absolute(Path file) {
    return file.toAbsolutePath().normalize();
  }

  /**
   * Checks a file of any kind. A read-only one is refused even for the superuser.
   *
   * @param file which need not exist
   * @throws IOException if it could not be written
   */
  public static void checkWritable(Path file) throws IOException {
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
    PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    if (posix != null
        && Files.exists(file)
        && !PosixFilePermissions.toString(posix.readAttributes().permissions()).contains("w")) {
      throw new IOException(file + ": permission denied, since it is read-only");
    }
  }
}
