package io.github.othello4j.eval;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.eval.internal.calibration.CalibrationFile;
import io.github.othello4j.eval.internal.calibration.ErrorModel;
import io.github.othello4j.eval.internal.calibration.ValueMap;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What was measured of one evaluator on one board: how its values map to discs, and how well a
 * shallow search with it predicts a deep one. Immutable.
 *
 * <p>An engine whose evaluator {@linkplain Evaluator#calibration carries} one gives scores in real
 * discs and prunes selectively. The search module's {@code Calibrator} makes them:
 *
 * <pre>{@code
 * Calibrator.create().calibrate(mine).save(file);
 * Evaluator calibrated = mine.withCalibration(Calibration.load(file));
 * }</pre>
 *
 * <p>Measure again when the evaluator changes. An engine refuses one whose scale no longer fits.
 */
public final class Calibration {
  /** Larger estimates are compressed into this many last discs, keeping their order. */
  private static final double SATURATING_DISCS = 2;

  /** An estimate this far into the saturating range takes up half of it. */
  private static final double HALF_SATURATION = 16;

  private final CalibrationFile content;
  private final ValueMap[] maps;
  private final @Nullable ErrorModel errors;
  private final double linearDiscs;

  private Calibration(CalibrationFile content) {
    this.content = content;
    this.maps = content.maps().toArray(new ValueMap[0]);
    this.errors = content.errors();
    this.linearDiscs = Long.bitCount(content.shape().squares()) - SATURATING_DISCS;
  }

  /**
   * {@return the calibration in a file}
   *
   * @param file one that {@link #save(Path)} wrote
   * @throws IOException if it cannot be read, is damaged, is of another kind or is from a newer
   *     version; the message names the file
   */
  public static Calibration load(Path file) throws IOException {
    return new Calibration(FileContainer.CALIBRATION.read(file, CalibrationFile::decode));
  }

  /**
   * {@return the calibration in a stream, such as a resource}
   *
   * @param in it is read to its end and left open
   * @throws IOException as for {@link #load(Path)}
   */
  public static Calibration load(InputStream in) throws IOException {
    return new Calibration(CalibrationFile.read(in));
  }

  /**
   * Writes this calibration with a checksum. The file is replaced atomically.
   *
   * @param file where to
   * @throws IOException if it cannot be written; an existing file then stays as it was
   */
  public void save(Path file) throws IOException {
    AtomicFiles.write(file, this::save);
  }

  /**
   * Writes the bytes of this calibration's file.
   *
   * @param out where to; it is left open
   * @throws IOException if it cannot be written
   */
  public void save(OutputStream out) throws IOException {
    content.write(out);
  }

  /** {@return the board that was measured} */
  public BoardShape shape() {
    return content.shape();
  }

  /**
   * {@return the final margin to expect, within the board's number of squares} It rises with the
   * value.
   *
   * @param value what the evaluator said of a position; finite
   * @param empties that position's empty squares
   * @throws IndexOutOfBoundsException if the board cannot have so many
   */
  public double discs(double value, int empties) {
    double discs = maps[empties].discs(value);
    double excess = Math.abs(discs) - linearDiscs;
    if (excess <= 0) {
      return discs;
    }
    double share = 1 - HALF_SATURATION / (HALF_SATURATION + excess);
    return Math.copySign(linearDiscs + SATURATING_DISCS * share, discs);
  }

  /**
   * {@return whether a search can prune by this} It cannot if the evaluator's values predict
   * nothing, or the measurement was cut too short.
   */
  public boolean allowsPruning() {
    return errors != null;
  }

  /**
   * {@return by how many discs a deep search's score exceeds a shallow one's, on average} It is 0
   * unless this {@link #allowsPruning()}.
   *
   * @param empties the position's empty squares
   * @param shallow the shallow search's depth; 0 for the evaluator alone
   * @param deep a greater depth; {@code empties} or more stands for the exact result
   * @throws IllegalArgumentException if one of them is out of range
   */
  public double meanError(int empties, int shallow, int deep) {
    requireDepths(empties, shallow, deep);
    return errors == null ? 0 : errors.mean(empties, shallow, deep);
  }

  /**
   * {@return the standard deviation, in discs, around the {@link #meanError}} It is infinite unless
   * this {@link #allowsPruning()}.
   *
   * @param empties the position's empty squares
   * @param shallow the shallow search's depth; 0 for the evaluator alone
   * @param deep a greater depth; {@code empties} or more stands for the exact result
   * @throws IllegalArgumentException if one of them is out of range
   */
  public double deviation(int empties, int shallow, int deep) {
    requireDepths(empties, shallow, deep);
    return errors == null ? Double.POSITIVE_INFINITY : errors.deviation(empties, shallow, deep);
  }

  private void requireDepths(int empties, int shallow, int deep) {
    if (empties < 0 || empties >= maps.length || shallow < 0 || deep <= shallow) {
      throw new IllegalArgumentException(
          "depths "
              + shallow
              + " and "
              + deep
              + " at "
              + empties
              + " empty squares are out of range");
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Calibration that
        && Arrays.equals(content.toBytes(), that.content.toBytes());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(content.toBytes());
  }

  /** {@return a summary for people; the form may change} */
  @Override
  public String toString() {
    return "calibration for "
        + shape()
        + (allowsPruning() ? ", with pruning" : ", without pruning");
  }
}
