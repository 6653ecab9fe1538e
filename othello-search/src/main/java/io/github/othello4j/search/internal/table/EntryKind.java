package io.github.othello4j.search.internal.table;

/** Which search wrote a table entry. Entries of different kinds never match each other. */
public enum EntryKind {
  /** Values of the engine's evaluator with Black to move. It may depend on colour. */
  MIDGAME_BLACK,
  /** The same with White to move. */
  MIDGAME_WHITE,
  /** Values of a search that only serves the solver. They ignore colour. */
  REFERENCE,
  /** The solver's margins, which do not depend on colour. */
  ENDGAME
}
