package io.github.othello4j.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.match.Players;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TerminalBoardTest {
  private final Timeline timeline = Timeline.of(Game.parse("f5"));
  private final Seats seats = new Seats(Side.WHITE, Optional.of(Players.random()));

  @Test
  void marksLegalMovesAndTheLastOneBesideTheScore() {
    assertThat(new TerminalBoard(false).lines(timeline, seats))
        .containsSequence(
            " 3  .  .  .  .  .  .  .  .",
            " 4  .  .  .  O  X  *  .  .    X Black  4  random",
            " 5  .  .  .  X  X [X] .  .    O White  1  You",
            " 6  .  .  .  *  .  *  .  .");
  }

  @Test
  void colourAddsNothingButEscapes() {
    List<String> coloured = new TerminalBoard(true).lines(timeline, seats);

    assertThat(coloured.get(1)).contains("\u001b[");
    assertThat(coloured)
        .map(line -> line.replaceAll("\u001b\\[[0-9;]*m", "").stripTrailing())
        .isEqualTo(new TerminalBoard(false).lines(timeline, seats));
  }
}
