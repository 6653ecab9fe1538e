/** The Smart Game Format. */
@NullMarked
package io.github.othello4j.core.format.internal.sgf;

import org.jspecify.annotations.NullMarked;
