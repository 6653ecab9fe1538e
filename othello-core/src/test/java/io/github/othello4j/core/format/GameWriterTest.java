package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameWriterTest {
  private static final GameRecord GAME =
      Texts.record("f5d6c3").withPlayers("Ada", "Ben").withMargin(Side.BLACK, -12);

  @TempDir Path folder;

  static Stream<GameFormat> writable() {
    return GameFormat.all().stream().filter(GameFormat::isWritable);
  }

  @ParameterizedTest
  @MethodSource("writable")
  void appendingOneByOneEqualsWritingAll(GameFormat format) throws IOException {
    Path file = folder.resolve("games");
    List<GameRecord> records = List.of(GAME, Texts.record("d3"), Texts.record(Texts.WIPE_OUT));
    for (GameRecord record : records) {
      GameWriter.append(file, format, record);
    }
    assertThat(Files.readString(file)).isEqualTo(Texts.write(format, records));
  }

  @Test
  void threadsMayAppendToOneFile() throws IOException {
    Path file = folder.resolve("games.csv");
    IntStream.range(0, 64)
        .parallel()
        .forEach(
            margin -> {
              try {
                GameWriter.append(file, GameFormat.CSV, GAME.withMargin(Side.BLACK, margin));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    assertThat(GameReader.readAll(file)).hasSize(64).doesNotHaveDuplicates();
  }

  @Test
  void anUnfinishedLastLineIsEndedFirst() throws IOException {
    Path file = Files.writeString(folder.resolve("games"), "d3");
    GameWriter.append(file, GameFormat.TRANSCRIPT, GAME);
    assertThat(Files.readString(file)).isEqualTo("d3\nf5d6c3\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "# my games\n"})
  void aFileWithoutRecordsTakesAnyFormat(String content) throws IOException {
    Path file = Files.writeString(folder.resolve("games"), content);
    GameWriter.append(file, GameFormat.CSV, GAME);
    GameWriter.append(file, GameFormat.CSV, GAME);
    assertThat(GameReader.readAll(file)).containsExactly(GAME, GAME);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "f5d6|UTF-8|ggf|holds transcript",
        "id,moves|UTF-8|csv|other columns",
        "f5d6|UTF-16|transcript|not UTF-8"
      })
  void appendingNeverSpoilsAnotherKindOfFile(
      String content, String charset, String format, String fault) throws IOException {
    byte[] bytes = content.getBytes(Charset.forName(charset));
    Path file = Files.write(folder.resolve("games"), bytes);
    assertThatThrownBy(() -> GameWriter.append(file, GameFormat.named(format), GAME))
        .hasMessageContaining(fault);
    assertThat(file).hasBinaryContent(bytes);
  }

  @Test
  void aGameThatDoesNotFitLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("games"), "old");
    GameRecord small = GameRecord.of(Game.from(Position.initial(BoardShape.of(4, 4))));
    assertThatThrownBy(() -> GameWriter.write(file, GameFormat.PGN, List.of(GAME, small)))
        .hasMessageStartingWith("game 2: pgn cannot hold a 4x4 board");
    assertThatThrownBy(() -> GameWriter.write(file, GameFormat.SGF, List.of()))
        .hasMessageContaining("read but not written");
    assertThat(file).hasContent("old");
  }

  @Test
  void namesStayTextAndNeverBecomeFormulas() {
    GameRecord record = GAME.withPlayers("=1+1", "x]B[a1];)\n\"y\"").withEvent("\t@home");
    assertThat(GameFormat.CSV.format(record))
        .isEqualTo("'=1+1,\"x]B[a1];) \"\"y\"\"\",'@home,,W+12,f5d6c3");
    assertThat(GameFormat.GGF.format(record)).contains("PW[x%5DB%5Ba1%5D%3B) \"y\"]");
    assertThat(GameFormat.PGN.format(record)).contains("\n[White \"x]B[a1];) \\\"y\\\"\"]\n");
  }

  @Test
  void aFormatNamesWhatItLeavesOut() {
    assertThat(GameFormat.GGF.omits(GAME)).isEmpty();
    assertThat(GameFormat.TRANSCRIPT.omits(GAME)).containsExactly("players", "result", "margin");
    assertThat(GameFormat.TRANSCRIPT.omits(Texts.record(Texts.WIPE_OUT))).isEmpty();
    assertThat(GameFormat.DIGITS.omits(GAME))
        .containsExactly("moves", "side to move", "players", "margin");
  }

  @Test
  void formatsAreFoundByNameAndExtension() {
    assertThat(GameFormat.forFileName(Path.of("a.b", "GAMES.PGN"))).contains(GameFormat.PGN);
    assertThat(GameFormat.forFileName(Path.of("pgn"))).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameFormat.named("doc"))
        .withMessageContaining("transcript, csv");
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
  void theLocaleChangesNoFile(String tag) {
    Supplier<List<Object>> everything =
        () ->
            Texts.textFormats().stream()
                .map(Texts::sample)
                .<Object>map(text -> List.of(text, Texts.read(text.toLowerCase(Locale.ROOT))))
                .toList();
    List<Object> expected = everything.get();
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag(tag));
      assertThat(everything.get()).isEqualTo(expected);
      assertThat(GameFormat.GGF.format(GAME)).contains("RE[-12.000]");
      assertThat(GameFormat.named("TRIPLES")).isEqualTo(GameFormat.TRIPLES);
    } finally {
      Locale.setDefault(before);
    }
  }
}
