package io.github.othello4j.search.match;

/**
 * Makes a whole player available from a jar. Give the class a public constructor without arguments,
 * and list it in {@code META-INF/services/io.github.othello4j.search.match.PlayerProvider} or in a
 * module's {@code provides}. {@link java.util.ServiceLoader} then finds it, and {@link
 * Players#guest} enters it in a match. Any thread may call it.
 */
public interface PlayerProvider {
  /** {@return the name that users ask for, in any letter case} It should load nothing. */
  String name();

  /** {@return a player for one game} A new one need not be thread-safe. */
  Player create();
}
