package io.github.othello4j.core.format.internal.text;

import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.internal.Backports;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The lines that lie ahead in a text, shown one at a time to find where its first record begins.
 */
public final class Preview {
  /** How many lines from the present one on can bear on the format. */
  private static final int LINES_SEEN = 100;

  /** Fewer are seen below a comment, so that a long block of comments is quick to skip. */
  private static final int LINES_BELOW_COMMENT = 3;

  private final TextInput in;
  private final List<String> raw;
  private final List<TextLine> lines = new ArrayList<>();
  private final int count;
  private int index = -1;

  /** Looks ahead, and consumes nothing. */
  public Preview(TextInput in) throws IOException {
    this.in = in;
    String head = in.ahead(TextInput.LOOK_AHEAD);
    if (head.lastIndexOf('\0', TextDecoding.HEAD - 1) >= 0) {
      throw new FormatFault(
          "this has NUL bytes, so is neither text nor WTHOR; unpack it if it is an archive",
          FormatFault.Kind.UNRECOGNISED);
    }
    raw = List.of(head.split("\n", -1));
    // The last lines of a full look-ahead lack what follows them, so the next preview shows them.
    count = head.length() < TextInput.LOOK_AHEAD ? raw.size() : Math.max(1, raw.size() / 2);
  }

  /** Moves to the next line, and tells whether there is one. */
  public boolean advance() {
    index++;
    while (lines.size() < Math.min(raw.size(), index + LINES_SEEN)) {
      lines.add(TextLine.of(raw.get(lines.size())));
    }
    return index < count;
  }

  /** Returns how many lines are above the present one. */
  public int index() {
    return index;
  }

  public TextLine line() {
    return lines.get(index);
  }

  public List<TextLine> above() {
    return lines.subList(0, index);
  }

  /** Returns the present line and some below it. */
  public List<TextLine> onward() {
    return lines.subList(index, lines.size());
  }

  /** Returns the present line with the quotes and separators that {@link #line} drops. */
  public String rawLine() {
    return raw.get(index).replace('\u00a0', ' ');
  }

  /** Returns the raw line without the space around it. */
  public String stripped() {
    return Backports.strip(rawLine());
  }

  public List<String> rawBelow() {
    int seen = isComment() ? index + 1 + LINES_BELOW_COMMENT : lines.size();
    return raw.subList(index + 1, Math.min(seen, lines.size()));
  }

  /** Returns all the text in view, from the present line on. */
  public String rawOnward() {
    return String.join("\n", raw.subList(index, raw.size()));
  }

  public boolean isComment() {
    return Lines.isComment(stripped());
  }

  /** Consumes the first lines, with a warning for any that has moves. */
  public void skipLines(int skipped) throws IOException {
    for (int i = 0; i < skipped; i++) {
      in.beginRecord();
      in.reportSkipped(in.readLine());
    }
  }
}
