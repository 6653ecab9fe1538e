package io.github.othello4j.search.variants;

import java.util.ArrayList;
import java.util.List;

/** The rules on 64 characters, as a reference that shares no code with the library. */
public record PlainBoard(String cells, char side, boolean anti) {
  private char other() {
    return side == 'X' ? 'O' : 'X';
  }

  private char at(int column, int row) {
    return column < 0 || column > 7 || row < 0 || row > 7 ? '#' : cells.charAt(8 * row + column);
  }

  List<Integer> flips(int square) {
    List<Integer> all = new ArrayList<>();
    for (int direction = 0; direction < 9 && cells.charAt(square) == '-'; direction++) {
      int across = direction % 3 - 1;
      int down = direction / 3 - 1;
      int steps = 1;
      while (at(square % 8 + steps * across, square / 8 + steps * down) == other()) {
        steps++;
      }
      boolean closed = at(square % 8 + steps * across, square / 8 + steps * down) == side;
      for (int step = 1; closed && step < steps; step++) {
        all.add(square + step * (8 * down + across));
      }
    }
    return all;
  }

  public List<Integer> moves() {
    List<Integer> moves = new ArrayList<>();
    for (int at = cells.indexOf('-'); at >= 0; at = cells.indexOf('-', at + 1)) {
      if (!flips(at).isEmpty()) {
        moves.add(at);
      }
    }
    return moves;
  }

  public PlainBoard play(int square) {
    char[] next = cells.toCharArray();
    flips(square).forEach(flipped -> next[flipped] = side);
    next[square] = side;
    return new PlainBoard(new String(next), other(), anti);
  }

  public PlainBoard pass() {
    return new PlainBoard(cells, other(), anti);
  }

  int count(char cell) {
    return (int) cells.chars().filter(c -> c == cell).count();
  }

  /** The margin under perfect play, by alpha-beta. */
  public int solve(boolean emptiesCount, int alpha, int beta) {
    List<Integer> moves = moves();
    if (moves.isEmpty() && pass().moves().isEmpty()) {
      int lead = count(side) - count(other());
      lead += emptiesCount ? Integer.signum(lead) * count('-') : 0;
      return anti ? -lead : lead;
    }
    int best = moves.isEmpty() ? -pass().solve(emptiesCount, -beta, -alpha) : alpha;
    for (int i = 0; i < moves.size() && best < beta; i++) {
      best = Math.max(best, -play(moves.get(i)).solve(emptiesCount, -beta, -best));
    }
    return best;
  }

  /** Its images under those turns and reflections of its bounding box that keep the holes. */
  public List<PlainBoard> images() {
    int left = 7;
    int right = 0;
    int top = 7;
    int bottom = 0;
    for (int at = 0; at < 64; at++) {
      if (cells.charAt(at) != '#') {
        left = Math.min(left, at % 8);
        right = Math.max(right, at % 8);
        top = Math.min(top, at / 8);
        bottom = Math.max(bottom, at / 8);
      }
    }
    List<PlainBoard> images = new ArrayList<>();
    for (int kind = 0; kind < (right - left == bottom - top ? 8 : 4); kind++) {
      char[] image = cells.toCharArray();
      for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
          int x = (kind & 1) == 0 ? column - left : right - column;
          int y = (kind & 2) == 0 ? row - top : bottom - row;
          image[8 * row + column] = kind < 4 ? at(left + x, top + y) : at(left + y, top + x);
        }
      }
      if (new String(image).replaceAll("[XO]", "-").equals(cells.replaceAll("[XO]", "-"))) {
        images.add(new PlainBoard(new String(image), side, anti));
      }
    }
    return images;
  }

  @Override
  public String toString() {
    return cells + " " + side + (anti ? " anti" : "");
  }
}
