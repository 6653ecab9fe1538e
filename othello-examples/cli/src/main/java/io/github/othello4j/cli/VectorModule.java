package io.github.othello4j.cli;

/**
 * Switches the Vector API on from inside the JVM. The usual way, {@code --add-modules}, puts a
 * warning on standard error that no option silences. This way is the one by which the JDK loads
 * modules for an agent, and the jar's manifest opens it with {@code Add-Exports}.
 */
final class VectorModule {
  private VectorModule() {}

  /** Must come before any use of the library, which chooses its kernels once. */
  static void load() {
    if ("false".equals(System.getProperty("othello.vectors"))) {
      return;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException unavailable) {
      // The plain kernels give the same results, and --version says which are in use.
    }
  }
}
