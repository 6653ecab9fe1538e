package io.github.othello4j.cli.training;

import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.eval.samples.SampleWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;

/**
 * Samples in a temporary shard, to be read any number of times. An export must know its rows and
 * columns before it writes the first, and its inputs may be slow to read, or pipes.
 */
final class SampleSpool implements DataReader.Sink, Closeable {
  /** Receives samples. */
  @FunctionalInterface
  interface Visitor {
    void visit(Sample sample) throws IOException;
  }

  private final Path file;
  private final OutputStream out;
  private final SampleWriter writer;
  private long size;
  private boolean hasVisitShares;

  /** The caller deletes the file. */
  SampleSpool(Path file) throws IOException {
    this.file = file;
    this.out = Files.newOutputStream(file);
    this.writer = SampleWriter.to(out);
  }

  @Override
  public void addAll(Iterable<Sample> samples) throws IOException {
    for (Sample sample : samples) {
      stopIfInterrupted();
      writer.write(sample);
      size++;
      hasVisitShares = hasVisitShares || sample.visitShares().isPresent();
    }
  }

  /** Ends the adding. */
  void finish() throws IOException {
    writer.finish();
  }

  long size() {
    return size;
  }

  /** Whether any sample has them. */
  boolean hasVisitShares() {
    return hasVisitShares;
  }

  void forEach(Visitor visitor) throws IOException {
    try (SampleReader reader = SampleReader.open(file)) {
      for (Sample sample : reader) {
        stopIfInterrupted();
        visitor.visit(sample);
      }
    }
  }

  static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
