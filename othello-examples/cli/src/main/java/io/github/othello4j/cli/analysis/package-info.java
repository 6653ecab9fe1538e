/** Commands that examine positions and evaluators. */
@NullMarked
package io.github.othello4j.cli.analysis;

import org.jspecify.annotations.NullMarked;
