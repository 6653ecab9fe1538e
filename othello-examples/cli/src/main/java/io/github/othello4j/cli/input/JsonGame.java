package io.github.othello4j.cli.input;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.GameRecord;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** One game in JSON, as Othello Quest, Egaroucid or eothello-db writes it. */
final class JsonGame {
  private JsonGame() {}

  static GameRecord decode(JsonNode json) {
    JsonNode holder = json.path("position").has("moves") ? json.path("position") : json;
    Game game = holder.has("moves") ? played(holder) : fromHistory(json);
    return GameRecord.of(game)
        .withPlayers(
            text(json, "/black_player", "/black/name", "/black", "/players/0/name", "/players/0"),
            text(json, "/white_player", "/white/name", "/white", "/players/1/name", "/players/1"))
        .withEvent(text(json, "/event", "/tournament"))
        .withDate(text(json, "/date", "/created"));
  }

  private static Game played(JsonNode holder) {
    String startPos = text(holder, "/startPos");
    Game start = startPos.isEmpty() ? Game.initial() : GameRecord.parse(startPos).game();
    JsonNode moves = holder.get("moves");
    Game game =
        Game.parse(start.transcript() + " " + (moves.isArray() ? joined(moves) : moves.asText()));
    if (game.equals(start) && !moves.isArray()) {
      throw new IllegalArgumentException("\"moves\" holds no move");
    }
    return game;
  }

  /** Othello Quest puts each square in an object's m, and ends a resigned game with one without. */
  private static String joined(JsonNode moves) {
    StringJoiner transcript = new StringJoiner(" ");
    for (JsonNode entry : moves) {
      if (entry.isNumber()) {
        throw new IllegalArgumentException(
            "the moves are numbers, and squares such as f5 are needed");
      }
      if (entry.has("m") || !entry.has("s")) {
        String name = entry.has("m") ? entry.get("m").asText() : entry.asText();
        transcript.add((name.equals("-") ? Move.PASS : Move.parse(name)).toString());
      }
    }
    return transcript.toString();
  }

  /** Egaroucid keeps each position under its number of discs, with the move that led to it. */
  private static Game fromHistory(JsonNode json) {
    int[] counts =
        IntStream.rangeClosed(0, 64)
            .filter(discs -> json.path("" + discs).has("board_player"))
            .toArray();
    if (counts.length == 0) {
      throw new IllegalArgumentException(
          "the object has no \"moves\", and no positions of Egaroucid's");
    }
    Game game = Game.from(position(json.get("" + counts[0])));
    for (int i = 1; i < counts.length; i++) {
      JsonNode entry = json.get("" + counts[i]);
      game = game.passIfForced().play(Move.of(Square.ofIndex(63 - entry.path("policy").asInt(-1))));
      Position stated = position(entry);
      for (Side side : Side.values()) {
        if (game.position().discs(side) != stated.discs(side)) {
          throw new IllegalArgumentException(
              "the position with " + counts[i] + " discs does not follow from the one before");
        }
      }
    }
    return game;
  }

  /** Egaroucid has a1 in the highest bit, and 0 for Black. */
  private static Position position(JsonNode entry) {
    return Position.of(
        Long.reverse(entry.path("board_player").asLong()),
        Long.reverse(entry.path("board_opponent").asLong()),
        entry.path("player").asInt() == 0 ? Side.BLACK : Side.WHITE,
        BoardShape.STANDARD);
  }

  /** Returns the first text that one of some JSON pointers leads to, or an empty one. */
  private static String text(JsonNode json, String... pointers) {
    for (String pointer : pointers) {
      if (json.at(pointer).isTextual()) {
        return json.at(pointer).asText();
      }
    }
    return "";
  }
}
