package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.RandomGames;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every reader of moves accepts the same spellings, and names the same typo. */
class MoveTextTest {
  private static final List<Function<String, Game>> READERS =
      List.of(
          Game::parse,
          moves -> GameRecord.parse(moves).game(),
          moves -> GameRecord.parse("[Event \"?\"]\n" + moves).game(),
          moves -> GameRecord.parse("id,moves\n1,\"" + moves + "\"").game());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f5! d6 c3",
        "1) f5 d6 2) c3",
        "1: f5 2: d6 3: c3",
        "1 f5 d6 2 c3",
        "1.f5d62.c3",
        "1. f5 1... d6 2. c3?!",
        "f5 $1 d6 -1.5 c3 +2",
        "f5 -> d6 -> c3",
        "f5/d6/c3",
        "●Ｆ５ ○Ｄ６ ●Ｃ３"
      })
  void allReadersAgree(String moves) {
    assertThat(READERS).allSatisfy(reader -> assertThat(reader.apply(moves)).hasToString("f5d6c3"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"f5 d6 63.", "1. f5 d6 2. 63.", "1. f5 d6 2. c3 63.", "f5 d6 63 c4"})
  void aNumberOutOfTurnIsATypoInEveryReader(String moves) {
    for (Function<String, Game> reader : READERS) {
      assertThatThrownBy(() -> reader.apply(moves)).hasMessageContaining("\"63");
    }
  }

  @ParameterizedTest
  @CsvSource({"'',i9", "' ',i9", "'',c10", "' ',c10", "'',4h", "' ',4h", "' ',dl", "' ',63"})
  void anErrorNamesTheTypoWhereverItIs(String gap, String typo) {
    String game = RandomGames.played(Position.initial(), 60, new Random(1)).transcript();
    for (int number = 2; number <= game.length() / 2; number++) {
      List<String> moves = new ArrayList<>(List.of(game.split("(?<=[1-8])")));
      moves.set(number - 1, typo);
      String text = String.join(gap, moves);
      for (Function<String, Game> reader : READERS) {
        assertThatThrownBy(() -> reader.apply(text), text)
            .hasMessageContaining("move " + number + ": \"" + typo + "\" is not a move");
      }
    }
  }
}
