package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.PlayerException;
import io.github.othello4j.search.match.Turn;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Another program as a player. Each thread that uses it gets a process, which serves all the games
 * of that thread, and those of another once that thread has ended.
 *
 * <p>A program that hangs, dies or breaks the protocol is killed and gives a {@link
 * PlayerException}. A cancelled turn kills it too, and throws {@link
 * java.util.concurrent.CancellationException}. The next turn starts it afresh.
 */
public final class ExternalEngine implements Player, AutoCloseable {
  private record Connection(EngineProcess process, ProtocolClient client) {}

  private final String name;
  private final List<String> command;
  private final Duration timeout;
  private final Function<EngineProcess, ProtocolClient> protocol;
  private final Map<Thread, Connection> connections = new HashMap<>();

  private ExternalEngine(
      String name,
      List<String> command,
      Duration timeout,
      Function<EngineProcess, ProtocolClient> protocol) {
    this.name = name;
    this.command = List.copyOf(command);
    this.timeout = timeout;
    this.protocol = protocol;
  }

  /**
   * {@return a program that speaks GTP, not yet started}
   *
   * @param name for results and errors
   * @param command the program and its arguments
   * @param timeout how long it may take to start or to move, beyond what is on its clock
   */
  public static ExternalEngine gtp(String name, List<String> command, Duration timeout) {
    return new ExternalEngine(name, command, timeout, GtpClient::new);
  }

  /**
   * {@return a program that speaks the NBoard protocol, not yet started}
   *
   * @param name for results and errors
   * @param command the program and its arguments
   * @param timeout how long it may take to start or to move, beyond what is on its clock
   * @param depth sent once to each process
   */
  public static ExternalEngine nboard(
      String name, List<String> command, Duration timeout, OptionalInt depth) {
    return new ExternalEngine(name, command, timeout, process -> new NBoardClient(process, depth));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void prepare(Turn opening) {
    communicate(
        opening,
        (client, replyTimeout) -> {
          client.begin(opening, replyTimeout);
          return client;
        });
  }

  @Override
  public Move choose(Position position, RandomGenerator random) {
    return choose(Turn.of(Game.from(position), random));
  }

  @Override
  public Move choose(Turn turn) {
    if (turn.position().mustPass()) {
      return Move.PASS;
    }
    return communicate(turn, (client, replyTimeout) -> client.choose(turn, replyTimeout));
  }

  /** Ends every process. Call it when no thread is playing. */
  @Override
  public synchronized void close() {
    connections.values().forEach(connection -> connection.process().quit());
    connections.clear();
  }

  private <T> T communicate(Turn turn, BiFunction<ProtocolClient, ReplyTimeout, T> exchange) {
    try {
      return exchange.apply(connection(turn).client(), new ReplyTimeout(timeout, turn));
    } catch (RuntimeException e) {
      Connection broken = release();
      if (broken != null) {
        broken.process().kill();
      }
      throw e instanceof ExternalEngineException
          ? new PlayerException(name, String.valueOf(e.getMessage()), e)
          : e;
    }
  }

  private Connection connection(Turn turn) {
    Connection connection = claim();
    if (connection == null) {
      EngineProcess process = new EngineProcess(command);
      connection = new Connection(process, protocol.apply(process));
      register(connection);
      connection.client().initialize(turn, new ReplyTimeout(timeout, turn));
      process.rememberDescendants();
    }
    return connection;
  }

  private synchronized @Nullable Connection claim() {
    Thread current = Thread.currentThread();
    if (!connections.containsKey(current)) {
      connections.keySet().stream()
          .filter(owner -> !owner.isAlive())
          .findAny()
          .map(connections::remove)
          .ifPresent(this::register);
    }
    return connections.get(current);
  }

  private synchronized void register(Connection connection) {
    connections.put(Thread.currentThread(), connection);
  }

  private synchronized @Nullable Connection release() {
    return connections.remove(Thread.currentThread());
  }
}
