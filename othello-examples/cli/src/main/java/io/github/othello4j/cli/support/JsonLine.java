package io.github.othello4j.cli.support;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object on one line of ASCII, with its fields in order.
 *
 * <pre>{@code
 * out.println(new JsonLine().put("move", move).put("seconds", result.time()));
 * }</pre>
 */
public final class JsonLine {
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  /** Creates an empty object. */
  public JsonLine() {}

  /**
   * Sets a field.
   *
   * @param name the field's name
   * @param value a number (null unless finite), a boolean, a {@link Duration} (as seconds), a list,
   *     a map, another object or null; anything else is written as its text
   * @return this object
   */
  public JsonLine put(String name, @Nullable Object value) {
    fields.put(name, value);
    return this;
  }

  /** {@return the JSON text, without a line end} */
  @Override
  public String toString() {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      write(json, fields);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value == null || (value instanceof Number n && !Double.isFinite(n.doubleValue()))) {
      json.writeNull();
    } else if (value instanceof Number number) {
      json.writeNumber(number.toString());
    } else if (value instanceof Boolean truth) {
      json.writeBoolean(truth);
    } else if (value instanceof Duration time) {
      json.writeNumber(Math.round(time.toNanos() / 1e3) / 1e6);
    } else if (value instanceof JsonLine object) {
      write(json, object.fields);
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : map.entrySet()) {
        json.writeFieldName(String.valueOf(field.getKey()));
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, item);
      }
      json.writeEndArray();
    } else {
      json.writeString(value.toString());
    }
  }
}
