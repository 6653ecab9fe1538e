/** Reads games for every command: the library's formats, and also archives and JSON. */
@NullMarked
package io.github.othello4j.cli.input;

import org.jspecify.annotations.NullMarked;
