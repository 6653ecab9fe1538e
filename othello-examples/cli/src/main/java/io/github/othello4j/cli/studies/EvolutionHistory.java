package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.output.LineChart;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.search.evolution.Evolution;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The generations of one evolution, with each champion's wins against random play. */
final class EvolutionHistory {
  record Generation(int number, DenseNetwork champion, List<DenseNetwork> field, WinRate rate) {}

  /** An earlier generation and a later one. */
  record Fall(Generation peak, Generation trough) {
    double depth() {
      return peak.rate().share() - trough.rate().share();
    }
  }

  private final Evolution evolution;
  private final Match.Builder test;
  private final List<Double> curve = new ArrayList<>();
  private Generation last;
  private Generation best;
  private Fall deepest;

  /** Plays the first generation. The games of {@code test} have no part in selection. */
  EvolutionHistory(Evolution evolution, Match.Builder test) throws InterruptedException {
    this.evolution = evolution;
    this.test = test;
    evolution.advance();
    this.last = generation(evolution, againstRandom(test, evolution.champion()));
    this.best = last;
    this.deepest = new Fall(last, last);
    curve.add(100 * last.rate().share());
  }

  static WinRate againstRandom(Match.Builder match, DenseNetwork network)
      throws InterruptedException {
    return WinRate.of(match, FixedDepthPlayers.of(network, 1), Players.random());
  }

  private static Generation generation(Evolution evolution, WinRate rate) {
    return new Generation(evolution.generations(), evolution.champion(), evolution.ranking(), rate);
  }

  void advance() throws InterruptedException {
    evolution.advance();
    boolean same = evolution.champion().equals(last.champion());
    last = generation(evolution, same ? last.rate() : againstRandom(test, evolution.champion()));
    curve.add(100 * last.rate().share());
    if (last.rate().share() > best.rate().share()) {
      best = last;
    }
    Fall fall = new Fall(best, last);
    if (fall.depth() > deepest.depth()) {
      deepest = fall;
    }
  }

  Generation last() {
    return last;
  }

  /** The largest drop on the curve. Sampling noise inflates it, so measure both ends again. */
  Fall deepestFall() {
    return deepest;
  }

  /** Per cent of wins, by generation. */
  List<Double> curve() {
    return curve.stream().map(percent -> Math.rint(100 * percent) / 100).toList();
  }

  static LineChart chart(String title) {
    return new LineChart(title, "Generation", "Wins against random play, one ply (%)");
  }

  void addTo(LineChart chart, String name) {
    chart.line(
        name,
        IntStream.rangeClosed(1, curve.size()).asDoubleStream().toArray(),
        curve.stream().mapToDouble(Double::doubleValue).toArray());
  }
}
