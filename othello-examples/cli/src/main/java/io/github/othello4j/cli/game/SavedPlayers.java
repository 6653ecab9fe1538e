package io.github.othello4j.cli.game;

import io.github.othello4j.cli.options.ModelOption;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.play.Level;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a saved game's names say about who was playing.
 *
 * @param record the game
 */
public record SavedPlayers(GameRecord record) {
  private static final Pattern LEVEL =
      Pattern.compile("[Ll]evel[ =]([1-9]|[12][0-9]|30)(?:, (.+))?");
  private static final Pattern RATING = Pattern.compile("(?:French rating |rating=)([0-9]{1,9})");

  /** {@return the colour of the person who saved the game; of two people, the one to move} */
  public Optional<Side> you() {
    return Stream.of(toMove(), toMove().opponent())
        .filter(side -> record.player(side).filter(GamePlayers.HUMAN::equals).isPresent())
        .findFirst();
  }

  /** {@return whether the game is other people's: named or finished, and not saved from here} */
  public boolean areOthers() {
    boolean named = Stream.of(Side.values()).anyMatch(side -> record.player(side).isPresent());
    return you().isEmpty() && (named || record.game().position().isOver());
  }

  /** {@return the side to move, after any forced pass} */
  public Side toMove() {
    return record.game().passIfForced().position().sideToMove();
  }

  /** {@return the opponent's level} */
  public Optional<Level> level() {
    return levelName().map(name -> Level.of(Integer.parseInt(name.group(1))));
  }

  /**
   * {@return the opponent, if it is a person, a level or a rating} Other names are ignored: a
   * player spec can start a program, and a file must never do that.
   *
   * @param evaluators the names that a level may play with
   */
  public Optional<Opponent> opponent(List<String> evaluators) {
    if (opponentName().equals(GamePlayers.HUMAN)) {
      return Optional.of(new Opponent.Human());
    }
    Matcher rated = RATING.matcher(opponentName());
    if (rated.matches()) {
      int rating = Integer.parseInt(rated.group(1));
      BoardShape board = record.game().start().shape();
      return ModelOption.fault(HumanModel.bundled(), rating, board).isPresent()
          ? Optional.empty()
          : Optional.of(new Opponent.Rated(rating));
    }
    return levelName()
        .flatMap(
            name ->
                name.group(2) == null
                    ? Optional.of(new Opponent.Computer())
                    : evaluators.stream()
                        .filter(name.group(2)::equalsIgnoreCase)
                        .findAny()
                        .<Opponent>map(Opponent.WithEvaluator::new));
  }

  private Optional<Matcher> levelName() {
    return Optional.of(LEVEL.matcher(opponentName())).filter(Matcher::matches);
  }

  /** {@return the name of that person's opponent, or an empty text} */
  public String opponentName() {
    return you().flatMap(side -> record.player(side.opponent())).orElse("");
  }
}
