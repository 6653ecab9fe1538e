package io.github.othello4j.search.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameRecord;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.Stream;

/** Books with chosen scores, in the bytes that other programs write. */
final class Books {
  static final int EDAX_HEADER = 42;
  static final int NO_MOVE = 65;

  private Books() {}

  static Position after(String moves) {
    return Game.parse(moves).position();
  }

  /** Each position is such as {@code "f5 1 d6:1 f6:-2"}: moves, value, links and last the leaf. */
  static byte[] edax(int level, String... positions) {
    ByteBuffer file = buffer("XADEKOOB").put((byte) 4).put((byte) 6);
    file.position(EDAX_HEADER - Integer.BYTES).putInt(positions.length);
    for (String position : positions) {
      String[] words = position.split(" ", -1);
      putBoard(file, words[0]).putLong(0).putLong(0).putShort(Short.parseShort(words[1])).putInt(0);
      file.put((byte) (words.length - 3)).put((byte) level);
      Arrays.stream(words).skip(2).forEach(word -> putMove(file, word));
    }
    return written(file);
  }

  /** As {@link #edax}, without links. A position that ends in {@code pa} is after a pass. */
  static byte[] egaroucid(String... positions) {
    ByteBuffer file = buffer("DICUORAGE").put((byte) 3).putInt(positions.length);
    for (String position : positions) {
      String[] words = position.split(" ", -1);
      putBoard(file, words[0]).put(Byte.parseByte(words[1])).put((byte) 17).putInt(0);
      putMove(file, words[2]).put((byte) 17);
    }
    return written(file);
  }

  static OpeningBook scored(int level, String... positions) {
    try {
      return load(edax(level, positions));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static OpeningBook ofGames(String... transcripts) {
    return OpeningBook.ofGames(Stream.of(transcripts).map(GameRecord::parse).toList(), 60, 1);
  }

  static OpeningBook load(byte[] file) throws IOException {
    return OpeningBook.load(new ByteArrayInputStream(file));
  }

  static byte[] bytes(OpeningBook book) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    book.save(out);
    return out.toByteArray();
  }

  static String moves(OpeningBook book, String after) {
    return book.moves(after(after)).toString();
  }

  private static byte[] written(ByteBuffer file) {
    byte[] bytes = new byte[file.position()];
    file.get(0, bytes);
    return bytes;
  }

  private static ByteBuffer buffer(String magic) {
    return ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN).put(magic.getBytes(US_ASCII));
  }

  private static ByteBuffer putBoard(ByteBuffer file, String moves) {
    return file.putLong(after(moves).mover()).putLong(after(moves).opponent());
  }

  private static ByteBuffer putMove(ByteBuffer file, String word) {
    String[] parts = word.split(":", -1);
    file.put(Byte.parseByte(parts[1]));
    if (parts[0].equals("none")) {
      return file.put((byte) NO_MOVE);
    }
    Move move = Move.parse(parts[0]);
    return file.put((byte) (move.isPass() ? 64 : move.square().index()));
  }
}
