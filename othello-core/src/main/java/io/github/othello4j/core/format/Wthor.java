package io.github.othello4j.core.format;

import static io.github.othello4j.core.format.GameFormatException.unsupported;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The French federation's database: a header of 16 bytes, then 68 bytes a game. */
final class Wthor implements RecordSource {
  static final int HEADER = 16;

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

  Wthor(InputStream source, Charset charset, Warnings warnings) throws IOException {
    this.charset = charset;
    this.warnings = warnings;
    in = new BufferedInputStream(source, 1 << 16);
    if (read(HEADER) < HEADER) {
      throw new GameFormatException("the file ends inside its WTHOR header");
    }
    announced = Integer.toUnsignedLong(bytes.getInt(4));
    if (announced == 0 && bytes.getChar(8) != 0) {
      throw new GameFormatException("this is a WTHOR name file; open a .wtb file beside it");
    }
    if (byteAt(12) != 0 && byteAt(12) != 8) {
      throw unsupported("a " + byteAt(12) + "x" + byteAt(12) + " board");
    }
    if (byteAt(13) != 0) {
      throw unsupported("WTHOR puzzles");
    }
    year = bytes.getChar(10) == 0 ? "" : Integer.toString(bytes.getChar(10));
    solvedEmpties = byteAt(14) == 0 ? 22 : byteAt(14);
  }

  /** Takes each kind of names from a folder, if it has them. */
  void useNamesIn(Path folder) throws IOException {
    players = WthorNames.find(folder, "JOU", 20, charset, warnings).orElse(players);
    tournaments = WthorNames.find(folder, "TRN", 26, charset, warnings).orElse(tournaments);
  }

  /** A header begins with the century, year, month and day, which no text does. */
  static boolean recognises(byte[] head) {
    return head.length >= 4
        && (head[0] == 19 || head[0] == 20)
        && (head[1] & 0xff) < 100
        && (head[2] & 0xff) <= 12
        && (head[3] & 0xff) <= 31;
  }

  @Override
  public GameFormat format() {
    return GameFormat.WTHOR;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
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
      throw new GameFormatException(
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

  private GameRecord decode() {
    int end = RECORD;
    while (end > FIRST_MOVE && byteAt(end - 1) == 0) {
      end--;
    }
    Replay replay = new Replay(Position.initial());
    for (int at = FIRST_MOVE; at < end; at++) {
      int column = byteAt(at) % 10 - 1;
      int row = byteAt(at) / 10 - 1;
      if (column < 0 || column > 7 || row < 0 || row > 7) {
        throw replay.failure("the byte " + byteAt(at) + " is not a square");
      }
      replay.play(Move.of(Square.of(column, row)));
    }
    Labels labels =
        new Labels(
            players.get(bytes.getChar(2)),
            players.get(bytes.getChar(4)),
            tournaments.get(bytes.getChar(0)),
            year);
    Solution solution = new Solution(solvedEmpties, marginAt(7), Map.of());
    return new GameRecord(replay.game(), labels, Outcome.ofMargin(marginAt(6)), solution);
  }

  private int marginAt(int offset) {
    if (byteAt(offset) > 64) {
      throw new GameFormatException("a score of " + byteAt(offset) + " discs is impossible");
    }
    return 2 * byteAt(offset) - 64;
  }

  private int byteAt(int offset) {
    return Byte.toUnsignedInt(bytes.get(offset));
  }
}
