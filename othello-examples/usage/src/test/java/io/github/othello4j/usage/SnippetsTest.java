package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds every block fenced as {@code java} in README.md and docs/*.md to compiled code.
 *
 * <p>To show a snippet, put its lines between the comments {@code // @start region=NAME} and {@code
 * // @end} in this module's main sources, give it a test, and paste those lines into the page,
 * without their common indentation. The page needs no mark: its block must equal some region.
 */
class SnippetsTest {
  private static final Path ROOT = Path.of(System.getProperty("othello.root"));
  private static final Pattern FENCED =
      Pattern.compile("^ *```java *\n(.*?)\n *```", Pattern.MULTILINE | Pattern.DOTALL);
  private static final Pattern REGION =
      Pattern.compile("// @start region=\\S+\n(.*?)\n\\s*// @end", Pattern.DOTALL);

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(filesUnder("docs", ".md"));
    pages.add(ROOT.resolve("README.md"));
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everySnippetEqualsItsCompiledExample(Path page) throws IOException {
    check(Files.readString(page));
  }

  @Test
  void aSnippetThatDiffersIsCaught() throws IOException {
    String page = "```java\n" + regions().get(0) + "\n```";
    check(page);
    assertThatThrownBy(() -> check(page.replace(";", " ;"))).isInstanceOf(AssertionError.class);
  }

  private static void check(String page) throws IOException {
    List<String> regions = regions();
    for (String snippet : blocks(FENCED, page)) {
      assertThat(snippet)
          .as("a snippet, against the nearest compiled example")
          .isEqualTo(nearest(snippet, regions));
    }
  }

  private static String nearest(String snippet, List<String> regions) {
    List<String> lines = snippet.lines().toList();
    Comparator<String> bySharedLines =
        Comparator.comparingLong(region -> region.lines().filter(lines::contains).count());
    return regions.contains(snippet) ? snippet : Collections.max(regions, bySharedLines);
  }

  private static List<String> regions() throws IOException {
    List<String> regions = new ArrayList<>();
    for (Path source : filesUnder("othello-examples/usage/src/main", ".java")) {
      regions.addAll(blocks(REGION, Files.readString(source)));
    }
    return regions;
  }

  private static List<String> blocks(Pattern block, String text) {
    return block.matcher(text).results().map(found -> found.group(1).stripIndent()).toList();
  }

  private static List<Path> filesUnder(String folder, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }
}
