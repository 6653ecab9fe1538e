package io.github.othello4j.cli.gui;

import java.util.concurrent.Executor;

/**
 * Where the window's work runs. Each executor runs one task at a time, in order.
 *
 * @param ui the UI thread, which never searches and never touches a file
 */
record WindowExecutors(
    Executor ui, Executor opponent, Executor hints, Executor graph, Executor files) {}
