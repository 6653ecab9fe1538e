package io.github.othello4j.cli.input;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.othello4j.cli.output.ErrorMessages;
import io.github.othello4j.core.format.GameRecord;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Splits JSON into games, one at a time. They may follow each other, or stand in an array, which
 * may be an object's {@code games}.
 */
final class JsonGames implements RecordReader {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final int MAX_RECORD_BYTES = 1 << 20;
  private static final int MAX_FIELDS_NAMED = 100;

  private final JsonParser parser;
  private final String name;
  private final Consumer<String> warnings;
  private final Set<String> named = new HashSet<>();
  private long count;
  private long line;
  private long recordBytes;

  JsonGames(InputStream source, @Nullable Charset charset, String name, Consumer<String> warnings)
      throws IOException {
    this.name = name;
    this.warnings = warnings;
    InputStream in = new CountingStream(source, this::checkSize);
    parser =
        charset == null
            ? MAPPER.createParser(in)
            : MAPPER.createParser(new InputStreamReader(in, charset));
  }

  @Override
  public Optional<GameRecord> read() throws IOException {
    count++;
    JsonNode game;
    try {
      game = nextGame();
    } catch (JsonProcessingException | CharConversionException e) {
      JsonLocation at = parser.currentLocation();
      String cause =
          e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
      String advice = String.valueOf(cause).contains("UTF-8") ? "; give --charset" : "";
      throw new IOException(
          "%s, line %s: the JSON is damaged: %s%s".formatted(name, at.getLineNr(), cause, advice),
          e);
    }
    try {
      return Optional.ofNullable(game).map(this::decode);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "%s, record %s (line %s): %s".formatted(name, count, line, e.getMessage()), e);
    }
  }

  private GameRecord decode(JsonNode json) {
    JsonGame game = new JsonGame(json);
    GameRecord record = game.decode();
    reportUnread(game.unread());
    return record;
  }

  /** Names each field once for the file. */
  private void reportUnread(List<String> fields) {
    StringJoiner fresh = new StringJoiner(", ");
    for (String field : fields) {
      String shown = TextNode.valueOf(field.substring(0, Math.min(field.length(), 40))).toString();
      if (named.size() < MAX_FIELDS_NAMED && named.add(shown)) {
        fresh.add(shown);
      }
    }
    if (fresh.length() > 0) {
      warnings.accept(ErrorMessages.printable(name + ": these fields are not read: " + fresh));
    }
  }

  private @Nullable JsonNode nextGame() throws IOException {
    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
      line = parser.currentTokenLocation().getLineNr();
      recordBytes = 0;
      if (token == JsonToken.FIELD_NAME) { // What follows an object's games.
        reportUnread(List.of(parser.currentName()));
        parser.nextToken();
        parser.skipChildren();
      } else if (token == JsonToken.START_OBJECT) {
        JsonNode game = readObject();
        if (game != null) {
          return game;
        }
      } else if (token == JsonToken.VALUE_STRING && isFirstMove()) {
        ArrayNode moves = MAPPER.createArrayNode().add(parser.getText());
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          moves.add(MAPPER.<JsonNode>readTree(parser));
        }
        return MAPPER.createObjectNode().set("moves", moves);
      } else if (token.isScalarValue()) {
        return MAPPER.createObjectNode().put("moves", parser.getText());
      }
    }
    return null;
  }

  private boolean isFirstMove() throws IOException {
    return parser.getParsingContext().inArray()
        && parser.getParsingContext().getCurrentIndex() == 0
        && parser.getTextLength() == 2;
  }

  /** Returns null, and stops inside its array, if the object turns out to hold games. */
  private @Nullable JsonNode readObject() throws IOException {
    ObjectNode object = MAPPER.createObjectNode();
    for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
      if (parser.nextToken() == JsonToken.START_ARRAY
          && field.equals("games")
          && !JsonGame.hasMoves(object)) {
        reportUnread(JsonGame.fieldsOf(object));
        return null;
      }
      object.set(field, MAPPER.readTree(parser));
    }
    return object;
  }

  private void checkSize(int bytes) throws IOException {
    recordBytes += bytes;
    if (recordBytes > MAX_RECORD_BYTES) {
      throw new IOException(name + ", record " + count + " is longer than the limit of 1 MB");
    }
  }
}
