package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.record.Clock;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.Solution;
import io.github.othello4j.core.internal.Checks;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game and what a file says about it. A lone position is a game without moves. Immutable.
 *
 * <pre>{@code
 * GameRecord record = GameRecord.of(game).withPlayers("Ada", "Ben");
 * String ggf = GameFormat.GGF.format(record);
 * Game again = GameRecord.parse(ggf).game();
 * }</pre>
 *
 * <p>Names, events and dates are single lines: any control character or gap becomes a space, the
 * ends are stripped, and a text that is empty or only question marks is unknown.
 */
public final class GameRecord {
  private final RecordData data;

  GameRecord(RecordData data) {
    this.data = data;
  }

  /**
   * {@return a record of a game alone} If the game is over, the board gives the result.
   *
   * @param game finished or not
   */
  public static GameRecord of(Game game) {
    return new GameRecord(RecordData.of(game));
  }

  /**
   * {@return the one record in a text, in any format that {@link GameReader} detects}
   *
   * @param text a game or a position, perhaps with other text around it
   * @throws GameFormatException if it is damaged, or holds no record or several
   */
  public static GameRecord parse(String text) {
    return GameReader.single(text);
  }

  /** {@return the start and the moves} */
  public Game game() {
    return data.game();
  }

  /**
   * {@return the name of a player, if it is known}
   *
   * @param side either side
   */
  public Optional<String> player(Side side) {
    return known(Objects.requireNonNull(side) == Side.BLACK ? labels().black() : labels().white());
  }

  /**
   * {@return a player's rating, if it is known} Only CSV is read for ratings, no format is written
   * with them, and {@link #equals} ignores them.
   *
   * @param side either side
   * @throws GameFormatException if the record's rating is not a number
   */
  public OptionalInt rating(Side side) {
    try {
      return data.ratings().of(Objects.requireNonNull(side, "side"));
    } catch (FormatFault e) {
      throw new GameFormatException("", e);
    }
  }

  /** {@return the tournament or place, if it is known} */
  public Optional<String> event() {
    return known(labels().event());
  }

  /** {@return the date as its writer spelled it, such as {@code 1980} or {@code 2021.03.11}} */
  public Optional<String> date() {
    return known(labels().date());
  }

  /**
   * {@return a side's margin in discs as recorded, else that of a finished board} Zero is a draw.
   * It is absent when the result is unknown, or only the {@link #winner()} is known.
   *
   * @param side either side
   */
  public OptionalInt margin(Side side) {
    int sign = signFor(side);
    Integer margin = data.outcome().margin();
    return margin == null ? OptionalInt.empty() : OptionalInt.of(sign * margin);
  }

  /** {@return who won; nobody in a draw or when the result is unknown} */
  public Optional<Side> winner() {
    return Optional.ofNullable(data.outcome().winner());
  }

  /**
   * {@return the final margins that the record claims for moves in the game's last position} They
   * are in discs for the side to move, best first. Only OBF has them. The map is unmodifiable.
   */
  public Map<Move, Integer> moveScores() {
    return data.solution().moveScores();
  }

  /**
   * {@return the position whose value under perfect play the record claims} In OBF it is the
   * problem. In WTHOR it is the game's position at the file's number of empty squares, usually 24,
   * after any forced pass; a game that stops or ends sooner has none.
   */
  public Optional<Position> solvedPosition() {
    return data.solution().positionIn(game());
  }

  /** {@return the claimed value of {@link #solvedPosition()}, in discs for its side to move} */
  public OptionalInt solvedScore() {
    return solvedPosition()
        .map(at -> OptionalInt.of(data.solution().scoreFor(at.sideToMove())))
        .orElse(OptionalInt.empty());
  }

  /**
   * {@return the time on a side's clock after the last move, if the record has a clock} It is the
   * clock's setting, less the seconds recorded for that side's moves, plus their increments, and
   * may be negative. Only GGF has clocks, and {@link #equals} ignores them.
   *
   * @param side either side
   * @throws GameFormatException if the setting is not a time
   */
  public Optional<Duration> timeLeft(Side side) {
    return fromClock(side, Clock::timeLeft);
  }

