package io.github.othello4j.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.search.Algorithm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;

/**
 * The mapper for {@code --json}. Each kind of line is a record, whose components are the published
 * field names. The mapper is slow to load, so use this class only when JSON is wanted.
 */
public final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .addModule(
              new SimpleModule()
                  .addSerializer(Double.class, new FiniteOrNull())
                  .addSerializer(double.class, new FiniteOrNull())
                  .addSerializer(Duration.class, new Seconds())
                  .addSerializer(Move.class, ToStringSerializer.instance)
                  .addSerializer(Game.class, ToStringSerializer.instance)
                  .addSerializer(BoardShape.class, ToStringSerializer.instance)
                  .addSerializer(Algorithm.class, ToStringSerializer.instance))
          .build();

  private Json() {}

  /**
   * {@return a value as one line of ASCII, without a line end} A {@link Duration} is written in
   * seconds, and NaN and infinity as null.
   *
   * @param value usually a record
   */
  public static String line(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class FiniteOrNull extends JsonSerializer<Double> {
    @Override
    public void serialize(Double value, JsonGenerator json, SerializerProvider provider)
        throws IOException {
      if (Double.isFinite(value)) {
        json.writeNumber(value);
      } else {
        json.writeNull();
      }
    }
  }

  /** Rounds to a microsecond. */
  private static final class Seconds extends JsonSerializer<Duration> {
    @Override
    public void serialize(Duration time, JsonGenerator json, SerializerProvider provider)
        throws IOException {
      json.writeNumber(Math.round(time.toNanos() / 1e3) / 1e6);
    }
  }
}
