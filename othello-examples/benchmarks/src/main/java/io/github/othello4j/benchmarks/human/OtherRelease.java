package io.github.othello4j.benchmarks.human;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.play.Level;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** The levels of another release, in a class loader of their own. */
final class OtherRelease implements AutoCloseable {
  private final URLClassLoader loader;
  private final Object engine;
  private final Method parse;
  private final Method levelOf;
  private final Method choose;

  /** The jar is that release's {@code othello.jar}. */
  OtherRelease(Path jar) throws IOException, ReflectiveOperationException {
    URL[] urls = {jar.toRealPath().toUri().toURL()};
    loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
    Class<?> engines = loader.loadClass(Engine.class.getName());
    Class<?> positions = loader.loadClass(Position.class.getName());
    Class<?> levels = loader.loadClass(Level.class.getName());
    engine = engines.getMethod("create").invoke(null);
    parse = positions.getMethod("parse", String.class);
    levelOf = levels.getMethod("of", int.class);
    choose = levels.getMethod("choose", engines, positions, long.class);
  }

  Player level(int number) {
    return (position, random) -> {
      try {
        Object level = levelOf.invoke(null, number);
        Object there = parse.invoke(null, position.toString());
        return Move.parse(choose.invoke(level, engine, there, random.nextLong()).toString());
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("the other release failed", e);
      }
    };
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
