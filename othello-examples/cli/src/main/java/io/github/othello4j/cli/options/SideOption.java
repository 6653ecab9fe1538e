package io.github.othello4j.cli.options;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for {@code --to-move}, in commands that read a file of positions. */
public final class SideOption {
  @Option(
      names = "--to-move",
      paramLabel = "black|white",
      description = "Who is to move on a file's 64-digit boards, which do not say.")
  private @Nullable Side side;

  /** Creates the option, with no side. */
  public SideOption() {}

  /** {@return whether the user named a side} */
  public boolean isGiven() {
    return side != null;
  }

  /**
   * Tells a reader who is to move.
   *
   * @param reader one that has read nothing yet
   * @param source what it reads, for the error
   * @throws IllegalArgumentException if it needs a side, and none was given
   */
  public void applyTo(GameReader reader, String source) {
    if (side != null) {
      reader.assumeSideToMove(side);
    } else if (reader.format() == GameFormat.DIGITS) {
      throw new IllegalArgumentException(
          source
              + " holds 64-digit boards, which have no side to move: add --to-move black or white");
    }
  }
}
