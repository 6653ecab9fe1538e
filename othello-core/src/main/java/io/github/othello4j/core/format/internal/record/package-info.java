/** The record that every reader fills and every writer takes, and its parts. */
@NullMarked
package io.github.othello4j.core.format.internal.record;

import org.jspecify.annotations.NullMarked;
