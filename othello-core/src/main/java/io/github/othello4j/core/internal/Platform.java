package io.github.othello4j.core.internal;

import org.teavm.interop.PlatformMarker;

/** The seam between the JVM and TeaVM, which compiles the library to WebAssembly. */
public final class Platform {
  /** A platform that TeaVM does not have: it replaces calls of a method so marked by false. */
  public static final String JVM_ONLY = "jvm";

  /** What a page is taken to have, since a browser does not say. */
  private static final long BROWSER_HEAP_BYTES = 512L << 20;

  private Platform() {}

  /**
   * False on a JVM. TeaVM replaces each call by true and drops the other branch before it links, so
   * that branch may use what TeaVM lacks. The call must stand in the condition itself.
   */
  @PlatformMarker
  public static boolean isTeaVm() {
    return false;
  }

  /** {@code Runtime.maxMemory}, which TeaVM lacks. */
  public static long maxMemory() {
    return isTeaVm() ? BROWSER_HEAP_BYTES : Runtime.getRuntime().maxMemory();
  }
}
