/** What a search remembers of positions, and the memory that it borrows. Not API. */
@NullMarked
package io.github.othello4j.search.internal.table;

import org.jspecify.annotations.NullMarked;
