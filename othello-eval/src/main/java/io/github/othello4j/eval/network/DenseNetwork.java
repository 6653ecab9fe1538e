package io.github.othello4j.eval.network;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.internal.dense.DenseFile;
import io.github.othello4j.eval.internal.dense.DenseInputs;
import io.github.othello4j.eval.internal.dense.DenseLayers;
import io.github.othello4j.eval.internal.dense.DenseModel;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A fully connected network for the 8×8 board: an input for each square, any hidden ReLU layers,
 * and one output, from about -1 for a loss to 1 for a win. Immutable and thread-safe.
 *
 * <pre>{@code
 * DenseNetwork network = DenseNetwork.random(seed, 64, 32);
 * Engine engine = Engine.builder().evaluator(network).build();
 * }</pre>
 *
 * <p>It learns from a {@link DenseTrainer}, or by {@linkplain #mutate mutation} and selection. The
 * same seed gives the same weights, and the same weights the same values, on every JVM. A network
 * with changed weights carries no calibration.
 */
public final class DenseNetwork implements Evaluator {
  private static final double MAX_STRENGTH = 100;

  /** Never changed once it is here. */
  final DenseModel model;

  private final @Nullable Calibration calibration;

  DenseNetwork(DenseModel model) {
    this(model, null);
  }

  private DenseNetwork(DenseModel model, @Nullable Calibration calibration) {
    this.model = model;
    this.calibration = calibration;
  }

  /**
   * {@return an untrained network with normal weights} Its inputs are 1 for the mover's discs, -1
   * for the opponent's and 0 for empty squares.
   *
   * @param seed decides the weights
   * @param hiddenLayers the units of each hidden layer, 1 to 4,096; none for a linear network
   * @throws IllegalArgumentException if a width is out of range, or there would be more than 64
   *     hidden layers or 2²² weights
   */
  public static DenseNetwork random(long seed, int... hiddenLayers) {
    return random(DenseInputs.SIGNED, seed, hiddenLayers);
  }

  private static DenseNetwork random(DenseInputs encoding, long seed, int[] hiddenLayers) {
    DenseModel model = new DenseModel(encoding, DenseLayers.zeros(hiddenLayers));
    DenseLayers.addNoise(model.layers, 1, seed);
    return new DenseNetwork(model);
  }

  /**
   * {@return an untrained network whose inputs are 0 for empty, 1 for White and 2 for Black} Such a
   * network is not told whose turn it is: its output is White's chances, which {@link #evaluate}
   * negates when Black is to move. It learns more slowly than one from {@link #random}.
   *
   * @param seed decides the weights
   * @param hiddenLayers as for {@link #random}
   * @throws IllegalArgumentException as for {@link #random}
   */
  public static DenseNetwork randomOnDigits(long seed, int... hiddenLayers) {
    return random(DenseInputs.DIGITS, seed, hiddenLayers);
  }

  /**
   * {@return the network in a file}
   *
   * @param file one that {@link #save(Path)} wrote
   * @throws IOException if it cannot be read, is damaged, holds something else or is from a newer
   *     version; the message names the file
   */
  public static DenseNetwork load(Path file) throws IOException {
    return FileContainer.DENSE_NETWORK.read(file, DenseNetwork::decode);
  }

  /**
   * {@return the network in a stream}
   *
   * @param in the bytes that {@link #save(OutputStream)} wrote; it is left open
   * @throws IOException if it cannot be read, is damaged, holds something else or is from a newer
   *     version
   */
  public static DenseNetwork load(InputStream in) throws IOException {
    return FileContainer.DENSE_NETWORK.read(in, FileContainer.STREAM, DenseNetwork::decode);
  }

  private static DenseNetwork decode(ByteBuffer content, int version) {
    WeightsFile<DenseModel> file =
        WeightsFile.decode(content, version, DenseFile::decode, model -> BoardShape.STANDARD);
    return new DenseNetwork(file.weights(), file.calibration());
  }

  /**
   * Writes this network with its shape, its calibration and a checksum. The file is replaced
   * atomically.
   *
   * @param file where to
   * @throws IOException if it cannot be written; an existing file then stays as it was
   */
  public void save(Path file) throws IOException {
    AtomicFiles.write(file, this::save);
  }

  /**
   * Writes the bytes of this network's file.
   *
   * @param out where to; it is left open
   * @throws IOException if it cannot be written
   */
  public void save(OutputStream out) throws IOException {
    WeightsFile.write(FileContainer.DENSE_NETWORK, 1, DenseFile.encode(model), calibration, out);
  }

  /**
   * {@return a copy with normal noise added to every weight}
   *
   * @param seed decides the noise
   * @param strength its size, 0 to 100, where 1 is that of an untrained network's weights
   * @throws IllegalArgumentException if the strength is out of range
   */
  public DenseNetwork mutate(long seed, double strength) {
    if (!(strength >= 0 && strength <= MAX_STRENGTH)) {
      throw new IllegalArgumentException("a mutation's strength is 0 to 100, not " + strength);
    }
    DenseModel mutant = model.copy();
    DenseLayers.addNoise(mutant.layers, strength, seed);
    return new DenseNetwork(mutant);
  }

  /**
   * {@return a network whose weights lie between this one's and another's} That makes sense for
   * relatives, whose hidden units correspond.
   *
   * @param other one with the same inputs and hidden layers
   * @param share the other's share of each weight, 0 to 1
   * @throws IllegalArgumentException if the two differ in kind, or the share is out of range
   */
  public DenseNetwork blend(DenseNetwork other, double share) {
    if (model.encoding != other.model.encoding || !hiddenLayers().equals(other.hiddenLayers())) {
      throw new IllegalArgumentException(
          "only networks with the same inputs and layers blend, not " + this + " and " + other);
    }
    if (!(share >= 0 && share <= 1)) {
      throw new IllegalArgumentException("a share is 0 to 1, not " + share);
    }
    DenseModel blend = model.copy();
    DenseLayers.moveTowards(blend.layers, other.model.layers, share);
    return new DenseNetwork(blend);
  }

  /**
   * {@return a copy that values the eight symmetries of a position alike, but for rounding} Every
   * square takes the weights of its image in the triangle a1, d1, d4.
   */
  public DenseNetwork symmetric() {
    DenseModel tied = model.copy();
    for (int square = 0; square < DenseInputs.COUNT; square++) {
      int column = Math.min(square % 8, 7 - square % 8);
      int row = Math.min(square / 8, 7 - square / 8);
      int image = 8 * Math.min(column, row) + Math.max(column, row);
      tied.layers[0][square] = model.layers[0][image].clone();
    }
    return new DenseNetwork(tied);
  }

  /** {@return the units of each hidden layer, as an unmodifiable list} */
  public List<Integer> hiddenLayers() {
    return Arrays.stream(DenseLayers.hiddenWidths(model.layers))
        .boxed()
        .collect(Backports.toList());
  }

  /**
   * {@return the output for the side to move}
   *
   * @param position any on the 8×8 board
   * @throws EvaluatorException if it is on another
   */
  @Override
  public double evaluate(Position position) {
    return model.evaluate(position);
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    return model.openSession(shape);
  }

  @Override
  public Optional<Calibration> calibration(BoardShape shape) {
    return supports(shape) ? Optional.ofNullable(calibration) : Optional.empty();
  }

  /**
   * {@return a network of the same weights that carries a calibration, and saves it in its file}
   *
   * @throws IllegalArgumentException if the calibration is not for the 8×8 board
   */
  @Override
  public DenseNetwork withCalibration(Calibration calibration) {
    return new DenseNetwork(model, WeightsFile.fitting(calibration, BoardShape.STANDARD));
  }

  @Override
  public boolean supports(BoardShape shape) {
    return model.supports(shape);
  }

  @Override
  public double unitsPerDisc() {
    return model.unitsPerDisc();
  }

  /** {@return the kind and the shape, such as {@code dense 64-32-1}} */
  @Override
  public String name() {
    return model.name();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DenseNetwork that
        && model.encoding == that.model.encoding
        && Arrays.deepEquals(model.layers, that.model.layers)
        && Objects.equals(calibration, that.calibration);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(model.layers);
  }

  /** {@return the {@link #name()}} */
  @Override
  public String toString() {
    return name();
  }
}
