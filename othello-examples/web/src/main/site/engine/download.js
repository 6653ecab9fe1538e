/** @param {URL} url */
export async function download(url) {
  return (await get(url)).arrayBuffer();
}

/**
 * @param {URL} url
 * @param {(loaded: number, total: number) => void} [onProgress] counts compressed bytes
 */
export async function downloadGzip(url, onProgress) {
  const response = await get(url);
  const total = Number(response.headers.get('Content-Length'));
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      loaded += chunk.length;
      // Apart from the stream, so that what the listener throws is not taken for damage.
      queueMicrotask(() => onProgress?.(loaded, total));
      output.enqueue(chunk);
    },
  });
  const unpacked = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return new Response(unpacked).arrayBuffer().catch((cause) => {
    throw new Error(`${url} is damaged or was cut short`, { cause });
  });
}

/** @param {URL} url */
async function get(url) {
  const response = await fetch(url).catch((cause) => {
    throw new Error(`${url} could not be fetched`, { cause });
  });
  if (!response.ok) {
    throw new Error(`${url} could not be fetched: status ${response.status}`);
  }
  return response;
}
