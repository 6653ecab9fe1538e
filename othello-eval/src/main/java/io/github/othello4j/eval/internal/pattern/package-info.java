/** The pattern network's layout, integer kernels and floating-point twin. Not API. */
@NullMarked
package io.github.othello4j.eval.internal.pattern;

import org.jspecify.annotations.NullMarked;
