package io.github.othello4j.search.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Features;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Parameters;
import io.github.othello4j.eval.Terms;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.match.Sprt;
import io.github.othello4j.search.match.SprtResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TunerTest {
  private static final Position START = Position.initial(BoardShape.of(6, 6));
  private static final List<Position> POSITIONS =
      RandomGames.positions(START, 15, new SplittableRandom(1));
  private static final Evaluator GOOD = terms(9, 3, 2, -1);
  private static final Evaluator BAD = terms(-4, -4, -1, 1);

  @TempDir Path folder;

  private record Formula(Parameters parameters, ToDoubleBiFunction<Parameters, Position> formula)
      implements Evaluator {
    @Override
    public Evaluator withParameters(Parameters values) {
      return new Formula(values, formula);
    }

    @Override
    public double evaluate(Position position) {
      return formula.applyAsDouble(parameters, position);
    }
  }

  private static Evaluator terms(double early, double late, double mobility, double frontier) {
    return Terms.named("terms")
        .lead("corner", (own, other, shape) -> Features.cornerCount(own, shape), early, late)
        .lead("mobility", Features::mobility, mobility)
        .lead("frontier", Features::frontier, frontier)
        .term("idle", (own, other, shape) -> 0, 1.23456789)
        .fast()
        .build();
  }

  private static int lead(Position position) {
    return position.moverCount() - position.opponentCount();
  }

  private static Tuner.Builder tuner() {
    return Tuner.builder().startPosition(START).limits(Limits.depth(1)).matchGames(2);
  }

  private static Tuner.Builder fitTo(Evaluator teacher) {
    return tuner()
        .samples(
            POSITIONS.stream()
                .map(p -> Sample.of(p, teacher.evaluate(p), p.legalMoves().get(0)))
                .toList());
  }

  @Test
  void theFitRecoversKnownWeightsAndLeavesAnIdleOneAlone() throws Exception {
    TuningResult result = fitTo(GOOD).build().tune(terms(1, 1, 1, 1));
    assertThat(result.tuned()).isEqualTo(GOOD.parameters());
    assertThat(result.errors().get(result.errors().size() - 1)).isLessThan(0.001);
  }

  @Test
  void theFitRecoversParametersThatAreNotLinear() throws Exception {
    Parameters start = Parameters.none().declare("height", 0, 0, 60).declare("width", 20, 1, 30);
    Formula curve =
        new Formula(start, (v, p) -> v.get("height") * Math.tanh(lead(p) / v.get("width")));
    Evaluator teacher = curve.withParameters(start.with("height", 40).with("width", 6));
    Parameters found = fitTo(teacher).build().tune(curve).tuned();
    assertThat(found.get("height")).isCloseTo(40, within(0.05));
    assertThat(found.get("width")).isCloseTo(6, within(0.05));
  }

  @Test
  void anEvaluatorWithItsOwnScaleAndWholeNumbersIsFittedOnThatScale() throws Exception {
    Formula large =
        new Formula(
            Parameters.none().declare("moves", 1, 0, 9),
            (v, p) -> 100 * (lead(p) + Math.round(v.get("moves")) * p.legalMoves().size()));
    TuningResult result = fitTo(p -> lead(p) + 2 * p.legalMoves().size()).build().tune(large);
    assertThat(Math.round(result.tuned().get("moves"))).isEqualTo(2);
  }

  @Test
  void aValueStopsAtTheEndOfItsRange() throws Exception {
    Formula capped =
        new Formula(
            Parameters.none().declare("discs", 0, -1, 0.5),
            (v, p) -> v.get("discs") * lead(p) + p.legalMoves().size());
    assertThat(
            fitTo(p -> lead(p) + p.legalMoves().size()).build().tune(capped).tuned().get("discs"))
        .isEqualTo(0.5);
  }

  @Test
  void itsOwnLabelsImproveBadWeights() throws Exception {
    TuningResult result = tuner().games(20).matchGames(30).build().tune(BAD);
    assertThat(result.gained()).isTrue();
    assertThat(result.best().parameters()).isEqualTo(result.tuned());
    assertThat(result.best().calibration(START.shape())).isPresent();
  }

  @Test
  void weightsThatPlayWorseAreNotTheBest() throws Exception {
    TuningResult result = fitTo(BAD).matchGames(30).build().tune(GOOD);
    assertThat(result.tuned()).isEqualTo(BAD.parameters());
    assertThat(result.gained()).isFalse();
    assertThat(result.best().parameters()).isEqualTo(GOOD.parameters());
  }

  @Test
  void spsaFromABadStartGainsInASequentialTest() throws Exception {
    Evaluator tuned = BAD.withParameters(tuner().spsa().games(256).build().tune(BAD).tuned());
    SplittableRandom random = new SplittableRandom(7);
    Openings openings =
        Openings.of(Stream.generate(() -> RandomGames.opening(START, random)).limit(200).toList());
    Match match = Match.builder().openings(openings).sprt(Sprt.of(0, 50)).build();
    assertThat(match.play(player(tuned), player(BAD)).sprt().orElseThrow().decision())
        .isEqualTo(SprtResult.Decision.H1);
  }

  private static Player player(Evaluator evaluator) {
    return Players.of(Engine.builder().evaluator(evaluator).build(), Limits.depth(1));
  }

  @Test
  void anInterruptedRunGoesOnToTheSameValuesOnOtherThreads() throws Exception {
    Path file = folder.resolve("run");
    Tuner.Builder spsa = tuner().spsa().games(128).checkpoint(file);
    List<Parameters> straight = spsa.build().tune(BAD).rounds();
    assertThat(file).doesNotExist();

    spsa.onProgress(
        (stage, done, total) -> {
          if (done == 96) {
            Thread.currentThread().interrupt();
          }
        });
    assertThatThrownBy(() -> spsa.build().tune(BAD)).isInstanceOf(InterruptedException.class);
    assertThatThrownBy(() -> spsa.build().tune(GOOD)).hasMessageContaining("other settings");
    String saved = Files.readString(file);
    Files.writeString(file, saved.substring(0, saved.length() - 8));
    assertThatThrownBy(() -> spsa.build().tune(BAD))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("damaged");
    Files.writeString(file, saved);

    spsa.onProgress((stage, done, total) -> assertThat(stage + done).isNotEqualTo("Tuning32"));
    assertThat(spsa.threads(2).build().tune(BAD).rounds()).isEqualTo(straight);
  }

  @Test
  void whatCannotBeTunedIsRefused() {
    assertThatThrownBy(() -> tuner().build().tune(p -> 0)).hasMessageContaining("has 0");
    assertThatThrownBy(() -> fitTo(GOOD).startPosition(Position.initial()).build())
        .hasMessageContaining("6x6");
    assertThatThrownBy(() -> fitTo(GOOD).spsa().build()).hasMessageContaining("samples");
    Position anti = Position.initial(START.shape().withAnti(true));
    assertThatThrownBy(() -> tuner().startPosition(anti).build().tune(GOOD))
        .hasMessageContaining("anti");
  }
}
