/** Games and boards in text without tags or columns: transcripts, OBF, and whatever is pasted. */
@NullMarked
package io.github.othello4j.core.format.internal.plain;

import org.jspecify.annotations.NullMarked;
