/** Commands that run the studies. */
@NullMarked
package io.github.othello4j.cli.studies;

import org.jspecify.annotations.NullMarked;