  /**
   * {@return the time that each move adds to a side's clock; zero if the record names none}
   *
   * @param side either side
   * @throws GameFormatException if the setting is not a time
   */
  public Duration increment(Side side) {
    return fromClock(side, Clock::increment);
  }

  /**
   * {@return this record with both clocks set, in whole seconds}
   *
   * @param time what each side has; less than a second counts as one
   * @param increment what each move adds
   * @throws IllegalArgumentException if the increment is negative
   */
  public GameRecord withClock(Duration time, Duration increment) {
    Checks.notNegative("the increment in seconds", increment.toMillis() / 1000.0);
    Clock clock = Clock.of(time, increment);
    return new GameRecord(data.with(clock, clock));
  }

  /**
   * {@return this record with other players}
   *
   * @param black who had Black
   * @param white who had White
   */
  public GameRecord withPlayers(String black, String white) {
    return with(Labels.of(black, white, labels().event(), labels().date()));
  }

  /**
   * {@return this record with another event}
   *
   * @param event a tournament or place
   */
  public GameRecord withEvent(String event) {
    return with(Labels.of(labels().black(), labels().white(), event, labels().date()));
  }

  /**
   * {@return this record with another date}
   *
   * @param date in any spelling, such as {@code 2026-12-25}
   */
  public GameRecord withDate(String date) {
    return with(Labels.of(labels().black(), labels().white(), labels().event(), date));
  }

  /**
   * {@return this record with a result, whatever the board shows}
   *
   * @param side either side
   * @param margin its margin in discs, -64 to 64
   * @throws IllegalArgumentException if it is out of range
   */
  public GameRecord withMargin(Side side, int margin) {
    Outcome result = Outcome.ofMargin(signFor(side) * Outcome.checked(margin));
    return new GameRecord(data.with(result));
  }

  /**
   * {@return this record won by resignation or forfeit} It has no margin, unless the same side also
   * won on the board.
   *
   * @param winner who won
   */
  public GameRecord withWinner(Side winner) {
    return new GameRecord(data.with(Outcome.wonBy(Objects.requireNonNull(winner))));
  }

  /**
   * {@return this record with other {@link #moveScores()}}
   *
   * @param scores final margins in discs, -64 to 64, of legal moves; the best move must be there
   * @throws IllegalArgumentException if a move is illegal or a score out of range
   */
  public GameRecord withMoveScores(Map<Move, Integer> scores) {
    return new GameRecord(data.with(Solution.ofMoves(game().position(), scores)));
  }

  RecordData data() {
    return data;
  }

  private Labels labels() {
    return data.labels();
  }

  private GameRecord with(Labels other) {
    return new GameRecord(data.with(other));
  }

  private <T> T fromClock(Side side, Function<Clock, T> field) {
    try {
      return field.apply(data.clock(side));
    } catch (FormatFault e) {
      throw new GameFormatException("", e);
    }
  }

  /** An outcome holds Black's margin. */
  private static int signFor(Side side) {
    return Objects.requireNonNull(side, "side") == Side.BLACK ? 1 : -1;
  }

  private static Optional<String> known(String text) {
    return text.isEmpty() ? Optional.empty() : Optional.of(text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameRecord that
        && game().equals(that.game())
        && labels().equals(that.labels())
        && data.outcome().agreesWith(that.data.outcome())
        && data.solution().equals(that.data.solution());
  }

  @Override
  public int hashCode() {
    return Objects.hash(game(), labels(), data.outcome().margin());
  }

  /** {@return a summary for people, whose form may change} */
  @Override
  public String toString() {
    return player(Side.BLACK).orElse("?")
        + " - "
        + player(Side.WHITE).orElse("?")
        + ", "
        + data.outcome()
        + ": "
        + game();
  }
}
