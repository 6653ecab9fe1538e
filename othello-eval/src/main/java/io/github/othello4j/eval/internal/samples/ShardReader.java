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
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a shard a game at a time. Version 3 is a series of {@link ShardBlock}s. Version 2 lacks
 * their board and settings. Version 1 is a single block that also lacks the leading byte, the
 * colours or visit shares.
 */
public final class ShardReader {
  /** What errors say that a file should be. */
  public static final String WANTED = "a shard of samples";

  /** The best square of a step that is no sample, as in the random openings of version 1. */
  private static final int UNLABELLED = 64;

  private final InputStream in;
  private final String name;
  private FileContainer.@Nullable Opened block;
  private boolean lastBlock;
  private BoardShape board = BoardShape.STANDARD;
  private String settings = "";
  private long games;
  private @Nullable IOException failure;

  /** The stream must support marks, and is left open. */
  public ShardReader(InputStream in, String name) {
    this.in = in;
    this.name = name;
  }

  /** The samples of the next game that has any; none at the end. A failure is final. */
  public List<Sample> nextGame() throws IOException {
    if (failure != null) {
      throw failure;
    }
    try {
      List<Sample> samples = List.of();
      while (samples.isEmpty()) {
        if (block != null && block.content().hasRemaining()) {
          samples = block.decodePart(FileContainer.SAMPLES, this::decodeGame);
        } else if (lastBlock) {
          break;
        } else {
          readBlock();
        }
      }
      return samples;
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  /** How self-play made the shard; empty if it does not say. Only the first block is read. */
  public static String settings(InputStream in, String name) throws IOException {
    ShardReader reader = new ShardReader(in, name);
    reader.readBlock();
    return reader.settings;
  }

  private void readBlock() throws IOException {
    if (block != null && !FileContainer.SAMPLES.comesNext(in)) {
      throw FileContainer.damaged(name, "it is cut short");
    }
    FileContainer.Opened next = FileContainer.next(in, name, WANTED);
    lastBlock = next.decodePart(FileContainer.SAMPLES, this::decodeHeader);
    if (lastBlock) {
      FileContainer.requireEnd(in, name);
    }
    block = next;
  }

  /** Returns whether the block is the last. */
  private boolean decodeHeader(ByteBuffer bytes, int version) {
    boolean last = version == 1 || bytes.get() != 0;
    if (version >= 3) {
      board = BoardBytes.get(bytes);
      byte[] text = new byte[Short.toUnsignedInt(bytes.getShort())];
      bytes.get(text);
      settings = new String(text, StandardCharsets.UTF_8);
    }
    return last;
  }

  private List<Sample> decodeGame(ByteBuffer bytes, int version) {
    games++;
    long mover = bytes.getLong();
    long opponent = bytes.getLong();
    Side side = version == 1 || bytes.get() == 0 ? Side.BLACK : Side.WHITE;
    Position position = ShardBlock.passIfForced(Position.of(mover, opponent, side, board));
    int steps = Byte.toUnsignedInt(bytes.get());
    List<Sample> samples = new ArrayList<>(steps);
    for (int step = 1; step <= steps; step++) {
      long legal = position.legalSquares();
      Square played = legalSquare(Byte.toUnsignedInt(bytes.get()), legal, step);
      int best = Byte.toUnsignedInt(bytes.get());
      double value = bytes.getShort() / 100.0;
      if (best != UNLABELLED) {
        Move move = Move.of(legalSquare(best & ~ShardBlock.HAS_VISITS, legal, step));
        Sample sample = Sample.of(position, value, move);
        boolean hasVisits = (best & ShardBlock.HAS_VISITS) != 0;
        samples.add(hasVisits ? sample.withVisitShares(decodeVisits(bytes, legal)) : sample);
      }
      position = ShardBlock.playAndPass(position, played);
    }
    return samples;
  }

  private Square legalSquare(int square, long legal, int step) {
    if (square >= 64 || ((legal >>> square) & 1) == 0) {
      throw new IllegalArgumentException("move " + step + " of game " + games + " is illegal");
    }
    return Square.ofIndex(square);
  }

  private static double[] decodeVisits(ByteBuffer bytes, long legal) {
    double[] visits = new double[64];
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      visits[Long.numberOfTrailingZeros(rest)] = Short.toUnsignedInt(bytes.getShort());
    }
    return visits;
  }
}
