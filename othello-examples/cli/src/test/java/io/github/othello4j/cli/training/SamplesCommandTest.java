package io.github.othello4j.cli.training;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplesCommandTest {
  private static final String WIPE_OUT = "c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2\n";
  private static final Position START = Position.initial();

  @TempDir Path folder;

  private Path games(String text) throws IOException {
    return Files.writeString(folder.resolve("games.txt"), text);
  }

  /** A folder with 300 samples in which f5 has three quarters of the visits. */
  private Path shards() throws IOException {
    double[] visits = new double[64];
    visits[37] = 30;
    visits[19] = 10;
    Sample sample = Sample.of(START, -1.25, Move.parse("f5")).withVisitShares(visits);
    Path shards = Files.createDirectory(folder.resolve("shards"));
    SampleWriter.writeAll(shards.resolve("a.samples"), Collections.nCopies(300, sample));
    return shards;
  }

  /** An array's data, after checking the header as NumPy writes it. */
  private static ByteBuffer array(ZipFile npz, String name, String type, String shape, int size)
      throws IOException {
    byte[] bytes = npz.getInputStream(npz.getEntry(name + ".npy")).readAllBytes();
    assertThat(new String(bytes, 0, 128, ISO_8859_1))
        .startsWith("\u0093NUMPY\1\0v\0{'descr': '" + type + "', 'fortran_order': False, ")
        .contains("'shape': " + shape + ", }")
        .endsWith(" \n");
    assertThat(bytes).hasSize(128 + size);
    return ByteBuffer.wrap(bytes, 128, size).slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  @Test
  void aVariantIsExportedOnlyOnRequestAndSaysWhatItIs() throws IOException {
    Path shards = folder.resolve("anti");
    Path table = folder.resolve("out.csv");
    Path arrays = folder.resolve("out.npz");
    CommandRun.of(
        "selfplay",
        shards,
        "--board=4x4",
        "--anti",
        "--evaluator=heuristic",
        "--shards=1",
        "--shard-games=2");

    assertThat(CommandRun.of("samples", shards, "-o", table).err()).contains("4x4 anti, not 8x8");
    CommandRun.of("samples", shards, "--board=4x4", "--anti", "-o", table);
    CommandRun.of("samples", shards, "--board=4x4", "--anti", "-o", arrays);

    List<String> rows = Files.readAllLines(table);
    int count = rows.size() - 1;
    assertThat(rows.get(0)).endsWith(",board,anti");
    assertThat(rows.get(1)).endsWith("," + 0x0f0f0f0f + ",1");
    try (ZipFile npz = new ZipFile(arrays.toFile())) {
      assertThat(array(npz, "board", "<u8", "(" + count + ",)", 8 * count).getLong())
          .isEqualTo(0x0f0f0f0f);
      assertThat(array(npz, "anti", "|u1", "(" + count + ",)", count).get()).isOne();
    }
  }

  @Test
  void gamesAndShardsBecomeArraysWithARowForEachSample() throws IOException {
    Path file = folder.resolve("out.npz");

    CommandRun run = CommandRun.of("samples", games(WIPE_OUT + "f5d6\n"), shards(), "-o", file);

    assertThat(run.out()).contains("Left out 1 games", "Saved 317 samples with visit shares");
    try (ZipFile npz = new ZipFile(file.toFile())) {
      assertThat(array(npz, "mover", "<u8", "(317,)", 8 * 317).getLong()).isEqualTo(START.mover());
      assertThat(array(npz, "opponent", "<u8", "(317,)", 8 * 317).getLong())
          .isEqualTo(START.opponent());
      assertThat(array(npz, "side", "|u1", "(317,)", 317).getShort()).isEqualTo((short) 0x0100);
      assertThat(array(npz, "best_move", "|u1", "(317,)", 317).get(316)).isEqualTo((byte) 37);
      ByteBuffer values = array(npz, "value", "<f4", "(317,)", 4 * 317);
      assertThat(List.of(values.getFloat(), values.getFloat(), values.getFloat(4 * 17)))
          .containsExactly(64f, -64f, -1.25f);
      ByteBuffer shares = array(npz, "visit_shares", "<f4", "(317, 64)", 256 * 317);
      assertThat(shares.getFloat(4 * 26)).isZero();
      assertThat(shares.getFloat(256 * 316 + 4 * 37)).isCloseTo(0.75f, within(1e-4f));
    }
  }

  @Test
  void withoutVisitSharesThereIsNoArrayAndNoColumnForThem() throws IOException {
    CommandRun.of("samples", games(WIPE_OUT), "-o", folder.resolve("out.npz"));
    CommandRun.of("samples", games(WIPE_OUT), "-o", folder.resolve("out.csv"));

    try (ZipFile npz = new ZipFile(folder.resolve("out.npz").toFile())) {
      assertThat(npz.stream().map(ZipEntry::getName)).hasSize(5).doesNotContain("visit_shares.npy");
    }
    assertThat(Files.readAllLines(folder.resolve("out.csv")))
        .hasSize(18)
        .startsWith("mover,opponent,side,value,best_move", "34628173824,68853694464,0,64.0,26");
  }

  @Test
  void aTableHasAColumnForEachSquaresShareAndReplacesAnEarlierOne() throws IOException {
    Path file = folder.resolve("out.csv");
    CommandRun.of("samples", games(WIPE_OUT), "-o", file);

    CommandRun.of("samples", shards(), "-o", file);

    List<String> lines = Files.readAllLines(file);
    assertThat(lines.get(0).split(",", -1)[5 + 37]).isEqualTo("visit_share_f5");
    assertThat(lines.get(300).split(",", -1)).hasSize(69);
    assertThat(Double.parseDouble(lines.get(300).split(",", -1)[5 + 37]))
        .isCloseTo(0.75, within(1e-4));
  }

  @Test
  void badInputLeavesTheOldOutputAndNoDraft() throws IOException {
    Path file = Files.writeString(folder.resolve("out.npz"), "old");

    CommandRun damaged = CommandRun.of("samples", games(WIPE_OUT + "f5a1\n"), "-o", file);
    CommandRun unfinished = CommandRun.of("samples", games("f5d6\n"), "-o", file);

    assertThat(List.of(damaged.exitCode(), unfinished.exitCode())).containsOnly(1);
    assertThat(damaged.err()).contains("games.txt", "a1");
    assertThat(unfinished.err()).contains("no samples");
    assertThat(file).hasContent("old");
    assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
  }

  @Test
  void damagedGamesAreSkippedOnRequestAndCounted() throws IOException {
    Path games = games("f5a1\n" + WIPE_OUT + "f5d6\n");
    Path file = folder.resolve("out.csv");
    assertThat(CommandRun.of("samples", games, "-o", file).err()).contains("--skip-bad");

    CommandRun run = CommandRun.of("samples", games, "-o", file, "--skip-bad");

    assertThat(run.err()).contains("skipped", "record 1");
    assertThat(run.out()).contains("Left out 1 games", "Skipped 1 damaged", "Saved 17 samples");
  }

  @Test
  void aTableOfGamesIsNotReplacedAndOtherExtensionsAreRefused() throws IOException {
    Path games = Files.writeString(folder.resolve("games.csv"), "moves\n" + WIPE_OUT);

    assertThat(CommandRun.of("samples", games, "-o", games).err())
        .contains("not a table of samples");
    assertThat(games).hasContent("moves\n" + WIPE_OUT);
    assertThat(CommandRun.of("samples", games, "-o", "out.npy").err()).contains(".npz or .csv");
  }
}
