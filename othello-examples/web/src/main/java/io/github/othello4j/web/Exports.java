package io.github.othello4j.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.play.Level;
import io.github.othello4j.search.play.Reviewer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.function.JSConsumer;

/**
 * What the WebAssembly module exports. {@code engine/teavm.d.ts} declares it for JavaScript, and
 * {@code othello.d.ts} describes the results. An exception arrives as an error with its message.
 */
final class Exports {
  /** A level or a rating gives a move alone, which is then scored within these limits. */
  private static final Limits SCORE_OF_A_LEVEL = Limits.depth(4).withSolveFrom(10);

  /** In discs: what a rating's first moves from the book may lose, as in the command. */
  private static final double BOOK_LOSS = 2.5;

  /** A refutation runs on the page's thread. Here it takes a tenth of a second or two. */
  private static final int MOST_EMPTIES_TO_REFUTE = 14;

  private static final String BOOK_FILE = "book.bin";

  private static final Engines ENGINES = new Engines();
  private static OpeningBook book = OpeningBook.empty();

  private Exports() {}

  @JSExport
  public static JSObject levels() {
    return Results.array(
        IntStream.rangeClosed(Level.MIN, Level.MAX).mapToObj(Level::of).toList(), Results::level);
  }

  @JSExport
  public static JSObject ratings() {
    HumanModel model = HumanModel.bundled();
    return Fields.create().with("min", model.minRating()).with("max", model.maxRating());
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
  public static JSObject records(String text) throws IOException {
    List<GameRecord> records = new ArrayList<>();
    InputStream bytes = new ByteArrayInputStream(text.getBytes(UTF_8));
    try (GameReader reader = GameReader.open(bytes, "the text", UTF_8)) {
      reader.forEach(records::add);
    }
    return Results.array(records, Results::gameRecord);
  }

  @JSExport
  public static JSObject refute(String text, String written) {
    Position position = parse(text).position();
    if (position.emptyCount() > MOST_EMPTIES_TO_REFUTE) {
      throw new IllegalArgumentException(
          "refute takes at most " + MOST_EMPTIES_TO_REFUTE + " empty squares; use search");
    }
    Move move = Move.parse(written);
    Position next = position.play(move);
    Engine solver = Engines.withoutNetwork();
    return Results.scoredMove(
        next.isOver()
            ? scoreOf(move, solver.analyze(position, Limits.none().withSolveFrom(64)))
            : solver.solve(next).moves().get(0).precededBy(move));
  }

  /** The files that must be {@linkplain #load loaded} before a search of a game. */
  @JSExport
  public static JSObject files(String text, Options options) {
    BoardShape shape = parse(text).start().shape();
    List<String> files = new ArrayList<>();
    String network = Engines.networkFile(shape);
    if (network != null) {
      files.add(network);
    }
    if (options.has("book") && shape.equals(BoardShape.STANDARD)) {
      files.add(BOOK_FILE);
    }
    return Results.array(files, JSString::valueOf);
  }

  @JSExport
  public static void load(String name, byte[] file) throws IOException {
    InputStream bytes = new ByteArrayInputStream(file);
    if (name.equals(BOOK_FILE)) {
      book = OpeningBook.load(bytes);
    } else {
      ENGINES.add(PatternNetwork.load(bytes));
    }
  }

  @JSExport
  public static JSObject search(String text, Options options) {
    Position position = parse(text).position();
    Engine engine = ENGINES.on(position.shape());
    if (options.has("level") || options.has("rating")) {
      Move move = opponentsMove(engine, position, options);
      SearchResult analysis = engine.analyze(position, SCORE_OF_A_LEVEL);
      return Results.search(scoreOf(move, analysis), analysis);
    }
    Limits limits = options.limits();
    SearchResult result =
        options.has("time")
            ? ENGINES.sessionOn(position.shape()).search(position, limits)
            : engine.search(position, limits);
    return Results.search(result.moves().get(0), result);
  }

  @JSExport
  public static JSObject hints(String text, Options options) {
    Position position = parse(text).position();
    SearchResult analysis = ENGINES.on(position.shape()).analyze(position, options.limits());
    return Results.array(analysis.moves(), Results::scoredMove);
  }

  @JSExport
  public static JSObject review(String text, Options options, JSConsumer<JSObject> listener) {
    Game game = parse(text);
    // A reviewer's own horizon is several times quicker, but may spend a limit thrice on a move.
    boolean unhurried = options.has("solveFrom") && !options.has("time") && !options.has("nodes");
    Reviewer reviewer =
        Reviewer.of(ENGINES.on(game.start().shape()))
            .withLimits(options.limits())
            .withSelectiveFrom(0)
            .withSolveFrom(unhurried ? (int) options.get("solveFrom") : 0);
    return Results.review(
        reviewer.review(game, move -> listener.accept(Results.reviewedMove(move))));
  }

  @JSExport
  public static JSObject rate(String text, Options options) {
    Game game = parse(text);
    Side side = options.has("white") ? Side.WHITE : Side.BLACK;
    return Results.rating(HumanModel.bundled().rate(ENGINES.on(game.start().shape()), game, side));
  }

  private static Move opponentsMove(Engine engine, Position position, Options options) {
    OpeningBook known = options.has("book") ? book : OpeningBook.empty();
    long seed = (long) options.get("seed");
    if (options.has("level")) {
      Level level = Level.of((int) options.get("level")).withBook(known);
      return level.choose(engine, position, seed, options.limits());
    }
    // Drawn even where the book answers, so that a bad rating is always refused.
    int rating = (int) options.get("rating");
    Move drawn = HumanModel.bundled().choose(engine, position, rating, seed, options.limits());
    return known.chooseVaried(position, BOOK_LOSS, seed).orElse(drawn);
  }

  private static ScoredMove scoreOf(Move move, SearchResult analysis) {
    return analysis.moves().stream().filter(m -> m.move().equals(move)).findFirst().orElseThrow();
  }

  private static Game parse(String text) {
    return text.isBlank() ? Game.initial() : GameRecord.parse(text).game();
  }
}
