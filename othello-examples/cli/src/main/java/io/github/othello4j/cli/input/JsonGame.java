package io.github.othello4j.cli.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.GameRecord;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** One game in JSON, as Othello Quest, Egaroucid or eothello-db writes it. */
final class JsonGame {
  private final JsonNode json;

  /** The nodes that have been read. Jackson shares the nodes of small numbers, but not of text. */
  private final Set<JsonNode> read = Collections.newSetFromMap(new IdentityHashMap<>());

  private List<String> unreadStatus = List.of();

  JsonGame(JsonNode json) {
    this.json = json;
  }

  static boolean hasMoves(JsonNode json) {
    return json.has("moves") || json.path("position").has("moves");
  }

  /** Returns the names of an object's fields that hold something. */
  static List<String> fieldsOf(JsonNode json) {
    return json.properties().stream()
        .filter(
            field ->
                field.getValue().size() > 0
                    || (!field.getValue().isNull() && !field.getValue().asText().isEmpty()))
        .map(Map.Entry::getKey)
        .toList();
  }

  GameRecord decode() {
    return (hasMoves(json) ? ended(played(holder())) : GameRecord.of(fromHistory()))
        .withPlayers(player("black", 0), player("white", 1))
        .withEvent(text(json, "/event", "/tournament"))
        .withDate(text(json, "/date", "/created"));
  }

  /** Returns the fields of which {@link #decode} took nothing. */
  List<String> unread() {
    Stream<String> fields =
        Stream.of(json, holder())
            .flatMap(
                object -> fieldsOf(object).stream().filter(field -> !isRead(object.get(field))));
    return Stream.concat(fields, unreadStatus.stream()).toList();
  }

  private boolean isRead(JsonNode node) {
    return read.contains(node)
        || StreamSupport.stream(node.spliterator(), false).anyMatch(this::isRead);
  }

  private JsonNode holder() {
    return json.path("position").has("moves") ? json.path("position") : json;
  }

  /** A list of players is in the order Black, White, unless they have colours. */
  private String player(String colour, int place) {
    JsonNode listed = json.path("players").path(place);
    listed = colourOf(listed).isEmpty() ? listed : MissingNode.getInstance();
    for (JsonNode other : json.path("players")) {
      listed = colourOf(other).equalsIgnoreCase(colour) ? other : listed;
    }
    return Stream.of(
            json.path(colour + "_player"),
            json.path(colour + "Player"),
            json.path(colour),
            json.path("players").path(colour),
            listed)
        .map(player -> text(player, "/name", ""))
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("");
  }

  private static String colourOf(JsonNode player) {
    return player.path("color").asText(player.path("colour").asText(player.path("side").asText()));
  }

  private Game played(JsonNode holder) {
    String startPos = text(holder, "/startPos");
    Game start = startPos.isEmpty() ? Game.initial() : GameRecord.parse(startPos).game();
    JsonNode moves = holder.get("moves");
    read.add(moves);
    Game game =
        Game.parse(start.transcript() + " " + (moves.isArray() ? joined(moves) : moves.asText()));
    if (game.equals(start) && !moves.isArray()) {
      throw new IllegalArgumentException("\"moves\" holds no move");
    }
    return game;
  }

  /**
   * Othello Quest's last entry says how a game ended early, as in {@code LOSE:RESIGN}, for the side
   * whose turn that entry is.
   */
  private GameRecord ended(Game game) {
    GameRecord record = GameRecord.of(game);
    JsonNode moves = holder().path("moves");
    JsonNode last = moves.path(moves.size() - 1);
    String status = last.path("s").asText();
    Side next = game.position().sideToMove();
    Side side = last.has("m") ? next.opponent() : next;
    return switch (status.split(":", 2)[0]) {
      case "WIN" -> record.withWinner(side);
      case "LOSE" -> record.withWinner(side.opponent());
      case "DRAW" -> record.withMargin(side, 0);
      default -> {
        if (!status.isEmpty() && !game.position().isOver()) {
          unreadStatus = List.of("s");
        }
        yield record;
      }
    };
  }

  /** Othello Quest puts each square in an object's m, and ends a resigned game with one without. */
  private static String joined(JsonNode moves) {
    StringJoiner transcript = new StringJoiner(" ");
    for (JsonNode entry : moves) {
      if (entry.isNumber()) {
        throw new IllegalArgumentException(
            "the moves are numbers, and squares such as f5 are needed");
      }
      if (entry.has("m") || !entry.path("s").asText().matches("\\D++|[A-Z]++:.*")) {
        String name =
            entry.has("m")
                ? entry.get("m").asText()
                : entry.isObject() ? entry.toString() : entry.asText();
        transcript.add((name.equals("-") ? Move.PASS : Move.parse(name)).toString());
      }
    }
    return transcript.toString();
  }

  /** Egaroucid keeps each position under its number of discs, with the move that led to it. */
  private Game fromHistory() {
    int[] counts =
        IntStream.rangeClosed(0, 64)
            .filter(discs -> json.path("" + discs).has("board_player"))
            .toArray();
    if (counts.length == 0) {
      throw new IllegalArgumentException(
          "the object has no \"moves\", and no positions of Egaroucid's");
    }
    Arrays.stream(counts).forEach(discs -> read.add(json.get("" + discs)));
    Game game = Game.from(position(json.get("" + counts[0])));
    for (int i = 1; i < counts.length; i++) {
      JsonNode entry = json.get("" + counts[i]);
      game = game.playRecorded(Move.of(Square.ofIndex(63 - entry.path("policy").asInt(-1))));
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
  private String text(JsonNode node, String... pointers) {
    for (String pointer : pointers) {
      if (node.at(pointer).isTextual()) {
        read.add(node.at(pointer));
        return node.at(pointer).asText();
      }
    }
    return "";
  }
}
