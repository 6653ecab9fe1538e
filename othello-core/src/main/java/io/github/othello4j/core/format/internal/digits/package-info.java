/** Boards as 64 digits. */
@NullMarked
package io.github.othello4j.core.format.internal.digits;

import org.jspecify.annotations.NullMarked;
