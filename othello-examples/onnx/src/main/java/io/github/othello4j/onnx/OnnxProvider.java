package io.github.othello4j.onnx;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** The evaluator {@code onnx}: the model that the property {@code othello.onnx.model} names. */
public final class OnnxProvider implements EvaluatorProvider {
  static final String PROPERTY = "othello.onnx.model";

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
      return OnnxEvaluator.load(Path.of(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }
}
