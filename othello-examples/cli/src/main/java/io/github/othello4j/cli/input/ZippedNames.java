package io.github.othello4j.cli.input;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * A zip archive's WTHOR name files in a temporary folder, since they may come after the games that
 * need them.
 */
final class ZippedNames implements Closeable {
  private static final List<String> EXTENSIONS = List.of(".JOU", ".TRN");

  private final Path folder;

  ZippedNames() throws IOException {
    folder = Files.createTempDirectory("othello-names");
  }

  static boolean isNameFile(Archive.Member member) {
    return EXTENSIONS.contains(extension(member));
  }

  Path folder() {
    return folder;
  }

  void unpack(Path zip) throws IOException {
    try (InputStream in = Files.newInputStream(zip)) {
      Archive archive = new Archive(in, zip.toString());
      for (Archive.Member member = archive.next(); member != null; member = archive.next()) {
        if (isNameFile(member)) {
          Path copy = folder.resolve("WTHOR" + extension(member));
          if (Files.exists(copy)) {
            throw new IOException(
                zip + " holds several " + extension(member) + " files: unpack it");
          }
          Files.copy(member.bytes(), copy);
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (String extension : EXTENSIONS) {
      Files.deleteIfExists(folder.resolve("WTHOR" + extension));
    }
    Files.deleteIfExists(folder);
  }

  private static String extension(Archive.Member member) {
    String name = member.name();
    return name.substring(Math.max(0, name.lastIndexOf('.'))).toUpperCase(Locale.ROOT);
  }
}
