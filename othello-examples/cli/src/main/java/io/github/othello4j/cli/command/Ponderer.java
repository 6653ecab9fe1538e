package io.github.othello4j.cli.command;

import java.util.concurrent.Executor;

/** Ponders on a thread of its own each time, which does not keep the program running. */
public final class Ponderer implements Executor {
  /** Creates one. It holds nothing. */
  public Ponderer() {}

  @Override
  public void execute(Runnable task) {
    Thread thread = new Thread(task, "othello-ponder");
    thread.setDaemon(true);
    thread.start();
  }
}
