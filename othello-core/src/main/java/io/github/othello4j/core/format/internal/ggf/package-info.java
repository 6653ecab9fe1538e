/** The Generic Game Format of servers and of the NBoard protocol. */
@NullMarked
package io.github.othello4j.core.format.internal.ggf;

import org.jspecify.annotations.NullMarked;
