package io.github.othello4j.eval.network;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.eval.EvaluatorException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The networks in the jar. Each is loaded when it is first used, and then shared. */
enum BundledNetwork {
  STANDARD("neural.net", BoardShape.STANDARD),
  ANTI("neural-anti.net", BoardShape.STANDARD.withAnti(true)),
  SIX_BY_SIX("neural-6x6.net", BoardShape.of(6, 6));

  /** Absolute, because a shrinker may move this class to another package. */
  private static final String FOLDER = "/io/github/othello4j/eval/network/";

  private final String file;

  @SuppressWarnings("ImmutableEnumChecker") // It is immutable, though not annotated so.
  private final BoardShape board;

  @SuppressWarnings("ImmutableEnumChecker") // It is set once.
  private volatile @Nullable PatternNetwork loaded;

  BundledNetwork(String file, BoardShape board) {
    this.file = file;
    this.board = board;
  }

  static @Nullable BundledNetwork of(BoardShape board) {
    for (BundledNetwork network : values()) {
      if (network.board.equals(board)) {
        return network;
      }
    }
    return null;
  }

  PatternNetwork get() {
    PatternNetwork network = loaded;
    return network == null ? load() : network;
  }

  private synchronized PatternNetwork load() {
    PatternNetwork network = loaded;
    if (network == null) {
      try (InputStream in = BundledNetwork.class.getResourceAsStream(FOLDER + file)) {
        if (in == null) {
          throw new IOException(
              Platform.isTeaVm()
                  ? "TeaVM has not embedded " + file + ": fetch it, and use PatternNetwork.load"
                  : "the resource " + file + " is missing from the jar");
        }
        network = PatternNetwork.readBundled(in, "the resource " + file);
        loaded = network;
      } catch (IOException e) {
        throw new EvaluatorException("neural", "could not be loaded: " + e.getMessage(), e);
      }
    }
    return network;
  }
}
