import { createEngine } from '../othello.js';
import { followAddress } from './address.js';
import { Analysis } from './analysis.js';
import { Board } from './board.js';
import { Controls } from './controls.js';
import { button, byId } from './dom.js';
import { Graph } from './graph.js';
import { offerImport } from './importer.js';
import { readLink } from './link.js';
import { failureText } from './messages.js';
import { MoveList } from './move-list.js';
import { offerNewGame } from './new-game.js';
import { offerPuzzles } from './puzzle-choice.js';
import { Session } from './session.js';
import { sketch } from './sketch.js';
import { Status } from './status.js';

const board = new Board();
try {
  board.draw(sketch(readLink(location.hash).game));
} catch {
  board.draw(sketch('')); // What is wrong with the link is said once the library is here.
}
start().catch(showFailure);

async function start() {
  const engine = await createEngine({
    lazy: true,
    onProgress: (loaded, total) => analysis.progress(loaded, total),
  });
  const analysis = new Analysis(engine);
  const session = new Session(engine, analysis, await engine.game(''), readLink('').setup);
  const views = [Controls, Status, Graph, MoveList].map((View) => new View(session));
  board.onPlay((square) => session.play(square));
  offerNewGame(engine, session);
  offerPuzzles(engine, session);
  offerImport(engine, session);
  session.addEventListener('change', () => {
    board.render(session);
    views.forEach((view) => view.render());
  });
  await followAddress(session, engine);
}

/** @param {Error} error */
function showFailure(error) {
  console.error(error);
  if (error.name === 'NotSupportedError') {
    dispatchEvent(new Event('too-old'));
    return;
  }
  say(failureText(error), true);
  button('retry').onclick = () => {
    say('Loading the engine…', false);
    start().catch(showFailure);
  };
}

/**
 * @param {string} text
 * @param {boolean} failed
 */
function say(text, failed) {
  byId('status').textContent = text;
  byId('status').classList.toggle('error', failed);
  button('retry').hidden = !failed;
}
