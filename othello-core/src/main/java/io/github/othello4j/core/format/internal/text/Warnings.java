package io.github.othello4j.core.format.internal.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What a reader skipped or had to assume. Those that come before the listener wait for it. */
public final class Warnings {
  public static final int MAX_COUNT = 100;

  private final String name;
  private final Set<String> given = new HashSet<>();
  private final List<String> waiting = new ArrayList<>();
  private Consumer<? super String> listener = waiting::add;

  public Warnings(String name) {
    this.name = name;
  }

  public void sendTo(Consumer<? super String> target) {
    listener = target;
    waiting.forEach(target);
    waiting.clear();
  }

  /** Adds one about the whole file, unless it has been given already. */
  public void add(String warning) {
    give(name.isEmpty() ? warning : name + ": " + warning);
  }

  public void add(long line, String warning) {
    give((name.isEmpty() ? "" : name + ", ") + "line " + line + ": " + warning);
  }

  private void give(String warning) {
    if (given.size() <= MAX_COUNT && given.add(warning)) {
      boolean within = given.size() <= MAX_COUNT;
      listener.accept(within ? warning : name + " has more warnings, which are not shown");
    }
  }
}
