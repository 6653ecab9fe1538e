package io.github.othello4j.usage;

import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import java.io.IOException;
import java.nio.file.Path;

/** Calibrating an evaluator: at each start, or once. */
final class Calibrating {
  private Calibrating() {}

  static Engine atEachStart(Evaluator mine) {
    // @start region=calibrate
    Engine engine = Engine.builder().evaluator(mine).calibrate().build();
    // @end
    return engine;
  }

  static Engine once(Evaluator mine, Path file) throws IOException {
    // @start region=keep-calibration
    Calibrator.create().calibrate(mine).save(file); // once, and again when the evaluator changes

    Evaluator calibrated = mine.withCalibration(Calibration.load(file));
    Engine engine = Engine.builder().evaluator(calibrated).build();
    // @end
    return engine;
  }
}
