package io.github.othello4j.eval.internal;

import io.github.othello4j.core.internal.VectorSupport;

/** Whether this module's Vector API kernels run. Asking also lets the module read that API. */
public final class Vectors {
  public static final boolean ENABLED = VectorSupport.ENABLED;

  static {
    if (ENABLED) {
      Vectors.class.getModule().addReads(VectorSupport.module().orElseThrow());
    }
  }

  private Vectors() {}
}
