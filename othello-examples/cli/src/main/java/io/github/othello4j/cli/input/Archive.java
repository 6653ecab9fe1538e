package io.github.othello4j.cli.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The files in a stream: the members of a zip archive, or else the stream itself. Gzip and bzip2
 * are unpacked as they are read.
 */
final class Archive {
  /** Its bytes can be read until the next member is asked for. */
  record Member(String name, InputStream bytes) {
    boolean isZip() throws IOException {
      byte[] head = signature(bytes);
      return ZipArchiveInputStream.matches(head, head.length);
    }
  }

  private interface Step<T extends @Nullable Object> {
    T run() throws IOException;
  }

  /** Files of games shrink to between a half and a twentieth. */
  private static final int MAX_RATIO = 200;

  private static final int FREE_MEGABYTES = 1;
  private static final int SIGNATURE = 4;

  private final String name;
  private final InputStream content;
  private final ZipEnd zipEnd;
  private final @Nullable ZipArchiveInputStream zip;
  private @Nullable ZipArchiveEntry entry;
  private @Nullable CheckedInputStream entryBytes;
  private boolean given;
  private long packed;
  private long unpacked;

  Archive(InputStream in, String name) throws IOException {
    this.name = name;
    content = decompressed(new CountingStream(in, bytes -> packed += bytes));
    zipEnd = new ZipEnd(content);
    zip =
        new Member(name, content).isZip()
            ? new ZipArchiveInputStream(zipEnd, "UTF-8", true, true)
            : null;
  }

  boolean isZip() {
    return zip != null;
  }

  @Nullable Member next() throws IOException {
    if (zip == null) {
      boolean first = !given;
      given = true;
      return first ? new Member(name, content) : null;
    }
    while (advance(zip) && entry != null && entryBytes != null) {
      // macOS adds a file of attributes for each file.
      if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
        String member = entry.getName().replaceAll("\\p{Cc}", "?");
        return new Member(name + "/" + member, decompressed(entryBytes));
      }
    }
    return null;
  }

  /** A member's checksum may come after its bytes, so it is known only at the next one. */
  private boolean advance(ZipArchiveInputStream members) throws IOException {
    ZipArchiveEntry last = entry;
    CheckedInputStream lastBytes = entryBytes;
    if (lastBytes != null) {
      lastBytes.transferTo(OutputStream.nullOutputStream());
    }
    entry = unpacking(members::getNextEntry);
    if (last != null && lastBytes != null && last.getCrc() != lastBytes.getChecksum().getValue()) {
      throw new IOException(name + " is damaged: a checksum is wrong");
    }
    if (entry == null && !zipEnd.isSeen()) {
      throw new IOException(name + " cannot be unpacked: it ends too soon");
    }
    entryBytes = entry == null ? null : new CheckedInputStream(limited(members), new CRC32());
    return entry != null;
  }

  private InputStream decompressed(InputStream source) throws IOException {
    InputStream in = new BufferedInputStream(source);
    byte[] head = signature(in);
    if (GzipCompressorInputStream.matches(head, head.length)) {
      var gzip = GzipCompressorInputStream.builder().setDecompressConcatenated(true);
      return new BufferedInputStream(limited(unpacking(() -> gzip.setInputStream(in).get())));
    }
    if (BZip2CompressorInputStream.matches(head, head.length)) {
      return new BufferedInputStream(
          limited(unpacking(() -> new BZip2CompressorInputStream(in, true))));
    }
    return in;
  }

  private InputStream limited(InputStream source) {
    InputStream named =
        new InputStream() {
          @Override
          public int read() throws IOException {
            return unpacking(source::read);
          }

          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            return unpacking(() -> source.read(bytes, offset, length));
          }
        };
    return new CountingStream(named, this::checkExpansion);
  }

  private void checkExpansion(int bytes) throws IOException {
    unpacked += bytes;
    if (unpacked > ((long) FREE_MEGABYTES << 20) + MAX_RATIO * packed) {
      throw new IOException(
          "%s expands beyond the limit of %s MB plus %s times its size: unpack it first"
              .formatted(name, FREE_MEGABYTES, MAX_RATIO));
    }
  }

  /** Commons Compress names no file, and reports some damage by unchecked exceptions. */
  private <T extends @Nullable Object> T unpacking(Step<T> step) throws IOException {
    try {
      return step.run();
    } catch (IOException | RuntimeException e) {
      String cause = e.getMessage() == null ? "it ends too soon" : e.getMessage();
      throw cause.startsWith(name) && e instanceof IOException named
          ? named
          : new IOException(name + " cannot be unpacked: " + cause, e);
    }
  }

  private static byte[] signature(InputStream in) throws IOException {
    in.mark(SIGNATURE);
    byte[] head = in.readNBytes(SIGNATURE);
    in.reset();
    return head;
  }
}
