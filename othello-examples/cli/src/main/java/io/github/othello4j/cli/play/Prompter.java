package io.github.othello4j.cli.play;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.function.Function;

/**
 * A conversation in lines of text.
 *
 * @param echoes whether a terminal shows what is typed; otherwise the prompt's line is ended here
 */
record Prompter(BufferedReader in, PrintWriter out, boolean echoes) {
  void say(String line) {
    out.println(line);
  }

  /** {@return the answer without surrounding space, or nothing at the end of input} */
  Optional<String> ask(String prompt) throws IOException {
    out.print(prompt + " ");
    out.flush();
    String line = null;
    try {
      line = in.readLine();
    } finally {
      if (line == null || !echoes) {
        out.println();
      }
    }
    return Optional.ofNullable(line).map(String::strip);
  }

  /** Asks until a reader accepts the answer. An empty one stands for the default. */
  <T> Optional<T> choose(String question, String usual, Function<String, T> reader)
      throws IOException {
    while (true) {
      Optional<String> answer = ask(question + " [" + usual + "]");
      try {
        return answer.map(text -> reader.apply(text.isEmpty() ? usual : text));
      } catch (IllegalArgumentException e) {
        say(Words.cause(e));
      }
    }
  }
}
