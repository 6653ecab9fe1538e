/** Neural networks that serve as evaluators, and can be saved and loaded. */
@NullMarked
package io.github.othello4j.eval.network;

import org.jspecify.annotations.NullMarked;
