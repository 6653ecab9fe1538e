/** How fast game files are read. */
@NullMarked
package io.github.othello4j.benchmarks.files;

import org.jspecify.annotations.NullMarked;
