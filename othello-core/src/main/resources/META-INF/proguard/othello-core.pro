# Annotations that only compilers read.
-dontwarn org.jspecify.annotations.**
-dontwarn org.teavm.interop.PlatformMarker

# The vector kernels, which run only on a JVM that has their module.
-dontwarn java.lang.Module
-dontwarn jdk.incubator.vector.**
