/**
 * The lockless transposition table and each thread's cache. Their memory is pooled, and stamped for
 * each use instead of being cleared. Not API.
 */
@NullMarked
package io.github.othello4j.search.internal.table;

import org.jspecify.annotations.NullMarked;
