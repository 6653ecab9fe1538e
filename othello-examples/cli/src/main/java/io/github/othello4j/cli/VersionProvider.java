package io.github.othello4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.Bitboards;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints: the release, then the JVM and the kernels in use. */
final class VersionProvider implements IVersionProvider {
  @Override
  public String[] getVersion() throws IOException {
    try (InputStream in = VersionProvider.class.getResourceAsStream("version.txt")) {
      String kernels = Bitboards.isVectorized() ? "vector" : "plain";
      return new String[] {
        "othello " + new String(in.readAllBytes(), UTF_8).strip(),
        "Java " + Runtime.version() + ", " + kernels + " kernels"
      };
    }
  }
}
