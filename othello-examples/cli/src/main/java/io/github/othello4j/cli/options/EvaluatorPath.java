package io.github.othello4j.cli.options;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.match.PlayerProvider;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for {@code --evaluator-path}, and the way from a user's text to an evaluator. */
public final class EvaluatorPath {
  @Option(
      names = "--evaluator-path",
      paramLabel = "JAR",
      description = "A jar or class folder with your own evaluators or players. May be repeated.")
  private List<Path> entries = new ArrayList<>();

  private @Nullable ClassLoader loader;

  /** Creates the option with an empty path. */
  public EvaluatorPath() {}

  /**
   * {@return a path with one entry, and a class loader of its own}
   *
   * @param entry a jar or a class folder
   */
  public static EvaluatorPath of(Path entry) {
    EvaluatorPath path = new EvaluatorPath();
    path.entries.add(entry);
    return path;
  }

  /**
   * {@return whether a text names a jar or a class folder with services}
   *
   * @param source as the user wrote it
   */
  public static boolean isJarOrClassFolder(String source) {
    return source.toLowerCase(Locale.ROOT).endsWith(".jar")
        || (!source.isEmpty() && Files.isDirectory(Path.of(source).resolve("META-INF")));
  }

  /**
   * {@return the evaluator that a user asked for}
   *
   * @param text a source as for {@link #find}, and after commas any of {@code evaluator=}, {@code
   *     parameters=FILE} and the evaluator's parameters
   * @throws IllegalArgumentException if there is no such evaluator, or a setting is wrong
   * @throws UncheckedIOException if a file cannot be read
   */
  public Evaluator load(String text) {
    return read(text, true);
  }

  /**
   * {@return the evaluator that a user asked for, without the values that the text gives it}
   *
   * @param text as for {@link #load}
   */
  public Evaluator loadWithOwnValues(String text) {
    return read(text, false);
  }

  private Evaluator read(String text, boolean givenValues) {
    List<String> items = Quoting.items(text);
    if (!text.contains("=") || items.size() < 2 || new File(text).exists()) {
      return find(text, Optional.empty());
    }
    try {
      Map<String, String> settings = Settings.parse(items.subList(1, items.size()));
      Evaluator found =
          find(Quoting.unquote(items.get(0)), Optional.ofNullable(settings.get("evaluator")));
      Evaluator given = Settings.apply(found, settings, List.of("evaluator", Settings.FILE));
      return givenValues ? given : found;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("the evaluator '" + text + "': " + e.getMessage(), e);
    }
  }

  /**
   * {@return an evaluator with its own values}
   *
   * @param source a provider's name, a jar, a class folder, or else a weights file
   * @param named which one, if the source is a jar that has several
   * @throws IllegalArgumentException if there is no such evaluator
   * @throws UncheckedIOException if a file cannot be read
   */
  public Evaluator find(String source, Optional<String> named) {
    if (isJarOrClassFolder(source)) {
      // A loader of its own lets two versions of one evaluator play each other.
      EvaluatorPath jar = of(Path.of(source));
      return jar.nameOrFile(named.orElseGet(() -> jar.onlyEvaluator(source)));
    }
    if (named.isPresent()) {
      throw new IllegalArgumentException("it names two evaluators");
    }
    return nameOrFile(source);
  }

  private String onlyEvaluator(String jar) {
    List<String> own = ownEvaluators();
    if (own.size() != 1) {
      throw new IllegalArgumentException(
          own.isEmpty()
              ? jar + " lists no new EvaluatorProvider in META-INF/services"
              : jar + " has several evaluators, so add evaluator= and one of " + own);
    }
    return own.get(0);
  }

  private Evaluator nameOrFile(String nameOrFile) {
    boolean named = hasEvaluator(nameOrFile);
    boolean file = nameOrFile.matches(".*[./\\\\].*") || Files.isRegularFile(Path.of(nameOrFile));
    try {
      return file && !named
          ? Evaluators.load(Path.of(nameOrFile))
          : Evaluators.load(nameOrFile, loader());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** {@return the built-in providers, then those on the path} */
  public List<EvaluatorProvider> providers() {
    return Evaluators.providers(loader());
  }

  /**
   * {@return whether one of the {@link #providers} has a name}
   *
   * @param name in any letter case
   */
  public boolean hasEvaluator(String name) {
    return providers().stream().anyMatch(each -> each.name().equalsIgnoreCase(name));
  }

  /** {@return the names of the evaluators that the path adds} */
  public List<String> ownEvaluators() {
    List<String> known = Evaluators.providers().stream().map(EvaluatorProvider::name).toList();
    return providers().stream()
        .map(EvaluatorProvider::name)
        .filter(name -> !known.contains(name))
        .toList();
  }

  /** {@return the providers of whole players on the path} */
  public List<PlayerProvider> players() {
    return ServiceLoader.load(PlayerProvider.class, loader()).stream()
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  private synchronized ClassLoader loader() {
    if (loader == null) {
      URL[] urls = entries.stream().map(EvaluatorPath::locate).toArray(URL[]::new);
      loader = new URLClassLoader(urls, EvaluatorPath.class.getClassLoader());
    }
    return loader;
  }

  /** Checks an entry, since a class loader skips a bad one in silence. */
  private static URL locate(Path entry) {
    try {
      if (!Files.isDirectory(entry)) {
        new JarFile(entry.toFile()).close();
      }
      return entry.toUri().toURL();
    } catch (ZipException e) {
      throw new IllegalArgumentException(entry + " is not a jar: " + e.getMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
