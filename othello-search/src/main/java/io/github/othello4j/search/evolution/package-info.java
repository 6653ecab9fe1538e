/** Breeds dense networks by round robins, selection and mutation, without gradients. */
@NullMarked
package io.github.othello4j.search.evolution;

import org.jspecify.annotations.NullMarked;
