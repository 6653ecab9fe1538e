package io.github.othello4j.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.othello4j.core.Bitboards;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import jdk.incubator.vector.LongVector;
import org.junit.jupiter.api.Test;

class VectorSupportTest {
  @Test
  void theKernelsAreOffUnderFlagsThatLeaveThemEmulated() throws IOException {
    String unlock = "-XX:+UnlockExperimentalVMOptions";
    List<String> usual = report(unlock);
    assumeTrue(Integer.parseInt(usual.get(0)) >= 256, "this processor has no 256-bit vectors");

    assertThat(usual).endsWith("vector");
    assertThat(report("-XX:TieredStopAtLevel=2")).endsWith("plain");
    assertThat(report("-XX:TieredStopAtLevel=3")).endsWith("plain");
    assertThat(report(unlock, "-XX:-EnableVectorSupport")).endsWith("plain");
  }

  private static List<String> report(String... flags) throws IOException {
    ProcessBuilder java =
        new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    java.command().addAll(List.of(flags));
    java.command()
        .addAll(
            List.of(
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                Report.class.getName()));
    Process process = java.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
  }

  static final class Report {
    private Report() {}

    public static void main(String[] args) {
      System.out.println(LongVector.SPECIES_PREFERRED.vectorBitSize());
      System.out.println(Bitboards.isVectorized() ? "vector" : "plain");
    }
  }
}
