/** Finds a file's encoding and format. It knows no format by name. */
@NullMarked
package io.github.othello4j.core.format.internal.detection;

import org.jspecify.annotations.NullMarked;
