package io.github.othello4j.core.io;

import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.core.internal.LockFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps a file that took long to make safe from a crash, and from a second writer.
 *
 * <pre>{@code
 * try (Closeable lock = SafeFiles.lock(file)) {
 *   SafeFiles.write(file, grower.grow(OpeningBook.load(file), 5000)::save);
 * }
 * }</pre>
 */
public final class SafeFiles {
  private SafeFiles() {}

  /** Writes a file's bytes. */
  @FunctionalInterface
  public interface Content {
    /**
     * Writes everything.
     *
     * @param out may be closed or left open
     * @throws IOException if that fails
     */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Creates or replaces a file in one step, as every {@code save} of this library does. If anything
   * fails, the old file stays as it was.
   *
   * @param file a symbolic link is followed, and the permissions are kept
   * @param content what goes in it
   * @throws IOException if it cannot be written, or is a pipe or a device
   */
  public static void write(Path file, Content content) throws IOException {
    AtomicFiles.write(file, content::writeTo);
  }

  /**
   * Keeps every other caller of this method, in any process, away from a file. The lock is a hidden
   * file beside it, and ends with the process at the latest.
   *
   * @param file which need not exist
   * @return what to close to free it
   * @throws IOException at once if another has it, or if its folder cannot be written
   */
  public static Closeable lock(Path file) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file;
    return LockFile.acquire(
        target.resolveSibling("." + target.getFileName() + ".lock"),
        file + " is in use by another writer");
  }
}
