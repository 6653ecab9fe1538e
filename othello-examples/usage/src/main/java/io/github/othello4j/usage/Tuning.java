package io.github.othello4j.usage;

import io.github.othello4j.core.Features;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Parameters;
import io.github.othello4j.search.tuning.Tuner;
import io.github.othello4j.search.tuning.TuningResult;
import java.io.IOException;
import java.nio.file.Path;

/** Declares parameters by hand, and tunes them. */
final class Tuning {
  private Tuning() {}

  // @start region=parameters
  record Curved(Parameters parameters, double weight, double power) implements Evaluator {
    Curved() {
      this(Parameters.none().declare("weight", 1, 0, 50).declare("power", 1, 0.1, 2));
    }

    Curved(Parameters values) {
      this(values, values.get("weight"), values.get("power"));
    }

    @Override
    public Evaluator withParameters(Parameters values) {
      return new Curved(values);
    }

    @Override
    public double evaluate(Position p) {
      int own = Features.mobility(p.mover(), p.opponent(), p.shape());
      int other = Features.mobility(p.opponent(), p.mover(), p.shape());
      return weight * (Math.pow(own, power) - Math.pow(other, power));
    }
  }

  // @end

  static Evaluator tune(Evaluator mine, Path file, int games)
      throws IOException, InterruptedException {
    // @start region=tune
    TuningResult result = Tuner.builder().games(games).matchGames(games).build().tune(mine);
    result.best().parameters().save(file); // best() is calibrated, and never the weaker
    Evaluator later = mine.withParameters(mine.parameters().withValuesFrom(file));
    // @end
    return later;
  }
}
