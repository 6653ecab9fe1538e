package io.github.othello4j.core.format.internal.wthor;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.record.Clock;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.Replay;
import io.github.othello4j.core.format.internal.record.Solution;
import io.github.othello4j.core.format.internal.text.Warnings;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a WTHOR file: a header of 16 bytes, then 68 bytes a game. */
final class WthorReader implements RecordSource {

  private static final int RECORD = 68;
  private static final int FIRST_MOVE = 8;

  private final InputStream in;
  private final ByteBuffer bytes = ByteBuffer.allocate(RECORD).order(ByteOrder.LITTLE_ENDIAN);
  private final long announced;
  private final String year;
  private final int solvedEmpties;
  private final Charset charset;
  private final Warnings warnings;
  private WthorNames players = WthorNames.NONE;
  private WthorNames tournaments = WthorNames.NONE;
  private long count;
  private boolean ended;

  WthorReader(InputStream source, Charset charset, Warnings warnings) throws IOException {
    this.charset = charset;
    this.warnings = warnings;
    in = new BufferedInputStream(source, 1 << 16);
    if (read(WthorNames.HEADER) < WthorNames.HEADER) {
      throw new FormatFault("the file ends inside its WTHOR header");
    }
    announced = Integer.toUnsignedLong(bytes.getInt(4));
    if (announced == 0 && bytes.getChar(8) != 0) {
      throw new FormatFault("this is a WTHOR name file; open a .wtb file beside it");
    }
    if (byteAt(12) != 0 && byteAt(12) != 8) {
      throw FormatFault.unsupportedBoard(byteAt(12), byteAt(12));
    }
    if (byteAt(13) != 0) {
      throw FormatFault.unsupported("WTHOR puzzles");
    }
    year = bytes.getChar(10) == 0 ? "" : Integer.toString(bytes.getChar(10));
    solvedEmpties = byteAt(14) == 0 ? 22 : byteAt(14);
  }

  /** Takes each kind of names from a folder, if it has them. */
  @Override
  public void useNamesIn(Path folder) throws IOException {
    players = WthorNames.find(folder, "JOU", 20, charset, warnings).orElse(players);
    tournaments = WthorNames.find(folder, "TRN", 26, charset, warnings).orElse(tournaments);
  }

  @Override
  public @Nullable RecordData next() throws IOException {
    if (ended) {
      return null;
    }
    int size = read(RECORD);
    if (size == RECORD) {
      if (++count == 1 && players.equals(WthorNames.NONE)) {
        warnings.add("the players have no names, since no WTHOR.JOU was found beside it");
      }
      return decode();
    }
    ended = true;
    if (size > 0 || count != announced) {
      throw new FormatFault(
          "the header announces "
              + announced
              + " games, but the file ends after "
              + count
              + (size > 0 ? " and part of another" : ""));
    }
    return null;
  }

  /** Returns how many bytes there were. */
  private int read(int length) throws IOException {
    int size = 0;
    while (size < length) {
      int more = in.read(bytes.array(), size, length - size);
      if (more < 0) {
        break;
      }
      size += more;
    }
    return size;
  }

  private RecordData decode() {
    int end = RECORD;
    while (end > FIRST_MOVE && byteAt(end - 1) == 0) {
      end--;
    }
    Game game = Game.initial();
    for (int at = FIRST_MOVE; at < end; at++) {
      int column = byteAt(at) % 10 - 1;
      int row = byteAt(at) / 10 - 1;
      if (column < 0 || column > 7 || row < 0 || row > 7) {
        throw Replay.failure(game, "the byte " + byteAt(at) + " is not a square");
      }
      game = game.playRecorded(Move.of(Square.of(column, row)));
    }
    Labels labels =
        new Labels(
            players.get(bytes.getChar(2)),
            players.get(bytes.getChar(4)),
            tournaments.get(bytes.getChar(0)),
            year);
    Solution solution = new Solution(solvedEmpties, marginAt(7), Map.of());
    return new RecordData(
        game, labels, Outcome.ofMargin(marginAt(6)), solution, Clock.NONE, Clock.NONE);
  }

  private int marginAt(int offset) {
    if (byteAt(offset) > 64) {
      throw new FormatFault("a score of " + byteAt(offset) + " discs is impossible");
    }
    return 2 * byteAt(offset) - 64;
  }

  private int byteAt(int offset) {
    return Byte.toUnsignedInt(bytes.get(offset));
  }
}
