package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Counts the moves of games, and the results that their players got. */
public final class GameCounter {
  private GameCounter() {}

  /** The positions that enough games had within their first moves. Passes do not count as moves. */
  public static BookTable count(Iterable<GameRecord> records, int moves, int leastGames) {
    Map<BookKey, BookEntry> entries = new LinkedHashMap<>();
    BoardShape board = null;
    for (GameRecord record : records) {
      Position position = record.game().start();
      board = board == null ? position.shape() : board;
      if (!position.shape().equals(board)) {
        throw new IllegalArgumentException(
            "a book is for one board, and the games are on "
                + board
                + " and on "
                + position.shape());
      }
      int lastEmpties = position.emptyCount() - moves;
      for (Move move : record.game().moves()) {
        if (position.emptyCount() == lastEmpties) {
          break;
        }
        ResultCounts result = result(record, position.sideToMove());
        Edge played = new Edge(BookKey.encode(move, position), BookScores.NONE, result);
        BookEntry entry = new BookEntry(BookKey.of(position), BookScores.NONE, 0, List.of(played));
        entries.merge(entry.key(), entry, BookEntry::merge);
        position = position.play(move);
      }
    }
    BookTable.Builder table = new BookTable.Builder(board == null ? BoardShape.STANDARD : board);
    for (BookEntry entry : entries.values()) {
      if (entry.edges().stream().mapToLong(edge -> edge.tally().games()).sum() >= leastGames) {
        table.add(entry);
      }
    }
    return table.build();
  }

  private static ResultCounts result(GameRecord record, Side side) {
    Side winner = record.winner().orElse(null);
    boolean drawn = record.margin(side).equals(OptionalInt.of(0));
    return new ResultCounts(
        1, winner == side ? 1 : 0, drawn ? 1 : 0, winner == side.opponent() ? 1 : 0);
  }
}
