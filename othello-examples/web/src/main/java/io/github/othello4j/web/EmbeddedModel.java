package io.github.othello4j.web;

import org.teavm.classlib.ResourceSupplier;
import org.teavm.classlib.ResourceSupplierContext;

/**
 * Has TeaVM embed the model of human play in the module. Unlike a network it is small, and the
 * first move of the default level needs it.
 */
@SuppressWarnings("deprecation") // Its successor, ResourcesPolicy, needs one more dependency.
public final class EmbeddedModel implements ResourceSupplier {
  /** For TeaVM's compiler, which finds this class as a service. */
  public EmbeddedModel() {}

  @Override
  public String[] supplyResources(ResourceSupplierContext context) {
    return new String[] {"io/github/othello4j/search/human/bundled.human"};
  }
}
