package io.github.othello4j.search.internal.endgame;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.contract.Known;
import io.github.othello4j.search.internal.table.EntryKind;
import io.github.othello4j.search.internal.table.TableAccessor;
import io.github.othello4j.search.internal.table.TranspositionTable;
import org.junit.jupiter.api.Test;

class KeptProofTest {
  @Test
  void aSelectiveResultInTheTableIsNoProof() {
    Position p = Known.FFO_40;
    try (TranspositionTable table = new TranspositionTable(1 << 12, () -> false)) {
      for (Selectivity pass : Selectivity.values()) {
        int draft = pass.draft(p.emptyCount());
        new TableAccessor(table)
            .store(p.mover(), p.opponent(), EntryKind.ENDGAME, draft, 37, 39, 38, 8);

        assertThat(EndgameSolver.isSolvedIn(table, p)).isEqualTo(pass == Selectivity.EXACT);
      }
    }
  }

  /** A proof has a greater draft than any midgame entry, so only its age can make it give way. */
  @Test
  void anOldProofGivesWayToASessionsLaterSearches() {
    Position endgame = Known.FIVE_PASSES.positions().get(46);
    Engine engine = Engine.builder().evaluator(Known.HEURISTIC).memoryMegabytes(1).build();
    try (SearchSession session = engine.newSession()) {
      session.search(endgame, Limits.nodes(1_000_000));
      session.search(Known.MIDGAME, Limits.depth(1));
      assertThat(session.search(endgame, Limits.depth(1)).score().isExact()).isTrue();

      session.search(Known.MIDGAME, Limits.nodes(500_000));

      assertThat(session.search(endgame, Limits.depth(1)).score().isExact()).isFalse();
    }
  }
}
