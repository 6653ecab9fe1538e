package io.github.othello4j.cli.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.options.CalibrationOption;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.Quoting;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.MctsOptions;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.play.Level;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerSpecTest {
  private static final Evaluator MOBILITY = Evaluators.load("mobility");

  @TempDir Path folder;

  /** Likes discs, and prints as it thinks. */
  public static final class Greedy implements EvaluatorProvider, Evaluator {
    @Override
    public String name() {
      return "greedy";
    }

    @Override
    public Evaluator create() {
      return this;
    }

    @Override
    public double evaluate(Position position) {
      System.out.println("evaluating");
      return position.moverCount() - position.opponentCount();
    }
  }

  private static Game selfPlay(Player player) {
    SplittableRandom random = new SplittableRandom(1);
    Game game = Game.initial();
    while (!game.position().isOver()) {
      game = game.play(player.choose(game.position(), random));
    }
    return game;
  }

  private static void assertPlaysLike(String spec, Player expected) {
    try (OpenPlayer open = PlayerSpec.parse(spec).open()) {
      assertThat(selfPlay(open.player())).as(spec).isEqualTo(selfPlay(expected));
    }
  }

  private Path jar() throws IOException {
    Path jar = folder.resolve("my evaluators, v2.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("META-INF/services/" + EvaluatorProvider.class.getName()));
      out.write(Greedy.class.getName().getBytes(StandardCharsets.UTF_8));
    }
    return jar;
  }

  @ParameterizedTest
  @CsvSource({"session=on,in a session", "ponder=on,pondering", "confidence=90,confidence 90%"})
  void sessionsAndConfidenceReachThePlayer(String option, String description) {
    assertThat(
            EnginePlayers.create(
                    "mobility",
                    PlayerOptions.parse(List.of(option, "depth=1")),
                    new EvaluatorPath(),
                    new CalibrationOption(),
                    SessionPlayers.OF_A_MATCH)
                .name())
        .contains(description);
  }

  @Test
  void aSpecPlaysLikeThePlayerThatItDescribes() {
    Engine.Builder mobility = Engine.builder().evaluator(MOBILITY);
    assertPlaysLike("Corner-Side-Best", Players.cornerSideBest());
    assertPlaysLike("depth=2", Players.of(Engine.create(), Limits.depth(2)));
    assertPlaysLike("mobility", Players.of(mobility.build(), Limits.depth(4)));
    assertPlaysLike(
        "mobility, depth=1, exact=8, selective=off, memory=1",
        Players.of(mobility.build(), Limits.depth(1).withSolveFrom(8)));
    assertPlaysLike(
        "mobility,algorithm=mcts,nodes=50,priors=equal,calibrate=off",
        Players.of(mobility.algorithm(Algorithm.mcts()).build(), Limits.nodes(50)));
    assertPlaysLike(
        "algorithm=mcts-rollouts,nodes=20,seed=5",
        Players.of(mobility.algorithm(Algorithm.mctsRollouts()).seed(5).build(), Limits.nodes(20)));
    MctsOptions options =
        MctsOptions.defaults()
            .withExploration(2)
            .withRootNoise(0.3, 0.5)
            .withTemperature(0.5)
            .withBatchSize(4);
    assertPlaysLike(
        "noise-alpha=0.3,noise=.5,exploration=2,temperature=0.5,batch=4,seed=5,"
            + "evaluator=mobility,algorithm=mcts,nodes=50,calibrate=off",
        Players.of(mobility.algorithm(Algorithm.mcts(options)).build(), Limits.nodes(50)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"level=7", "level 7", "Level7"})
  void aLevelHasSeveralSpellings(String spec) {
    assertPlaysLike(spec, Level.of(7).player(Engine.create()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rating=1400", "Rating 1400"})
  void aRatingPlaysAsTheModelDoes(String spec) {
    assertPlaysLike(spec, HumanModel.bundled().player(Engine.create(), 1400));
  }

  @Test
  void equalPriorsKeepTheValuesAndDropThePriors() {
    Evaluator opinionated =
        new Evaluator() {
          @Override
          public double evaluate(Position position) {
            return 3;
          }

          @Override
          public EvaluatorSession openSession(BoardShape shape) {
            return new EvaluatorSession() {
              @Override
              public double evaluate(long mover, long opponent, Side side) {
                return 3;
              }

              @Override
              public void priors(long mover, long opponent, Side side, double[] weights) {
                weights[0] = 9;
              }
            };
          }
        };
    EvaluatorSession session = new EqualPriors(opinionated).openSession(BoardShape.STANDARD);
    double[] weights = new double[64];
    session.priors(1, 2, Side.BLACK, weights);
    assertThat(weights).containsOnly(1);
    assertThat(session.evaluate(1, 2, Side.BLACK)).isEqualTo(3);
  }

  @Test
  void aWeightsFileIsAPlayer() throws IOException {
    DenseNetwork network = DenseNetwork.random(1, 4);
    Path file = folder.resolve("mine.weights");
    network.save(file);
    Engine engine = Engine.builder().evaluator(network).build();
    assertPlaysLike('"' + file.toString() + "\",depth=1", Players.of(engine, Limits.depth(1)));
  }

  @Test
  void aJarIsAPlayer() throws IOException {
    CommandRun run = CommandRun.of("match", "'" + jar() + "',depth=1", "random", "--games=2");
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.out()).contains("evaluating", "Games    2");
  }

  @Test
  void whatAnEvaluatorPrintsStaysOutOfAProtocol() throws IOException {
    CommandRun run =
        CommandRun.withInput(
            "genmove b\n", "gtp", "--evaluator-path", jar(), "--evaluator=greedy", "--depth=1");
    assertThat(run.out()).matches("= [A-H][1-8]\n\n");
    assertThat(run.err()).contains("evaluating");
  }

  @Test
  void quotesProtectSpacesAndCommasButALoneApostropheIsText() {
    assertThat(Quoting.items("gtp:\"/a b,c/engine\" -x 'y z',name=it")).hasSize(2);
    assertThat(Quoting.words("\"/a b,c/engine\"  -x 'y z' it's"))
        .containsExactly("/a b,c/engine", "-x", "y z", "it's");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nobody | heuristic",
        "corner-bset | corner-best",
        "neural,dept=3 | no option 'dept', only depth, nodes",
        "neural,depth | depth needs a value",
        "neural,depth=x | depth must be a whole number",
        "neural,depth=0 | at least 1",
        "neural,depth=1,depth=2 | twice",
        "neural,time=soon | not a time",
        "neural,threads=0 | threads must be 1 to",
        "neural,selective=maybe | on or off",
        "neural,algorithm=magic | mcts-rollouts",
        "neural,priors=equal | algorithm=mcts",
        "neural,batch=8 | are for the algorithm mcts",
        "algorithm=mcts,noise=much | noise must be a number",
        "algorithm=mcts,noise-alpha=1 | needs a share of noise",
        "heuristic,evaluator=mobility | two evaluators",
        "random,depth=3 | only name",
        "level=31 | 1 to 30",
        "level=3,depth=2 | its own limits",
        "rating=5000 | a rating must be 100 to 2600, not 5000",
        "rating=1400,depth=2 | its own limits",
        "rating=1400,level=3 | not both",
        "depth=2,model=club.human | needs a rating",
        "gtp: | a command must follow",
        "gtp:engine,depth=3 | only timeout, name",
        "nboard:engine,depth=0 | at least 1",
        ", | empty"
      })
  void aBadSpecIsNamedWithItsFault(String spec, String fault) {
    assertThatThrownBy(() -> PlayerSpec.parse(spec).open())
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("the player '" + spec + "'", fault);
  }
}
