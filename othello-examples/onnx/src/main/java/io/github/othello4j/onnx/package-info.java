/** A value and policy model in the ONNX format as an evaluator. */
@NullMarked
package io.github.othello4j.onnx;

import org.jspecify.annotations.NullMarked;
