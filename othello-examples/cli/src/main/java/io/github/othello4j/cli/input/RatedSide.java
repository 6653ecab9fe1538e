package io.github.othello4j.cli.input;

import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.groupingBy;

import io.github.othello4j.cli.output.ErrorMessages;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormatException;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * One side of an ordinary game, whose player has a rating.
 *
 * @param record the game
 * @param side the player's
 * @param player the name; a player without one counts as a new one in each game
 * @param rating the player's
 */
public record RatedSide(GameRecord record, Side side, String player, int rating) {
  /**
   * {@return the rated sides in some files} A warning counts the others.
   *
   * @param files of games
   * @param input how to read them
   * @param bad told of each damaged game
   * @throws IOException if a file cannot be read
   * @throws IllegalArgumentException if one has no such side
   */
  public static List<RatedSide> readAll(List<Path> files, InputOptions input, SkipBadOption bad)
      throws IOException {
    List<RatedSide> sides = new ArrayList<>();
    for (Path file : files) {
      List<GameRecord> records;
      try (GameFileSequence games = new GameFileSequence(List.of(file), input, bad)) {
        records = games.stream().toList();
      }
      int before = sides.size();
      for (int game = 0; game < records.size(); game++) {
        String place = file + ", game " + (game + 1);
        try {
          sides.addAll(of(records.get(game), place));
        } catch (GameFormatException e) {
          bad.skip(place + ": " + ErrorMessages.describe(e));
        }
      }
      if (sides.size() == before) {
        throw new IllegalArgumentException(
            file
                + " has no ratings of ordinary 8x8 games. They are read only from CSV, with the"
                + " columns black, white, black_rating, white_rating and moves");
      }
      int leftOut = 2 * records.size() - (sides.size() - before);
      if (leftOut > 0) {
        InputOptions.PRINT.accept(
            file + ": sides left out, without a rating or on another board: " + leftOut);
      }
    }
    return sides;
  }

  private static List<RatedSide> of(GameRecord record, String place) {
    List<RatedSide> sides = new ArrayList<>();
    if (record.game().start().shape().equals(BoardShape.STANDARD)) {
      for (Side side : Side.values()) {
        String player = record.player(side).orElse(place + ", " + side);
        record.rating(side).ifPresent(r -> sides.add(new RatedSide(record, side, player, r)));
      }
    }
    return sides;
  }

  /**
   * {@return one player in so many, evenly spread over the ratings}
   *
   * @param sides all of them
   * @param oneIn at least 2
   */
  public static Set<String> heldOut(List<RatedSide> sides, int oneIn) {
    List<String> byRating =
        sides.stream()
            .collect(groupingBy(RatedSide::player, TreeMap::new, averagingInt(RatedSide::rating)))
            .entrySet()
            .stream()
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .toList();
    Set<String> players = new HashSet<>();
    for (long i = oneIn / 2; i < byRating.size(); i += oneIn) {
      players.add(byRating.get((int) i));
    }
    return players;
  }
}
