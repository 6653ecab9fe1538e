package io.github.othello4j.onnx;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;

/**
 * The evaluator {@code onnx}: the model that the property {@code othello.onnx.model} names. Its
 * evaluators share one native session for as long as the file is unchanged.
 */
public final class OnnxProvider implements EvaluatorProvider {
  static final String PROPERTY = "othello.onnx.model";

  private record Version(Path file, FileTime modified, long size) {}

  /** Static, since each lookup makes a new provider. */
  private static final Map<Version, Model> MODELS = new HashMap<>();

  /** For ServiceLoader. */
  public OnnxProvider() {}

  @Override
  public String name() {
    return "onnx";
  }

  @Override
  public String description() {
    return "The ONNX model in -D" + PROPERTY + "=FILE";
  }

  @Override
  public Evaluator create() {
    String file = System.getProperty(PROPERTY);
    if (file == null) {
      throw new IllegalStateException(
          "name the model with the Java option -D" + PROPERTY + "=FILE");
    }
    try {
      return new OnnxEvaluator(shared(Path.of(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private static synchronized Model shared(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException("cannot use the model " + file + ": no such file");
    }
    Version version =
        new Version(file.toRealPath(), Files.getLastModifiedTime(file), Files.size(file));
    Model model = MODELS.get(version);
    if (model == null || !model.retain()) {
      model = Model.open(file, Tensors::check);
      MODELS.put(version, model);
    }
    return model;
  }
}
