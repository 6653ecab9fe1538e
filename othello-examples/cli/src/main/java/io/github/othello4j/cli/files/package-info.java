/** Commands that read and write game files. */
@NullMarked
package io.github.othello4j.cli.files;

import org.jspecify.annotations.NullMarked;
