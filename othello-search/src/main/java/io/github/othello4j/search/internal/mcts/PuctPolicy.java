package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Side;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.internal.evaluation.Batch;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.mcts.EvaluationCache.Entry;

/** PUCT, as in AlphaZero: the evaluator values the leaves, and its priors steer exploration. */
final class PuctPolicy implements TreePolicy {
  private static final double DEFAULT_EXPLORATION = 1;

  /** This share of the priors is spread evenly, so that no move is ruled out for ever. */
  private static final double UNIFORM_PRIOR_SHARE = 0.1;

  private static final int CACHED = -1;

  private final CheckedEvaluator evaluator;
  private final EvaluationCache cache;
  private final RootNoise noise;
  private final double exploration;
  private final Batch batch;

  /** For each playout, the index of its position in the batch. */
  private final int[] indices;

  private final Entry[] answers;

  PuctPolicy(
      CheckedEvaluator evaluator, EvaluationCache cache, RootNoise noise, MctsSettings settings) {
    this.evaluator = evaluator;
    this.cache = cache;
    this.noise = noise;
    this.exploration = settings.exploration().orElse(DEFAULT_EXPLORATION);
    this.batch = new Batch(settings.batchSize());
    this.indices = new int[settings.batchSize()];
    this.answers = new Entry[settings.batchSize()];
  }

  @Override
  public void value(Playout[] playouts, int count) {
    batch.clear();
    for (int i = 0; i < count; i++) {
      Playout leaf = playouts[i];
      Entry known = cache.get(leaf.mover, leaf.opponent, leaf.side);
      if (known == null) {
        indices[i] = batch.add(leaf.mover, leaf.opponent, leaf.side, leaf.legal);
      } else {
        indices[i] = CACHED;
        leaf.winChance = known.winChance;
      }
    }
    if (batch.size() > 0) {
      evaluateBatch();
    }
    for (int i = 0; i < count; i++) {
      if (indices[i] != CACHED) {
        playouts[i].winChance = answers[indices[i]].winChance;
      }
    }
  }

  private void evaluateBatch() {
    evaluator.evaluate(batch);
    for (int i = 0; i < batch.size(); i++) {
      double winChance = Score.winChance(ValueScale.toDiscs(batch.value(i)));
      float[] priors = batch.hasPriors(i) ? smoothed(batch.legal(i), batch.priors(i)) : null;
      answers[i] = cache.put(batch.mover(i), batch.opponent(i), batch.side(i), winChance, priors);
    }
  }

  @Override
  public void priors(
      long mover, long opponent, Side side, long legal, boolean atRoot, double[] priors) {
    Entry known = cache.get(mover, opponent, side);
    if (known == null) {
      batch.clear();
      batch.add(mover, opponent, side, legal);
      evaluateBatch();
      known = answers[0];
    }
    float[] inOrder = known.priors;
    if (inOrder == null) {
      evaluator.priors(mover, opponent, side, legal, priors);
      inOrder = smoothed(legal, priors);
      cache.put(mover, opponent, side, known.winChance, inOrder);
    }
    int move = 0;
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      priors[Long.numberOfTrailingZeros(rest)] = inOrder[move++];
    }
    if (atRoot) {
      noise.addTo(priors, legal);
    }
  }

  /** The priors of the legal squares in order, with a share spread evenly. */
  private static float[] smoothed(long legal, double[] priors) {
    float[] inOrder = new float[Long.bitCount(legal)];
    double even = 1.0 / inOrder.length;
    int move = 0;
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      double prior = priors[Long.numberOfTrailingZeros(rest)];
      inOrder[move++] = (float) (prior + UNIFORM_PRIOR_SHARE * (even - prior));
    }
    return inOrder;
  }

  @Override
  public double explorationTerm(long visits) {
    return exploration * Math.sqrt((double) visits);
  }

  @Override
  public double selectionScore(double winRate, long visits, double prior, double explorationTerm) {
    return winRate + explorationTerm * prior / (1 + visits);
  }
}
