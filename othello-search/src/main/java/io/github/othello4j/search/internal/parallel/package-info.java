/** Helper threads, and the Young Brothers Wait search that uses them. Not API. */
@NullMarked
package io.github.othello4j.search.internal.parallel;

import org.jspecify.annotations.NullMarked;
