package io.github.othello4j.usage;

import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.eval.samples.SampleWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Copies the endgames of one shard to another. */
final class Samples {
  private Samples() {}

  static void keepEndgames(Path shard, Path endgames) throws IOException {
    // @start region=samples
    try (SampleReader reader = SampleReader.open(shard);
        OutputStream out = Files.newOutputStream(endgames)) {
      SampleWriter writer = SampleWriter.to(out);
      for (Sample sample : reader) {
        if (sample.position().emptyCount() <= 20) {
          writer.write(sample);
        }
      }
      writer.finish();
    }
    // @end
  }
}
