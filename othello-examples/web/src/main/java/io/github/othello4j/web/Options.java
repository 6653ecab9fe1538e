package io.github.othello4j.web;

import io.github.othello4j.search.Limits;
import java.time.Duration;
import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A JavaScript object of numbers, whose ranges the library checks. */
abstract class Options implements JSObject {
  @JSIndexer
  abstract double get(String name);

  final boolean has(String name) {
    return JSObjects.hasProperty(this, name);
  }

  final Limits limits() {
    Limits limits = Limits.none().withAtLeastOnePly();
    if (has("depth")) {
      limits = limits.withDepth((int) get("depth"));
    }
    if (has("nodes")) {
      limits = limits.withNodes((long) get("nodes"));
    }
    if (has("time")) {
      limits = limits.withTime(Duration.ofMillis((long) get("time")));
    }
    return has("solveFrom") ? limits.withSolveFrom((int) get("solveFrom")) : limits;
  }
}
