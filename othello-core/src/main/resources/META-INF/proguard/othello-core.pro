# Annotations that only compilers read.
-dontwarn org.jspecify.annotations.**
-dontwarn org.teavm.interop.PlatformMarker

# The vector kernels, which run only on a JVM that has their module.
-dontwarn java.lang.Module
-dontwarn jdk.incubator.vector.**

# Where R8 replaces an enum by numbers, a joined string gets its name in place of its toString().
-keep,allowobfuscation,allowshrinking enum io.github.othello4j.**
