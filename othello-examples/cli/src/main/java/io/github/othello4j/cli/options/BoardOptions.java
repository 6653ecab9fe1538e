package io.github.othello4j.cli.options;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import java.util.Optional;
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
    return anti ? asAnti(start) : start;
  }

  /**
   * Sets the board, unless an option is given.
   *
   * @param shape such as that of a book
   */
  public void defaultTo(BoardShape shape) {
    if (!isGiven() && !shape.equals(BoardShape.STANDARD)) {
      board = Position.initial(shape);
    }
  }

  /**
   * {@return a game that has a start of its own, with the goal that the options give} If that
   * changes the goal, only the moves and the players are kept, since no result or score holds.
   *
   * @param record as it was read
   * @throws IllegalArgumentException if {@code --board} names other squares
   */
  public GameRecord applyTo(GameRecord record) {
    Position start = record.game().start();
    if (board != null && board.shape().squares() != start.shape().squares()) {
      throw new IllegalArgumentException(
          "--board is " + board.shape() + ", but the game is on " + start.shape());
    }
    if (!shape().isAnti() || start.shape().isAnti()) {
      return record;
    }
    Game game = Game.from(asAnti(start));
    for (Move move : record.game().moves()) {
      game = game.play(move);
    }
    return GameRecord.of(game)
        .withPlayers(record.player(Side.BLACK).orElse(""), record.player(Side.WHITE).orElse(""));
  }

  /**
   * {@return a line that names an engine's evaluator, unless the game is the ordinary one}
   *
   * @param engine one that chooses its evaluator
   * @param shape the board
   */
  public static Optional<String> nameEvaluator(Engine engine, BoardShape shape) {
    return shape.equals(BoardShape.STANDARD)
        ? Optional.empty()
        : Optional.of("Using " + engine.evaluator(shape).name() + " on " + shape + ".");
  }

  private static Position asAnti(Position position) {
    return Position.of(
        position.mover(),
        position.opponent(),
        position.sideToMove(),
        position.shape().withAnti(true));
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
