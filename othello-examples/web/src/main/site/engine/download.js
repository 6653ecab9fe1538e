/** A download fails when nothing has arrived for this many milliseconds. */
const PATIENCE = 20_000;

/**
 * Fetches a file of this folder. Those named `.bin` are gzipped, and are unpacked.
 *
 * @param {string} name
 * @param {(loaded: number, total: number) => void} [onProgress] counts the bytes as they are sent
 * @throws {DOMException} named `NetworkError`
 */
export async function download(name, onProgress) {
  const url = new URL(name, import.meta.url);
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), PATIENCE);
  let timer = watch();
  let fault = 'could not be fetched';
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok) {
      fault += `: status ${response.status}`;
      throw new Error(fault);
    }
    fault = 'is damaged or was cut short';
    const total = Number(response.headers.get('Content-Length'));
    let loaded = 0;
    const counter = new TransformStream({
      transform(chunk, output) {
        clearTimeout(timer);
        timer = watch();
        loaded += chunk.length;
        // Apart from the stream, so that what the listener throws is not taken for damage.
        queueMicrotask(() => onProgress?.(loaded, total));
        output.enqueue(chunk);
      },
    });
    const sent = response.body?.pipeThrough(counter);
    const bytes = name.endsWith('.bin') ? sent?.pipeThrough(new DecompressionStream('gzip')) : sent;
    return await new Response(bytes).arrayBuffer();
  } catch {
    const reason = stalled.signal.aborted ? 'stopped arriving' : fault;
    throw new DOMException(`${url} ${reason}`, 'NetworkError');
  } finally {
    clearTimeout(timer);
  }
}
