package io.github.othello4j.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An evaluator's named numbers, each with a value and a range. Immutable.
 *
 * <pre>{@code
 * Parameters defaults = Parameters.none().declare("corner", 8, 0, 50).declare("power", 1, 0.1, 2);
 * Evaluator other = mine.withParameters(mine.parameters().with("corner", 30));
 * }</pre>
 *
 * <p>Names match in any letter case. A file holds lines such as {@code corner = 30}, in UTF-8, and
 * comments from {@code #} on.
 */
public final class Parameters {
  private static final Parameters NONE = new Parameters(new LinkedHashMap<>(), new double[0]);

  private record Declaration(int index, String name, double min, double max) {}

  /** By the name in lower case. */
  private final Map<String, Declaration> declarations;

  private final double[] values;

  private Parameters(Map<String, Declaration> declarations, double[] values) {
    this.declarations = declarations;
    this.values = values;
  }

  /** {@return no parameters, to {@linkplain #declare declare} some on} */
  public static Parameters none() {
    return NONE;
  }

  /**
   * {@return these parameters and one more}
   *
   * @param name a letter, then letters, digits, {@code .}, {@code -} and {@code _}
   * @param value its default
   * @param min the least value allowed
   * @param max the greatest; if it equals the least, tuning leaves the parameter alone
   * @throws IllegalArgumentException if the name is malformed or taken, the range is not finite, or
   *     the value is outside it
   */
  public Parameters declare(String name, double value, double min, double max) {
    if (!isName(name)) {
      throw new IllegalArgumentException(
          "a parameter's name is a letter, then letters, digits and . - _, not '" + name + "'");
    }
    if (!(min <= max && Double.isFinite(max - min))) {
      throw new IllegalArgumentException(name + " needs a finite range, not " + min + " to " + max);
    }
    Map<String, Declaration> more = new LinkedHashMap<>(declarations);
    if (more.put(key(name), new Declaration(values.length, name, min, max)) != null) {
      throw new IllegalArgumentException("the parameter " + name + " is declared twice");
    }
    return new Parameters(more, Arrays.copyOf(values, values.length + 1)).with(name, value);
  }

  private static boolean isName(String text) {
    boolean valid = !text.isEmpty() && Character.isLetter(text.charAt(0));
    for (int i = 1; valid && i < text.length(); i++) {
      valid = Character.isLetterOrDigit(text.charAt(i)) || ".-_".indexOf(text.charAt(i)) >= 0;
    }
    return valid;
  }

  /** {@return the names, in the order of their declaration} */
  public List<String> names() {
    return declarations.values().stream().map(Declaration::name).collect(Backports.toList());
  }

  /**
   * {@return a parameter's value} Read it once, when the evaluator is made.
   *
   * @param name one of {@link #names()}
   * @throws IllegalArgumentException if it is not; the message lists them
   */
  public double get(String name) {
    return values[declaration(name).index()];
  }

  /**
   * {@return the least value that a parameter may have}
   *
   * @param name as for {@link #get}
   */
  public double min(String name) {
    return declaration(name).min();
  }

  /**
   * {@return the greatest value that a parameter may have}
   *
   * @param name as for {@link #get}
   */
  public double max(String name) {
    return declaration(name).max();
  }

  /**
   * {@return these parameters with one value changed}
   *
   * @param name one of {@link #names()}
   * @param value within its range
   * @throws IllegalArgumentException if either is not; the message says what is allowed
   */
  public Parameters with(String name, double value) {
    Declaration declared = declaration(name);
    if (!(value >= declared.min() && value <= declared.max())) {
      throw new IllegalArgumentException(
          declared.name()
              + " must be "
              + ParameterFile.plain(declared.min())
              + " to "
              + ParameterFile.plain(declared.max())
              + ", not "
              + ParameterFile.plain(value));
    }
    double[] changed = values.clone();
    changed[declared.index()] = value + 0.0; // Not -0.0, which would be unequal to 0.
    return new Parameters(declarations, changed);
  }

  /**
   * {@return these parameters with the values in a file} Those that it leaves out stay.
   *
   * @param file of at most a megabyte
   * @throws IOException if it cannot be read or holds no value; or, with the line's number, for a
   *     name that is unknown or repeated, or a value that is malformed or out of range
   */
  public Parameters withValuesFrom(Path file) throws IOException {
    try (InputStream in = FileContainer.bytesOf(file, "a file of parameters")) {
      return ParameterFile.read(in, file.toString(), this);
    }
  }

  /**
   * {@return these parameters with the values in a stream, such as a resource}
   *
   * @param in it is read to its end and left open
   * @throws IOException as for {@link #withValuesFrom(Path)}
   */
  public Parameters withValuesFrom(InputStream in) throws IOException {
    return ParameterFile.read(in, FileContainer.STREAM, this);
  }

  /**
   * Saves the values as text, exactly.
   *
   * @param file it is created, or replaced in one step
   * @throws IOException if it cannot be written
   */
  public void save(Path file) throws IOException {
    AtomicFiles.write(file, out -> out.write((joined(" = ", "\n") + "\n").getBytes(UTF_8)));
  }

  private Declaration declaration(String name) {
    Declaration declared = declarations.get(key(name));
    if (declared == null) {
      String known = values.length == 0 ? "there are none" : "known: " + String.join(", ", names());
      throw new IllegalArgumentException("no parameter is named '" + name + "'; " + known);
    }
    return declared;
  }

  static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private String joined(String equals, String separator) {
    return declarations.values().stream()
        .map(each -> each.name() + equals + ParameterFile.plain(values[each.index()]))
        .collect(Collectors.joining(separator));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Parameters that
        && declarations.equals(that.declarations)
        && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return 31 * declarations.hashCode() + Arrays.hashCode(values);
  }

  /** {@return the values as the command's options, such as {@code corner=30,power=0.5}} */
  @Override
  public String toString() {
    return joined("=", ",");
  }
}
