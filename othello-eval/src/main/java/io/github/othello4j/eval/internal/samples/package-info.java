/** Training data: the shard format, and reading it and game records alike. Not API. */
@NullMarked
package io.github.othello4j.eval.internal.samples;

import org.jspecify.annotations.NullMarked;
