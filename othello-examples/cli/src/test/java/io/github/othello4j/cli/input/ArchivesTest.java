package io.github.othello4j.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchivesTest {
  @TempDir Path folder;

  @Test
  void aZipGivesTheGamesOfAllItsFilesAndNamesTheOthers() throws IOException {
    CommandRun run =
        convert(
            zip(
                "a/one.txt", text("f5d6"),
                "README", text("Dear reader"),
                "__MACOSX/._one.txt", new byte[9],
                "two.json.gz", gzip(text("{\"moves\": [\"d3\"]}"))));
    assertThat(run.out()).isEqualTo("f5d6\nd3\n");
    assertThat(run.err().lines())
        .singleElement()
        .asString()
        .contains("skipped", "/README: no game");
    assertThat(convert(zip("README", text("Dear reader"))).exitCode()).isEqualTo(1);
  }

  @Test
  void wthorNamesComeFromInsideOrBesideTheArchive() throws IOException {
    byte[] games = names("WTH_2025.wtb");
    assertThat(convert(zip("1.wtb", games, "x.jou", names("WTH.JOU")), "--to=csv").out())
        .contains("\nAda,Ben,,2025");
    Files.write(folder.resolve("WTHOR.TRN"), names("WTH.TRN"));
    assertThat(convert(gzip(games), "--to=csv").out()).contains("\n,,Spring Cup,2025");
  }

  @Test
  void joinedGzipStreamsAreAllRead() throws IOException {
    ByteArrayOutputStream both = new ByteArrayOutputStream();
    both.write(gzip(text("f5\n")));
    both.write(gzip(text("f5f6\n")));
    assertThat(convert(both.toByteArray()).out()).isEqualTo("f5\nf5f6\n");
  }

  @Test
  void damageIsAnErrorEvenWhenTheMovesStayLegal() throws IOException {
    byte[] whole = gzip(text("f5d6\n"));
    byte[] changed =
        new String(zip("a", text("f5d6\n")), ISO_8859_1)
            .replace("f5d6", "f5f6")
            .getBytes(ISO_8859_1);
    assertThat(convert(Arrays.copyOf(whole, whole.length - 9), "--skip-bad").err())
        .contains("games cannot be unpacked");
    assertThat(convert(changed, "--skip-bad").err()).contains("games is damaged");
  }

  @Test
  void aZipThatIsCutOffBetweenItsFilesIsAnError() throws IOException {
    byte[] whole = zip("a", text("f5d6\n"), "b", text("d3\n"));
    int second = new String(whole, ISO_8859_1).indexOf("PK\3\4", 1);
    for (int length : new int[] {second, second + 10}) {
      CommandRun run = convert(Arrays.copyOf(whole, length), "--skip-bad");
      assertThat(run.exitCode()).isEqualTo(1);
      assertThat(run.err()).contains("ends too soon");
    }
  }

  @Test
  void aFileOfGamesThatCannotBeOpenedIsABadRecord() throws IOException {
    byte[] digits = text("0".repeat(27) + "1200000021" + "0".repeat(27));
    byte[] archive = zip("a", digits, "b", text("f5"), "c", zip("d", text("d3")));
    assertThat(convert(archive).exitCode()).isEqualTo(1);
    assertThat(convert(archive, "--skip-bad").err())
        .contains("--to-move", "zip inside", "1 written, 2 skipped");
  }

  @Test
  void anArchiveThatExpandsTooFarIsRefused() throws IOException {
    byte[] inner = zip("__MACOSX/zeros", new byte[24 << 20]);
    CommandRun run = convert(gzip(inner), "--skip-bad");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("expands beyond the limit");
  }

  private CommandRun convert(byte[] bytes, String... options) throws IOException {
    Path file = Files.write(folder.resolve("games"), bytes);
    return options.length == 0
        ? CommandRun.of("convert", file)
        : CommandRun.of("convert", file, options[0]);
  }

  private static byte[] names(String file) throws IOException {
    return Files.readAllBytes(PastedFilesTest.PASTED.resolve("names").resolve(file));
  }

  private static byte[] text(String text) {
    return text.getBytes(UTF_8);
  }

  private static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }

  /** Takes names and contents in turn. */
  private static byte[] zip(Object... members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (int i = 0; i < members.length; i += 2) {
        out.putNextEntry(new ZipEntry((String) members[i]));
        out.write((byte[]) members[i + 1]);
      }
    }
    return bytes.toByteArray();
  }
}
