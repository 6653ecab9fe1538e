package io.github.othello4j.core.format;

import java.io.IOException;
import java.util.List;

/** Chooses a text's format from its first lines, and moves past any title. */
final class Detection {
  private Detection() {}

  static RecordSource source(TextInput in) throws IOException {
    List<String> lines = in.head().lines().map(String::strip).toList();
    for (String line : lines) {
      if (!Lines.isBlankOrComment(line) && !Lines.isTitle(line)) {
        if (line.contains("(;")) {
          return new Ggf(in);
        }
        return Obf.isProblem(Lines.unwrap(line)) ? new Obf(in) : new Transcripts(in);
      }
      in.skipLine();
    }
    return new Transcripts(in);
  }
}
