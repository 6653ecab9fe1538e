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
 * @param estimate what a selective solve gave, if it was the last to end
 * @param exact whether the score is the margin, rather than only its sign
 */
record SolveResult(
    Position position,
    @Nullable Move move,
    @Nullable Integer score,
    @Nullable Estimate estimate,
    boolean exact,
    long nodes,
    Duration time) {

  /** A margin, or its sign, and the confidence in percent. */
  record Estimate(int score, int confidence) {}

  static SolveResult of(SearchResult result, boolean exact) {
    Score score = result.score();
    boolean proven = exact ? score.isExact() : score.kind() != Score.Kind.ESTIMATE;
    int margin = (int) score.discs();
    Integer value = proven ? comparable(margin, exact) : null;
    int confidence = result.confidence().orElse(100);
    Estimate estimate =
        confidence < 100 ? new Estimate(comparable(margin, exact), confidence) : null;
    return new SolveResult(
        result.position(),
        result.bestMove(),
        value,
        estimate,
        exact,
        result.nodes(),
        result.time());
  }

  static SolveResult ofFinished(Position position, Scoring scoring, boolean exact) {
    int margin = comparable(position.margin(position.sideToMove(), scoring), exact);
    return new SolveResult(position, null, margin, null, exact, 0, Duration.ZERO);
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

  /** In percent: 100 for a proof, and 0 if not even a selective solve ended. */
  int confidence() {
    return score != null ? 100 : estimate == null ? 0 : estimate.confidence();
  }

  String scoreText() {
    Integer known = estimate == null ? score : Integer.valueOf(estimate.score());
    if (known == null) {
      return "?";
    }
    return exact ? signed(known) : List.of("loss", "draw", "win").get(known + 1);
  }

  private static int comparable(int margin, boolean exact) {
    return exact ? margin : Integer.signum(margin);
  }

  private static String signed(int margin) {
    return (margin < 0 ? "" : "+") + margin;
  }
}
