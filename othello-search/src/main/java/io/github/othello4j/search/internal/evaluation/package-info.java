/** The search's scale of values, and its checked access to an evaluator. Not API. */
@NullMarked
package io.github.othello4j.search.internal.evaluation;

import org.jspecify.annotations.NullMarked;
