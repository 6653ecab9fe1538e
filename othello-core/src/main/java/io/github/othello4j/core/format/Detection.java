package io.github.othello4j.core.format;

import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses a text's format from its first record, and moves past any title above it. */
final class Detection {
  private static final Pattern TREE = Pattern.compile("\\(\\s*+;|\\($|(?i:\\b(?:gm|ff|bo)\\[)");
  private static final Pattern GGF_ONLY =
      Pattern.compile("(?i)GM\\[(?:othello|reversi)|BO\\[[0-9]");
  private static final Pattern SGF_ONLY = Pattern.compile("(?i)(?:GM|FF|SZ)\\[[0-9]|;\\s*+[BW]\\[");
  private static final Pattern FIRST_TURN =
      Pattern.compile("(?i)1\\.\\s*+[a-h][1-8](?:[\\s,]++[a-h][1-8])?");
  private static final Pattern LATER_TURN =
      Pattern.compile("(?i)(?:[3-9]|[1-9][0-9])\\.\\s*+[a-h][1-8].*");

  private Detection() {}

  static RecordSource source(TextInput in) throws IOException {
    String title = null;
    while (in.peek() != TextInput.END) {
      String head = in.ahead(TextInput.LOOK_AHEAD);
      if (head.substring(0, Math.min(head.length(), TextDecoding.HEAD)).indexOf(0) >= 0) {
        throw new GameFormatException(
            "this is neither text nor WTHOR; unpack it if it is an archive");
      }
      List<String> lines = head.lines().toList();
      // The last lines of a full look-ahead lack what follows them, and are seen again.
      int whole =
          head.length() < TextInput.LOOK_AHEAD ? lines.size() : Math.max(1, lines.size() / 2);
      for (int i = 0; i < whole; i++) {
        in.beginRecord();
        String line = lines.get(i).replace('\u00a0', ' ');
        RecordSource source = recognise(in, line, lines.subList(i + 1, lines.size()));
        if (source != null) {
          return source;
        }
        title = title == null && !Lines.isBlankOrComment(line.strip()) ? line : title;
        in.readLine();
      }
    }
    if (title != null) {
      throw new GameFormatException(
          "no game was found in any of the formats %s; the text begins %s"
              .formatted(GameFormat.all(), Messages.quote(title.strip())));
    }
    return new Transcripts(in);
  }

  /** Returns null for a line that holds no record. */
  private static @Nullable RecordSource recognise(TextInput in, String raw, List<String> below)
      throws IOException {
    String line = raw.strip();
    if (Lines.isBlank(line)) {
      return null;
    }
    String next = below.stream().filter(text -> !Lines.isBlank(text)).findFirst().orElse("");
    Optional<CsvLayout> headed =
        Lines.mayBeRecord(line) ? Optional.empty() : CsvLayout.withHeader(raw, next);
    if (headed.isPresent()) {
      in.skipLine();
      return new Csv(in, headed.get());
    }
    if (Lines.isBlankOrComment(line)) {
      return null;
    }
    if (PgnScanner.TAG_START.matcher(line).lookingAt() || line.endsWith("\"]")) {
      return new Pgn(in);
    }
    if (!Lines.isTitle(line) && TREE.matcher(line).find()) {
      return isSgf(in.ahead(TextInput.LOOK_AHEAD)) ? new Sgf(in) : new Ggf(in);
    }
    String bare = Lines.unwrap(line);
    if (Lines.startsWithBoard(bare) && !Lines.isTitle(line)) {
      return isProblem(bare) && (next.isEmpty() || isProblem(next) || bare.contains(":"))
          ? new Obf(in)
          : new Transcripts(in);
    }
    Optional<CsvLayout> table = CsvLayout.withoutHeader(raw);
    if (table.isPresent()) {
      return new Csv(in, table.get());
    }
    return Lines.isTitle(line) ? null : untagged(in, line, next.strip());
  }

  private static RecordSource untagged(TextInput in, String line, String next) {
    String digits = Triples.withoutSeparators(line);
    if (digits.chars().filter(Character::isDigit).count() > 0.9 * digits.length()) {
      if (Triples.beginsWithOpening(digits) || digits.length() <= 3) {
        return new Triples(in);
      }
      if (digits.length() < 32) {
        throw new GameFormatException(
            Messages.quote(line)
                + " has numbers, but no column of moves, c x y triples or 64-digit board");
      }
      return digits.chars().filter(c -> c > '2').count() > 4 ? new Triples(in) : new Digits(in);
    }
    // "1. f5 d6" begins one game over many lines; "1. f5d6c3" begins a numbered list of games.
    boolean wrapped =
        line.startsWith("1.")
            && (LATER_TURN.matcher(next).matches()
                || (FIRST_TURN.matcher(line).matches() && next.startsWith("2.")));
    return wrapped ? new Pgn(in) : new Transcripts(in);
  }

  private static boolean isProblem(String line) {
    return Obf.isProblem(Lines.unwrap(line));
  }

  /** Both begin with (; so the first tag that only one of them has decides. */
  private static boolean isSgf(String head) {
    Matcher sgf = SGF_ONLY.matcher(head);
    Matcher ggf = GGF_ONLY.matcher(head);
    return sgf.find() && (!ggf.find() || sgf.start() < ggf.start());
  }
}
