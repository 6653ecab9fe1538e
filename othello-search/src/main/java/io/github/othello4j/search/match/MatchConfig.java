package io.github.othello4j.search.match;

import io.github.othello4j.search.Cancellation;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Match}. */
record MatchConfig(
    int pairs,
    @Nullable Sprt sprt,
    Openings openings,
    long seed,
    int threads,
    @Nullable Duration clock,
    Duration increment,
    Consumer<MatchGame> listener,
    Cancellation cancellation) {}
