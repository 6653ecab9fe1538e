package io.github.othello4j.cli.play;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a saved game's names say about who was playing. */
record SavedSeats(GameRecord record) {
  private static final Pattern LEVEL = Pattern.compile("Level ([1-9]|[12][0-9]|30)");

  Optional<Side> you() {
    return Arrays.stream(Side.values())
        .filter(side -> record.player(side).filter(Seats.PERSON::equals).isPresent())
        .findFirst();
  }

  /**
   * {@return a level's number or {@code human}} No other name is taken up: a player spec can start
   * a program, and a file must never do that.
   */
  Optional<String> opponent() {
    String name = you().flatMap(side -> record.player(side.opponent())).orElse("");
    Matcher level = LEVEL.matcher(name);
    if (level.matches()) {
      return Optional.of(level.group(1));
    }
    return name.equals(Seats.PERSON) ? Optional.of(GameOptions.PERSON) : Optional.empty();
  }
}
