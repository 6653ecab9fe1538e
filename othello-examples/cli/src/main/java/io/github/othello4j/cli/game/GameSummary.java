package io.github.othello4j.cli.game;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import java.text.Normalizer;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a list of games shows of one. It holds no moves, so a large file's list is small.
 *
 * @param number its place in the file, from 1
 * @param black the player's name, or an empty text
 * @param white likewise
 * @param result such as {@code Black +32}, or an empty text
 * @param event the tournament and the date, as far as they are known
 * @param moves how many discs were placed
 */
public record GameSummary(
    int number, String black, String white, String result, String event, int moves) {

  static GameSummary of(int number, GameRecord record) {
    return new GameSummary(
        number,
        record.player(Side.BLACK).orElse(""),
        record.player(Side.WHITE).orElse(""),
        resultOf(record),
        eventOf(record),
        record.game().start().emptyCount() - record.game().position().emptyCount());
  }

  /**
   * {@return the tournament and the date, as far as they are known}
   *
   * @param record a game
   */
  public static String eventOf(GameRecord record) {
    return Stream.concat(record.event().stream(), record.date().stream())
        .collect(Collectors.joining(", "));
  }

  /**
   * {@return whether each word of a text is part of a name or the event, or is the number}
   *
   * @param words in any letter case, with or without accents
   */
  public boolean matches(String words) {
    String text = plain(black + " " + white + " " + event);
    return Stream.of(plain(words).split("\\s+"))
        .allMatch(word -> text.contains(word) || word.equals(Integer.toString(number)));
  }

  private static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD)
        .replaceAll("\\p{M}", "")
        .toLowerCase(Locale.ROOT);
  }

  private static String resultOf(GameRecord record) {
    Side winner = record.winner().orElse(null);
    if (winner == null) {
      return record.margin(Side.BLACK).isPresent() ? "Draw" : "";
    }
    OptionalInt margin = record.margin(winner);
    return winner + (margin.isPresent() ? " +" + margin.getAsInt() : " won");
  }
}
