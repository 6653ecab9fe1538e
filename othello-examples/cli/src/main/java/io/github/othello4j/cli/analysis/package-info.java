/** Commands that examine positions. */
@NullMarked
package io.github.othello4j.cli.analysis;

import org.jspecify.annotations.NullMarked;
