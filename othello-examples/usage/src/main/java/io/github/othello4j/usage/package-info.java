/** The examples that the manual shows, each between a pair of region comments. */
@NullMarked
package io.github.othello4j.usage;

import org.jspecify.annotations.NullMarked;
