/** Self-play on Apache Spark. */
@NullMarked
package io.github.othello4j.spark;

import org.jspecify.annotations.NullMarked;
