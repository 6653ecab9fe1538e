package io.github.othello4j.search.book;

import static io.github.othello4j.search.book.Books.after;
import static io.github.othello4j.search.book.Books.moves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookFilesTest {
  private static final String BLACK_IS_STUCK = "d3c3b3b2f5d6d7a3a1c1";
  private static final String WIPE_OUT = "d3c3b3d2e1d6d7e3f4";
  private static final byte[] EDAX = Books.edax(21, "f5 0 d6:0 f6:-1", "f5d6 0 c3:0");
  private static final byte[] EGAROUCID = Books.egaroucid("f5 0 f6:-1", "f5d6 0 none:-126");

  @TempDir Path folder;

  private static byte[] fixture() throws IOException {
    try (InputStream in = BookFilesTest.class.getResourceAsStream("version-1.book")) {
      return in.readAllBytes();
    }
  }

  private OpeningBook exported(OpeningBook book) throws IOException {
    book.exportEdax(folder.resolve("book.dat"));
    return OpeningBook.load(folder.resolve("book.dat"));
  }

  private static byte[] with(byte[] file, int offset, int value) {
    byte[] changed = file.clone();
    changed[offset] = (byte) value;
    return changed;
  }

  private static void assertRefused(byte[] file, String cause) {
    assertThatIOException().isThrownBy(() -> Books.load(file)).withMessageContaining(cause);
  }

  @Test
  void versionOneStillOpens() throws IOException {
    OpeningBook book = Books.load(fixture());

    assertThat(book.size()).isEqualTo(3);
    assertThat(moves(book, "f5")).isEqualTo("[d6 +0.25 (300 games), f6 -1.50]");
    assertThat(book.moves(after("f5")).get(0))
        .extracting(BookMove::depth, BookMove::wins, BookMove::draws, BookMove::losses)
        .containsExactly(21, 150L, 10L, 139L);
    assertThat(moves(book, BLACK_IS_STUCK)).isEqualTo("[pass (1 game)]");
  }

  @Test
  void aBookOfManyBlocksLoadsBackEqual() throws IOException {
    OpeningBook book = OpeningBook.bundled().merge(Books.ofGames(WIPE_OUT, BLACK_IS_STUCK + "pa"));
    Path file = folder.resolve("saved.book");

    book.save(file);

    assertThat(OpeningBook.load(file)).isEqualTo(book).isNotEqualTo(OpeningBook.bundled());
    assertThat(Books.load(Books.bytes(OpeningBook.empty())).size()).isZero();
  }

  @Test
  void edaxAndEgaroucidGiveTheSameMoves() throws IOException {
    assertThat(moves(Books.load(EDAX), "f5")).isEqualTo("[d6 +0.00, f6 -1.00]");
    assertThat(moves(Books.load(EGAROUCID), "f5")).isEqualTo("[d6 +0.00, f6 -1.00]");
    assertThat(Books.load(EGAROUCID).score(after("f5d6"))).hasValue(0);
  }

  @Test
  void egaroucidsPassesAndFinishedGamesKeepTheirSigns() throws IOException {
    Position over = after(WIPE_OUT);
    String otherView = Position.of(over.opponent(), over.mover(), Side.BLACK, over.shape()) + ";";
    OpeningBook book =
        Books.load(
            Books.egaroucid(
                "d3c3b3b2f5d6d7a3a1 -7 none:-126",
                BLACK_IS_STUCK + "pa -7 none:-126",
                "d3c3b3d2e1d6d7e3 64 none:-126",
                otherView.replace(" ", "") + " 64 none:-126"));

    assertThat(moves(book, "d3c3b3b2f5d6d7a3a1")).isEqualTo("[c1 -7.00]");
    assertThat(moves(book, BLACK_IS_STUCK)).isEqualTo("[pass +7.00]");
    assertThat(moves(book, "d3c3b3d2e1d6d7e3")).isEqualTo("[f4 +64.00]");
    assertThat(moves(exported(book), "d3c3b3b2f5d6d7a3a1")).startsWith("[c1 -7.00");
    assertThat(moves(exported(book), BLACK_IS_STUCK)).isEqualTo("[pass +7.00]");
    assertThat(moves(exported(book), "d3c3b3d2e1d6d7e3")).startsWith("[f4 +64.00");
  }

  @Test
  void anExportHasEdaxsKeysLinksAndWholeDiscs() throws IOException {
    assertThat(moves(exported(Books.load(fixture())), "f5")).isEqualTo("[d6 +0.00, f6 -2.00]");

    exported(Books.scored(9, " 1 f5:1", "f5 -1 d6:-1"));
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("book.dat")));
    file.order(ByteOrder.LITTLE_ENDIAN).position(Books.EDAX_HEADER - Integer.BYTES);
    assertThat(file.getInt()).isEqualTo(2);
    assertThat(file.getLong()).isEqualTo(0x0000000810000000L);
    assertThat(file.getLong()).isEqualTo(0x0000001008000000L);
    byte[] tail = new byte[12];
    file.get(Books.EDAX_HEADER + 38, tail);
    assertThat(tail).containsExactly(4, 9, 1, 19, 1, 26, 1, 37, 1, 44, -127, Books.NO_MOVE);
  }

  @Test
  void aFileCutAnywhereIsRefused() throws IOException {
    for (byte[] file : List.of(fixture(), EDAX, EGAROUCID)) {
      for (int length = 0; length < file.length; length++) {
        byte[] cut = Arrays.copyOf(file, length);
        assertThatIOException()
            .isThrownBy(() -> Books.load(cut))
            .withMessageMatching(".*(cut short|are missing|not an opening book).*");
      }
    }
  }

  @Test
  void anyChangedByteOfOurOwnFormatIsRefused() throws IOException {
    byte[] file = fixture();
    for (int i = 0; i < file.length; i++) {
      assertRefused(with(file, i, file[i] ^ 0x10), "the stream");
    }
    assertRefused(with(file, 8, 3), "upgrade othello4j");
    assertRefused(Arrays.copyOf(file, file.length + 1), "too long");
  }

  @Test
  void impossibleRecordsAreRefusedWithTheirPlace() {
    assertRefused(with(EDAX, 8, 3), "version 3 of Edax's format");
    assertRefused(with(EGAROUCID, 9, 2), "version 2 of Egaroucid's format");
    assertRefused(with(EDAX, Books.EDAX_HEADER - 1, 0x7f), "with 2 of its 2130706434 records");
    assertRefused(with(EDAX, Books.EDAX_HEADER - 1, 0xff), "in the header, the number of records");
    assertRefused(with(EDAX, Books.EDAX_HEADER + 3, 0xff), "in record 1, both sides have a disc");
    assertRefused(Books.edax(1, " 0 f5:0", "f5 0 a1:0"), "in record 2, the move a1 is illegal");
    assertRefused(Books.egaroucid("f5 65 d6:0"), "a score of 65 discs is impossible");
  }

  @ParameterizedTest
  @CsvSource({"edax-1.dat, 1", "edax-38.dat, 38", "edax-95.dat, 95", "egaroucid-1.egbk3, 1"})
  void realBooksLoadAndExport(String name, int size) throws IOException {
    Path file = Path.of(System.getProperty("othello.root", ".."), "../shared/data/book", name);
    assumeTrue(Files.exists(file), "there is no real book at " + file);

    OpeningBook book = OpeningBook.load(file);

    assertThat(book.scoredSize()).isEqualTo(size);
    assertThat(book.moves(after(""))).hasSize(4).allMatch(move -> move.score().isPresent());
    assertThat(moves(exported(book), "")).isEqualTo(moves(book, ""));
    // Egaroucid's book has no depth, and every record of an export has one.
    assertThat(exported(book).equals(book)).isEqualTo(name.endsWith(".dat"));
  }
}
