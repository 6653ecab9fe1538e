// What the page's thread and the worker post to each other.
import type { ReviewedMove } from '../othello.js';
import type { Numbers, Searches } from './teavm.js';

export type Search = { method: keyof Searches; game: string; options: Numbers };

export type Request =
  | { method: 'start'; code: ArrayBuffer }
  | { method: 'load'; name: string; file: ArrayBuffer }
  | Search;

/** Each request gets one result or one error, after any progress. */
export type Reply = { progress: ReviewedMove } | { result: unknown } | { error: string };
