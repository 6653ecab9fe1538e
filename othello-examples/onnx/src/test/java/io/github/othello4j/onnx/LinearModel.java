package io.github.othello4j.onnx;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;

/**
 * Writes an ONNX model whose outputs are linear in its input. The numbers are those of the fields
 * in onnx.proto. Tests change its names and sizes to make a wrong one.
 */
final class LinearModel {
  private static final int FLOAT = 1;

  String input = "board";
  String policy = "policy";
  int batch = -1;
  int planes = 2;
  int values = 1;
  int moves = 64;

  /**
   * The value is the sum of the mover's square indices, less the count of the opponent's discs. A
   * square's logit is 1,000 plus its index, for each of the mover's discs.
   */
  Path write(Path file) throws IOException {
    Message graph =
        new Message()
            .add(1, new Message().add(1, input).add(2, "flat").add(4, "Flatten"))
            .add(2, "linear")
            .add(11, tensor(input, batch, planes, 8, 8));
    addOutput(graph, "value", values, (cell, column) -> cell < 64 ? cell : -1);
    addOutput(graph, policy, moves, (cell, square) -> cell < 64 ? 1000 + square : 0);
    Message model = new Message().add(1, 8).add(7, graph).add(8, new Message().add(2, 13));
    return Files.write(file, model.bytes().toByteArray());
  }

  private void addOutput(Message graph, String name, int width, IntBinaryOperator weight) {
    Message matrix =
        new Message().add(1, planes * 64).add(1, width).add(2, FLOAT).add(8, "w" + name);
    UnknownFieldSet.Field.Builder floats = UnknownFieldSet.Field.newBuilder();
    for (int i = 0; i < planes * 64 * width; i++) {
      floats.addFixed32(Float.floatToIntBits((float) weight.applyAsInt(i / width, i % width)));
    }
    graph
        .add(1, new Message().add(1, "flat").add(1, "w" + name).add(2, name).add(4, "MatMul"))
        .add(5, matrix.add(4, floats))
        .add(12, tensor(name, batch, width));
  }

  private static Message tensor(String name, int... sizes) {
    Message shape = new Message();
    for (int size : sizes) {
      shape.add(1, size < 0 ? new Message().add(2, "N") : new Message().add(1, size));
    }
    Message type = new Message().add(1, new Message().add(1, FLOAT).add(2, shape));
    return new Message().add(1, name).add(2, type);
  }

  private static final class Message {
    private final UnknownFieldSet.Builder fields = UnknownFieldSet.newBuilder();

    Message add(int field, int number) {
      return add(field, UnknownFieldSet.Field.newBuilder().addVarint(number));
    }

    Message add(int field, String text) {
      return add(
          field,
          UnknownFieldSet.Field.newBuilder().addLengthDelimited(ByteString.copyFromUtf8(text)));
    }

    Message add(int field, Message inner) {
      return add(field, UnknownFieldSet.Field.newBuilder().addLengthDelimited(inner.bytes()));
    }

    Message add(int field, UnknownFieldSet.Field.Builder value) {
      fields.mergeField(field, value.build());
      return this;
    }

    ByteString bytes() {
      return fields.build().toByteString();
    }
  }
}
