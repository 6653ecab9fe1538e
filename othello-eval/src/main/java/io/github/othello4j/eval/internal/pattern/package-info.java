/** The pattern network's layout and integer inference. Not API. */
@NullMarked
package io.github.othello4j.eval.internal.pattern;

import org.jspecify.annotations.NullMarked;
