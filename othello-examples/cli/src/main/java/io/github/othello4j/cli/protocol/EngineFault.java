package io.github.othello4j.cli.protocol;

/** An outside engine misbehaved. The message goes on from its name, as in "exited with code 1". */
final class EngineFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  EngineFault(String fault) {
    super(fault);
  }

  EngineFault(String fault, Throwable cause) {
    super(fault, cause);
  }

  /** Makes text from the other end of a protocol fit for a one-line message. */
  static String quote(String text) {
    String shown = text.length() > 120 ? text.substring(0, 120) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cntrl}", " ").strip() + "'";
  }
}
