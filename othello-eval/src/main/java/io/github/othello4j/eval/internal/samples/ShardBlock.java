package io.github.othello4j.eval.internal.samples;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.internal.io.BoardBytes;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.samples.Sample;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Encodes one block of a shard: a byte that is 1 in the last block, the board, the settings, and
 * then games. A game is any run of samples that are each one move after the one before.
 * docs/samples.md has the bytes.
 */
final class ShardBlock {
  /** Added to a step's best square if visit shares follow the step. */
  static final int HAS_VISITS = 0x80;

  private static final int SHARE_UNITS = 0xffff;
  private static final int FULL_BYTES = 1 << 16;
  private static final int MAX_GAME_BYTES = 2 * Long.BYTES + 2 + 64 * (4 + 64 * Short.BYTES);

  private final BoardShape board;
  private final ByteBuffer content = FileContainer.buffer(FULL_BYTES + MAX_GAME_BYTES);
  private @Nullable Position previous;
  private int stepCountOffset;
  private int previousStepOffset;

  ShardBlock(BoardShape board, String settings) {
    this.board = board;
    byte[] text = settings.getBytes(StandardCharsets.UTF_8);
    BoardBytes.put(board, content.put((byte) 0));
    content.putShort((short) text.length).put(text);
  }

  /** Returns false, and adds nothing, if the sample needs another block. */
  boolean add(Sample sample) {
    Position position = sample.position();
    if (!position.shape().equals(board)) {
      return false;
    }
    Optional<Square> played = previous == null ? Optional.empty() : between(previous, position);
    if (played.isPresent()) {
      content.put(previousStepOffset, (byte) played.get().index());
      content.put(stepCountOffset, (byte) (content.get(stepCountOffset) + 1));
    } else if (content.position() < FULL_BYTES) {
      content.putLong(position.mover()).putLong(position.opponent());
      content.put((byte) (position.sideToMove() == Side.BLACK ? 0 : 1));
      stepCountOffset = content.position();
      content.put((byte) 1);
    } else {
      return false;
    }
    previous = position;
    previousStepOffset = content.position();
    putStep(sample);
    return true;
  }

  /** The best move stands as the move played, until a next sample shows another. */
  private void putStep(Sample sample) {
    int best = sample.bestMove().square().index();
    double[] shares = sample.visitShares().orElse(null);
    content.put((byte) best).put((byte) (shares == null ? best : best | HAS_VISITS));
    content.putShort((short) Math.round(sample.value() * 100));
    if (shares != null) {
      for (long rest = sample.position().legalSquares(); rest != 0; rest &= rest - 1) {
        content.putShort(
            (short) Math.round(shares[Long.numberOfTrailingZeros(rest)] * SHARE_UNITS));
      }
    }
  }

  /** The square whose move leads from one position to the other, if there is one. */
  private static Optional<Square> between(Position before, Position after) {
    long placed = (after.mover() | after.opponent()) & before.legalSquares();
    if (Long.bitCount(placed) != 1) {
      return Optional.empty();
    }
    Square square = Square.ofIndex(Long.numberOfTrailingZeros(placed));
    return playAndPass(before, square).equals(after) ? Optional.of(square) : Optional.empty();
  }

  /** The position after a move and the pass that it forces, if any. */
  static Position playAndPass(Position position, Square square) {
    return passIfForced(position.play(Move.of(square)));
  }

  static Position passIfForced(Position position) {
    return position.mustPass() ? position.play(Move.PASS) : position;
  }

  void write(OutputStream out, boolean last) throws IOException {
    FileContainer.SAMPLES.write(content.put(0, (byte) (last ? 1 : 0)), out);
  }
}
