package io.github.othello4j.cli.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluatorsCommandTest {
  @TempDir Path folder;

  /** Visible only through the service file that a test writes. */
  public static final class Sevens implements EvaluatorProvider {
    @Override
    public String name() {
      return "sevens";
    }

    @Override
    public Evaluator create() {
      return position -> 7;
    }
  }

  @Test
  void listsTheBuiltInEvaluators() {
    assertThat(CommandRun.of("evaluators", "--json").json())
        .extracting(provider -> provider.get("name").asText())
        .contains("disc-count", "weighted-squares", "mobility", "heuristic")
        .doesNotContain("sevens");
  }

  @Test
  void aUsersJarIsListedAndSearchedWith() throws IOException {
    Path jar = folder.resolve("my evaluators.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("META-INF/services/" + EvaluatorProvider.class.getName()));
      out.write(Sevens.class.getName().getBytes(UTF_8));
    }
    String path = "--evaluator-path=" + jar;
    assertThat(CommandRun.of("evaluators", path).out()).endsWith("sevens\n");
    assertThat(CommandRun.of("analyze", path, "--evaluator=sevens", "--depth=1").out())
        .contains("-7.00");
  }

  @Test
  void aBadPathIsNamed() throws IOException {
    Path text = Files.writeString(folder.resolve("notes.txt"), "not a jar at all");
    assertThat(CommandRun.of("evaluators", "--evaluator-path", text).err())
        .contains("notes.txt is not a jar");
    assertThat(CommandRun.of("evaluators", "--evaluator-path", folder.resolve("gone.jar")).err())
        .contains("gone.jar: no such file");
  }
}
