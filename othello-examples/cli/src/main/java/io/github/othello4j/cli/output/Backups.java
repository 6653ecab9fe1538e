package io.github.othello4j.cli.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;

/**
 * Keeps what a command would otherwise destroy, as {@code FILE.bak}, {@code FILE.bak2} and so on.
 */
public final class Backups {
  private Backups() {}

  /** Replaces a file in one step. */
  @FunctionalInterface
  public interface Replacement {
    /**
     * Does it.
     *
     * @throws IOException if that fails
     */
    void run() throws IOException;
  }

  /**
   * Copies a file and then replaces it. If the file has changed and the copy is needed, that stays
   * and the user is told.
   *
   * @param file which exists
   * @param replacement writes it
   * @param needed whether the copy holds something that the new file lacks
   * @param err where to tell
   * @throws IOException if the copy or the replacement fails
   */
  public static void replace(
      Path file, Replacement replacement, Predicate<Path> needed, PrintWriter err)
      throws IOException {
    Path backup = Path.of(file + ".bak");
    for (int number = 2; Files.exists(backup, NOFOLLOW_LINKS); number++) {
      backup = Path.of(file + ".bak" + number);
    }
    Files.copy(file, backup, COPY_ATTRIBUTES);
    try {
      replacement.run();
    } catch (IOException | RuntimeException e) {
      Files.delete(backup);
      throw e;
    }
    if (Files.mismatch(file, backup) >= 0 && needed.test(backup)) {
      err.println("othello: the original is kept as " + backup);
    } else {
      Files.delete(backup);
    }
  }
}
