/** The rules of Othello. Start with {@link io.github.othello4j.core.Position}. */
@NullMarked
package io.github.othello4j.core;

import org.jspecify.annotations.NullMarked;
