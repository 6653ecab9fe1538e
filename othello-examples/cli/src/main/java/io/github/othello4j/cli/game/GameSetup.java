package io.github.othello4j.cli.game;

import io.github.othello4j.core.Game;
import io.github.othello4j.search.play.Level;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Everything that a game starts with.
 *
 * @param game the moves so far
 * @param players who plays
 * @param opponent the kind of opponent among those players
 * @param level its level, where that applies
 * @param random for every random choice
 * @param resumed the file that the game came from, if any
 * @param log where finished games go, if anywhere
 */
public record GameSetup(
    Game game,
    GamePlayers players,
    Opponent opponent,
    Level level,
    SplittableRandom random,
    Optional<GameFiles.Loaded> resumed,
    Optional<GameRecorder> log) {}
