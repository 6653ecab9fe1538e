/** The parts of a calibration, and their file. Not API. */
@NullMarked
package io.github.othello4j.eval.internal.calibration;

import org.jspecify.annotations.NullMarked;
