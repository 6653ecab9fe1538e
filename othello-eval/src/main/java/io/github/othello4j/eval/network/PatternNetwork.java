package io.github.othello4j.eval.network;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.internal.Sessions;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.internal.pattern.IntegerNetwork;
import io.github.othello4j.eval.internal.pattern.Layout;
import io.github.othello4j.eval.internal.pattern.PatternChoice;
import io.github.othello4j.eval.internal.pattern.PatternSession;
import io.github.othello4j.eval.internal.pattern.ShapeText;
import io.github.othello4j.eval.internal.pattern.training.FloatNetwork;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A neural network that reads patterns of squares on one board, such as the bundled {@code neural}.
 * It estimates the final margin in discs, the same for all symmetries of a position, and its
 * sessions give move priors. Immutable and thread-safe; it is equal only to itself.
 *
 * <pre>{@code
 * Engine engine = Engine.builder().evaluator(PatternNetwork.load(Path.of("mine.net"))).build();
 * }</pre>
 */
public final class PatternNetwork implements Evaluator {
  private static final int WIDTH = 32;
  private static final String[] PATTERNS = {
    "a1b1c1d1e1f1g1h1b2",
    "a1b1c1d1a2b2c2a3b3",
    "b2c2d2b3c3d3b4c4d4",
    "c1d1e1c2d2e2c3d3e3",
    "a1b1a2b2c2d2e2f2g2",
    "b2a3b3c3d3e3f3g3",
    "a1b1b2c3d4e5f6g7",
    "b1a2c2d3e4f5g6h7",
    "access:a1b1c1d1b2",
    "access:c1d1e1c2d2"
  };

  final IntegerNetwork weights;

  private final @Nullable Calibration calibration;

  /** A bundled network hands the boards of the other bundled ones to them. */
  private final boolean isBundled;

  PatternNetwork(IntegerNetwork weights) {
    this(weights, null, false);
  }

  private PatternNetwork(
      IntegerNetwork weights, @Nullable Calibration calibration, boolean isBundled) {
    this.weights = weights;
    this.calibration = calibration;
    this.isBundled = isBundled;
  }

  /**
   * {@return the network in the jar, which is loaded at the first call and then shared} Its own
   * weights are for the ordinary game. On anti-Othello's 8×8 board and on 6×6 it uses {@linkplain
   * #bundled(BoardShape) theirs}.
   *
   * @throws EvaluatorException if the jar's copy is missing or damaged
   */
  public static PatternNetwork bundled() {
    return BundledNetwork.STANDARD.get();
  }

  /**
   * {@return the jar's network for a board} There is one for 8×8, for anti-Othello on 8×8, and for
   * 6×6. Each is loaded when it is first asked for, and then shared.
   *
   * @param board with its goal
   * @throws EvaluatorException if the jar's copy is missing or damaged
   */
  public static Optional<PatternNetwork> bundled(BoardShape board) {
    BundledNetwork network = BundledNetwork.of(board);
    return network == null ? Optional.empty() : Optional.of(network.get());
  }

  /**
   * {@return an untrained network of the bundled one's shape, which a later release may change}
   *
   * @param seed decides the weights
   */
  public static PatternNetwork random(long seed) {
    return random(seed, BoardShape.STANDARD);
  }

  /**
   * {@return an untrained network for any board, with patterns that are chosen from its squares}
   *
   * @param seed decides the weights
   * @param board with its goal
   */
  public static PatternNetwork random(long seed, BoardShape board) {
    return board.equals(BoardShape.STANDARD)
        ? random(seed, WIDTH, PATTERNS)
        : new PatternNetwork(
            FloatNetwork.random(PatternChoice.layout(board, WIDTH), seed).quantize());
  }

  /** {@return the board and the goal that these weights are for} */
  public BoardShape board() {
    return weights.layout.board;
  }

  /** {@return the width and the patterns, in the form that {@link #withShape} reads} */
  public String shape() {
    return ShapeText.format(weights.layout);
  }

