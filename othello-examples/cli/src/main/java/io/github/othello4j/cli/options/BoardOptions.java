package io.github.othello4j.cli.options;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The board and the goal of a new game. */
public final class BoardOptions {
  @Option(
      names = "--board",
      paramLabel = "BOARD",
      converter = Converter.class,
      description =
          "A size such as 6x6, or 64 cells with # for a hole and then the side to move. Default: 8x8.")
  private @Nullable Position board;

  @Option(names = "--anti", description = "Play anti-Othello, in which fewer discs win.")
  private boolean anti;

  /** Creates the options with their defaults. */
  public BoardOptions() {}

  /** {@return whether either option is given} */
  public boolean isGiven() {
    return board != null || anti;
  }

  /** {@return the position before the first move} */
  public Position start() {
    Position start = board == null ? Position.initial() : board;
    return anti
        ? Position.of(
            start.mover(), start.opponent(), start.sideToMove(), start.shape().withAnti(true))
        : start;
  }

  /** {@return the board and the goal} */
  public BoardShape shape() {
    return start().shape();
  }

  /** Reads a size or a board's text. A text without discs gets the usual four. */
  static final class Converter implements ITypeConverter<Position> {
    private static final Pattern SIZE =
        Pattern.compile("\\s*(\\d{1,2})\\s*[xX×]\\s*(\\d{1,2})\\s*");

    @Override
    public Position convert(String text) {
      if (text.strip().equalsIgnoreCase("octagon")) {
        throw new TypeConversionException("Octagon has 88 squares, and a board at most 64");
      }
      try {
        Matcher size = SIZE.matcher(text);
        if (size.matches()) {
          return Position.initial(
              BoardShape.of(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
        }
        Position position = Position.parse(text);
        boolean bare = (position.mover() | position.opponent()) == 0;
        return bare
            ? Position.initial(position.shape()).withSideToMove(position.sideToMove())
            : position;
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(String.valueOf(e.getMessage()));
      }
    }
  }
}
