package io.github.othello4j.search.selfplay;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** An exclusive lock on a run's folder. The operating system frees it if the process dies. */
final class FolderLock implements Closeable {
  /** It is never deleted: a process could then lock the deleted file, and another a new one. */
  private static final String FILE = "learning.lock";

  /** The files locked by this JVM. On POSIX, closing a second channel to one would unlock it. */
  private static final Set<Path> HELD = new HashSet<>();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Fails at once if another holds the lock. */
  static FolderLock acquire(Path folder) throws IOException {
    Path file = folder.toRealPath().resolve(FILE);
    synchronized (HELD) {
      if (!HELD.contains(file)) {
        FileChannel channel = FileChannel.open(file, CREATE, WRITE);
        try {
          if (channel.tryLock() != null) {
            HELD.add(file);
            return new FolderLock(file, channel);
          }
        } finally {
          if (!HELD.contains(file)) {
            channel.close();
          }
        }
      }
    }
    throw new IOException(folder + " is in use by another learning run");
  }

  boolean isHeld() {
    return channel.isOpen();
  }

  @Override
  public void close() throws IOException {
    synchronized (HELD) {
      if (isHeld()) {
        HELD.remove(file);
        channel.close();
      }
    }
  }
}
