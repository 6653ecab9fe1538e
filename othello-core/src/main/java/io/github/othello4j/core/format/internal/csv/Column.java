package io.github.othello4j.core.format.internal.csv;

import io.github.othello4j.core.internal.notation.Characters;
import java.util.List;
import java.util.Locale;

/** The columns that are read, and the names that a header may give them. */
enum Column {
  BLACK("black", "blackname", "blackplayer", "blackplayername", "playerblack", "playerblackname"),
  WHITE("white", "whitename", "whiteplayer", "whiteplayername", "playerwhite", "playerwhitename"),
  BLACK_RATING("blackrating", "ratingblack", "blackelo"),
  WHITE_RATING("whiterating", "ratingwhite", "whiteelo"),
  EVENT("event", "eventname", "tournament", "tournamentname"),
  DATE("date", "year"),
  RESULT("result"),
  WINNER("winner"),
  SCORE("score"),
  MOVES("moves", "gamemoves", "movelist", "transcript", "gametranscript");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is unmodifiable.
  private final List<String> names;

  Column(String... names) {
    this.names = List.of(names);
  }

  /** Returns this column's first index in a header, or -1. Only the letters of a name count. */
  int in(List<String> header) {
    for (int i = 0; i < header.size(); i++) {
      String name = header.get(i).toLowerCase(Locale.ROOT);
      if (names.contains(Characters.keep(name, c -> c >= 'a' && c <= 'z'))) {
        return i;
      }
    }
    return -1;
  }
}
