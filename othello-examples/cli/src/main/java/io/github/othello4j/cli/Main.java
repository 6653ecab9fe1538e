package io.github.othello4j.cli;

import io.github.othello4j.cli.analysis.AnalyzeCommand;
import io.github.othello4j.cli.analysis.CheckCommand;
import io.github.othello4j.cli.analysis.EvaluatorsCommand;
import io.github.othello4j.cli.analysis.ExplainCommand;
import io.github.othello4j.cli.analysis.PerftCommand;
import io.github.othello4j.cli.analysis.PuzzlesCommand;
import io.github.othello4j.cli.analysis.SolveCommand;
import io.github.othello4j.cli.book.BookCommand;
import io.github.othello4j.cli.files.ConvertCommand;
import io.github.othello4j.cli.gui.GuiCommand;
import io.github.othello4j.cli.match.MatchCommand;
import io.github.othello4j.cli.options.DurationConverter;
import io.github.othello4j.cli.protocol.GtpCommand;
import io.github.othello4j.cli.protocol.NBoardCommand;
import io.github.othello4j.cli.review.ReviewCommand;
import io.github.othello4j.cli.studies.EvolveCommand;
import io.github.othello4j.cli.studies.StudyCommand;
import io.github.othello4j.cli.terminal.PlayCommand;
import io.github.othello4j.cli.training.FitHumanCommand;
import io.github.othello4j.cli.training.LearnCommand;
import io.github.othello4j.cli.training.SamplesCommand;
import io.github.othello4j.cli.training.SelfPlayCommand;
import io.github.othello4j.cli.training.TrainCommand;
import io.github.othello4j.cli.training.TuneCommand;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.ServiceConfigurationError;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/**
 * The {@code othello} command. Every subcommand inherits {@code --help}, may take a {@link
 * Duration} option, and reports an error by throwing: the message becomes one line on standard
 * error. Ctrl-C interrupts the subcommand's thread and waits for it to return.
 */
@Command(
    name = "othello",
    description = "An Othello engine.",
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%nExamples:%n",
    footer = {
      "  othello analyze f5d6c3",
      "  othello solve problems.obf --threads 2",
      "  othello analyze --help"
    })
public final class Main {
  /** Every subcommand, in the order that the help lists them. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          AnalyzeCommand.class,
          SolveCommand.class,
          PuzzlesCommand.class,
          PerftCommand.class,
          EvaluatorsCommand.class,
          PlayCommand.class,
          GuiCommand.class,
          ReviewCommand.class,
          CheckCommand.class,
          ExplainCommand.class,
          TuneCommand.class,
          BookCommand.class,
          ConvertCommand.class,
          MatchCommand.class,
          GtpCommand.class,
          NBoardCommand.class,
          SelfPlayCommand.class,
          SamplesCommand.class,
          TrainCommand.class,
          LearnCommand.class,
          FitHumanCommand.class,
          EvolveCommand.class,
          StudyCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  /**
   * Runs a command and exits: with 0 on success, 1 on failure and 2 on wrong usage.
   *
   * @param args the command line
   */
  public static void main(String[] args) {
    VectorModule.load();
    System.exit(InterruptOnShutdown.interrupting(() -> run(args)));
  }

  /**
   * {@return the exit code of a command, run on this thread with the standard streams}
   *
   * @param args the command line
   */
  public static int run(String... args) {
    PrintStream standardOutput = System.out;
    System.setOut(new PrintStream(new CheckedOutput(standardOutput)));
    try {
      return execute(args);
    } finally {
      System.setOut(standardOutput);
    }
  }

  private static int execute(String[] args) {
    CommandLine line = new CommandLine(new Main());
    line.getCommandSpec().versionProvider(new VersionProvider());
    for (Class<?> command : commandsFor(args)) {
      line.addSubcommand(command);
    }
    ErrorHandler errors = new ErrorHandler();
    line.registerConverter(Duration.class, new DurationConverter())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setExecutionStrategy(Main::runAndFlush)
        .setParameterExceptionHandler(errors)
        .setExecutionExceptionHandler(errors);
    try {
      return line.execute(args.length == 0 ? new String[] {"--help"} : args);
    } catch (OutOfMemoryError | LinkageError | ServiceConfigurationError error) {
      return errors.report(error, line);
    } finally {
      line.getErr().flush();
    }
  }

  /** Sends a failure to print the help or the version to the error handler, like any other. */
  private static int runAndFlush(ParseResult parsed) {
    CommandLine line = parsed.commandSpec().commandLine();
    if (wantsJson(parsed)) {
      // What a user's player or evaluator prints must not land among the objects.
      line.setOut(line.getOut());
      System.setOut(System.err);
    }
    try {
      int exitCode = new RunLast().execute(parsed);
      parsed.asCommandLineList().forEach(command -> command.getOut().flush());
      return exitCode;
    } catch (UncheckedIOException e) {
      throw new ExecutionException(line, e.toString(), e);
    }
  }

  private static boolean wantsJson(ParseResult parsed) {
    return parsed.hasMatchedOption("--json")
        || (parsed.hasSubcommand() && wantsJson(parsed.subcommand()));
  }

  /** The named command alone if there is one, since reflecting on them all slows start-up. */
  private static List<Class<?>> commandsFor(String[] args) {
    for (Class<?> command : COMMANDS) {
      if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }
}
