package io.github.othello4j.core.internal;

/**
 * Keeps a vector kernel from being inlined. Inside a large caller, HotSpot 17 can run out of
 * inlining budget in the middle of a vector operation, and then boxes every vector there: several
 * times slower than plain code. It never inlines a method of more than 325 bytes, so each kernel
 * contains a call that never runs, with enough arguments to be that long.
 */
public final class InliningBarrier {
  /** False, which the JIT can see and the Java compiler cannot. */
  public static final boolean NEVER = Boolean.parseBoolean("false");

  private InliningBarrier() {}

  /** Does nothing. Each argument adds five bytes to the caller. */
  @SuppressWarnings("UnusedVariable")
  public static void pad(int... padding) {}
}
