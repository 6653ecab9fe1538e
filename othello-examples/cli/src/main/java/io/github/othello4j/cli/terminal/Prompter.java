package io.github.othello4j.cli.terminal;

import io.github.othello4j.cli.output.ErrorMessages;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.function.Consumer;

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

  /**
   * Asks until the consumer takes an answer without throwing. An empty answer means the default.
   *
   * @return false if the input ended first
   */
  boolean askUntilValid(String question, String defaultAnswer, Consumer<String> consumer)
      throws IOException {
    while (true) {
      Optional<String> answer = ask(question + " [" + defaultAnswer + "]");
      try {
        answer.ifPresent(text -> consumer.accept(text.isEmpty() ? defaultAnswer : text));
        return answer.isPresent();
      } catch (IllegalArgumentException e) {
        say(ErrorMessages.describe(e));
      }
    }
  }
}
