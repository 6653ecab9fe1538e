/**
 * A game or a position in any text that the library reads: moves such as `f5d6c3`, a board, GGF,
 * PGN or SGF. The empty text is the start. A board is its cells and the side to move, as in
 * `<cells> X;c2b2`. `#` is a cell that is not on it, and `<cells> X anti` is anti-Othello.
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
  /** 64 cells from a1, b1 to h8: `X` black, `O` white, `-` empty, `#` a hole or off the board. */
  cells: string;
  /** Whether fewer discs win. Scores and margins are then higher with fewer discs. */
  anti: boolean;
  /** The side to move. */
  side: Side;
  /** `pass` alone when a pass is forced, and none when the game is over. */
  legalMoves: Move[];
  over: boolean;
  /** The number of black discs. */
  black: number;
  /** The number of white discs. */
  white: number;
  /** Black's lead if the game ended here, with the empty squares going to the side with more discs. */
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

/** A game with what its text says about it. */
export interface GameRecord {
  transcript: GameText;
  /** The players' names. */
  black?: string;
  white?: string;
  /** As stated, so also after a resignation; or else by the board, if the game is over. */
  winner?: Side | 'draw';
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
  /** Whether it is proven to turn a win into a draw or a loss, or a draw into a loss. */
  changesOutcome: boolean;
}

export interface Review {
  /** An entry for each of the game's moves. */
  moves: ReviewedMove[];
  totalLoss: Record<Side, number>;
  /** The index of the last move that changed the outcome, if the review is exact from there on. */
  decidingMove?: number;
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
  /** Instead of a level: plays ordinary 8×8 as people of this rating do. See `Engine.ratings`. */
  rating?: number;
  /**
   * With a rating, or a level up to 25, the same seed and position give the same move. The default
   * is random.
   */
  seed?: number;
  /** Has a level or a rating play from the opening book while it can. It knows only ordinary 8×8. */
  book?: boolean;
}

export interface ReviewOptions extends Limits {
  /** Told of each move as it is done, in order. */
  onMove?: (move: ReviewedMove) => void;
}

/** What one side's moves say of its player's rating, on the French federation's scale. */
export interface RatingEstimate {
  /** How many moves were judged: those where the player had a choice. */
  moves: number;
  /** Absent, like its interval, if there were too few. */
  rating?: number;
  /** The ends of the 95% interval. */
  low?: number;
  high?: number;
}

/** An endgame on 8×8. At each turn of the side to move, one move wins and every other loses. */
export interface Puzzle {
  /** From 1. A number always stands for the same puzzle. */
  number: number;
  /** The position to solve. */
  game: GameText;
  /** The winning moves with the best replies between them, passes included, to the last choice. */
  solution: Move[];
  /** By how many discs the side to move wins. */
  score: number;
  /** The French federation's rating at which half of the players are predicted to solve it. */
  difficulty: number;
}

/** At most one of `date`, `number` and `difficulty`. With none, the date is the user's today. */
export interface PuzzleOptions {
  /** Such as `2027-01-31`. Everyone gets the same puzzle for a date. */
  date?: string;
  number?: number;
  /** Gives a puzzle within 100 points of this, or else the nearest. */
  difficulty?: number;
  /** Which of those. Counting up goes through them all. The default is random. */
  seed?: number;
}

/**
 * Searches take turns in one worker, while the rules answer at once. Bad input rejects the promise
 * with the library's message. After `close` the error is named `InvalidStateError`. If a download
 * fails or stalls it is `NetworkError`, and if the worker fails, `OperationError`; the next search
 * tries again.
 *
 * Every board can be searched. 8×8, anti-Othello on 8×8 and 6×6 each have a network, which is
 * fetched for the first search that needs it. Any other board has the heuristic, which its first
 * search calibrates. No `time` limit covers either.
 */
export interface Engine {
  /** Every level, with a band such as `moderate`. */
  readonly levels: { level: number; band: string }[];
  /** The ratings at which it can play. They are the French federation's; say so beside one. */
  readonly ratings: { min: number; max: number };
  /** Reads a game, and gives each of its positions. */
  game(game: GameText): Promise<Game>;
  /** Reads a text of any number of games. */
  records(text: string): Promise<GameRecord[]>;
  /** The game after one more move. */
  play(game: GameText, move: Move): Promise<Game>;
  legalMoves(game: GameText): Promise<Move[]>;
  /** The best move, or that of a level or a rating. A finished game is refused. */
  search(game: GameText, options?: SearchOptions): Promise<SearchResult>;
  /** A score for every legal move, best first. */
  hints(game: GameText, limits?: Limits): Promise<ScoredMove[]>;
  /** What each move lost against the best. The limits are for each move. */
  review(game: GameText, options?: ReviewOptions): Promise<Review>;
  /** Rates a player by all of one side's moves in a game of ordinary 8×8. */
  rate(game: GameText, side: Side, options?: Pick<Limits, 'signal'>): Promise<RatingEstimate>;
  /** The puzzle of a day, or another. The first call fetches them all; none needs a network. */
  puzzle(options?: PuzzleOptions): Promise<Puzzle>;
  /**
   * A move's exact score, with the best play after it to the end: what is wrong with a move in a
   * puzzle. It answers at once, like the rules, and so refuses more than 14 empty squares.
   */
  refute(game: GameText, move: Move): Promise<ScoredMove>;
  /** Ends the worker. Unfinished and later searches reject. */
  close(): void;
}

export interface EngineOptions {
  /** Told how many bytes of a network or the book have arrived. The total is 0 if unknown. */
  onProgress?: (loaded: number, total: number) => void;
  /** Leaves the 8×8 network, too, until a search needs it. The rules are then ready sooner. */
  lazy?: boolean;
}

/**
 * Downloads the engine from the folder `engine` beside this module, and starts it. In a browser
 * that is too old it rejects with a `DOMException` named `NotSupportedError`.
 */
export function createEngine(options?: EngineOptions): Promise<Engine>;
