import { readFile, readdir } from 'node:fs/promises';

const FOLDER = new URL('../../../../cli/src/test/resources/pasted/', import.meta.url);
const SCRAPS = ['', ' ', '\n', '\u00a0', 'pass', '1.', ',', '"', '黒', 'Ｆ５', ':', '(', '●', '7'];
const DAMAGED_COPIES = 40;

/** The command's samples of pasted text, each whole and with seeded damage. */
export async function pastedTexts() {
  let state = 1;
  const random = (/** @type {number} */ bound) => (state = (state * 48271) % 0x7fffffff) % bound;
  const names = (await readdir(FOLDER)).filter((name) => /\.(txt|csv|pgn|sgf|gam)$/.test(name));
  const texts = [];
  for (const name of names.sort()) {
    const characters = [...(await readFile(new URL(name, FOLDER), 'utf8'))];
    texts.push(characters.join(''));
    for (let copy = 0; copy < DAMAGED_COPIES; copy++) {
      const scrap = SCRAPS[random(SCRAPS.length)];
      texts.push(characters.toSpliced(random(characters.length), random(3), scrap).join(''));
    }
  }
  return texts;
}
