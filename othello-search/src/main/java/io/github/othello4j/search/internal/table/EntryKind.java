package io.github.othello4j.search.internal.table;

import io.github.othello4j.core.Side;

/** Which search wrote a table entry. Entries of different kinds never match each other. */
public enum EntryKind {
  /** Values of a depth-limited search with Black to move. An evaluator may depend on colour. */
  MIDGAME_BLACK,
  /** The same with White to move. */
  MIDGAME_WHITE,
  /** The solver's margins, which do not depend on colour. */
  ENDGAME;

  public static EntryKind midgame(Side side) {
    return side == Side.BLACK ? MIDGAME_BLACK : MIDGAME_WHITE;
  }
}
