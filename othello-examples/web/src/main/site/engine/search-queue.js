/** @import { Reply, Request } from './messages.js' */
/** @import { Listener, Numbers, Searches } from './teavm.js' */

/**
 * Runs searches one after another in a worker. A busy worker reads no messages, and shared memory
 * needs headers that a plain file server does not send. So cancelling a running search ends the
 * worker, and another starts from the bytes kept here.
 */
export class SearchQueue {
  /** @type {Request} */
  #start;
  #closed = new AbortController();
  #worker;

  /** @type {Promise<unknown>} Settles when the worker is free. */
  #tail = Promise.resolve();

  /**
   * @param {ArrayBuffer} code
   * @param {ArrayBuffer} network
   */
  constructor(code, network) {
    this.#start = { method: 'start', code, network };
    this.#worker = this.#spawn();
  }

  /** Resolves when the worker has loaded the network. */
  async ready() {
    await this.#worker;
  }

  /**
   * @template {keyof Searches} Method
   * @param {Method} method
   * @param {string} game
   * @param {Numbers} options
   * @param {AbortSignal} [cancellation]
   * @param {Listener} [listener]
   * @returns {Promise<ReturnType<Searches[Method]>>}
   */
  run(method, game, options, cancellation, listener) {
    const signal = AbortSignal.any([this.#closed.signal, ...(cancellation ? [cancellation] : [])]);
    const turn = this.#tail.then(async () => {
      signal.throwIfAborted();
      // A worker that could not start, as when the device was offline, is tried again.
      this.#worker = this.#worker.catch(() => this.#spawn());
      const worker = await this.#worker;
      signal.throwIfAborted();
      try {
        return await abortable(ask(worker, { method, game, options }, listener), signal);
      } finally {
        if (signal.aborted && !this.#closed.signal.aborted) {
          worker.terminate();
          this.#worker = this.#spawn();
          this.#worker.catch(() => {}); // The next search deals with it.
        }
      }
    });
    this.#tail = turn.catch(() => {});
    return /** @type {Promise<ReturnType<Searches[Method]>>} */ (abortable(turn, signal));
  }

  close() {
    this.#closed.abort(new DOMException('the engine is closed', 'InvalidStateError'));
    this.#worker.then(
      (worker) => worker.terminate(),
      () => {}, // One that failed to start has ended already.
    );
  }

  async #spawn() {
    const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    try {
      await ask(worker, this.#start);
      return worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }
}

/**
 * @param {Worker} worker one that is free
 * @param {Request} request
 * @param {Listener} [listener]
 */
function ask(worker, request, listener) {
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) =>
      reject(new DOMException(message ?? 'the worker could not start', 'OperationError'));
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ('progress' in data) {
        listener?.(data.progress);
      } else if ('error' in data) {
        reject(new Error(data.error));
      } else {
        resolve(data.result);
      }
    };
    worker.postMessage(request);
  });
}

/**
 * Settles as a promise does, or rejects as soon as a signal aborts.
 *
 * @param {Promise<unknown>} promise
 * @param {AbortSignal} signal
 */
function abortable(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    signal.throwIfAborted();
  });
}
