/** What every search algorithm shares: values, budgets, requests and findings. Not API. */
@NullMarked
package io.github.othello4j.search.internal;

import org.jspecify.annotations.NullMarked;
