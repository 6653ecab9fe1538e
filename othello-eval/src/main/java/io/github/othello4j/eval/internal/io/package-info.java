/** The container that every binary file of this library uses. Not API. */
@NullMarked
package io.github.othello4j.eval.internal.io;

import org.jspecify.annotations.NullMarked;
