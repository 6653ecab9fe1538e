package io.github.othello4j.cli.options;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.search.human.HumanModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin that names a model of human play. */
public final class ModelOption {
  /** For help texts: whose ratings those of the bundled model are. */
  public static final String FEDERATION = "the French Othello federation";

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Ratings by a model from 'fit-human', not those of " + FEDERATION + ".")
  private @Nullable Path file;

  /** Creates the option, not given. */
  public ModelOption() {}

  /** {@return whether the user gave it} */
  public boolean isGiven() {
    return file != null;
  }

  /** {@return the user's model, or else the bundled one} */
  public HumanModel load() {
    return file == null ? HumanModel.bundled() : load(file);
  }

  /**
   * {@return the model in a file} It fails with an {@link UncheckedIOException}.
   *
   * @param file as the user named it
   */
  public static HumanModel load(Path file) {
    try {
      return HumanModel.load(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * {@return what is wrong with a rating that the user asked for, if anything}
   *
   * @param model whose range it must be in
   * @param rating the user's
   * @param board where it is to apply
   */
  public static Optional<String> fault(HumanModel model, int rating, BoardShape board) {
    if (!board.equals(BoardShape.STANDARD)) {
      return Optional.of("a rating is for the ordinary game on 8x8, not for " + board);
    }
    return rating < model.minRating() || rating > model.maxRating()
        ? Optional.of(
            "a rating must be "
                + model.minRating()
                + " to "
                + model.maxRating()
                + ", not "
                + rating)
        : Optional.empty();
  }
}
