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
import org.junit.jupiter.params.provider.CsvSource;

class PackageCyclesTest {
  private static final Path ROOT = Path.of(System.getProperty("othello.root"));

  @ParameterizedTest
  @CsvSource({
    "othello-search, io.github.othello4j.search.internal",
    "othello-examples/cli, io.github.othello4j.cli"
  })
  void packagesImportEachOtherOneWay(String module, String prefix) throws IOException {
    Map<String, Set<String>> uses = imports(ROOT.resolve(module + "/src/main/java"), prefix);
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

  /** For each package under a prefix, the others there that it imports. */
  private static Map<String, Set<String>> imports(Path sources, String prefix) throws IOException {
    Pattern line =
        Pattern.compile(
            "(?m)^(?:package|import|import static) ("
                + Pattern.quote(prefix)
                + "(?:\\.[a-z]+)*)[.;]");
    Map<String, Set<String>> uses = new TreeMap<>();
    try (Stream<Path> files = Files.walk(sources.resolve(prefix.replace('.', '/')))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        List<String> named =
            line.matcher(Files.readString(file)).results().map(m -> m.group(1)).toList();
        Set<String> used = uses.computeIfAbsent(named.get(0), unused -> new TreeSet<>());
        used.addAll(named);
        used.remove(named.get(0));
      }
    }
    return uses;
  }
}
