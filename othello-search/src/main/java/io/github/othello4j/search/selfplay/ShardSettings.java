package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** What a shard records of how it was played: one line for each setting, as {@code name: value}. */
final class ShardSettings {
  private ShardSettings() {}

  /**
   * A hash of an engine's scores along one random game. Unlike a name it changes with the weights,
   * and it stays the same when they are read from another file.
   */
  static String fingerprint(Engine engine, Position start) throws InterruptedException {
    Random random = new Random(0);
    int hash = 0;
    for (Position at = start; !at.isOver(); at = at.play(RandomStart.randomMove(at, random))) {
      double discs = engine.search(at, Limits.depth(1)).score().discs();
      hash = 1_000_003 * hash + Long.hashCode(Math.round(100 * discs));
    }
    if (Thread.interrupted()) {
      throw new InterruptedException("self-play was interrupted");
    }
    return String.format(Locale.ROOT, "#%08x", hash);
  }

  /** Throws unless a shard's settings are the wanted ones, and names those that differ. */
  static void requireEqual(String found, String wanted, String shard) throws IOException {
    List<String> differences = new ArrayList<>();
    for (String line : wanted.split("\n", -1)) {
      String name = line.substring(0, line.indexOf(':'));
      String there = value(found, name);
      if (!there.equals(value(wanted, name))) {
        differences.add(
            name + " " + there.replaceAll("\\p{Cc}", " ") + ", not " + value(wanted, name));
      }
    }
    if (!differences.isEmpty()) {
      throw new IOException(
          shard + " was played with " + String.join("; ", differences) + ": use another folder");
    }
  }

  private static String value(String settings, String name) {
    for (String line : settings.split("\n", -1)) {
      if (line.startsWith(name + ": ")) {
        return line.substring(name.length() + 2);
      }
    }
    return "";
  }
}
