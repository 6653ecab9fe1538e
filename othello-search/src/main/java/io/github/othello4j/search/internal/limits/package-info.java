/** Limits, time management, node counting and stopping. Not API. */
@NullMarked
package io.github.othello4j.search.internal.limits;

import org.jspecify.annotations.NullMarked;
