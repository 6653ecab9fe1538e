/** The Othello engine: search algorithms, an exact solver, matches and self-play. */
module io.github.othello4j.search {
  requires transitive io.github.othello4j.eval;
  requires org.slf4j;
  requires static org.jspecify;

  exports io.github.othello4j.search;
  exports io.github.othello4j.search.book;
  exports io.github.othello4j.search.evolution;
  exports io.github.othello4j.search.check;
  exports io.github.othello4j.search.human;
  exports io.github.othello4j.search.play;
  exports io.github.othello4j.search.match;
  exports io.github.othello4j.search.puzzle;
  exports io.github.othello4j.search.selfplay;
  exports io.github.othello4j.search.tuning;
}
