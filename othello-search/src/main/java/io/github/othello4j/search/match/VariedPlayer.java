package io.github.othello4j.search.match;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.BeyondAndroid;
import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.internal.WeightedChoice;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws its first moves from an analysis, and leaves the rest to another player. */
@BeyondAndroid
record VariedPlayer(Player player, Engine engine, Limits limits, double allowedLoss)
    implements Player {
  @Override
  public Move choose(Position position, RandomGenerator random) {
    return WeightedChoice.isVaried(position)
        ? draw(position, limits, random)
        : player.choose(position, random);
  }

  @Override
  public Move choose(Turn turn) {
    return WeightedChoice.isVaried(turn.position())
        ? draw(turn.position(), turn.restrict(limits), turn.random())
        : player.choose(turn);
  }

  @Override
  public void prepare(Turn opening) {
    player.prepare(opening);
  }

  @Override
  public String name() {
    return player.name() + ", varied";
  }

  private Move draw(Position position, Limits bounds, RandomGenerator random) {
    List<ScoredMove> moves = engine.analyze(position, bounds).moves();
    double best = moves.get(0).score().discs();
    double[] losses = moves.stream().mapToDouble(m -> Math.abs(best - m.score().discs())).toArray();
    SplitMix generator = WeightedChoice.random(random.nextLong(), position);
    return moves.get(WeightedChoice.byLoss(losses, allowedLoss, generator)).move();
  }
}
