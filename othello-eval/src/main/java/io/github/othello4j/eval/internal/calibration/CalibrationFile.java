package io.github.othello4j.eval.internal.calibration;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of a calibration's file: the columns and rows (32 bits each), the maps, and the error
 * model if there is one.
 *
 * @param maps one for each number of empty squares, from none to all
 * @param errors null if the evaluator predicts too little to prune by
 */
public record CalibrationFile(BoardShape shape, List<ValueMap> maps, @Nullable ErrorModel errors) {
  public static CalibrationFile decode(ByteBuffer in, int version) {
    BoardShape shape = BoardShape.of(in.getInt(), in.getInt());
    int squares = Long.bitCount(shape.squares());
    List<ValueMap> maps = new ArrayList<>();
    while (maps.size() <= squares) {
      maps.add(ValueMap.decode(in));
    }
    return new CalibrationFile(
        shape, maps, in.hasRemaining() ? ErrorModel.decode(squares, in) : null);
  }

  public static CalibrationFile read(InputStream in) throws IOException {
    return FileContainer.CALIBRATION.read(in, FileContainer.STREAM, CalibrationFile::decode);
  }

  public void write(OutputStream out) throws IOException {
    int mapBytes = maps.stream().mapToInt(ValueMap::encodedBytes).sum();
    ByteBuffer content =
        FileContainer.buffer(2 * Integer.BYTES + mapBytes + ErrorModel.ENCODED_BYTES);
    content.putInt(shape.columns()).putInt(shape.rows());
    maps.forEach(map -> map.encode(content));
    if (errors != null) {
      errors.encode(content);
    }
    FileContainer.CALIBRATION.write(content, out);
  }

  public byte[] toBytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      write(bytes);
    } catch (IOException e) {
      throw new AssertionError("writing to memory failed", e);
    }
    return bytes.toByteArray();
  }
}
