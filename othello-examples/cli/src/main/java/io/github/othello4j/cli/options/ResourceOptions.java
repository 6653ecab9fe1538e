package io.github.othello4j.cli.options;

import io.github.othello4j.search.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for the threads and the memory that one search may use. */
public final class ResourceOptions {
  @Option(names = "--threads", paramLabel = "N", description = "Threads for a search (default: 1).")
  private int threads = 1;

  @Option(
      names = "--memory",
      paramLabel = "MB",
      description = "The most megabytes for a search's table or tree.")
  private @Nullable Integer megabytes;

  /** Creates the options with every default. */
  public ResourceOptions() {}

  /** {@return a builder with these resources, and every other default} */
  public Engine.Builder builder() {
    Engine.Builder builder = Engine.builder().threads(threads);
    return megabytes == null ? builder : builder.memoryMegabytes(megabytes);
  }
}
