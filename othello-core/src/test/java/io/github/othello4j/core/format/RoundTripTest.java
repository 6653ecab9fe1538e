package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.RandomGames;
import io.github.othello4j.core.Side;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RoundTripTest {
  @Provide
  Arbitrary<List<GameRecord>> records() {
    Arbitrary<String> awkward =
        Arbitraries.of(
                "]",
                "[",
                "\"",
                "\\",
                "\n",
                "\r\n",
                "\t",
                ",",
                ";",
                "(;",
                ";)",
                "=",
                "+",
                "-",
                "@",
                "'",
                "%",
                "%5D",
                "#",
                "{",
                "?",
                " ",
                "\"]",
                "B[f5]",
                "f5d6c3",
                "1-0",
                "moves",
                "Total",
                "é",
                "“",
                "”]",
                "[“Ada”]",
                "\\\"",
                "|",
                "```",
                "Black: Ada",
                "CA[Shift_JIS]",
                "(;GM[2]",
                "Ｆ５",
                "田中",
                "\u2028",
                "\0",
                "\uD83D\uDE00",
                "Ada")
            .list()
            .ofMaxSize(4)
            .map(parts -> String.join("", parts));
    Arbitrary<String> names =
        Arbitraries.oneOf(awkward, awkward, Arbitraries.strings().ofMaxLength(8));
    return Combinators.combine(
            RandomGames.games(),
            names.list().ofSize(4),
            Arbitraries.integers().between(-64, 64),
            Arbitraries.integers().between(0, 3))
        .as(RoundTripTest::labelled)
        .withoutEdgeCases()
        .list()
        .ofMaxSize(3);
  }

  private static GameRecord labelled(Game game, List<String> texts, int margin, int kind) {
    GameRecord record =
        GameRecord.of(game)
            .withPlayers(texts.get(0), texts.get(1))
            .withEvent(texts.get(2))
            .withDate(texts.get(3));
    return switch (kind) {
      case 0 -> record;
      case 1 -> record.withWinner(margin > 0 ? Side.BLACK : Side.WHITE);
      default -> record.withMargin(Side.BLACK, margin);
    };
  }

  @Property(tries = 400, seed = "1")
  void csvKeepsEverything(@ForAll("records") List<GameRecord> records) {
    assertThat(reread(GameFormat.CSV, records)).isEqualTo(records);
  }

  @Property(tries = 400, seed = "1")
  void ggfKeepsEverythingOnSquareBoards(@ForAll("records") List<GameRecord> records) {
    List<GameRecord> held =
        held(
            GameFormat.GGF,
            records,
            game -> game.start().shape().columns() == game.start().shape().rows());
    assertThat(reread(GameFormat.GGF, held)).isEqualTo(held);
    assertThat(Texts.write(GameFormat.GGF, held).lines()).hasSameSizeAs(held);
  }

  @Property(tries = 400, seed = "1")
  void pgnKeepsEverythingOnTheOrdinaryBoard(@ForAll("records") List<GameRecord> records) {
    List<GameRecord> held = held(GameFormat.PGN, records, RoundTripTest::isEightByEight);
    assertThat(reread(GameFormat.PGN, held)).isEqualTo(held);
  }

  @Property(tries = 200, seed = "1")
  void transcriptsKeepTheGames(@ForAll("records") List<GameRecord> records) {
    assertThat(reread(GameFormat.TRANSCRIPT, records)).isEqualTo(bare(records));
  }

  @Property(tries = 300, seed = "1")
  void triplesKeepGamesFromTheUsualStart(@ForAll("records") List<GameRecord> records) {
    List<GameRecord> held =
        held(
            GameFormat.TRIPLES,
            records,
            game -> game.start().equals(Position.initial()) && !game.moves().isEmpty());
    assertThat(reread(GameFormat.TRIPLES, held)).isEqualTo(bare(held));
  }

  @Property(tries = 200, seed = "1")
  void obfKeepsPositionsAndScores(@ForAll("records") List<GameRecord> records, @ForAll long seed) {
    Random random = new Random(seed);
    List<GameRecord> problems = new ArrayList<>();
    for (GameRecord record : records) {
      Map<Move, Integer> scores = new LinkedHashMap<>();
      record
          .game()
          .position()
          .legalMoves()
          .forEach(move -> scores.put(move, random.nextInt(129) - 64));
      problems.add(GameRecord.of(Game.from(record.game().position())).withMoveScores(scores));
    }
    assertThat(reread(GameFormat.OBF, problems)).isEqualTo(problems);
  }

  @Property(tries = 200, seed = "1")
  void digitsKeepTheDiscsAndTheWinner(@ForAll("records") List<GameRecord> records) {
    List<GameRecord> held = held(GameFormat.DIGITS, records, RoundTripTest::isEightByEight);
    Function<GameRecord, String> kept =
        record -> record.game().position().diagram() + record.winner();
    assertThat(reread(GameFormat.DIGITS, held))
        .map(kept)
        .isEqualTo(held.stream().map(kept).toList());
  }

  /** Returns the records that a format should hold, and checks that it refuses the rest. */
  private static List<GameRecord> held(
      GameFormat format, List<GameRecord> records, Predicate<Game> fits) {
    for (GameRecord record : records) {
      if (!fits.test(record.game())) {
        assertThatThrownBy(() -> format.format(record))
            .isInstanceOf(GameFormatException.class)
            .hasMessageStartingWith(format + " cannot hold");
      }
    }
    return records.stream().filter(record -> fits.test(record.game())).toList();
  }

  private static boolean isEightByEight(Game game) {
    return game.start().shape().equals(BoardShape.STANDARD);
  }

  private static List<GameRecord> bare(List<GameRecord> records) {
    return records.stream().map(record -> GameRecord.of(record.game())).toList();
  }

  private static List<GameRecord> reread(GameFormat format, List<GameRecord> records) {
    String text = Texts.write(format, records);
    Texts.Reading reading = Texts.read(text);
    assertThat(reading.faults()).as(text).isEmpty();
    return reading.records();
  }
}
