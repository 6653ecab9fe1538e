/** Writing files safely, as the library does. */
@NullMarked
package io.github.othello4j.core.io;

import org.jspecify.annotations.NullMarked;
