package io.github.othello4j.cli.book;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.Faults;
import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForeignBooksTest {
  @TempDir Path folder;

  @Test
  void aScoreKeepsItsSideAcrossAPass() throws IOException {
    OpeningBook book = OpeningBook.load(Faults.file("pass-from-egaroucid.dat"));

    assertThat(book.moves(Game.parse("d3c3e6d2d1e1b2").position()).get(0)).hasToString("c1 +12.00");
  }

  @Test
  void egaroucidsIllegalLeafIsDropped() throws IOException {
    OpeningBook book = OpeningBook.load(Faults.file("stale-leaf.egbk3"));

    assertThat(book.score(Position.initial())).hasValue(1);
    assertThat(book.scoredSize()).isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"no-leaves.egbk3", "mixed-levels.egbk3", "pass-from-egaroucid.dat"})
  void anExportHasOneLevelAndEdaxBacksUpTheSameValues(String name) throws IOException {
    Path export = folder.resolve("book.dat");
    CommandRun.of("book", "export", Faults.file(name), "-o", export);
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(export)).order(ByteOrder.LITTLE_ENDIAN);

    assertThat(file.getInt(18)).as("level").isEqualTo(21);
    assertThat(OpeningBook.load(export).score(Position.initial()))
        .isEqualTo(OpeningBook.load(Faults.file(name)).score(Position.initial()));
    for (int at = 42; at < file.limit(); at += 42 + 2 * file.get(at + 38)) {
      int links = file.get(at + 38);
      int legal =
          Math.max(1, Long.bitCount(Bitboards.moves(file.getLong(at), file.getLong(at + 8))));
      int best = -127;
      for (int move = 0; move <= links; move++) {
        best = Math.max(best, file.get(at + 40 + 2 * move));
      }
      assertThat(file.get(at + 39)).as("level").isEqualTo((byte) 21);
      assertThat(file.get(at + 41 + 2 * links) == 65).as("no leaf").isEqualTo(links == legal);
      assertThat(best).as("value").isEqualTo(file.getShort(at + 32));
    }
  }
}
