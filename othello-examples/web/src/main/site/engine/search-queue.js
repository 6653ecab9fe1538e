/** @import { EngineOptions } from '../othello.js' */
/** @import { Search } from './messages.js' */
/** @import { Listener } from './teavm.js' */
import { download } from './download.js';
import { SearchWorker } from './search-worker.js';

/**
 * Runs searches one after another in a worker. A busy worker reads no messages, and shared memory
 * needs headers that a plain file server does not send. So cancelling a running search ends the
 * worker, and another starts from the bytes kept here.
 */
export class SearchQueue {
  #code;
  #onProgress;
  #closed = new AbortController();

  /** @type {Map<string, Promise<ArrayBuffer>>} The networks and the book, by name. */
  #files = new Map();

  /** @type {SearchWorker | undefined} */
  #worker;

  /** @type {Promise<unknown>} Settles when the worker is free. */
  #tail = Promise.resolve();

  /**
   * @param {Promise<ArrayBuffer>} code
   * @param {EngineOptions['onProgress']} onProgress
   */
  constructor(code, onProgress) {
    this.#code = code;
    this.#onProgress = onProgress;
  }

  /**
   * Takes a turn once the files have arrived, so that a download holds up no other search.
   *
   * @param {string[]} names the files that the worker must have
   * @param {Search} [search] what it then does
   * @param {AbortSignal} [cancellation]
   * @param {Listener} [listener]
   */
  async run(names, search, cancellation, listener) {
    const signal = AbortSignal.any([this.#closed.signal, ...(cancellation ? [cancellation] : [])]);
    signal.throwIfAborted();
    const arrived = Promise.all([this.#code, ...names.map((name) => this.#file(name))]);
    const [code, ...files] = await abortable(arrived, signal);
    const turn = this.#tail.then(async () => {
      signal.throwIfAborted();
      const worker = this.#worker?.ended === false ? this.#worker : new SearchWorker(code);
      this.#worker = worker;
      const end = () => worker.end();
      signal.addEventListener('abort', end);
      try {
        await worker.started;
        for (const [index, name] of names.entries()) {
          await worker.load(name, files[index]);
        }
        return search && (await worker.ask(search, listener));
      } finally {
        signal.removeEventListener('abort', end);
      }
    });
    this.#tail = turn.catch(() => {});
    return abortable(turn, signal);
  }

  close() {
    this.#closed.abort(new DOMException('the engine is closed', 'InvalidStateError'));
    this.#worker?.end();
  }

  /** @param {string} name fetched once, or again after a failure */
  #file(name) {
    const file = this.#files.get(name) ?? download(name, this.#onProgress);
    this.#files.set(name, file);
    file.catch(() => this.#files.delete(name));
    return file;
  }
}

/**
 * Settles as a promise does, or rejects as soon as a signal aborts.
 *
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
function abortable(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    signal.throwIfAborted();
  });
}
