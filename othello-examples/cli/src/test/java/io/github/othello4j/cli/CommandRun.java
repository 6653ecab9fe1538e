package io.github.othello4j.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a command did when run in this JVM. Lines end in a line feed on every system. */
public record CommandRun(int exitCode, String out, String err) {
  /** Runs a command with no input. Each argument, such as a path, is passed as its text. */
  public static CommandRun of(Object... args) {
    return withInput("", args);
  }

  /** Runs a command with some text on standard input. */
  public static CommandRun withInput(String input, Object... args) {
    return withOutputLimit(Integer.MAX_VALUE, input, args);
  }

  /**
   * Runs a command whose standard output fails after some bytes, as a full disk or a pipe does. It
   * replaces the standard streams, so only one runs at a time.
   */
  public static synchronized CommandRun withOutputLimit(int bytes, String input, Object... args) {
    Charset charset = Charset.defaultCharset();
    InputStream realIn = System.in;
    PrintStream realOut = System.out;
    PrintStream realErr = System.err;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try {
      System.setIn(new ByteArrayInputStream(input.getBytes(charset)));
      System.setOut(new PrintStream(limited(out, bytes), true, charset));
      System.setErr(new PrintStream(err, true, charset));
      int exitCode = Main.run(Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
      return new CommandRun(
          exitCode,
          out.toString(charset).replace("\r\n", "\n"),
          err.toString(charset).replace("\r\n", "\n"));
    } finally {
      System.setIn(realIn);
      System.setOut(realOut);
      System.setErr(realErr);
    }
  }

  private static OutputStream limited(ByteArrayOutputStream out, int bytes) {
    return new FilterOutputStream(out) {
      private int written;

      @Override
      public void write(int oneByte) throws IOException {
        if (written++ >= bytes) {
          throw new IOException("No space left on device");
        }
        out.write(oneByte);
      }
    };
  }

  /** Each line of standard output, parsed as JSON. */
  public List<JsonNode> json() {
    ObjectMapper mapper = new ObjectMapper();
    List<JsonNode> objects = new ArrayList<>();
    for (String line : out.lines().toList()) {
      try {
        objects.add(mapper.readTree(line));
      } catch (JsonProcessingException e) {
        throw new AssertionError("not JSON: " + line, e);
      }
    }
    return objects;
  }
}
