package io.github.othello4j.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WthorTest {
  @TempDir Path folder;

  @Test
  void namesComeFromTheFilesBesideTheGames() throws IOException {
    Path games = Files.write(folder.resolve("any name"), Texts.wthor("f5d6"));
    GameRecord nameless = Texts.record("f5d6").withDate("1999").withMargin(Side.BLACK, 16);
    assertThat(GameFormat.CSV.format(GameReader.readAll(games).get(0)))
        .isEqualTo(GameFormat.CSV.format(nameless));
    Files.write(folder.resolve("WTHOR.JOU"), names(20, "???", "Lévy"));
    Files.write(folder.resolve("wthor.trn"), names(26, "Paris"));
    GameRecord named = GameReader.readAll(games).get(0);
    assertThat(named.player(Side.BLACK)).contains("Lévy");
    assertThat(named.player(Side.WHITE)).as("past the end of the name file").isEmpty();
    assertThat(named.event()).contains("Paris");
    Files.write(folder.resolve("WTHOR.JOU"), Arrays.copyOf(names(20, "???"), 30));
    assertThatThrownBy(() -> GameReader.readAll(games))
        .hasMessageContaining("WTHOR.JOU is damaged");
  }

  @Test
  void aNameFileMayHaveAnyNameIfItIsTheOnlyOne() throws IOException {
    Path games = Files.write(folder.resolve("games.wtb"), Texts.wthor("f5d6"));
    Files.write(folder.resolve("Club.jou"), names(20, "???", "Ada"));
    assertThat(GameReader.readAll(games).get(0).player(Side.BLACK)).contains("Ada");

    Files.write(folder.resolve("Other.JOU"), names(20, "???", "Ben"));
    List<String> warnings = new ArrayList<>();
    try (GameReader reader = GameReader.open(games).onWarning(warnings::add)) {
      assertThat(reader.read().orElseThrow().player(Side.BLACK)).isEmpty();
    }
    assertThat(warnings).first().asString().contains("Club.jou", "Other.JOU", "rename");
  }

  @Test
  void theTheoreticalScoreBelongsToTheMoverAtTheHeadersEmpties() {
    byte[] file = Texts.wthor(Texts.BLACK_MUST_PASS + "e3", "f5d6");
    file[14] = 50;
    List<GameRecord> records = Texts.read(file).records();
    assertThat(records.get(0).solvedPosition())
        .contains(Game.parse(Texts.BLACK_MUST_PASS + "pass").position());
    assertThat(records.get(0).solvedScore()).hasValue(-2);
    assertThat(records.get(1).solvedScore()).isEmpty();
  }

  @Test
  void theHeadersCountIsCheckedButNotTrusted() {
    byte[] file = Texts.wthor("f5", "f5d6");
    assertThat(Texts.read(Arrays.copyOf(file, file.length - 1)).faults())
        .containsExactly(
            "games, record 2: the header announces 2 games, but the file ends after 1 and part of another");
    Arrays.fill(file, 4, 8, (byte) -1);
    assertThat(Texts.read(file).transcripts()).containsExactly("f5", "f5d6");
    assertThat(Texts.read(file).faults())
        .singleElement()
        .asString()
        .contains("announces 4294967295");
  }

  @Test
  void aHoleInTheMovesIsDamage() {
    byte[] file = Texts.wthor("f5d6c3", "f5");
    file[16 + 9] = 0;
    assertThat(Texts.read(file).faults())
        .containsExactly("games, record 1: move 2: the byte 0 is not a square");
    assertThat(Texts.read(file).transcripts()).containsExactly("f5");
  }

  @Test
  void otherWthorFilesAreNamed() {
    byte[] large = Texts.wthor("f5");
    large[12] = 10;
    assertThatThrownBy(() -> Texts.read(large))
        .hasMessage("games: unsupported variant: a 10x10 board");
    assertThatThrownBy(() -> Texts.read(names(20, "???"))).hasMessageContaining("name file");
  }

  private static byte[] names(int width, String... names) {
    byte[] bytes =
        Arrays.copyOf(
            new byte[] {20, 1, 2, 3, 0, 0, 0, 0, (byte) names.length}, 16 + width * names.length);
    for (int i = 0; i < names.length; i++) {
      System.arraycopy(names[i].getBytes(ISO_8859_1), 0, bytes, 16 + width * i, names[i].length());
    }
    return bytes;
  }
}
