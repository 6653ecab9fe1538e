package io.github.othello4j.core.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file so that a reader, or a crash, sees all of the old one or all of the new. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Writes a file's bytes. It may close the stream. */
  @FunctionalInterface
  public interface Content {
    /**
     * Writes everything.
     *
     * @param out where to
     * @throws IOException if that fails
     */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Creates or replaces a file. If anything fails, the old file stays as it was.
   *
   * @param file the target; a symbolic link is followed
   * @param content what goes in it
   * @throws IOException if it cannot be written
   */
  public static void write(Path file, Content content) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path folder = target.getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
    }
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException(file + " is not a regular file, so it cannot be replaced");
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE);
    Path draft = folder.resolve("." + target.getFileName() + "." + unique + ".tmp");
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        keepPermissions(target, draft);
        OutputStream out =
            new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
              @Override
              public void close() throws IOException {
                flush(); // The channel has yet to be forced.
              }
            };
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * Deletes the temporary files that killed processes left. No process may be writing there.
   *
   * @param folder its subfolders are left alone
   * @throws IOException if one cannot be deleted
   */
  public static void deleteDrafts(Path folder) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        // At least twelve digits, so that no file named by a person matches.
        if (file.getFileName().toString().matches("\\..+\\.[0-9a-f]{12,16}\\.tmp")) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  private static void keepPermissions(Path old, Path draft) throws IOException {
    if (Files.exists(old)
        && draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      var permissions = Files.getPosixFilePermissions(old);
      // Some file systems give every file the same permissions and refuse to set any.
      if (!permissions.equals(Files.getPosixFilePermissions(draft))) {
        Files.setPosixFilePermissions(draft, permissions);
      }
    }
  }
}
