package game;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;

/** The game's own evaluator, on a scale of its own. */
public final class CornersProvider implements EvaluatorProvider {
  /** For ServiceLoader. */
  public CornersProvider() {}

  @Override
  public String name() {
    return "corners";
  }

  @Override
  public Evaluator create() {
    return p -> worth(p, p.mover(), p.opponent()) - worth(p, p.opponent(), p.mover());
  }

  private static int worth(Position position, long own, long other) {
    return 800 * Long.bitCount(own & position.shape().corners())
        + 100 * Long.bitCount(Bitboards.moves(own, other) & position.shape().squares());
  }
}
