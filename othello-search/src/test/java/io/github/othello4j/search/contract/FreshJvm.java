package io.github.othello4j.search.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs a main class of the tests in a JVM of its own. */
public final class FreshJvm {
  private FreshJvm() {}

  /** The lines that it printed. It must succeed. */
  public static List<String> run(Class<?> main, String heap, String... args) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            java,
            heap,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    builder.command().addAll(List.of(args));
    // Output goes to a file, so that a test's timeout can interrupt the wait.
    Path log = Files.createTempFile("othello-jvm", ".log");
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      int exitCode = process.waitFor();
      String output = new String(Files.readAllBytes(log), UTF_8);
      assertThat(exitCode).as(output).isZero();
      return output.lines().toList();
    } finally {
      process.destroyForcibly().waitFor();
      Files.delete(log);
    }
  }
}
