/** Black takes every disc. */
export const FINISHED = 'f5d6c5f4e3f6g5e6e7';

/** A tournament game, 33–31, that was a draw until White's h4 at move 58. */
export const GAME_A =
  'f5d6c3d3c4f4c5b3c2e3d2c6b4b5f2e6f3c1a3a4a5d1e2e1f6a6a7b6f1b2f7e7e8g4g5d7g6h5h6h7g3f8g8g1c7d8a1' +
  'a2c8a8b1b8b7h8g7h2h1h4g2h3';

/** Another, in which White's a2 at move 44 turns a win by 2 into a loss by 2. */
export const GAME_B =
  'f5f6e6d6c3f4c6e3d7c8f3d3g6e7g3g4c5f7h5h6g5c7c4h4c2f2e2h3d8e8f1b6b5a5g8f8b8b4a6d2b3a7c1a2a4a3g2' +
  'd1e1h1b1b7h7g1a8a1b2h8g7h2';

/** In the second, Black resigned. */
export const TWO_GAMES = `[Black "Zoë"]
[White "<b>Bo</b>"]
[Result "64-0"]
1. f5 d6 2. c5 f4 3. e3 f6 4. g5 e6 5. e7

[Black "Cy"]
[White "Di"]
[Result "0-1"]
1. f5 f6 2. e6
`;

/** One of the site's puzzles. A link names it by its number, so that must not change. */
export const PUZZLE = {
  number: 11,
  solution: ['a7', 'h2', 'b2'],
  score: 4,
  wrong: { move: 'g4', by: 14 },
};
