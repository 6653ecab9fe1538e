package io.github.othello4j.core.format.internal.plain;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.internal.notation.CellLexer;
import org.jspecify.annotations.Nullable;

/** One game a line, as {@link Game#transcript} gives it. It is read as {@link PlainText}. */
public final class Transcript extends Format implements Format.Writable {
  public Transcript() {
    super("transcript", "txt", Detail.BARE_GAME);
  }

  @Override
  public @Nullable Claim claim(Preview text) {
    return PlainText.claim(text, false);
  }

  /** A game with no moves needs its board, or it would be a blank line. */
  @Override
  public String write(RecordData record) {
    String transcript = record.game().transcript();
    return transcript.isEmpty() ? record.game().start() + ";" : transcript;
  }

  /** Reads a field that holds nothing but a transcript, perhaps with a score, or a line of OBF. */
  public static RecordData parse(String field) {
    String text = Lines.unwrap(field);
    boolean board = CellLexer.beginsWithBoard(text);
    text = board ? Lines.beforeComment(text) : text;
    int semicolon = text.indexOf(';');
    if (board && semicolon >= 0 && Obf.hasScores(text.substring(semicolon))) {
      Position position = Position.parse(text.substring(0, semicolon));
      return RecordData.of(Obf.parse(position, text.substring(semicolon)).game());
    }
    int lastWord = text.lastIndexOf(' ') + 1;
    String score = text.substring(lastWord);
    boolean scored =
        lastWord > 0 && ResultText.isResult(score) && !ResultText.beginsWithTime(score);
    Game game = Game.parse(scored ? text.substring(0, lastWord) : text);
    if (game.equals(Game.initial()) && !board) {
      throw new FormatFault(quote(text) + " holds no move");
    }
    return RecordData.of(game).with(scored ? ResultText.parse(score, game) : Outcome.UNKNOWN);
  }
}
