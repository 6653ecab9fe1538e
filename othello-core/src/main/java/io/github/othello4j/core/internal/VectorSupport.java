package io.github.othello4j.core.internal;

import java.util.Optional;
import jdk.incubator.vector.LongVector;
import org.teavm.interop.PlatformMarker;

/** Decides once whether the Vector API kernels run. Uncompiled, they are far slower than plain. */
@BeyondAndroid // There the module is absent, which is found before any newer call is made.
public final class VectorSupport {
  private static final boolean ENABLED = grantTo(VectorSupport.class) && compiles();

  private VectorSupport() {}

  /** Whether the module is present, the optimising JIT is on and vectors have 256 bits or more. */
  @PlatformMarker(Platform.JVM_ONLY)
  public static boolean isEnabled() {
    return ENABLED;
  }

  /** {@return the Vector API's module, if the JVM was started with it or has loaded it since} */
  public static Optional<Module> module() {
    try {
      return Optional.of(Class.forName("jdk.incubator.vector.Vector", false, null).getModule());
    } catch (ClassNotFoundException absent) {
      return Optional.empty();
    }
  }

  private static boolean grantTo(Class<?> reader) {
    Optional<Module> vectors = module();
    if (vectors.isPresent()) {
      reader.getModule().addReads(vectors.get());
    }
    return vectors.isPresent();
  }

  private static boolean compiles() {
    // HotSpot reports a JVM stopped at its first compiler as "emulated-client".
    String mode = System.getProperty("java.vm.info", "");
    return System.getProperty("java.vm.name", "").contains("Server VM")
        && !mode.contains("interpreted")
        && !mode.contains("emulated-client")
        && Probe.bits() >= 256;
  }

  /** Apart, so that no vector class is loaded unless the module is there. */
  private static final class Probe {
    private Probe() {}

    static int bits() {
      return LongVector.SPECIES_PREFERRED.vectorBitSize();
    }
  }
}
