package io.github.othello4j.search.human;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** The content of a model's file, in the order of these components. */
record ModelFile(
    String credit,
    RatingScale scale,
    Tempering tempering,
    Insight insight,
    Network network,
    Repertoire repertoire) {
  private static final int FIXED_BYTES = 3 * Integer.BYTES + 5 * Float.BYTES;

  /** Nothing fitted is near this, and it keeps the network's sums finite. */
  private static final float LARGEST_NUMBER = 1000;

  static ModelFile decode(ByteBuffer in) {
    byte[] credit = new byte[length(in)];
    in.get(credit);
    return new ModelFile(
        new String(credit, UTF_8),
        new RatingScale(in.getInt(), in.getInt()),
        new Tempering(number(in), number(in)),
        new Insight(number(in), number(in), number(in)),
        Network.decode(in),
        Repertoire.decode(in));
  }

  /** Reads the length of an array that follows. */
  static int length(ByteBuffer in) {
    int length = in.getInt();
    if (length < 0 || length > in.remaining()) {
      throw new IllegalArgumentException("a length exceeds its content");
    }
    return length;
  }

  static double number(ByteBuffer in) {
    float number = in.getFloat();
    if (!(Math.abs(number) <= LARGEST_NUMBER)) {
      throw new IllegalArgumentException("it holds the number " + number);
    }
    return number;
  }

  void write(OutputStream out) throws IOException {
    FileContainer.HUMAN_MODEL.write(encode(), out);
  }

  /** The buffer's position is at the end. */
  ByteBuffer encode() {
    byte[] text = credit.getBytes(UTF_8);
    ByteBuffer out =
        FileContainer.buffer(
            FIXED_BYTES + text.length + network.encodedBytes() + repertoire.encodedBytes());
    out.putInt(text.length).put(text).putInt(scale.min()).putInt(scale.max());
    out.putFloat((float) tempering.base()).putFloat((float) tempering.perMove());
    out.putFloat((float) insight.constant()).putFloat((float) insight.perSkill());
    out.putFloat((float) insight.perLogit());
    network.encode(out);
    repertoire.encode(out);
    return out;
  }

  Preferences preferences(Lookahead ahead) {
    return preferences(ahead, RecentMoves.UNKNOWN);
  }

  Preferences preferences(Lookahead ahead, RecentMoves recent) {
    return new NetworkPass(network).forward(ahead, repertoire.familiarity(ahead.position), recent);
  }
}
