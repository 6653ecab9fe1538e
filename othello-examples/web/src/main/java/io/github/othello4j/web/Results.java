package io.github.othello4j.web;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.human.RatingEstimate;
import io.github.othello4j.search.play.Level;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.ReviewedMove;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** The library's values in the shapes that {@code othello.d.ts} declares. */
final class Results {
  private Results() {}

  static Fields level(Level level) {
    return Fields.create().with("level", level.number()).with("band", level.band().toString());
  }

  static Fields game(Game game) {
    JSArray<JSObject> positions = new JSArray<>();
    Game played = Game.from(game.start());
    positions.push(position(played, played.transcript()));
    for (Move move : game.moves()) {
      played = played.play(move);
      // A transcript leaves passes out, and one at its end cannot be inferred.
      String transcript = played.transcript() + (move.isPass() ? " pass" : "");
      positions.push(position(played, transcript));
    }
    return Fields.create()
        .with("moves", moves(game.moves()))
        .with("positions", positions)
        .with("position", positions.get(game.moves().size()));
  }

  private static Fields position(Game game, String transcript) {
    Position position = game.position();
    return Fields.create()
        .with("transcript", transcript)
        .with("opening", OpeningBook.openingName(game).orElse(""))
        .with("cells", position.toString().substring(0, 64))
        .with("anti", position.shape().isAnti())
        .with("side", name(position.sideToMove()))
        .with("legalMoves", moves(position.legalMoves()))
        .with("over", position.isOver())
        .with("black", position.count(Side.BLACK))
        .with("white", position.count(Side.WHITE))
        .with("margin", position.margin(Side.BLACK));
  }

  static Fields gameRecord(GameRecord record) {
    Fields fields = Fields.create().with("transcript", record.game().transcript());
    for (Side side : Side.values()) {
      record.player(side).ifPresent(player -> fields.with(name(side), player));
    }
    if (record.margin(Side.BLACK).equals(OptionalInt.of(0))) {
      fields.with("winner", "draw");
    }
    record.winner().ifPresent(side -> fields.with("winner", name(side)));
    return fields;
  }

  static Fields scoredMove(ScoredMove move) {
    return Fields.create()
        .with("move", move.move().toString())
        .with("score", move.score().discs())
        .with("kind", name(move.score().kind()))
        .with("line", moves(move.line()));
  }

  static Fields search(ScoredMove move, SearchResult result) {
    return scoredMove(move)
        .with("depth", result.depth())
        .with("nodes", (double) result.nodes())
        .with("time", (double) result.time().toNanos() / 1e6);
  }

  static Fields reviewedMove(ReviewedMove move) {
    return Fields.create()
        .with("side", name(move.side()))
        .with("played", scoredMove(move.played()))
        .with("best", scoredMove(move.best()))
        .with("loss", move.loss())
        .with("changesOutcome", move.changesOutcome());
  }

  static Fields review(Review review) {
    Fields losses = Fields.create();
    for (Side side : Side.values()) {
      losses.with(name(side), review.totalLoss(side));
    }
    Fields fields =
        Fields.create()
            .with("moves", array(review.moves(), Results::reviewedMove))
            .with("totalLoss", losses);
    review.decidingMove().ifPresent(m -> fields.with("decidingMove", review.moves().indexOf(m)));
    return fields;
  }

  static Fields rating(RatingEstimate estimate) {
    Fields fields = Fields.create().with("moves", estimate.moves());
    return estimate.isKnown()
        ? fields
            .with("rating", estimate.rating())
            .with("low", estimate.low())
            .with("high", estimate.high())
        : fields;
  }

  static <T> JSObject array(List<T> items, Function<T, JSObject> shape) {
    JSArray<JSObject> array = new JSArray<>();
    for (T item : items) {
      array.push(shape.apply(item));
    }
    return array;
  }

  private static JSObject moves(List<Move> moves) {
    return array(moves, move -> JSString.valueOf(move.toString()));
  }

  private static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
