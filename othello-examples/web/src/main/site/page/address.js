/** @import { Session } from './session.js' */
import { readLink, writeLink } from './link.js';

/**
 * Opens the address, and from then on keeps it and the session alike. A game that is replaced keeps
 * its entry in the browser's history.
 *
 * @param {Session} session
 * @param {number} levels how many there are
 */
export async function followAddress(session, levels) {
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
      await session.open(readLink(location.hash, levels));
      replacements = session.replacements;
    } catch (error) {
      session.fail(`The link cannot be opened: ${/** @type {Error} */ (error).message}`);
      replacements = -1;
    }
    ownHash = location.hash;
    write();
  }

  session.addEventListener('change', write);
  addEventListener('hashchange', open);
  await open();
}
