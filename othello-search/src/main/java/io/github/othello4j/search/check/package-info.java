/** A check for the authors of evaluators. */
@NullMarked
package io.github.othello4j.search.check;

import org.jspecify.annotations.NullMarked;
