/** Game files. Start with {@link io.github.othello4j.core.format.GameReader}. */
@NullMarked
package io.github.othello4j.core.format;

import org.jspecify.annotations.NullMarked;
