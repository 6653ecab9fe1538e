package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;

/** 64-bit hashes, for deriving seeds and for telling games apart without keeping them. */
final class Hashes {
  private Hashes() {}

  /** Folds a value into a hash with the finaliser of SplitMix64. */
  static long mix(long hash, long value) {
    long bits = (hash + 1) * 0x9e3779b97f4a7c15L + value;
    bits = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
    return bits ^ bits >>> 31;
  }

  static long of(Game game) {
    long hash = game.start().sideToMove() == Side.BLACK ? 0 : 1;
    for (Position position : game.positions()) {
      hash = mix(mix(hash, position.mover()), position.opponent());
    }
    return hash;
  }
}
