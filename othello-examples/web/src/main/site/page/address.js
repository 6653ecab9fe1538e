/** @import { Engine } from '../othello.js' */
/** @import { Session } from './session.js' */
import { readLink, writeLink } from './link.js';
import { NO_PUZZLES } from './messages.js';

/**
 * Opens the address, and from then on keeps it and the session alike. A game that is replaced keeps
 * its entry in the browser's history.
 *
 * @param {Session} session
 * @param {Engine} engine
 */
export async function followAddress(session, engine) {
  /** @type {string | undefined} The address while it is the session's own. */
  let ownHash;
  let replacements = session.replacements;

  function write() {
    const link = writeLink(session.link);
    // Back changes the address before `hashchange` says so, and it is then another game's. A link
    // that could not be opened stays too, so that it can be corrected.
    if (location.hash === ownHash && link !== ownHash && !session.error) {
      history[replacements === session.replacements ? 'replaceState' : 'pushState'](null, '', link);
      ownHash = location.hash;
      replacements = session.replacements;
    }
  }

  async function open() {
    ownHash = undefined;
    try {
      await session.open(readLink(location.hash, engine));
      replacements = session.replacements;
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (name === 'NetworkError') {
        session.fail(NO_PUZZLES, open);
      } else {
        session.fail(`The link cannot be opened: ${message}`);
      }
      replacements = -1;
    }
    ownHash = location.hash;
    write();
  }

  session.addEventListener('change', write);
  addEventListener('hashchange', open);
  await open();
}
