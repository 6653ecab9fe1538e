/** Options and arguments that several commands share. */
@NullMarked
package io.github.othello4j.cli.options;

import org.jspecify.annotations.NullMarked;
