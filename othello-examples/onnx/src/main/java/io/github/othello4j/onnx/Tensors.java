package io.github.othello4j.onnx;

import static java.util.stream.Collectors.joining;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import ai.onnxruntime.ValueInfo;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The names and shapes of a model's tensors. */
final class Tensors {
  static final String BOARD = "board";
  static final String VALUE = "value";
  static final String POLICY = "policy";
  static final int SQUARES = 64;
  static final int BOARD_FLOATS = 2 * SQUARES;

  /** The size of a dimension that the model leaves open. */
  private static final int ANY = -1;

  /** Positions in the trial run: a count that is no other dimension's. */
  private static final int TRIAL = 3;

  private Tensors() {}

  /** Runs a model on the positions from the start of a buffer to its limit. */
  static OrtSession.Result run(OrtSession model, FloatBuffer boards) throws OrtException {
    long[] shape = {boards.limit() / BOARD_FLOATS, 2, 8, 8};
    try (OnnxTensor input =
        OnnxTensor.createTensor(OrtEnvironment.getEnvironment(), boards, shape)) {
      return model.run(Map.of(BOARD, input));
    }
  }

  /**
   * Refuses a model of another shape. Outputs are seen in a run, since files may leave them open.
   */
  static void check(OrtSession model) throws OrtException {
    Map<String, ValueInfo> inputs = new LinkedHashMap<>();
    for (NodeInfo input : model.getInputInfo().values()) {
      inputs.put(input.getName(), input.getInfo());
    }
    if (inputs.size() != 1 || !has(inputs, BOARD, ANY, 2, 8, 8)) {
      throw new OrtException(
          "its one input must be board float[N, 2, 8, 8], with N left open, but it takes "
              + describe(inputs));
    }
    Map<String, ValueInfo> outputs = new LinkedHashMap<>();
    try (OrtSession.Result result = run(model, FloatBuffer.allocate(TRIAL * BOARD_FLOATS))) {
      result.forEach(output -> outputs.put(output.getKey(), output.getValue().getInfo()));
    }
    boolean value = has(outputs, VALUE, TRIAL) || has(outputs, VALUE, TRIAL, 1);
    if (!value || !has(outputs, POLICY, TRIAL, SQUARES)) {
      throw new OrtException(
          "its outputs must be value float[N] or [N, 1] and policy float[N, 64], but for N = "
              + TRIAL
              + " it gives "
              + describe(outputs));
    }
  }

  private static boolean has(Map<String, ValueInfo> tensors, String name, long... shape) {
    return tensors.get(name) instanceof TensorInfo info
        && info.type == OnnxJavaType.FLOAT
        && Arrays.equals(info.getShape(), shape);
  }

  private static String describe(Map<String, ValueInfo> tensors) {
    return tensors.entrySet().stream()
        .map(tensor -> tensor.getKey() + " " + describe(tensor.getValue()))
        .collect(joining(" and "));
  }

  private static String describe(ValueInfo value) {
    if (!(value instanceof TensorInfo info)) {
      return "(not a tensor)";
    }
    List<String> sizes =
        Arrays.stream(info.getShape()).mapToObj(size -> size == ANY ? "N" : "" + size).toList();
    return info.type.toString().toLowerCase(Locale.ROOT) + sizes;
  }
}
