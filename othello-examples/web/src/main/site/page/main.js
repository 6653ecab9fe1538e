/** @import { Engine } from '../othello.js' */
import { createEngine } from '../othello.js';
import { Board } from './board.js';
import { Controls } from './controls.js';
import { byId, find } from './dom.js';
import { Graph } from './graph.js';
import { offerImport } from './importer.js';
import { readLink, writeLink } from './link.js';
import { MoveList } from './move-list.js';
import { Session } from './session.js';

const board = new Board();
createEngine({ onProgress: showProgress }).then(start).catch(showFailure);

/** @param {Engine} engine */
async function start(engine) {
  const levels = engine.levels.length;
  const session = new Session(engine, await engine.game(''), readLink('', levels).settings);
  const views = [new Controls(engine, session), new Graph(session), new MoveList(session)];
  board.onPlay((square) => session.play(square));
  offerImport(engine, session);

  let shown = '';
  // The address changes before `hashchange` says so, and is then another game's.
  let ownHash = location.hash;
  session.addEventListener('change', () => {
    board.render(session);
    views.forEach((view) => view.render());
    const { game, at, atEnd, settings, error } = session;
    const link = writeLink(game.position.transcript, atEnd ? undefined : at, settings);
    // A link that could not be opened stays in the address, where it can be corrected.
    if (location.hash === ownHash && link !== ownHash && !error) {
      // Moves that are discarded stay in the history, so Back brings them back.
      const keeps = game.position.transcript.startsWith(shown);
      history[keeps ? 'replaceState' : 'pushState'](null, '', link);
      ownHash = location.hash;
    }
    shown = game.position.transcript;
  });

  async function openLink() {
    ownHash = location.hash;
    try {
      const { text, at, settings } = readLink(location.hash, levels);
      const game = await engine.game(text);
      shown = '';
      session.open(game, settings, at);
    } catch (error) {
      session.fail(`The link cannot be opened: ${/** @type {Error} */ (error).message}`);
    }
  }

  addEventListener('hashchange', openLink);
  await openLink();
  byId('curtain').hidden = true;
}

/**
 * @param {number} loaded
 * @param {number} total
 */
function showProgress(loaded, total) {
  if (total > 0) {
    find('#progress', HTMLProgressElement).value = loaded / total;
  }
  byId('loading').dataset.size = `${(loaded / 1e6).toFixed(1)} MB`;
}

/** @param {Error} error */
function showFailure(error) {
  if (error.name === 'NotSupportedError') {
    dispatchEvent(new Event('too-old'));
  } else {
    byId('progress').hidden = true;
    delete byId('loading').dataset.size;
    byId('loading').textContent = `The engine could not be loaded: ${error.message}`;
  }
}
