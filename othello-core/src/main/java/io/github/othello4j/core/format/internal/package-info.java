/**
 * What a format is. Each one has a package here with a class that implements {@link
 * io.github.othello4j.core.format.internal.Format}, and is listed in {@code GameFormat}.
 */
@NullMarked
package io.github.othello4j.core.format.internal;

import org.jspecify.annotations.NullMarked;