  /**
   * {@return a network of another shape, for a {@link PatternTrainer} to start from} It keeps the
   * weights of the lanes and patterns that both shapes have, so one that only grows plays nearly as
   * before. It carries no calibration.
   *
   * @param shape words between commas or spaces, such as {@code 64,a1b1c1d1,moves:a1b1}: a width of
   *     32, 64, 96 or 128, and then up to 16 patterns of 1 to 10 squares. A pattern reads discs; or
   *     after {@code moves:} legal moves; or after {@code access:}, on up to 6 squares, both discs
   *     and legal moves. At least one must read discs alone. Leave out the width, or all the
   *     patterns, to keep this network's. A later release may accept more.
   * @param seed decides the weights of new lanes
   * @throws IllegalArgumentException if that is no shape, or leaves the board
   */
  public PatternNetwork withShape(String shape, long seed) {
    Layout layout = ShapeText.parse(shape, weights.layout);
    return new PatternNetwork(FloatNetwork.of(weights).reshape(layout, seed).quantize());
  }

  /** An untrained 8×8 network of any shape that {@link Layout} allows. */
  static PatternNetwork random(long seed, int width, String... patterns) {
    return new PatternNetwork(
        FloatNetwork.random(ShapeText.parse(BoardShape.STANDARD, width, patterns), seed)
            .quantize());
  }

  /**
   * {@return the network in a file, with its calibration if it has one}
   *
   * @param file one that {@link #save(Path)} wrote
   * @throws IOException if it cannot be read, is damaged, is of another kind or is from a newer
   *     version; the message names the file
   */
  public static PatternNetwork load(Path file) throws IOException {
    return FileContainer.PATTERN_NETWORK.read(file, PatternNetwork::decode);
  }

  /**
   * {@return the network in a stream, such as a resource}
   *
   * @param in it is read to its end and left open
   * @throws IOException as for {@link #load(Path)}
   */
  public static PatternNetwork load(InputStream in) throws IOException {
    return FileContainer.PATTERN_NETWORK.read(in, FileContainer.STREAM, PatternNetwork::decode);
  }

  static PatternNetwork readBundled(InputStream in, String source) throws IOException {
    PatternNetwork read = FileContainer.PATTERN_NETWORK.read(in, source, PatternNetwork::decode);
    return new PatternNetwork(read.weights, read.calibration, true);
  }

  private static PatternNetwork decode(ByteBuffer content, int version) {
    WeightsFile<IntegerNetwork> file =
        WeightsFile.decode(
            content, version, in -> IntegerNetwork.decode(in, version), read -> read.layout.board);
    return new PatternNetwork(file.weights(), file.calibration(), false);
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
    WeightsFile.write(
        FileContainer.PATTERN_NETWORK,
        FileContainer.PATTERN_NETWORK.version,
        weights.encode(),
        calibration,
        out);
  }

  /**
   * {@return the expected final margin for the side to move, in discs}
   *
   * @throws EvaluatorException if it does not know the board
   */
  @Override
  public double evaluate(Position position) {
    return Sessions.evaluateOnce(this, position);
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    PatternNetwork network = forBoard(shape);
    if (network == null) {
      String known = isBundled ? "8x8, 8x8 anti and 6x6" : "the " + board() + " board";
      throw Sessions.unknownBoard(this, known, shape);
    }
    return new PatternSession(network.weights);
  }

  private @Nullable PatternNetwork forBoard(BoardShape shape) {
    if (shape.equals(board())) {
      return this;
    }
    return isBundled ? bundled(shape).orElse(null) : null;
  }

  @Override
  public boolean isFast() {
    return true;
  }

  @Override
  public Optional<Calibration> calibration(BoardShape shape) {
    PatternNetwork network = forBoard(shape);
    return network == null ? Optional.empty() : Optional.ofNullable(network.calibration);
  }

  /**
   * {@return a network of the same weights that carries a calibration, and saves it in its file} It
   * knows only the calibration's board.
   *
   * @throws IllegalArgumentException if this network does not know that board
   */
  @Override
  public PatternNetwork withCalibration(Calibration calibration) {
    PatternNetwork network = Objects.requireNonNullElse(forBoard(calibration.shape()), this);
    return new PatternNetwork(
        network.weights, WeightsFile.fitting(calibration, network.board()), false);
  }

  @Override
  public boolean supports(BoardShape shape) {
    return shape.equals(board()) || (isBundled && BundledNetwork.of(shape) != null);
  }

  /** {@return {@code neural} for a bundled network, and {@code pattern network} for any other} */
  @Override
  public String name() {
    return isBundled ? "neural" : "pattern network";
  }

  /** {@return the {@link #name()}} */
  @Override
  public String toString() {
    return name();
  }
}
