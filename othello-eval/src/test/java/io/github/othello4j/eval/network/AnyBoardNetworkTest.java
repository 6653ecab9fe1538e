package io.github.othello4j.eval.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.eval.samples.SampleWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnyBoardNetworkTest {
  private static final BoardShape HOLED = BoardShape.of(~(Square.C3.bit() | Square.F6.bit()));
  private static final BoardShape ANTI = BoardShape.STANDARD.withAnti(true);
  private static final List<BoardShape> BOARDS =
      List.of(HOLED, BoardShape.of(0x7e7e7e7e7e7e00L), BoardShape.of(4, 6).withAnti(true));

  @TempDir Path folder;

  private static List<Sample> samples(BoardShape board) {
    Random random = new Random(1);
    Game game = Game.from(Position.initial(board));
    for (Position at = game.position(); !at.isOver(); at = game.position()) {
      game = game.play(at.legalMoves().get(random.nextInt(at.legalMoves().size())));
    }
    return Sample.ofGame(game);
  }

  @Test
  void valuesAreSymmetricAndPriorsStayOnTheBoardAfterSavingAndLoading() throws IOException {
    for (BoardShape board : BOARDS) {
      PatternNetwork network = PatternNetwork.random(1, board);
      network.save(folder.resolve("a.net"));
      PatternNetwork loaded = PatternNetwork.load(folder.resolve("a.net"));
      assertThat(loaded.board()).isEqualTo(board);
      for (Sample sample : samples(board)) {
        Position position = sample.position();
        for (Symmetry symmetry : board.symmetries()) {
          assertThat(loaded.evaluate(position.transform(symmetry)))
              .isEqualTo(network.evaluate(position));
        }
        double[] priors = new double[64];
        loaded
            .openSession(board)
            .priors(position.mover(), position.opponent(), position.sideToMove(), priors);
        assertThat(Arrays.stream(priors).filter(prior -> prior > 0).count())
            .isEqualTo(position.legalMoves().size());
      }
    }
  }

  @Test
  void theChosenPatternsSeeEverySquare() {
    for (BoardShape board : List.of(HOLED, BoardShape.of(~Square.C2.bit()), ANTI)) {
      String shape = PatternNetwork.random(1, board).shape();
      long seen = 0;
      for (Square square : Square.listOf(board.squares())) {
        for (Symmetry symmetry : board.symmetries()) {
          seen |= shape.contains(square.toString()) ? symmetry.apply(square.bit(), board) : 0;
        }
      }
      assertThat(seen).as(shape).isEqualTo(board.squares());
    }
  }

  @Test
  void aNetworkRefusesAnotherBoardOrGoalAndPatternsOffItsBoard() {
    PatternNetwork network = PatternNetwork.random(1, HOLED);
    assertThat(network.supports(BoardShape.STANDARD)).isFalse();
    assertThatThrownBy(() -> network.openSession(HOLED.withAnti(true)))
        .isInstanceOf(EvaluatorException.class)
        .hasMessageContaining("not 8x8 anti without c3 f6");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> network.withShape("a1b2c3", 1))
        .withMessageContaining("c3, which is off the board");
  }

  @Test
  void aLambdaKnowsEveryBoardButNotAntiOthello() {
    Evaluator lambda = Position::moverCount;
    assertThat(lambda.supports(HOLED)).isTrue();
    assertThat(lambda.supports(ANTI)).isFalse();
  }

  @Test
  void aShardKeepsEachSamplesBoardAndATrainerCountsThoseOfOthers() throws Exception {
    List<Sample> all = new ArrayList<>();
    BOARDS.forEach(board -> all.addAll(samples(board)));
    Path shard = folder.resolve("mixed.samples");
    SampleWriter.writeAll(shard, all);
    try (SampleReader reader = SampleReader.open(shard)) {
      assertThat(reader).containsExactlyElementsOf(all);
    }
    List<TrainingReport> reports = new ArrayList<>();
    PatternTrainer.builder()
        .onReport(reports::add)
        .build()
        .fit(PatternNetwork.random(1, BOARDS.get(2)), List.of(shard));
    assertThat(reports.get(0).unusableGames()).isEqualTo(2);
    assertThat(reports.get(0).positions()).isEqualTo(samples(BOARDS.get(2)).size());
  }
}
