package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageCyclesTest {
  private static final Path ROOT = Path.of(System.getProperty("othello.root"));
  private static final Pattern NAMED =
      Pattern.compile("(?m)^(?:package|import|import static) io\\.github\\.othello4j\\.([\\w.]+);");

  /**
   * The imports that the released API forces, as "class > class". Each is of a type that shares an
   * exported package with a class above it, and cannot move.
   */
  private static final Pattern FORCED =
      Pattern.compile(
          String.join(
              "|",
              // Evaluators finds the built-in evaluators, which implement Evaluator beside it.
              "eval\\.(Evaluators|BuiltInProvider) > eval\\.(network|internal\\.heuristic)\\..*",
              // Shards hold samples, and SampleReader and SampleWriter are beside Sample.
              "eval\\.internal\\.samples\\..* > eval\\.samples\\.Sample",
              // The search uses three value types that are beside Engine.
              "search\\.internal\\..* > search\\.(Cancellation|Score|StopReason)"));

  @ParameterizedTest
  @ValueSource(strings = {"othello-core", "othello-eval", "othello-search", "othello-examples/cli"})
  void packagesImportEachOtherOneWay(String module) throws IOException {
    Map<String, Set<String>> uses = imports(ROOT.resolve(module + "/src/main/java/io"));
    assertThat(uses).hasSizeGreaterThan(5);

    // Whatever cannot be peeled off from either end lies on a cycle.
    boolean peeled = true;
    while (peeled) {
      peeled =
          uses.entrySet()
              .removeIf(
                  entry ->
                      Collections.disjoint(entry.getValue(), uses.keySet())
                          || uses.values().stream().noneMatch(v -> v.contains(entry.getKey())));
    }

    assertThat(uses).isEmpty();
  }

  /** For each package, exported or not, the others that it imports without being forced to. */
  private static Map<String, Set<String>> imports(Path sources) throws IOException {
    Map<String, Set<String>> uses = new TreeMap<>();
    try (Stream<Path> files = Files.walk(sources)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        List<String> named =
            NAMED.matcher(Files.readString(file)).results().map(m -> m.group(1)).toList();
        String own = named.get(0);
        String importer = own + "." + file.getFileName().toString().replace(".java", "");
        Set<String> used = uses.computeIfAbsent(own, unused -> new TreeSet<>());
        named.stream()
            .filter(name -> !FORCED.matcher(importer + " > " + name).matches())
            .forEach(name -> used.add(name.replaceFirst("\\.[A-Z].*", "")));
        used.remove(own);
      }
    }
    return uses;
  }
}
