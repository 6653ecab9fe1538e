/** The library as functions that JavaScript calls, compiled to WebAssembly by TeaVM. */
@NullMarked
package io.github.othello4j.web;

import org.jspecify.annotations.NullMarked;
