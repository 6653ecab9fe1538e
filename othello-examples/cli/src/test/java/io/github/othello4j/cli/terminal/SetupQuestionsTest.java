package io.github.othello4j.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.game.GameOptions;
import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.core.Side;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** The questions that are asked only on a terminal. */
class SetupQuestionsTest {
  private final StringWriter screen = new StringWriter();
  private final GameOptions options = new GameOptions();

  @Test
  void asksAgainUntilSideAndOpponentMakeSense() throws IOException {
    assertThat(ask("purple\no\n31\nnobody\n12\n")).isTrue();

    assertThat(screen.toString()).contains("not 'purple'", "1 to 30, not 31", "nobody");
    GamePlayers players = options.setup().players();
    assertThat(players.you()).isEqualTo(Side.WHITE);
    assertThat(players.name(Side.BLACK)).isEqualTo("Level 12");
  }

  @Test
  void enterTakesTheDefaults() throws IOException {
    assertThat(ask("\n\n")).isTrue();

    assertThat(options.setup().players().name(Side.WHITE)).isEqualTo("Level 8");
  }

  @Test
  void asksNothingThatTheOptionsSay() throws IOException {
    assertThat(ask("", "--side", "O", "--level", "3")).isTrue();

    assertThat(screen.toString()).isEmpty();
  }

  @Test
  void endOfInputGivesUpAtEitherQuestion() throws IOException {
    assertThat(ask("")).isFalse();
    assertThat(ask("x\n")).isFalse();
  }

  private boolean ask(String typed, String... args) throws IOException {
    CommandLine.populateCommand(options, args).read(IllegalArgumentException::new);
    return SetupQuestions.ask(
        options,
        new Prompter(new BufferedReader(new StringReader(typed)), new PrintWriter(screen), true));
  }
}
