package io.github.othello4j.eval.internal;

import io.github.othello4j.core.internal.BeyondAndroid;
import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.core.internal.VectorSupport;
import org.teavm.interop.PlatformMarker;

/** Whether this module's Vector API kernels run. Asking also lets the module read that API. */
public final class Vectors {
  private static final boolean ENABLED = VectorSupport.isEnabled();

  static {
    if (ENABLED) {
      readVectorModule();
    }
  }

  private Vectors() {}

  @PlatformMarker(Platform.JVM_ONLY)
  public static boolean isEnabled() {
    return ENABLED;
  }

  @BeyondAndroid
  private static void readVectorModule() {
    Vectors.class.getModule().addReads(VectorSupport.module().orElseThrow());
  }
}
