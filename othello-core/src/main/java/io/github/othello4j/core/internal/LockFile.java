package io.github.othello4j.core.internal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** An exclusive lock, held on an empty file. The operating system frees it if the process dies. */
public final class LockFile implements Closeable {
  /** The files locked by this JVM. On POSIX, closing a second channel to one would unlock it. */
  private static final Set<Path> HELD = new HashSet<>();

  private final Path file;
  private final FileChannel channel;

  private LockFile(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Fails at once, with a message, if another holds the lock. */
  public static LockFile acquire(Path name, String inUse) throws IOException {
    Path file = name.toAbsolutePath().resolveSibling("").toRealPath().resolve(name.getFileName());
    synchronized (HELD) {
      if (!HELD.contains(file)) {
        FileChannel channel = FileChannel.open(file, CREATE, WRITE);
        try {
          if (channel.tryLock() != null && channel.size() == 0) {
            HELD.add(file);
            return new LockFile(file, channel);
          }
        } finally {
          if (!HELD.contains(file)) {
            channel.close();
          }
        }
      }
    }
    throw new IOException(inUse);
  }

  public boolean isHeld() {
    return channel.isOpen();
  }

  /**
   * Deletes the file. A process that opened it just before could then lock the deleted file while
   * another locks a new one, so the deleted one is spoilt with a byte.
   */
  @Override
  public void close() throws IOException {
    synchronized (HELD) {
      if (isHeld()) {
        // An interrupted thread cannot write to a channel.
        boolean interrupted = Thread.interrupted();
        try (channel) {
          Files.deleteIfExists(file);
          channel.write(ByteBuffer.allocate(1));
        } finally {
          HELD.remove(file);
          if (interrupted) {
            Thread.currentThread().interrupt();
          }
        }
      }
    }
  }
}
