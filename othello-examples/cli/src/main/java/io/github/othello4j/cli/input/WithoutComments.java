package io.github.othello4j.cli.input;

import java.io.IOException;
import java.io.InputStream;

/** Blanks the comment lines and Markdown fences around JSON, no line of which can begin so. */
final class WithoutComments extends InputStream {
  static final String MARKS = "#%/`";

  private final InputStream in;
  private boolean atLineStart = true;
  private boolean inComment;

  WithoutComments(InputStream in) {
    this.in = in;
  }

  @Override
  public int read() throws IOException {
    return blank(in.read());
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = in.read(bytes, offset, length);
    for (int i = offset; i < offset + count; i++) {
      bytes[i] = (byte) blank(bytes[i] & 0xff);
    }
    return count;
  }

  /** The next byte, or a space if it is in a comment. */
  private int blank(int next) {
    boolean lineEnd = next == '\n' || next == '\r';
    inComment = next >= 0 && !lineEnd && (inComment || (atLineStart && MARKS.indexOf(next) >= 0));
    atLineStart = lineEnd;
    return inComment ? ' ' : next;
  }
}
