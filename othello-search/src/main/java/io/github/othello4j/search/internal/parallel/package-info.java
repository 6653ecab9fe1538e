/**
 * Helper threads, and the Young Brothers Wait search that uses them. On the principal variation the
 * helpers scout ahead, and the owner finds their results in the table. Not API.
 */
@NullMarked
package io.github.othello4j.search.internal.parallel;

import org.jspecify.annotations.NullMarked;
