/** @import { Reply, Request } from './messages.js' */
/** @import { Exports } from './teavm.js' */
import { load } from './teavm.js';

/** @type {Exports} */
let library;

/** @param {Reply} message */
function reply(message) {
  postMessage(message);
}

/** @param {Request} request */
async function answer(request) {
  if (request.method === 'start') {
    library = (await load(request.code)).exports;
    return undefined;
  }
  if (request.method === 'load') {
    return library.load(request.name, new Int8Array(request.file));
  }
  const { method, game, options } = request;
  return library[method](game, options, (progress) => reply({ progress }));
}

addEventListener('message', ({ data }) => {
  answer(data).then(
    (result) => reply({ result }),
    (error) => reply({ error: error.message }),
  );
});
