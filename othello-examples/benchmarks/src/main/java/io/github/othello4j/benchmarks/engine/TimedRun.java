package io.github.othello4j.benchmarks.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A time by the wall clock, for a process from start to exit, and the nodes searched in it. */
record TimedRun(double seconds, long nodes) {
  private static final Pattern NODES = Pattern.compile("Total nodes: +(\\d+)");

  /**
   * A {@link SolverProcess} on this JDK: with the settings of {@code bin/othello}, or with no flag.
   */
  static TimedRun ofSolverProcess(boolean flags, Object... args)
      throws IOException, InterruptedException {
    List<Object> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java"));
    if (flags) {
      command.add("--add-modules=jdk.incubator.vector");
      command.add("-XX:+IgnoreUnrecognizedVMOptions");
      command.add("-XX:+UseTransparentHugePages");
    }
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), SolverProcess.class.getName()));
    command.addAll(List.of(args));
    return of(Path.of("."), command);
  }

  /** Zebra's solver, without a book, in the folder where it finds its weights. */
  static TimedRun ofZebra(Path program, Path problems, Path answers)
      throws IOException, InterruptedException {
    Path absolute = program.toAbsolutePath();
    List<Object> command = new ArrayList<>(List.of(absolute));
    command.addAll(List.of("-n", 1, "-e", 0, "-b", 0, "-h", 22, "-line", 1));
    command.addAll(List.of("-script", problems, answers));
    return of(absolute.resolveSibling("."), command);
  }

  private static TimedRun of(Path folder, List<Object> command)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command.stream().map(Object::toString).toList());
    long started = System.nanoTime();
    Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    try {
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      Matcher nodes = NODES.matcher(output);
      if (process.waitFor() != 0 || !nodes.find()) {
        throw new IOException(command.get(0) + " failed: " + output);
      }
      return new TimedRun((System.nanoTime() - started) / 1e9, Long.parseLong(nodes.group(1)));
    } finally {
      process.destroyForcibly();
    }
  }
}
