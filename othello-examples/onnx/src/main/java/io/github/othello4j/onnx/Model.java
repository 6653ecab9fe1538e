package io.github.othello4j.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.file.Path;

/** A native session and the options that must outlive it, freed when their last user is done. */
final class Model {
  /** Refuses a model by throwing. */
  interface Check {
    void accept(OrtSession session) throws OrtException;
  }

  final OrtSession session;
  final OrtSession.SessionOptions options;
  private int users = 1;

  private Model(OrtSession session, OrtSession.SessionOptions options) {
    this.session = session;
    this.options = options;
  }

  /** The caller is its first user. */
  static Model open(Path file, Check check) throws IOException {
    OrtEnvironment environment = OrtEnvironment.getEnvironment();
    OrtSession.SessionOptions options = new OrtSession.SessionOptions();
    try {
      // The search decides how many threads there are, and each runs the model for itself.
      options.setIntraOpNumThreads(1);
      return new Model(
          checked(environment.createSession(file.toString(), options), check), options);
    } catch (OrtException | RuntimeException e) {
      options.close();
      throw new IOException("cannot use the model " + file + ": " + e.getMessage(), e);
    }
  }

  private static OrtSession checked(OrtSession session, Check check) throws OrtException {
    try {
      check.accept(session);
      return session;
    } catch (Throwable e) {
      session.close();
      throw e;
    }
  }

  /** Adds a user. Returns false if the model has been freed. */
  synchronized boolean retain() {
    if (users == 0) {
      return false;
    }
    users++;
    return true;
  }

  synchronized void release() throws OrtException {
    if (--users == 0) {
      try (options) {
        session.close();
      }
    }
  }
}
