module modular {
  requires io.github.othello4j.search;

  provides io.github.othello4j.eval.EvaluatorProvider with
      modular.Sevens;
}
