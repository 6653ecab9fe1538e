package io.github.othello4j.eval;

import io.github.othello4j.core.internal.Backports;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One scan for providers. A broken provider does not hide the others. */
final class ProviderLookup {
  /** ServiceLoader usually goes on after a failure, but does not promise to. */
  private static final int MAX_FAILURES = 100;

  private final List<EvaluatorProvider> providers = new ArrayList<>(BuiltInProvider.all());
  private final Set<Class<?>> seen = new HashSet<>();
  private @Nullable ServiceConfigurationError failure;

  private ProviderLookup() {}

  static ProviderLookup in(ClassLoader loader) {
    ProviderLookup lookup = new ProviderLookup();
    lookup.scan(Objects.requireNonNull(loader, "loader"));
    // A pool thread's context loader may not see the application at all.
    lookup.scan(ProviderLookup.class.getClassLoader());
    return lookup;
  }

  private void scan(@Nullable ClassLoader loader) {
    Iterator<EvaluatorProvider> found =
        ServiceLoader.load(EvaluatorProvider.class, loader).iterator();
    int failures = 0;
    while (failures < MAX_FAILURES) {
      try {
        if (!found.hasNext()) {
          return;
        }
        EvaluatorProvider provider = found.next();
        if (seen.add(provider.getClass())) {
          providers.add(provider);
        }
      } catch (ServiceConfigurationError error) {
        failure = error;
        failures++;
      } catch (LinkageError error) {
        failure = new ServiceConfigurationError("a provider cannot be loaded: " + error, error);
        failures++;
      }
    }
  }

  List<EvaluatorProvider> all() {
    if (failure != null) {
      throw failure;
    }
    return List.copyOf(providers);
  }

  Evaluator create(String name) {
    List<EvaluatorProvider> named =
        providers.stream()
            .filter(provider -> name.equalsIgnoreCase(provider.name()))
            .collect(Backports.toList());
    if (named.isEmpty()) {
      List<String> known =
          providers.stream().map(EvaluatorProvider::name).collect(Backports.toList());
      String broken = failure == null ? "" : " (a provider failed: " + failure.getMessage() + ")";
      throw new IllegalArgumentException(
          "no evaluator is named \"" + name + "\"; known: " + String.join(", ", known) + broken,
          failure);
    }
    if (named.size() > 1) {
      List<String> classes =
          named.stream().map(provider -> provider.getClass().getName()).collect(Backports.toList());
      throw new IllegalArgumentException(
          "several evaluators are named \"" + name + "\": " + String.join(", ", classes));
    }
    try {
      return Objects.requireNonNull(named.get(0).create(), "its provider returned null");
    } catch (RuntimeException e) {
      throw new EvaluatorException(name, "could not be created: " + e, e);
    }
  }
}
