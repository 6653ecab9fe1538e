package io.github.othello4j.spark;

import java.io.IOException;
import java.net.URI;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.util.Progressable;

/** Local files under {@code flaky:}, which fail once in mid-write and once just after a rename. */
public final class FlakyFileSystem extends RawLocalFileSystem {
  static final AtomicBoolean WRITE_FAILED = new AtomicBoolean();
  static final AtomicBoolean RENAME_FAILED = new AtomicBoolean();

  @Override
  public URI getUri() {
    return URI.create("flaky:///");
  }

  @Override
  public FSDataOutputStream create(
      Path file, boolean overwrite, int buffer, short copies, long block, Progressable progress)
      throws IOException {
    FSDataOutputStream out = super.create(file, overwrite, buffer, copies, block, progress);
    if (WRITE_FAILED.compareAndSet(false, true)) {
      out.writeBytes("half a shard");
      out.close();
      throw new IOException("the disk went away");
    }
    return out;
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    boolean renamed = super.rename(from, to);
    if (RENAME_FAILED.compareAndSet(false, true)) {
      throw new IOException("the answer was lost");
    }
    return renamed;
  }
}
