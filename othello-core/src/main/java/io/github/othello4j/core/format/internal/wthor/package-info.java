/** The binary database of the French federation. */
@NullMarked
package io.github.othello4j.core.format.internal.wthor;

import org.jspecify.annotations.NullMarked;
