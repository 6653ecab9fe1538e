package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.network.PatternNetwork;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * All that {@link Learning} needs to go on, in one file so that it changes in one step.
 *
 * @param candidate the latest network, which goes on learning even after it has lost a match
 */
record Checkpoint(List<Generation> history, PatternNetwork champion, PatternNetwork candidate) {
  static Checkpoint read(Path file) throws IOException {
    return FileContainer.CHECKPOINT.read(file, (content, version) -> decode(content));
  }

  Checkpoint after(Generation generation, PatternNetwork trained) {
    List<Generation> longer = new ArrayList<>(history);
    longer.add(generation);
    return new Checkpoint(
        List.copyOf(longer), generation.isPromoted() ? trained : champion, trained);
  }

  /** Writes the generations and the two networks' files, each after its count or length. */
  void write(Path file) throws IOException {
    byte[] first = bytesOf(champion);
    byte[] second = bytesOf(candidate);
    ByteBuffer content =
        FileContainer.buffer(
            3 * Integer.BYTES
                + history.size() * Generation.ENCODED_BYTES
                + first.length
                + second.length);
    content.putInt(history.size());
    history.forEach(generation -> generation.encode(content));
    content.putInt(first.length).put(first).putInt(second.length).put(second);
    AtomicFiles.write(file, out -> FileContainer.CHECKPOINT.write(content, out));
  }

  private static byte[] bytesOf(PatternNetwork network) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    network.save(bytes);
    return bytes.toByteArray();
  }

  private static Checkpoint decode(ByteBuffer in) {
    List<Generation> history = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      history.add(Generation.decode(in));
    }
    return new Checkpoint(List.copyOf(history), decodeNetwork(in), decodeNetwork(in));
  }

  private static PatternNetwork decodeNetwork(ByteBuffer in) {
    int length = in.getInt();
    if (length < 0 || length > in.remaining()) {
      throw new IllegalArgumentException("it claims a network of " + length + " bytes");
    }
    byte[] bytes = new byte[length];
    in.get(bytes);
    try {
      return PatternNetwork.load(new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new IllegalArgumentException("of a network in it, " + e.getMessage(), e);
    }
  }
}
