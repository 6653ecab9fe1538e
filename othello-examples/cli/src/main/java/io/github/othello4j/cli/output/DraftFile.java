package io.github.othello4j.cli.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hidden file beside a target, which can replace the target in one step. Closing deletes it if it
 * has not.
 */
public final class DraftFile implements Closeable {
  private final Path target;
  private final Path path;

  /**
   * Creates an empty draft.
   *
   * @param target the file to replace; a symbolic link is followed
   * @throws IOException if its folder cannot be written, or it is a pipe or a device
   */
  public DraftFile(Path target) throws IOException {
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException(target + " is not a regular file, so it cannot be replaced");
    }
    this.target = Files.exists(target) ? target.toRealPath() : target;
    // Named like the library's drafts, so that a learning run deletes one that a kill has left.
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE);
    String name = "." + this.target.getFileName() + "." + unique + ".tmp";
    this.path = Files.createFile(this.target.resolveSibling(name));
  }

  /** {@return where to write} */
  public Path path() {
    return path;
  }

  /**
   * Puts the draft in the target's place, with the target's permissions.
   *
   * @throws IOException if that fails; the target then stays as it was
   */
  public void commit() throws IOException {
    try (FileChannel channel = FileChannel.open(path, WRITE)) {
      channel.force(true);
    }
    if (Files.exists(target)
        && Files.getFileStore(target).supportsFileAttributeView(PosixFileAttributeView.class)) {
      Files.setPosixFilePermissions(path, Files.getPosixFilePermissions(target));
    }
    Files.move(path, target, ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(path);
  }
}
