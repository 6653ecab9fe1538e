/**
 * A game or a position in any text that the library reads: moves such as `f5d6c3`, a board, GGF,
 * PGN or SGF. The empty text is the start.
 */
export type GameText = string;

/** A square in lower case, such as `f5`, or `pass`. */
export type Move = string;

export type Side = 'black' | 'white';

export interface Position {
  /** The game up to here. */
  transcript: GameText;
  /** The last opening with a name that the game went through, such as `Tiger`, or empty. */
  opening: string;
  /** 64 cells from a1, b1 to h8: `X` black, `O` white, `-` empty, `#` off a smaller board. */
  cells: string;
  /** The side to move. */
  side: Side;
  /** `pass` alone when a pass is forced, and none when the game is over. */
  legalMoves: Move[];
  over: boolean;
  /** The number of black discs. */
  black: number;
  /** The number of white discs. */
  white: number;
  /** Black's lead if the game ended here, with the empty squares going to the winner. */
  margin: number;
}

export interface Game {
  /** Passes are included. */
  moves: Move[];
  /** The start, and the position after each move. */
  positions: Position[];
  /** The last of them. */
  position: Position;
}

export interface ScoredMove {
  move: Move;
  /** The final margin in discs for the side that moves. */
  score: number;
  /** A lower bound is a proven win by at least the score, and an upper bound a proven loss. */
  kind: 'estimate' | 'exact' | 'lower-bound' | 'upper-bound';
  /** The best play, starting with the move. */
  line: Move[];
}

export interface SearchResult extends ScoredMove {
  depth: number;
  nodes: number;
  /** In milliseconds. */
  time: number;
}

export interface ReviewedMove {
  side: Side;
  played: ScoredMove;
  best: ScoredMove;
  /** In discs; never negative. */
  loss: number;
}

export interface Review {
  /** An entry for each of the game's moves. */
  moves: ReviewedMove[];
  totalLoss: Record<Side, number>;
}

/**
 * Whole numbers, except for the time. The first limit reached ends a search, though not before one
 * ply is complete. With none, the depth is 8.
 */
export interface Limits {
  depth?: number;
  nodes?: number;
  /** In milliseconds. A `search` on time builds on the earlier ones, as in one game. */
  time?: number;
  /** With at most this many empty squares the game is solved, whatever the depth. */
  solveFrom?: number;
  /** Cancels the call, whose promise then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface SearchOptions extends Limits {
  /**
   * Plays at a strength from 1 to 30, which brings its own limits. The score, line and statistics
   * are then those of a separate look at depth 4.
   */
  level?: number;
  /** With a level up to 25, the same seed and position give the same move. The default is random. */
  seed?: number;
}

export interface ReviewOptions extends Limits {
  /** Told of each move as it is done, in order. */
  onMove?: (move: ReviewedMove) => void;
}

/**
 * Searches take turns in one worker, while the rules answer at once. Bad input rejects the promise
 * with the library's message. After `close` the error is named `InvalidStateError`, and if the
 * worker fails, `OperationError`. Only the 8×8 board can be searched, unless it is solved.
 */
export interface Engine {
  /** Every level, with a band such as `moderate`. */
  readonly levels: { level: number; band: string }[];
  /** Reads a game, and gives each of its positions. */
  game(game: GameText): Promise<Game>;
  /** The game after one more move. */
  play(game: GameText, move: Move): Promise<Game>;
  legalMoves(game: GameText): Promise<Move[]>;
  /** The best move, or a level's. A finished game is refused. */
  search(game: GameText, options?: SearchOptions): Promise<SearchResult>;
  /** A score for every legal move, best first. */
  hints(game: GameText, limits?: Limits): Promise<ScoredMove[]>;
  /** What each move lost against the best. The limits are for each move. */
  review(game: GameText, options?: ReviewOptions): Promise<Review>;
  /** Ends the worker. Unfinished and later searches reject. */
  close(): void;
}

export interface EngineOptions {
  /** Told how many bytes of the network have arrived. The total is 0 if the server gives none. */
  onProgress?: (loaded: number, total: number) => void;
}

/**
 * Downloads the engine from the folder `engine` beside this module, and starts it. In a browser
 * that is too old it rejects with a `DOMException` named `NotSupportedError`.
 */
export function createEngine(options?: EngineOptions): Promise<Engine>;
