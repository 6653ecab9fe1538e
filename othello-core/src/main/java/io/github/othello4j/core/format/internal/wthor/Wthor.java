package io.github.othello4j.core.format.internal.wthor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.text.Warnings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The French federation's database. It is read but not written. */
public final class Wthor extends Format {
  public Wthor() {
    super("wthor", "wtb", Detail.LABELLED_GAME);
  }

  @Override
  public @Nullable RecordSource openBinary(
      byte[] head, InputStream in, @Nullable Charset charset, Warnings warnings)
      throws IOException {
    return WthorNames.beginsWithHeader(head)
        ? new WthorReader(in, charset == null ? ISO_8859_1 : charset, warnings)
        : null;
  }
}
