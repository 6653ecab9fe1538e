/** Both ends of GTP and of the NBoard protocol: being an engine, and running one. */
@NullMarked
package io.github.othello4j.cli.protocol;

import org.jspecify.annotations.NullMarked;
