package io.github.othello4j.cli.play;

import io.github.othello4j.core.Game;
import io.github.othello4j.search.play.Level;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Everything that a game starts with.
 *
 * @param game the moves so far
 * @param seats who plays
 * @param rival the kind of opponent that is seated
 * @param level its level, where that applies
 * @param random the source of all chance
 * @param resumed the file that the game came from, if any
 * @param log where finished games go, if anywhere
 */
public record Table(
    Game game,
    Seats seats,
    Rival rival,
    Level level,
    SplittableRandom random,
    Optional<GameFiles.Found> resumed,
    Optional<Recorder> log) {}
