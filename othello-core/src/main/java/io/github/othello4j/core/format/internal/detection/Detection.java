package io.github.othello4j.core.format.internal.detection;

import static io.github.othello4j.core.internal.Messages.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.NumberLines;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.TextDecoding;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.format.internal.text.Warnings;
import io.github.othello4j.core.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file's format, and its records.
 *
 * @param text what the records are read from; null for a binary format
 */
public record Detection(Format format, RecordSource records, @Nullable TextInput text) {
  /** How many of a file's first bytes the formats are shown. */
  private static final int HEAD = 4096;

  /**
   * Opens a file's bytes.
   *
   * @param formats all of them. The first reads an empty file, and the earlier wins a tie.
   * @param charset the user's choice, if any
   */
  public static Detection ofBytes(
      List<Format> formats, InputStream in, @Nullable Charset charset, Warnings warnings)
      throws IOException {
    PushbackInputStream bytes = new PushbackInputStream(in, HEAD);
    byte[] head = Backports.readNBytes(bytes, HEAD);
    bytes.unread(head);
    Charset declared = null;
    for (Format format : formats) {
      RecordSource records = format.openBinary(head, bytes, charset, warnings);
      if (records != null) {
        return new Detection(format, records, null);
      }
      if (charset == null && declared == null) {
        declared = format.declaredCharset(head, warnings);
      }
    }
    Reader chars =
        charset == null
            ? TextDecoding.reader(head, bytes, declared == null ? UTF_8 : declared, warnings)
            : new InputStreamReader(bytes, charset);
    return ofText(formats, new TextInput(chars, warnings));
  }

  /** Opens a text. The first line that any format claims decides; those above it are a title. */
  public static Detection ofText(List<Format> formats, TextInput in) throws IOException {
    String title = null;
    String numbers = null;
    while (!in.atEnd()) {
      Preview preview = new Preview(in);
      while (preview.advance()) {
        Detection detected = ofLine(formats, preview, in);
        if (detected != null) {
          return detected;
        }
        String line = preview.line().text();
        title = title == null && !Lines.isBlankOrComment(line) ? line : title;
        numbers = numbers == null && NumberLines.isShortList(line) ? line : numbers;
      }
      preview.skipLines(preview.index());
    }
    if (numbers != null) {
      throw NumberLines.unexplained(numbers);
    }
    if (title != null) {
      List<String> names = formats.stream().map(Format::name).collect(Backports.toList());
      throw new FormatFault(
          "no game was found in any of the formats " + names + "; the text begins " + quote(title),
          FormatFault.Kind.UNRECOGNISED);
    }
    return new Detection(formats.get(0), () -> null, in);
  }

  private static @Nullable Detection ofLine(List<Format> formats, Preview preview, TextInput in)
      throws IOException {
    if (Lines.isBlank(preview.rawLine())) {
      return null;
    }
    Format chosen = formats.get(0);
    Format.Claim best = null;
    for (Format format : formats) {
      Format.Claim claim = format.claim(preview);
      if (claim != null && (best == null || claim.evidence().compareTo(best.evidence()) < 0)) {
        chosen = format;
        best = claim;
      }
    }
    // A header such as "#,moves", or a board with a hole on a1, begins as a comment does.
    if (best == null
        || (preview.isComment() && best.evidence().compareTo(Format.Evidence.HEADER) > 0)) {
      return null;
    }
    preview.skipLines(best.firstLine());
    return new Detection(chosen, best.reader().apply(in), in);
  }
}
