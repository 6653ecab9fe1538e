// TeaVM's loader, which the build adds as teavm.js, and the exports of Exports.java.
import type {
  Engine,
  Game,
  GameRecord,
  RatingEstimate,
  Review,
  ReviewedMove,
  ScoredMove,
  SearchResult,
} from '../othello.js';

export type Numbers = Record<string, number>;
export type Listener = (move: ReviewedMove) => void;

export interface Searches {
  search(game: string, options: Numbers): SearchResult;
  hints(game: string, options: Numbers): ScoredMove[];
  review(game: string, options: Numbers, listener: Listener): Review;
  rate(game: string, options: Numbers): RatingEstimate;
}

export interface Exports extends Searches {
  levels(): Engine['levels'];
  ratings(): Engine['ratings'];
  refute(game: string, move: string): ScoredMove;
  game(game: string): Game;
  play(game: string, move: string): Game;
  records(text: string): GameRecord[];
  files(game: string, options: Numbers): string[];
  load(name: string, file: Int8Array): void;
}

export function load(code: ArrayBuffer): Promise<{ exports: Exports }>;
