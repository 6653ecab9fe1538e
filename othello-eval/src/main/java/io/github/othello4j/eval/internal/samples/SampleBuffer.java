package io.github.othello4j.eval.internal.samples;

import io.github.othello4j.eval.samples.Sample;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Labelled positions in memory, 24 bytes each, up to a fixed number. */
public final class SampleBuffer {
  private final int capacity;
  private long[] cells = new long[3 * 1024];
  private int size;

  public SampleBuffer(int capacity) {
    this.capacity = capacity;
  }

  public int size() {
    return size;
  }

  public boolean isFull() {
    return size == capacity;
  }

  public void clear() {
    size = 0;
  }

  /** Adds a sample to a buffer that is not full. */
  public void add(Sample sample) {
    int at = 3 * size++;
    if (at == cells.length) {
      cells = Arrays.copyOf(cells, Math.min(3 * capacity, 4 * at));
    }
    cells[at] = sample.position().mover();
    cells[at + 1] = sample.position().opponent();
    cells[at + 2] = (Math.round(sample.value() * 100) << 8) | sample.bestMove().square().index();
  }

  public void shuffle(SplittableRandom random) {
    for (int i = size - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      for (int k = 0; k < 3; k++) {
        long kept = cells[3 * i + k];
        cells[3 * i + k] = cells[3 * other + k];
        cells[3 * other + k] = kept;
      }
    }
  }

  public long mover(int index) {
    return cells[3 * index];
  }

  public long opponent(int index) {
    return cells[3 * index + 1];
  }

  public int bestSquare(int index) {
    return (int) cells[3 * index + 2] & 63;
  }

  public float discs(int index) {
    return (cells[3 * index + 2] >> 8) / 100f;
  }
}
