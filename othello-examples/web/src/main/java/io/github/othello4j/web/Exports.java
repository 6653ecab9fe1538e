package io.github.othello4j.web;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.play.Level;
import io.github.othello4j.search.play.Review;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.function.JSConsumer;

/**
 * What the WebAssembly module exports. {@code engine/teavm.d.ts} declares it for JavaScript, and
 * {@code othello.d.ts} describes the results. An exception arrives as an error with its message.
 */
final class Exports {
  /** A level gives a move alone, which is then scored within these limits. */
  private static final Limits SCORE_OF_A_LEVEL = Limits.depth(4).withSolveFrom(10);

  private static @Nullable Engine engine;

  /** For searches on time, which are not repeatable anyway. It lasts as long as the worker. */
  private static @Nullable SearchSession session;

  private Exports() {}

  @JSExport
  public static JSObject levels() {
    return Results.array(
        IntStream.rangeClosed(Level.MIN, Level.MAX).mapToObj(Level::of).toList(), Results::level);
  }

  @JSExport
  public static JSObject game(String text) {
    return Results.game(parse(text));
  }

  @JSExport
  public static JSObject play(String text, String move) {
    return Results.game(parse(text).play(Move.parse(move)));
  }

  @JSExport
  public static void loadNetwork(byte[] file) throws IOException {
    engine =
        Engine.builder().evaluator(PatternNetwork.load(new ByteArrayInputStream(file))).build();
  }

  @JSExport
  public static JSObject search(String text, Options options) {
    Position position = parse(text).position();
    if (options.has("level")) {
      Level level = Level.of((int) options.get("level"));
      Move move = level.choose(engine(), position, (long) options.get("seed"), options.limits());
      SearchResult analysis = engine().analyze(position, SCORE_OF_A_LEVEL);
      ScoredMove chosen =
          analysis.moves().stream().filter(m -> m.move().equals(move)).findFirst().orElseThrow();
      return Results.search(chosen, analysis);
    }
    Limits limits = options.limits();
    SearchResult result =
        options.has("time")
            ? session().search(position, limits)
            : engine().search(position, limits);
    return Results.search(result.moves().get(0), result);
  }

  @JSExport
  public static JSObject hints(String text, Options options) {
    SearchResult analysis = engine().analyze(parse(text).position(), options.limits());
    return Results.array(analysis.moves(), Results::scoredMove);
  }

  @JSExport
  public static JSObject review(String text, Options options, JSConsumer<JSObject> listener) {
    return Results.review(
        Review.of(
            engine(),
            parse(text),
            options.limits(),
            move -> listener.accept(Results.reviewedMove(move))));
  }

  private static Game parse(String text) {
    return text.isBlank() ? Game.initial() : GameRecord.parse(text).game();
  }

  private static SearchSession session() {
    if (session == null) {
      session = engine().newSession();
    }
    return session;
  }

  private static Engine engine() {
    return Objects.requireNonNull(engine, "the network has not been loaded");
  }
}
