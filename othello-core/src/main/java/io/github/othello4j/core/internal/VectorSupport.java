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
        && Probe.bits() >= 256
        && flagsAllowIntrinsics();
  }

  /**
   * Whether HotSpot may use C2 and its vector intrinsics, as it does by default. Only {@code
   * jdk.management} tells, and the library does not require that module.
   */
  private static boolean flagsAllowIntrinsics() {
    boolean withoutC2 =
        flag("TieredCompilation", "true").equals("true")
            && !flag("TieredStopAtLevel", "4").equals("4");
    return !withoutC2 && flag("EnableVectorSupport", "true").equals("true");
  }

  private static String flag(String name, String ifUnknown) {
    try {
      Class<?> type = Class.forName("com.sun.management.HotSpotDiagnosticMXBean");
      Object bean =
          Class.forName("java.lang.management.ManagementFactory")
              .getMethod("getPlatformMXBean", Class.class)
              .invoke(null, type);
      Object option = type.getMethod("getVMOption", String.class).invoke(bean, name);
      return (String) option.getClass().getMethod("getValue").invoke(option);
    } catch (ReflectiveOperationException unknown) {
      // The module is absent, or the flag is experimental and locked, and so has its default.
      return ifUnknown;
    }
  }

  /** Apart, so that no vector class is loaded unless the module is there. */
  private static final class Probe {
    private Probe() {}

    static int bits() {
      return LongVector.SPECIES_PREFERRED.vectorBitSize();
    }
  }
}
