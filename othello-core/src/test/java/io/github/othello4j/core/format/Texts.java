package io.github.othello4j.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Reads and writes files in memory. */
final class Texts {
  static final Path DATA =
      Path.of(System.getProperty("othello.root", ".."), "..", "shared", "data");
  static final String BLACK_MUST_PASS = "d3c3b3b2f5d6d7a3a1c1";
  static final String WIPE_OUT = "c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2";
  static final String WHITE_TO_MOVE =
      "X-OX-OOOXXOOOOOOXOOXOOOOX-OOXOOOXXOXOXXOXXXOXXX-OXOXXXO-OXXXXOOO O";
  static final String BO = "BO[8 " + "-".repeat(27) + "O*------*O" + "-".repeat(27) + " *]";

  /** What came of a file when damaged records were skipped. */
  record Reading(GameFormat format, List<GameRecord> records, List<String> faults) {
    List<String> transcripts() {
      return records.stream().map(record -> record.game().transcript()).toList();
    }
  }

  private Texts() {}

  static Reading read(String text) {
    return read(text.getBytes(UTF_8));
  }

  /** Takes Black to move on 64-digit boards. */
  static Reading read(byte[] bytes) {
    List<String> faults = new ArrayList<>();
    try (GameReader reader = GameReader.open(new ByteArrayInputStream(bytes), "games")) {
      reader.assumeSideToMove(Side.BLACK).skipBad(fault -> faults.add(fault.getMessage()));
      return new Reading(reader.format(), reader.stream().toList(), faults);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> warnings(String text) {
    return warnings(text.getBytes(UTF_8));
  }

  static List<String> warnings(byte[] bytes) {
    List<String> warnings = new ArrayList<>();
    try (GameReader reader = GameReader.open(new ByteArrayInputStream(bytes), "games")) {
      reader.assumeSideToMove(Side.BLACK).onWarning(warnings::add).forEach(record -> {});
      return warnings;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String write(GameFormat format, List<GameRecord> records) {
    StringBuilder text = new StringBuilder();
    try {
      GameWriter.write(text, format, records);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  static GameRecord record(String transcript) {
    return GameRecord.of(Game.parse(transcript));
  }

  /** Three games in any format: one with a pass, a finished one and a short one. */
  static String sample(GameFormat format) {
    List<GameRecord> records =
        Stream.of(BLACK_MUST_PASS + "e3", WIPE_OUT, "f5d6c3")
            .map(
                moves ->
                    record(moves).withPlayers("José", "O’Neil").withEvent("Open").withDate("2024"))
            .toList();
    if (format != GameFormat.SGF) {
      return write(format, records);
    }
    return write(GameFormat.GGF, records)
        .replaceAll("GM\\[Othello]PC", "FF[4]GM[2]EV")
        .replaceAll("RE\\[.*?]TI\\[0]TY\\[8]BO\\[.*?]", "\n")
        .replaceAll("\\b[BW]\\[", ";$0");
  }

  static List<GameFormat> textFormats() {
    return GameFormat.all().stream().filter(format -> format != GameFormat.WTHOR).toList();
  }

  /** A WTHOR file of 1999 in which player 1 beats player 2 by 40–24, where 33 was perfect play. */
  static byte[] wthor(String... transcripts) {
    ByteBuffer bytes =
        ByteBuffer.allocate(16 + 68 * transcripts.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes
        .put(new byte[] {20, 1, 2, 3})
        .putInt(transcripts.length)
        .putInt(1999 << 16)
        .put(new byte[] {8, 0, 24, 0});
    for (String moves : transcripts) {
      byte[] record = {0, 0, 1, 0, 2, 0, 40, 33};
      record = Arrays.copyOf(record, 68);
      for (int i = 0; i < moves.length(); i += 2) {
        record[8 + i / 2] = (byte) (10 * (moves.charAt(i + 1) - '0') + moves.charAt(i) - 'a' + 1);
      }
      bytes.put(record);
    }
    return bytes.array();
  }
}
