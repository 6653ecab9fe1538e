package io.github.othello4j.core.format.internal.sgf;

import static io.github.othello4j.core.internal.Messages.quote;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.text.Markup;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.Warnings;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Smart Game Format: {@code (;GM[2];B[f5];W[d6])}. It is read but not written. */
public final class Sgf extends Format {
  /** GGF begins with (; too. The first tag that only one of them has decides; group 1 is SGF's. */
  private static final Pattern TELLING_TAG =
      Pattern.compile(
          "(?i)((?:GM|FF|SZ)\\[[0-9]|;\\s*+[BW]\\[)|GM\\[(?:othello|reversi)|BO\\[[0-9]");

  private static final Pattern TREE_BEGINS_LINE =
      Pattern.compile("(?:^|[\\r\\n])[ \\t]*+\\(\\s*+;");
  private static final Pattern CHARSET = Pattern.compile("[^A-Z]CA\\[([^\\]]{1,40})\\]");

  public Sgf() {
    super("sgf", "sgf", Detail.LABELLED_GAME);
  }

  @Override
  public @Nullable Claim claim(Preview text) {
    if (text.isComment() || !Markup.hasTree(text.stripped())) {
      return null;
    }
    Matcher tag = TELLING_TAG.matcher(text.rawOnward());
    return tag.find() && tag.group(1) != null
        ? new Claim(Evidence.OWN_SYNTAX, text.index(), SgfReader::new)
        : null;
  }

  /** Returns the charset that the first game names in its CA property. */
  @Override
  public @Nullable Charset declaredCharset(byte[] head, Warnings warnings) {
    String text = new String(head, ISO_8859_1);
    Matcher tree = TREE_BEGINS_LINE.matcher(text);
    // A byte order mark overrules CA, which an editor leaves as it was.
    if (text.startsWith("\u00ef\u00bb\u00bf") || !tree.find() || text.indexOf('[') < tree.start()) {
      return null;
    }
    Matcher declared = CHARSET.matcher(text);
    try {
      return declared.find(tree.end() - 1) ? Charset.forName(declared.group(1).trim()) : null;
    } catch (IllegalArgumentException e) {
      warnings.add("CA names the unknown charset " + quote(declared.group(1)));
      return null;
    }
  }
}
