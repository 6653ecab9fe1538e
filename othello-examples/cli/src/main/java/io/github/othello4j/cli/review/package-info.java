/** Commands that judge games and evaluators. */
@NullMarked
package io.github.othello4j.cli.review;

import org.jspecify.annotations.NullMarked;
