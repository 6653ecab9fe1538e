package io.github.othello4j.eval.internal.calibration;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.internal.io.BoardBytes;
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
 * The content of a calibration's file: the board, the maps, and the error model if there is one.
 * Version 1 is for ordinary rectangles, and gives their columns and rows in 32 bits each.
 *
 * @param maps one for each number of empty squares, from none to all
 * @param errors null if the evaluator predicts too little to prune by
 */
public record CalibrationFile(BoardShape shape, List<ValueMap> maps, @Nullable ErrorModel errors) {
  public static CalibrationFile decode(ByteBuffer in, int version) {
    BoardShape shape = version == 1 ? BoardShape.of(in.getInt(), in.getInt()) : BoardBytes.get(in);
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
        FileContainer.buffer(BoardBytes.SIZE + mapBytes + ErrorModel.ENCODED_BYTES);
    boolean rectangle =
        Math.min(shape.columns(), shape.rows()) >= 3
            && shape.equals(BoardShape.of(shape.columns(), shape.rows()));
    if (rectangle) {
      content.putInt(shape.columns()).putInt(shape.rows());
    } else {
      BoardBytes.put(shape, content);
    }
    maps.forEach(map -> map.encode(content));
    if (errors != null) {
      errors.encode(content);
    }
    FileContainer.CALIBRATION.write(content, rectangle ? 1 : 2, out);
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
