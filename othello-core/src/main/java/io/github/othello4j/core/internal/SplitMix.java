package io.github.othello4j.core.internal;

/**
 * The SplitMix64 generator of Steele, Lea and Flood. It gives the numbers of {@code
 * SplittableRandom}, which TeaVM lacks, so a seed means the same everywhere. Not thread-safe.
 */
public final class SplitMix {
  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private final long step;
  private long state;

  public SplitMix(long seed) {
    this(seed, GOLDEN_RATIO);
  }

  private SplitMix(long seed, long step) {
    this.state = seed;
    this.step = step;
  }

  public long nextLong() {
    long bits = fold(advance(), 30) * 0xbf58476d1ce4e5b9L;
    return fold(fold(bits, 27) * 0x94d049bb133111ebL, 31);
  }

  public int nextInt() {
    long bits = fold(advance(), 33) * 0x62a9d9ed799705f5L;
    return (int) ((fold(bits, 28) * 0xcb24d0a5c88c35b3L) >>> 32);
  }

  /** From 0 up to, but not including, 1. */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  /** An independent generator, such as for another thread. */
  public SplitMix split() {
    long seed = nextLong();
    long bits = fold(advance(), 33) * 0xff51afd7ed558ccdL;
    long odd = fold(fold(bits, 33) * 0xc4ceb9fe1a85ec53L, 33) | 1;
    // A step with long runs of equal bits mixes badly.
    return new SplitMix(seed, Long.bitCount(fold(odd, 1)) < 24 ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd);
  }

  private long advance() {
    state += step;
    return state;
  }

  private static long fold(long bits, int shift) {
    return bits ^ (bits >>> shift);
  }
}
