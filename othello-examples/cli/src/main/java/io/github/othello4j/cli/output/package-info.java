/** What commands print and write: JSON, progress, charts, game logs and error messages. */
@NullMarked
package io.github.othello4j.cli.output;

import org.jspecify.annotations.NullMarked;
