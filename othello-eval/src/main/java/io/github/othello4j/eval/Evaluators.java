package io.github.othello4j.eval;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.eval.network.PatternNetwork;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;

/**
 * Finds evaluators by name: the built-in ones, and every {@link EvaluatorProvider} that {@link
 * ServiceLoader} can see. It also loads networks from their files. Thread-safe.
 *
 * <pre>{@code
 * Evaluator named = Evaluators.load("heuristic");
 * }</pre>
 *
 * <p>The built-in names are {@code neural} (the default), {@code heuristic}, {@code
 * weighted-squares}, {@code mobility} and {@code disc-count}. They are here to stay, though a later
 * release may improve the values of the first two.
 */
public final class Evaluators {
  private Evaluators() {}

  /**
   * {@return the evaluator of a name, among {@link #providers()}}
   *
   * @param name in any letter case
   * @throws IllegalArgumentException if no provider has that name, or several do
   * @throws EvaluatorException if its provider fails
   */
  public static Evaluator load(String name) {
    return load(name, contextLoader());
  }

  /**
   * {@return the evaluator of a name, among {@link #providers(ClassLoader)}}
   *
   * @param name in any letter case
   * @param loader where to look, such as the loader of a plug-in jar
   * @throws IllegalArgumentException if no provider has that name, or several do
   * @throws EvaluatorException if its provider fails
   */
  public static Evaluator load(String name, ClassLoader loader) {
    return ProviderLookup.in(loader).create(Backports.strip(name));
  }

  /**
   * {@return the network in a weights file: a {@link PatternNetwork} or a {@link DenseNetwork}}
   *
   * @param file one that this library saved
   * @throws IOException if it cannot be read, is damaged, holds no network or is from a newer
   *     version; the message names the file
   */
  public static Evaluator load(Path file) throws IOException {
    try (InputStream in = new BufferedInputStream(FileContainer.bytesOf(file, "a network"))) {
      return holdsPatterns(in, file.toString())
          ? PatternNetwork.load(file)
          : DenseNetwork.load(file);
    }
  }

  /**
   * {@return the network in a stream, such as a resource}
   *
   * @param in the bytes of a weights file of any kind; it is read to its end and left open
   * @throws IOException if it cannot be read, is damaged, holds no network or is from a newer
   *     version
   */
  public static Evaluator load(InputStream in) throws IOException {
    InputStream buffered = new BufferedInputStream(in);
    return holdsPatterns(buffered, FileContainer.STREAM)
        ? PatternNetwork.load(buffered)
        : DenseNetwork.load(buffered);
  }

  /** Tells the two kinds of network apart without consuming them, and refuses anything else. */
  private static boolean holdsPatterns(InputStream in, String source) throws IOException {
    boolean patterns = FileContainer.PATTERN_NETWORK.comesNext(in);
    if (patterns || FileContainer.DENSE_NETWORK.comesNext(in)) {
      return patterns;
    }
    // This fails, saying why, unless it is a sound file of another kind.
    boolean calibration =
        FileContainer.open(in, source, "a network").kind() == FileContainer.CALIBRATION;
    throw new IOException(
        source
            + " is "
            + (calibration ? "a calibration" : "a file of training data")
            + ", not a network");
  }

  /**
   * {@return the providers that the thread's context class loader or this library's can see} The
   * built-in ones come first. No evaluator is created.
   *
   * @throws java.util.ServiceConfigurationError if a listed provider cannot be instantiated
   */
  public static List<EvaluatorProvider> providers() {
    return providers(contextLoader());
  }

  /**
   * {@return the providers that a class loader or this library's can see} The built-in ones come
   * first. No evaluator is created.
   *
   * @param loader where to look, such as the loader of a plug-in jar
   * @throws java.util.ServiceConfigurationError if a listed provider cannot be instantiated
   */
  public static List<EvaluatorProvider> providers(ClassLoader loader) {
    return ProviderLookup.in(loader).all();
  }

  private static ClassLoader contextLoader() {
    return Objects.requireNonNullElse(
        Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
  }
}
