/** Options, parsing and output that several commands share. */
@NullMarked
package io.github.othello4j.cli.support;

import org.jspecify.annotations.NullMarked;
