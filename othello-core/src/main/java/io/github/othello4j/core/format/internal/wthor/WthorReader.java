package io.github.othello4j.core.format.internal.wthor;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.Replay;
import io.github.othello4j.core.format.internal.record.Solution;
import io.github.othello4j.core.format.internal.text.Warnings;
import io.github.othello4j.core.internal.Backports;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a WTHOR file: a header of 16 bytes, then 68 bytes a game. */
final class WthorReader implements RecordSource {
  private static final int RECORD = 68;
  private static final int FIRST_MOVE = 8;

  private final InputStream in;
  private final Warnings warnings;
  private final WthorNames players;
  private final WthorNames tournaments;
  private final long announced;
  private final String year;
  private final int solvedEmpties;
  private byte[] bytes;
  private long count;
  private boolean ended;

  WthorReader(InputStream source, Charset charset, Warnings warnings) throws IOException {
    this.warnings = warnings;
    players = new WthorNames("JOU", 20, charset);
    tournaments = new WthorNames("TRN", 26, charset);
    in = new BufferedInputStream(source, 1 << 16);
    bytes = Backports.readNBytes(in, WthorNames.HEADER);
    if (bytes.length < WthorNames.HEADER) {
      throw new FormatFault("the file ends inside its WTHOR header");
    }
    announced = shortAt(4) | (long) shortAt(6) << 16;
    if (announced == 0 && shortAt(8) != 0) {
      throw new FormatFault("this is a WTHOR name file; open a .wtb file beside it");
    }
    if (byteAt(12) != 0 && byteAt(12) != 8) {
      throw FormatFault.unsupportedBoard(byteAt(12), byteAt(12));
    }
    if (byteAt(13) != 0) {
      throw FormatFault.unsupported("WTHOR puzzles");
    }
    year = shortAt(10) == 0 ? "" : Integer.toString(shortAt(10));
    solvedEmpties = byteAt(14) == 0 ? 22 : byteAt(14);
  }

  @Override
  public void useNamesIn(Path folder) throws IOException {
    players.findIn(folder, warnings);
    tournaments.findIn(folder, warnings);
  }

  @Override
  public @Nullable RecordData next() throws IOException {
    if (ended) {
      return null;
    }
    bytes = Backports.readNBytes(in, RECORD);
    if (bytes.length == RECORD) {
      if (++count == 1 && !players.isFound()) {
        warnings.add("the players have no names, since no WTHOR.JOU was found beside it");
      }
      return decode();
    }
    ended = true;
    if (bytes.length > 0 || count != announced) {
      String held = count + (bytes.length > 0 ? " and part of another" : "");
      throw new FormatFault(
          "the header announces " + announced + " games, but the file ends after " + held);
    }
    return null;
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
    String event = tournaments.get(shortAt(0));
    Labels labels = new Labels(players.get(shortAt(2)), players.get(shortAt(4)), event, year);
    Solution solution = new Solution(solvedEmpties, marginAt(7), Map.of());
    return RecordData.of(game, labels, Outcome.ofMargin(marginAt(6))).with(solution);
  }

  private int marginAt(int offset) {
    if (byteAt(offset) > 64) {
      throw new FormatFault("a score of " + byteAt(offset) + " discs is impossible");
    }
    return 2 * byteAt(offset) - 64;
  }

  /** Numbers are unsigned and little-endian. */
  private int shortAt(int offset) {
    return byteAt(offset) | byteAt(offset + 1) << 8;
  }

  private int byteAt(int offset) {
    return Byte.toUnsignedInt(bytes[offset]);
  }
}
