/** The arithmetic and the file format of dense networks. */
@NullMarked
package io.github.othello4j.eval.internal.dense;

import org.jspecify.annotations.NullMarked;
