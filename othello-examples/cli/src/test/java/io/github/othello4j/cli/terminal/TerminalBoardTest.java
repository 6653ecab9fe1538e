package io.github.othello4j.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.game.GameHistory;
import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.match.Players;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TerminalBoardTest {
  private final GameHistory history = GameHistory.of(Game.parse("f5"));
  private final GamePlayers players = new GamePlayers(Side.WHITE, Optional.of(Players.random()));

  @Test
  void marksLegalMovesAndTheLastOneBesideTheScore() {
    assertThat(new TerminalBoard(false).lines(history, players))
        .containsSequence(
            " 3  .  .  .  .  .  .  .  .",
            " 4  .  .  .  O  X  *  .  .    X Black  4  random",
            " 5  .  .  .  X  X [X] .  .    O White  1  You",
            " 6  .  .  .  *  .  *  .  .");
  }

  @Test
  void colourAddsNothingButEscapes() {
    List<String> coloured = new TerminalBoard(true).lines(history, players);

    assertThat(coloured.get(1)).contains("\u001b[");
    assertThat(coloured)
        .map(line -> line.replaceAll("\u001b\\[[0-9;]*m", "").stripTrailing())
        .isEqualTo(new TerminalBoard(false).lines(history, players));
  }
}
