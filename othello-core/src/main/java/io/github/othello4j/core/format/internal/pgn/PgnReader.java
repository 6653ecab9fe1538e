package io.github.othello4j.core.format.internal.pgn;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.format.internal.record.Tags;
import io.github.othello4j.core.format.internal.text.TextInput;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Makes records of PGN's tags and moves. Move numbers are ignored, since writers disagree. */
final class PgnReader implements RecordSource {
  private static final List<String> ORDINARY_VARIANTS =
      List.of(
          "",
          "-",
          "?",
          "xot",
          "othello",
          "reversi",
          "standard",
          "normal",
          "8x8",
          "random",
          "from position");

  private final TextInput in;
  private final PgnScanner scanner;

  PgnReader(TextInput in) {
    this.in = in;
    scanner = new PgnScanner(in);
  }

  @Override
  public @Nullable RecordData next() throws IOException {
    PgnScanner.Parts parts = scanner.next();
    if (parts == null) {
      return null;
    }
    Tags tags = parts.tags();
    if (!ORDINARY_VARIANTS.contains(tags.get("VARIANT").toLowerCase(Locale.ROOT))) {
      throw FormatFault.unsupported(quote(tags.get("VARIANT")));
    }
    Position start = tags.get("FEN").isEmpty() ? Position.initial() : Fen.parse(tags.get("FEN"));
    Game game = Game.parse(start + ";" + parts.moves());
    Outcome outcome = ResultText.read(tags.get("RESULT"), game, in::warn);
    Labels labels =
        Labels.of(tags.get("BLACK"), tags.get("WHITE"), tags.get("EVENT"), tags.get("DATE"));
    return RecordData.of(
        game, labels, outcome.isKnown() ? outcome : ResultText.parse(parts.result(), game));
  }
}
