/** Text as all formats see it: its encoding, its lines, and what stands between records. */
@NullMarked
package io.github.othello4j.core.format.internal.text;

import org.jspecify.annotations.NullMarked;
