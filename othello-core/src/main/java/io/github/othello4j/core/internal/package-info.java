/** Kernels and helpers that the library modules share. Not API. */
@NullMarked
package io.github.othello4j.core.internal;

import org.jspecify.annotations.NullMarked;
