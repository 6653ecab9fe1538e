package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.CommandRun;
import java.io.PrintWriter;
import java.io.StringWriter;
import picocli.CommandLine;

/** Runs a study whose sizes a test has lowered. */
final class StudyRun {
  private StudyRun() {}

  static CommandRun of(Study study, String... options) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        new CommandLine(study)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(options);
    return new CommandRun(exitCode, out.toString(), err.toString());
  }
}
