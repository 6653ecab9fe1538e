/** Tables with one game a row. */
@NullMarked
package io.github.othello4j.core.format.internal.csv;

import org.jspecify.annotations.NullMarked;
