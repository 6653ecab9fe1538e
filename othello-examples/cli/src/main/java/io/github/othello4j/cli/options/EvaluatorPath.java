package io.github.othello4j.cli.options;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import io.github.othello4j.eval.Evaluators;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for {@code --evaluator-path}, and the way from a user's text to an evaluator. */
public final class EvaluatorPath {
  @Option(
      names = "--evaluator-path",
      paramLabel = "JAR",
      description = "A jar or class folder with your own evaluators. May be repeated.")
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
   * {@return the evaluator that a user asked for}
   *
   * @param nameOrFile a provider's name, or else a weights file
   * @throws IllegalArgumentException if it is neither
   * @throws UncheckedIOException if a file cannot be read
   */
  public Evaluator load(String nameOrFile) {
    boolean named = providers().stream().anyMatch(each -> each.name().equalsIgnoreCase(nameOrFile));
    boolean file = nameOrFile.matches(".*[./\\\\].*") || Files.isRegularFile(Path.of(nameOrFile));
    if (!named && nameOrFile.endsWith(".jar")) {
      throw new IllegalArgumentException(
          "give " + nameOrFile + " to --evaluator-path, and the name of an evaluator in it here");
    }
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
