package io.github.othello4j.cli.analysis;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchResult;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The solver's result for one record.
 *
 * @param move null if the game is over
 * @param score null if a limit came before the proof
 * @param exact whether the score is the margin, rather than only its sign
 */
record SolveResult(
    Position position,
    @Nullable Move move,
    @Nullable Integer score,
    boolean exact,
    long nodes,
    Duration time) {

  static SolveResult of(SearchResult result, boolean exact) {
    Score score = result.score();
    boolean proven = exact ? score.isExact() : score.kind() != Score.Kind.ESTIMATE;
    int margin = (int) score.discs();
    Integer value = proven ? comparable(margin, exact) : null;
    return new SolveResult(
        result.position(), result.bestMove(), value, exact, result.nodes(), result.time());
  }

  static SolveResult ofFinished(Position position, Scoring scoring, boolean exact) {
    int margin = comparable(position.margin(position.sideToMove(), scoring), exact);
    return new SolveResult(position, null, margin, exact, 0, Duration.ZERO);
  }

  /** How this proof contradicts the scores that a record gives, if it does. */
  Optional<String> conflictWith(GameRecord record) {
    OptionalInt best = record.solvedScore();
    if (score == null || best.isEmpty()) {
      return Optional.empty();
    }
    if (comparable(best.getAsInt(), exact) != score) {
      return Optional.of("the file says " + signed(best.getAsInt()));
    }
    return Optional.ofNullable(move)
        .map(record.moveScores()::get)
        .filter(listed -> comparable(listed, exact) != score)
        .map(listed -> "the file says " + signed(listed) + " for " + move);
  }

  String scoreText() {
    if (score == null) {
      return "?";
    }
    return exact ? signed(score) : List.of("loss", "draw", "win").get(score + 1);
  }

  private static int comparable(int margin, boolean exact) {
    return exact ? margin : Integer.signum(margin);
  }

  private static String signed(int margin) {
    return (margin < 0 ? "" : "+") + margin;
  }
}
