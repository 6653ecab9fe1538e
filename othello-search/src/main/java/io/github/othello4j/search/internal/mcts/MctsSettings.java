package io.github.othello4j.search.internal.mcts;

import java.util.OptionalDouble;

/** The checked values of {@link io.github.othello4j.search.MctsOptions}. */
public record MctsSettings(
    OptionalDouble exploration,
    double noiseAlpha,
    double noiseShare,
    double temperature,
    int batchSize) {}
