package io.github.othello4j.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Side;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Damages valid files at random. Anything but a {@link GameFormatException} fails the test. */
class MutationTest {
  private static final byte[] SYNTAX =
      "[](){};:,\"\\/.-+#%*?'XOBWbwah01289 \t\r\n\0".getBytes(UTF_8);
  private static final int TRIES = Integer.getInteger("othello.mutations", 500);

  static List<GameFormat> formats() {
    return GameFormat.all();
  }

  @ParameterizedTest
  @MethodSource("formats")
  void damageRaisesOnlyTheParseError(GameFormat format) {
    byte[] valid =
        format == GameFormat.WTHOR
            ? Texts.wthor(Texts.WIPE_OUT, "f5d6")
            : (Texts.sample(format) + rarerSyntax(format)).getBytes(UTF_8);
    assertThat(Texts.read(valid).faults()).isEmpty();
    int noticed = 0;
    for (int seed = 0; seed < TRIES; seed++) {
      byte[] damaged = mutate(valid, new Random(seed));
      try {
        noticed += isRefused(damaged) ? 1 : 0;
      } catch (RuntimeException | StackOverflowError e) {
        throw new AssertionError("seed " + seed + ": " + new String(damaged, UTF_8), e);
      }
    }
    assertThat(noticed).isGreaterThan(TRIES / 3);
  }

  private static boolean isRefused(byte[] file) {
    try (GameReader reader = GameReader.open(new ByteArrayInputStream(file), "games")) {
      List<GameFormatException> faults = new ArrayList<>();
      reader.assumeSideToMove(Side.BLACK).skipBad(faults::add).forEach(GameFormat.CSV::format);
      for (GameFormatException fault : faults) {
        // A parse error must not be a wrapped accident, such as a NumberFormatException.
        String cause =
            Objects.requireNonNullElse(fault.getCause(), fault).getClass().getSimpleName();
        assertThat(cause)
            .isIn(
                "GameFormatException",
                "NotationException",
                "IllegalMoveException",
                "IllegalArgumentException");
      }
      return !faults.isEmpty();
    } catch (GameFormatException e) {
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String rarerSyntax(GameFormat format) {
    GameRecord custom = Texts.record(Texts.WHITE_TO_MOVE + ";b1");
    return switch (format.toString()) {
      case "ggf" ->
          "1 (;GM[Othello]DT[940607137]TY[s4k]KM[-0.5]RE[+2.5:s]BO[4 -----O*--*O----- *]B[a2/1.5/2];)";
      case "pgn" -> format.format(custom).replace("b1", "b1! {best} (1... e1 $2)");
      case "sgf" -> "(;GM[2]SZ[4:5]AB[aa:ab][c3]AW[b2]AE[ab]PL[W]RE[W+2]C[a\\]b](;W[d4])(;B[]))";
      case "obf" -> Texts.WHITE_TO_MOVE + "; B1:+0; E1:-6; --:-127; % a draw";
      case "csv", "transcript" -> format.format(custom);
      default -> "";
    };
  }

  private static byte[] mutate(byte[] valid, Random random) {
    byte[] bytes = valid;
    for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
      int from = random.nextInt(bytes.length);
      int to = Math.min(bytes.length, from + 1 + random.nextInt(40));
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      out.write(bytes, 0, from);
      int resume =
          switch (random.nextInt(7)) {
            case 0 -> put(out, new byte[] {(byte) random.nextInt()}, from + 1);
            case 1 -> put(out, new byte[] {SYNTAX[random.nextInt(SYNTAX.length)]}, from + 1);
            case 2 -> put(out, new byte[] {SYNTAX[random.nextInt(SYNTAX.length)]}, from);
            case 3 -> put(out, Arrays.copyOfRange(bytes, from, to), from);
            case 4 -> from + 1;
            case 5 -> to;
            default -> bytes.length;
          };
      out.write(bytes, resume, bytes.length - resume);
      bytes = out.toByteArray();
    }
    return bytes;
  }

  private static int put(ByteArrayOutputStream out, byte[] insertion, int resume) {
    out.writeBytes(insertion);
    return resume;
  }
}
