package io.github.othello4j.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.github.othello4j.core.Position;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finds a provider that is compiled here, and so is on no path of this JVM. */
class ProvidersTest {
  private static final String SERVICE = "META-INF/services/" + EvaluatorProvider.class.getName();
  private static final String PROVIDER =
      """
      package plug;
      import io.github.othello4j.core.Position;
      import io.github.othello4j.eval.*;
      public class Nines implements EvaluatorProvider {
        public String name() { return "nines"; }
        public Evaluator create() { return position -> 9; }
        public static void main(String[] args) {
          System.out.print(Evaluators.load("nines").evaluate(Position.initial()));
        }
      }
      """;
  private static final String MODULE =
      """
      module plug {
        requires io.github.othello4j.eval;
        provides io.github.othello4j.eval.EvaluatorProvider with plug.Nines;
      }
      """;

  @TempDir static Path plugIn;
  @TempDir Path folder;

  @BeforeAll
  static void compilePlugIn(@TempDir Path sources) throws IOException {
    Path provider = Files.writeString(sources.resolve("Nines.java"), PROVIDER);
    Path module = Files.writeString(sources.resolve("module-info.java"), MODULE);
    String[] arguments = {
      "-proc:none", "-p", library(), "-d", plugIn.toString(), provider.toString(), module.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
  }

  @Test
  void aProviderIsFoundOnTheModulePath() throws Exception {
    assertThat(java("-p", library() + File.pathSeparator + plugIn, "-m", "plug/plug.Nines"))
        .isEqualTo("9.0");
  }

  @Test
  void aProviderIsFoundOnTheClassPath() throws Exception {
    list("plug.Nines");
    String path = String.join(File.pathSeparator, library(), plugIn.toString(), folder.toString());
    assertThat(java("-cp", path, "plug.Nines")).isEqualTo("9.0");
  }

  @Test
  void aChildLoadersProviderIsFoundThroughThatLoaderAlone() throws Exception {
    try (URLClassLoader child = loaderListing("plug.Nines")) {
      assertThat(valueOf(Evaluators.load(" NINES ", child))).isEqualTo(9);
      assertThat(valueOf(withContextLoader(child, () -> Evaluators.load("nines")))).isEqualTo(9);
      assertThatIllegalArgumentException().isThrownBy(() -> Evaluators.load("nines"));
    }
  }

  @Test
  void thirtyTwoThreadsFindItAtOnce() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(32);
    CyclicBarrier together = new CyclicBarrier(32);
    try (URLClassLoader child = loaderListing("plug.Nines")) {
      Callable<Double> lookUp =
          () -> {
            together.await();
            return valueOf(Evaluators.load("nines", child));
          };
      for (Future<Double> value : threads.invokeAll(Collections.nCopies(32, lookUp))) {
        assertThat(value.get()).isEqualTo(9);
      }
    } finally {
      threads.shutdownNow();
    }
  }

  /**
   * As in a web server: a pool thread's context loader sees neither the library nor the plug-in.
   */
  @Test
  void aCommonPoolThreadFindsProvidersBesideTheLibrary() throws Exception {
    list("plug.Nines");
    List<URL> urls = new ArrayList<>(List.of(plugIn.toUri().toURL(), folder.toUri().toURL()));
    for (String entry : library().split(File.pathSeparator, -1)) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    try (URLClassLoader application =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      var load = application.loadClass(Evaluators.class.getName()).getMethod("load", String.class);
      // Not join(), which may run the task on this thread.
      CompletableFuture<Object> found = new CompletableFuture<>();
      ForkJoinPool.commonPool()
          .execute(
              () -> {
                try {
                  found.complete(load.invoke(null, "nines"));
                } catch (ReflectiveOperationException e) {
                  found.completeExceptionally(e);
                }
              });
      assertThat(found.get().getClass().getName()).startsWith("plug.Nines");
    }
  }

  @Test
  void theBuiltInOnesNeedNoServiceFile() throws Exception {
    assertThat(Evaluators.class.getClassLoader().getResource(SERVICE)).isNull();
    for (EvaluatorProvider provider : Evaluators.providers()) {
      assertThat(valueOf(withContextLoader(null, () -> Evaluators.load(provider.name()))))
          .isFinite();
    }
    assertThat(Evaluators.providers())
        .map(EvaluatorProvider::name)
        .containsAll(HeuristicsTest.names());
  }

  @Test
  void anUnknownNameListsTheKnownOnes() throws IOException {
    try (URLClassLoader child = loaderListing("plug.Nines")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Evaluators.load("tens", child))
          .withMessageContainingAll("\"tens\"", "heuristic", "nines");
    }
  }

  @Test
  void aBrokenProviderHidesNoOtherAndIsNamed() throws IOException {
    Files.write(folder.resolve("Garbled.class"), new byte[16]);
    try (URLClassLoader child = loaderListing("Garbled", "plug.Missing", "plug.Nines")) {
      assertThat(valueOf(Evaluators.load("nines", child))).isEqualTo(9);
      assertThat(Evaluators.load("heuristic", child).name()).isEqualTo("heuristic");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Evaluators.load("missing", child))
          .withMessageContaining("plug.Missing");
      assertThatThrownBy(() -> Evaluators.providers(child))
          .isInstanceOf(ServiceConfigurationError.class);
    }
  }

  @Test
  void listingCreatesNothingAndAFailureToCreateNamesTheEvaluator() throws IOException {
    try (URLClassLoader child = loaderListing(Failing.class.getName())) {
      assertThat(Evaluators.providers(child)).last().isInstanceOf(Failing.class);
      assertThatThrownBy(() -> Evaluators.load("nines", child))
          .isInstanceOf(EvaluatorException.class)
          .hasMessageContainingAll("nines", "no weights");
    }
  }

  @Test
  void twoProvidersOfOneNameAreBothNamed() throws IOException {
    try (URLClassLoader child = loaderListing("plug.Nines", Failing.class.getName())) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Evaluators.load("nines", child))
          .withMessageContainingAll("plug.Nines", "Failing");
    }
  }

  @Test
  void upperCaseNamesAreFoundInTurkish() {
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR"));
      assertThat(Evaluators.load("HEURISTIC").name()).isEqualTo("heuristic");
    } finally {
      Locale.setDefault(before);
    }
  }

  /** A provider that can be listed but not used. */
  public static final class Failing implements EvaluatorProvider {
    @Override
    public String name() {
      return "Nines";
    }

    @Override
    public Evaluator create() {
      throw new IllegalStateException("no weights");
    }
  }

  private static double valueOf(Evaluator evaluator) {
    return evaluator.evaluate(Position.initial());
  }

  private void list(String... providers) throws IOException {
    Files.createDirectories(folder.resolve(SERVICE).getParent());
    Files.write(folder.resolve(SERVICE), List.of(providers));
  }

  private URLClassLoader loaderListing(String... providers) throws IOException {
    list(providers);
    return new URLClassLoader(
        new URL[] {plugIn.toUri().toURL(), folder.toUri().toURL()},
        ProvidersTest.class.getClassLoader());
  }

  private static <T> T withContextLoader(ClassLoader loader, Callable<T> work) throws Exception {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try {
      Thread.currentThread().setContextClassLoader(loader);
      return work.call();
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  /** This module, the core, and the logging API if they use it. */
  private static String library() {
    Pattern wanted =
        Pattern.compile(
            "(othello-(core|eval).target.classes|(othello-core|slf4j-api)-[^/\\\\]*\\.jar)$");
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(wanted.asPredicate())
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static String java(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isZero();
    return output;
  }
}
