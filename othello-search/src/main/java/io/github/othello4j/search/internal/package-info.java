/** What every algorithm takes and gives: the request, the workspace and the outcome. Not API. */
@NullMarked
package io.github.othello4j.search.internal;

import org.jspecify.annotations.NullMarked;
