package io.github.othello4j.eval;

import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;

/**
 * Finds evaluators by name: the built-in ones, and every {@link EvaluatorProvider} that {@link
 * ServiceLoader} can see. Thread-safe.
 *
 * <pre>{@code
 * Evaluator named = Evaluators.load("heuristic");
 * }</pre>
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
    return ProviderLookup.in(loader).create(name.strip());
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
    return Objects.requireNonNullElseGet(
        Thread.currentThread().getContextClassLoader(), ClassLoader::getSystemClassLoader);
  }
}
