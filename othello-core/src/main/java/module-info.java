/** The rules of Othello and its records: positions, moves, games and file formats. */
@SuppressWarnings("module") // The siblings named below are compiled later.
module io.github.othello4j.core {
  requires static org.jspecify;

  exports io.github.othello4j.core;
  exports io.github.othello4j.core.format;
  exports io.github.othello4j.core.io;
  exports io.github.othello4j.core.internal to
      io.github.othello4j.eval,
      io.github.othello4j.search;
}
