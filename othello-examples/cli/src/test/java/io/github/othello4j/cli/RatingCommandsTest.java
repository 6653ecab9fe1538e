package io.github.othello4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.human.RatingEstimate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ratings in every command that takes or shows one. */
class RatingCommandsTest {
  /** Black has 11 choices in it, and White 10. */
  private static final String GAME = "c4e3f4c3f5g4e2f2b2b4g3c2a4g5d2a2c1h4h5c5b5";

  private static final String HEADER = "black,white,black_rating,white_rating,moves\n";

  private final HumanModel model = HumanModel.bundled();
  private final Engine engine = Engine.create();

  @TempDir Path folder;

  @Test
  void aReviewRatesBothPlayersAndSaysHowHardEachMistakeWas() {
    RatingEstimate black = model.rate(engine, Game.parse(GAME), Side.BLACK);

    assertThat(CommandRun.of("review", GAME, "--depth", 1).out())
        .contains("Black played like a rating of " + black, "White played like a rating of ")
        .containsPattern(" 9\\. b2\\?+ +[0-9]+% of players rated " + black.rating() + " find ")
        .contains("are those of the French Othello federation");
  }

  @Test
  void jsonHasTheRatingsAndTheChancesAtAGivenOne() {
    List<JsonNode> lines =
        CommandRun.of("review", GAME, "--depth", 1, "--rating", 900, "--json").json();
    JsonNode totals = lines.get(lines.size() - 1);
    JsonNode missed = totals.at("/black/missed/0");
    int at = missed.get("number").asInt() - 1;
    Position position = Game.parse(GAME).positions().get(at);
    Move best = Move.parse(lines.get(at).get("best").asText());

    assertThat(totals.at("/black/rating/estimate").asInt())
        .isEqualTo(model.rate(engine, Game.parse(GAME), Side.BLACK).rating());
    assertThat(missed.get("chance").asDouble())
        .isEqualTo(model.chanceOfBest(engine, position, best, 900));
    assertThat(totals.get("ratingCredit").asText()).isEqualTo(model.credit());
  }

  @Test
  void aPlayersGamesAreRatedTogetherAndTooFewMovesAreNot() throws IOException {
    String half = GAME.substring(0, 22);
    Path file = Files.writeString(folder.resolve("games.txt"), half + "\n" + half + "\n");
    RatingEstimate once = model.rate(engine, Game.parse(half), Side.BLACK);

    assertThat(CommandRun.of("review", half, "--depth", 1).out())
        .contains("Black: too few moves to judge");
    assertThat(CommandRun.of("review", file, "--games", "all", "--depth", 1).out())
        .contains(once.and(once).toString(), "French Othello federation");
    assertThat(CommandRun.of("review", file, "--games", "all", "--depth", 1, "--json").out())
        .contains("\"rating\":{\"estimate\":" + once.and(once).rating());
    assertThat(CommandRun.of("review", "--anti", "f5d6", "--depth", 1).out())
        .contains("Black lost")
        .doesNotContainIgnoringCase("rating");
  }

  @Test
  void aGameAgainstARatingIsResumedAgainstIt() {
    Path file = folder.resolve("game.ggf");

    CommandRun.withInput("f5\nsave " + file + "\n", "play", "--rating", 1400);

    assertThat(CommandRun.withInput("", "play", "--resume", file).out())
        .contains("French rating 1400");
  }

  @Test
  void gtpDrawsItsMovesFromTheModelOnItsOwnBoardOnly() {
    SplittableRandom seeds = new SplittableRandom(5);
    Game game = Game.initial();
    StringBuilder requests = new StringBuilder("boardsize 6\n");
    StringBuilder replies = new StringBuilder("? unacceptable size\n\n");
    while (game.moves().size() < 8) {
      Move move = model.choose(engine, game.position(), 600, seeds.nextLong());
      requests.append("genmove ").append(game.position().sideToMove()).append('\n');
      replies.append("= ").append(move).append("\n\n");
      game = game.play(move);
    }

    assertThat(CommandRun.withInput(requests.toString(), "gtp", "--rating=600", "--seed=5").out())
        .isEqualToIgnoringCase(replies.toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "play --rating 3000 | a rating must be 100 to 2600, not 3000",
        "play --rating 1400 --level 3 | cannot be combined",
        "play --rating 1400 --anti | for the ordinary game",
        "gtp --rating 0 | 100 to 2600",
        "gtp --rating 1400 --depth 3 | its own limits",
        "gtp --model club.human | needs --rating",
        "review f5d6 --rating 99 | 100 to 2600",
        "fit-human games.csv -o club.human --hold-out 1 | at least 2"
      })
  void wrongUsageIsOneLine(String line, String cause) {
    CommandRun run = CommandRun.withInput("", (Object[]) line.split(" "));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(cause);
  }

  @Test
  void aFittedModelHasItsOwnScaleAndCredit() throws IOException {
    Random random = new Random(0);
    StringBuilder table = new StringBuilder(HEADER + "Ada,Ben,,,f5d6\n");
    for (int row = 0; row < 48; row++) {
      Game game = Game.initial();
      while (game.moves().size() < 14) {
        List<Move> moves = game.position().legalMoves();
        game = game.play(moves.get(random.nextInt(moves.size())));
      }
      table.append("b" + row + ",w" + row + "," + row + ",50," + game.transcript() + "\n");
    }
    Path games = Files.writeString(folder.resolve("club.csv"), table);
    Path file = folder.resolve("club.human");

    CommandRun fit =
        CommandRun.of("fit-human", games, "-o", file, "--credit", "our club", "--hold-out", 8);

    assertThat(fit.out()).contains("(our club), from 84 sides of 84 players. Players held out: 12");
    assertThat(fit.err()).contains("without a rating or on another board: 2");
    assertThat(CommandRun.of("review", GAME, "--depth", 1, "--model", file).out())
        .contains("are those of our club.");
    assertThat(CommandRun.of("match", "rating=1400,model=" + file, "random").err())
        .contains("a rating must be 0 to 50, not 1400");
  }

  @Test
  void aFileThatCannotBeFittedIsExplainedAndNothingIsReplaced() throws IOException {
    Path file = folder.resolve("club.human");
    Path plain = Files.writeString(folder.resolve("plain.txt"), GAME);
    Path odd = Files.writeString(folder.resolve("odd.csv"), HEADER + "Ada,Ben,3 dan,900," + GAME);
    Path few = Files.writeString(folder.resolve("few.csv"), HEADER + "Ada,Ben,800,900," + GAME);

    assertThat(CommandRun.of("fit-human", plain, "-o", file).err()).contains("has no ratings");
    assertThat(CommandRun.of("fit-human", odd, "-o", file).err())
        .contains("game 1", "Black's rating \"3 dan\" is not a number");
    assertThat(CommandRun.of("fit-human", few, "-o", file).err())
        .contains("at least 8 rated players, but the games have 2");
    assertThat(CommandRun.of("fit-human", few, "-o", few).err()).contains("is not a model");
    assertThat(file).doesNotExist();
  }
}
