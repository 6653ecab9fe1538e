package io.github.othello4j.search.human;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.contract.Known;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HumanModelFitterTest {
  private static final int GREEDY = 10;
  private static final int MODEST = 90;

  private final Engine engine = Known.engine();

  /** The habit of a rating: to flip the most discs, or the fewest. */
  private static Move habit(Position position, int rating) {
    Comparator<Move> byFlips = Comparator.comparingInt(m -> Long.bitCount(position.flips(m)));
    return Collections.max(position.legalMoves(), rating == GREEDY ? byFlips : byFlips.reversed());
  }

  /** Endgames, which are quick to search, of a greedy Black and a modest White. */
  private static Game game(int seed) {
    List<Position> random = Known.randomGame(seed);
    Game game = Game.from(random.get(Math.max(0, random.size() - 7)));
    while (!game.position().isOver()) {
      game =
          game.play(
              habit(game.position(), game.position().sideToMove() == Side.BLACK ? GREEDY : MODEST));
    }
    return game;
  }

  private HumanModelFitter fitter(int games) {
    HumanModelFitter fitter = HumanModelFitter.of(engine);
    for (int seed = 0; seed < games; seed++) {
      fitter.add(game(seed), Side.BLACK, "b" + seed % 8, GREEDY);
      fitter.add(game(seed), Side.WHITE, "w" + seed % 8, MODEST);
    }
    return fitter;
  }

  private static byte[] bytes(HumanModel model) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    model.save(out);
    return out.toByteArray();
  }

  @Test
  void eachRatingsHabitIsLearnedAndThreadsChangeNothing() throws Exception {
    List<Double> progress = new ArrayList<>();
    HumanModel model = fitter(130).credit("our club").onProgress(progress::add).fit();

    assertThat(model).hasToString("ratings 10 to 90 (our club)");
    for (Side side : Side.values()) {
      RatingEstimate unseen = model.rate(engine, game(200), side);
      for (int seed = 201; seed < 220; seed++) {
        unseen = unseen.and(model.rate(engine, game(seed), side));
      }
      assertThat(Math.abs(unseen.rating() - (side == Side.BLACK ? GREEDY : MODEST)))
          .isLessThan((MODEST - GREEDY) / 3);
    }
    assertThat(progress).isSorted().endsWith(1.0);
    assertThat(bytes(fitter(130).credit("our club").threads(3).fit())).isEqualTo(bytes(model));
  }

  @Test
  void tooLittleToFitIsExplained() {
    HumanModelFitter equals = HumanModelFitter.of(engine);
    new Random(0).ints(8).forEach(name -> equals.add(game(0), Side.BLACK, "p" + name, 1500));

    assertThatIllegalArgumentException()
        .isThrownBy(fitter(3)::fit)
        .withMessageContaining("8 rated players");
    assertThatIllegalArgumentException()
        .isThrownBy(fitter(8)::fit)
        .withMessageContaining("500 moves");
    assertThatIllegalArgumentException()
        .isThrownBy(equals::fit)
        .withMessageContaining("must differ");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> equals.add(Game.from(Position.initial(BoardShape.of(6, 6))), Side.BLACK, "", 1));
  }

  @Test
  void anInterruptEndsAFit() {
    HumanModelFitter fitter = fitter(130).onProgress(done -> Thread.currentThread().interrupt());

    assertThatExceptionOfType(InterruptedException.class).isThrownBy(fitter::fit);
  }

  @Test
  void theRangeLeavesOutliersOutAndHasRoundEnds() {
    int[] ratings = new Random(0).ints(1000, 430, 2170).toArray();
    ratings[0] = -9999;

    assertThat(RatingScale.covering(ratings)).isEqualTo(new RatingScale(400, 2200));
  }

  @Test
  void aTypoAmongFewRatingsIsRefusedByName() {
    int[] ratings = {900, 1200, 1300, 1400, 1500, 1600, 1700, 1800, 16500};

    assertThatIllegalArgumentException()
        .isThrownBy(() -> RatingScale.covering(ratings))
        .withMessageContaining("16500");
  }
}
