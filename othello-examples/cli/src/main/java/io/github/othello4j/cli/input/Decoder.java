package io.github.othello4j.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameFormatException;
import io.github.othello4j.core.format.GameReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses the reader of one file's bytes, and adds to its messages the option that would help. */
record Decoder(
    @Nullable Side side,
    @Nullable Charset charset,
    NumberLists.@Nullable Style numbers,
    Consumer<String> warnings) {
  /** Gives a reader of WTHOR games their names. */
  interface Names {
    void supply(GameReader reader) throws IOException;
  }

  private static final int HEAD = 256;

  /** Lists of numbers are left to the library, whose triples and digits may stand in brackets. */
  private static final Pattern JSON =
      Pattern.compile(
          "((?:\\s*+["
              + WithoutComments.MARKS
              + "].*+)++)?(?:[\\s\\[]*+\\{\\s*+[\"}]|[\\s\\[]*\\[\\s*+\")");

  RecordReader open(InputStream source, String name, Names names) throws IOException {
    InputStream in = new BufferedInputStream(source);
    if (numbers != null) {
      return new NumberLists(
          new InputStreamReader(in, Objects.requireNonNullElse(charset, UTF_8)), name, numbers);
    }
    in.mark(HEAD);
    String head =
        new String(in.readNBytes(HEAD), ISO_8859_1).replaceAll("^[\\xBB-\\xFF]+|\\x00", "");
    in.reset();
    Matcher json = JSON.matcher(head);
    if (json.lookingAt()) {
      return new JsonGames(
          json.group(1) == null ? in : new WithoutComments(in), charset, name, warnings);
    }
    GameReader reader;
    try {
      reader = charset == null ? GameReader.open(in, name) : GameReader.open(in, name, charset);
    } catch (GameFormatException e) {
      throw withAdvice(e, head);
    }
    reader.onWarning(warnings);
    if (reader.format() == GameFormat.WTHOR) {
      names.supply(reader);
    }
    if (side != null) {
      reader.assumeSideToMove(side);
    } else if (reader.format() == GameFormat.DIGITS) {
      throw new IllegalArgumentException(
          name
              + " holds 64-digit boards, which have no side to move: add --to-move black or white");
    }
    return () -> {
      try {
        return reader.read();
      } catch (GameFormatException e) {
        throw withAdvice(e, head);
      }
    };
  }

  private static IllegalArgumentException withAdvice(GameFormatException fault, String head) {
    String message = String.valueOf(fault.getMessage());
    if (fault.lacksSideToMove()) {
      return new IllegalArgumentException(message + ", or give --to-move", fault);
    }
    if (NumberLists.mayBegin(head)) {
      return new IllegalArgumentException(message + "; " + NumberLists.ADVICE, fault);
    }
    return fault;
  }
}
