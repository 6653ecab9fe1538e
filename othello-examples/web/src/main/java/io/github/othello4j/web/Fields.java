package io.github.othello4j.web;

import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** A plain JavaScript object, which a worker can post as it is. */
abstract class Fields implements JSObject {
  static Fields create() {
    return JSObjects.create();
  }

  @JSIndexer
  abstract void set(String name, JSObject value);

  final Fields with(String name, JSObject value) {
    set(name, value);
    return this;
  }

  final Fields with(String name, String value) {
    return with(name, JSString.valueOf(value));
  }

  final Fields with(String name, double value) {
    return with(name, JSNumber.valueOf(value));
  }

  final Fields with(String name, boolean value) {
    return with(name, JSBoolean.valueOf(value));
  }
}
