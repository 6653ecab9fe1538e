package io.github.othello4j.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("games"), "old");
    AtomicFiles.Content failing =
        out -> {
          out.write(new byte[200_000]);
          throw new IOException("disk full");
        };
    assertThatThrownBy(() -> AtomicFiles.write(file, failing)).hasMessage("disk full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("games");
  }

  @Test
  void aLinkIsFollowedAndPermissionsAreKept() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "not POSIX");
    Path file = Files.writeString(folder.resolve("games"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    AtomicFiles.write(link, out -> out.write('x'));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("x");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aMissingFolderAndAFolderAsTargetAreNamed() {
    assertThatThrownBy(() -> AtomicFiles.write(folder.resolve("no/games"), out -> {}))
        .hasMessageContaining("its folder does not exist");
    assertThatThrownBy(() -> AtomicFiles.write(folder, out -> {}))
        .hasMessageContaining("not a regular file");
  }
}
