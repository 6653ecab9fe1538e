/** @import { Session } from './session.js' */
import { empties } from './boards.js';
import { byId, find, setText } from './dom.js';
import { leads } from './findings.js';
import { leadText } from './messages.js';

const WIDTH = 600;
const MIDDLE = 80;

/** The graph spans at least this lead for each side. */
const MIN_LEAD = 12;

/** Black's lead through the game. A click goes to that move. */
export class Graph {
  #svg = find('#graph', SVGSVGElement);
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#svg.onclick = ({ clientX }) => {
      const { left, width } = this.#svg.getBoundingClientRect();
      session.show(Math.round(((clientX - left) / width) * this.#span));
    };
  }

  /** At least a whole game. */
  get #span() {
    const { positions, moves } = this.#session.line;
    return Math.max(1, empties(positions[0]), moves.length);
  }

  render() {
    const { at } = this.#session;
    const all = leads(this.#session);
    const firstUnknown = all.indexOf(undefined);
    const known = all
      .slice(0, firstUnknown < 0 ? undefined : firstUnknown)
      .map((lead) => lead?.discs ?? 0);
    const range = Math.ceil(Math.max(MIN_LEAD, ...known.map(Math.abs)));
    const scale = (MIDDLE - 6) / range;
    const x = (/** @type {number} */ index) => (index * WIDTH) / this.#span;
    const points = known.map((lead, index) => `${x(index)} ${MIDDLE - lead * scale}`).join(' ');
    const area = points && `M0 ${MIDDLE} ${points}V${MIDDLE}Z`;
    this.#draw('black', area);
    this.#draw('white', area);
    this.#draw('curve', points && `M${points}`);
    this.#draw('cursor', `M${x(at)} 0V${2 * MIDDLE}`);
    byId('scale').dataset.range = String(range);
    setText(byId('lead'), leadText(all[at]));
  }

  /**
   * @param {string} name
   * @param {string} path
   */
  #draw(name, path) {
    find(`.${name}`, SVGPathElement, this.#svg).setAttribute('d', path);
  }
}
