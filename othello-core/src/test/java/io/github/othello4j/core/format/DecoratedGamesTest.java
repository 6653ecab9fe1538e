package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.RandomGames;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Wraps, labels and decorates random games. Each must come back whole, or be reported. */
class DecoratedGamesTest {
  private static final int TRIES = Integer.getInteger("othello.decorations", 3000);
  private static final List<String> ABOVE =
      List.of(
          "",
          "Club games, H1 2024\n=====\n",
          "Hi Ben, look at this\n\n",
          "Black: Ada\nWhite: Ben\n",
          "```text\n",
          "Played: Mon Mar 03 18:05:10 2025\nhttps://example.org/g/9b7f3a05c2\n");
  private static final List<String> BEFORE =
      List.of("", "", "Moves: ", "棋譜：", "Game 12, ", "https://example.org/?kifu=", "\"", "- ");
  private static final List<String> AFTER =
      List.of("", "", " 34-30", " Black resigns", "&move=27", " (a good game)", ".", " -- Ada");
  private static final List<String> BELOW =
      List.of(
          "",
          "\n",
          "\n```",
          "\nAda (B) 53:11 (W) Ben",
          "\n-- \nSent from my phone",
          "\nYear: 2025");
  private static final List<String> TYPOS = List.of("i3", "h9", "c0", "4h", "63", "dl", "h", "c10");

  @Test
  void aGameComesBackWholeOrIsReportedAndIsNeverShorter() {
    int whole = 0;
    for (int seed = 0; seed < TRIES; seed++) {
      Random random = new Random(seed);
      Game game =
          RandomGames.played(Position.initial(), Math.min(60, 3 + random.nextInt(90)), random);
      String text = decorate(spell(game, -1, "", random), random);
      try {
        Game read = GameRecord.parse(text).game();
        assertThat(read.transcript()).as("seed %s:%n%s", seed, text).isEqualTo(game.transcript());
        whole++;
      } catch (GameFormatException refused) {
        assertThat(isReported(text)).as("seed %s:%n%s", seed, text).isTrue();
      }
    }
    assertThat(whole).isGreaterThan(TRIES * 95 / 100);
  }

  /** Half of the typos are in the last two moves, where no illegal move gives them away. */
  @Test
  void aGameWithATypoIsAnErrorAndIsNeverShorter() {
    for (int seed = 0; seed < TRIES; seed++) {
      Random random = new Random(seed);
      Game game =
          RandomGames.played(Position.initial(), Math.min(60, 5 + random.nextInt(90)), random);
      int length = game.transcript().length() / 2;
      int at = length - 1 - random.nextInt(random.nextBoolean() ? 2 : length);
      String typo = pick(TYPOS, random);
      String text = decorate(spell(game, at, typo, random), random);
      if (!isAmbiguous(text, typo)) {
        assertThatThrownBy(() -> GameRecord.parse(text), "seed %s:%n%s", seed, text)
            .isInstanceOf(GameFormatException.class);
      }
    }
  }

  /** A line of words may begin with "dl" or "63". */
  private static boolean isAmbiguous(String text, String typo) {
    boolean half = !typo.matches("[a-z][0-9]++|[0-9][a-z]");
    return half
        && text.matches("(?is).*\n[-0-9., pas]*" + typo + "[^\n]*[a-z]{3}.*")
        && isReported(text);
  }

  /** A reader that takes several games must not be silent either. */
  private static boolean isReported(String text) {
    try {
      return !Texts.warnings(text).isEmpty();
    } catch (GameFormatException refused) {
      return true;
    }
  }

  private static String decorate(String spelled, Random random) {
    String moves = random.nextBoolean() ? spelled : spelled.toUpperCase(Locale.ROOT);
    String line = pick(BEFORE, random) + moves;
    int width = 2 + random.nextInt(100);
    String wrapped =
        switch (random.nextInt(4)) {
          case 0 -> line;
          case 1 -> line.replaceAll("(.{" + (40 + width) + "})", "$1\n");
          default -> line.replaceAll("(.{" + width + "}.*?[1-8][ ,]) *", "$1\n");
        };
    return pick(ABOVE, random) + wrapped + pick(AFTER, random) + pick(BELOW, random);
  }

  /** Writes a typo in place of the move that has a given number of moves before it. */
  private static String spell(Game game, int typoAt, String typo, Random random) {
    String gap = pick(List.of("", "", " ", " ", ", ", "-"), random);
    String pass =
        pick(gap.equals("-") ? List.of("") : List.of("", "--", "pass", "PA", "pp"), random);
    int numberEvery = gap.equals(" ") ? random.nextInt(3) : 0;
    StringBuilder text = new StringBuilder();
    int ply = 0;
    int squares = 0;
    for (Move move : game.moves()) {
      if (!move.isPass() || !pass.isEmpty()) {
        text.append(ply == 0 ? "" : gap);
        if (numberEvery > 0 && ply % numberEvery == 0) {
          text.append(ply / numberEvery + 1).append(". ");
        }
        text.append(move.isPass() ? pass : squares++ == typoAt ? typo : move);
        ply++;
      }
    }
    return text.toString();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
