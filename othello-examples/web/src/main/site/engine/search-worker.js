/** @import { Reply, Request } from './messages.js' */
/** @import { Listener } from './teavm.js' */

/** A worker has failed if it has not started after this many milliseconds. */
const PATIENCE = 20_000;

/** One worker with the library in it. It takes one request at a time. */
export class SearchWorker {
  /** Set once it has failed or been ended. */
  ended = false;

  #worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });

  /** @type {Set<string>} */
  #loaded = new Set();

  /** @type {(error: DOMException) => void} Rejects the open request. */
  #reject = () => {};

  /** @param {ArrayBuffer} code */
  constructor(code) {
    this.#worker.onerror = ({ message }) => this.end(message ?? 'the worker could not start');
    const timer = setTimeout(() => this.end('the worker did not start in time'), PATIENCE);
    this.started = this.ask({ method: 'start', code });
    this.started.catch(() => this.end()).finally(() => clearTimeout(timer));
  }

  /**
   * Hands over a network or the book, unless the worker has it.
   *
   * @param {string} name
   * @param {ArrayBuffer} file
   */
  async load(name, file) {
    if (!this.#loaded.has(name)) {
      await this.ask({ method: 'load', name, file });
      this.#loaded.add(name);
    }
  }

  /**
   * @param {Request} request
   * @param {Listener} [listener]
   */
  ask(request, listener) {
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if ('progress' in data) {
          listener?.(data.progress);
        } else if ('error' in data) {
          reject(new Error(data.error));
        } else {
          resolve(data.result);
        }
      };
      this.#worker.postMessage(request);
      if (this.ended) {
        this.end();
      }
    });
  }

  end(reason = 'the worker was ended') {
    this.ended = true;
    this.#worker.terminate();
    this.#reject(new DOMException(reason, 'OperationError'));
  }
}
