package io.github.othello4j.search.human;

import io.github.othello4j.core.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Who has moved to each opening position, from which a {@link Repertoire} is made. */
final class RepertoireCounts {
  /** Keeps the file small. It also keeps any one player's preparation out of it. */
  private static final int FEWEST_PLAYERS = 3;

  private static final class Visitors {
    final Map<String, Double> skills = new HashMap<>();
    double totalSkill;
  }

  private final Map<Integer, Visitors> byKey = new HashMap<>();

  RepertoireCounts(List<Choice> choices) {
    for (Choice choice : choices) {
      if (choice.position().emptyCount() > Repertoire.FEWEST_EMPTIES) {
        int key = Repertoire.key(choice.position().play(choice.move()));
        Visitors visitors = byKey.computeIfAbsent(key, absent -> new Visitors());
        if (visitors.skills.putIfAbsent(choice.player(), choice.skill()) == null) {
          visitors.totalSkill += choice.skill();
        }
      }
    }
  }

  /**
   * What the repertoire would say without one player's games. Training on the whole would teach the
   * network that a known move is always played.
   */
  int[] familiarityWithout(String player, Position position) {
    return Repertoire.familiarity(
        position,
        key -> {
          Visitors visitors = byKey.get(key);
          if (visitors == null) {
            return 0;
          }
          Double own = visitors.skills.get(player);
          int all = visitors.skills.size();
          return own == null
              ? entry(all, visitors.totalSkill)
              : entry(all - 1, visitors.totalSkill - own);
        });
  }

  Repertoire repertoire() {
    SortedMap<Integer, Integer> entries = new TreeMap<>();
    byKey.forEach((key, all) -> entries.put(key, entry(all.skills.size(), all.totalSkill)));
    entries.values().removeIf(entry -> entry == 0);
    return new Repertoire(entries);
  }

  private static int entry(int players, double totalSkill) {
    return players < FEWEST_PLAYERS ? 0 : Repertoire.entry(players, totalSkill / players);
  }
}
