// What the library answers on the JVM, asked afresh each time of JvmAnswers.java.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const SHORT_RUN = ['-XX:TieredStopAtLevel=1'];
const UTF_8 = ['-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8'];

/** @param {'searches' | 'variants' | 'speed'} task */
export async function jvmSearches(task) {
  return (await ask([task])).map(([game, limit, move, score, nodes, time]) => {
    const [name, value] = limit.split('=');
    return {
      game,
      limits: { [name]: Number(value) },
      answer: { move, score: Number(score), nodes: Number(nodes) },
      time: Number(time),
    };
  });
}

/**
 * A whole game in which Black, who takes the first legal move, must pass against a level with the book. Its
 * losses are those of a review at depth 4. `ratedMoves` are those of rating 700 with seed 1 in its
 * first positions.
 *
 * @param {number} level
 */
export async function jvmGame(level) {
  const [[seed, moves, black, white], estimate, ratedMoves] = await ask(['game', String(level)]);
  const [judged, rating, low, high] = estimate.map(Number);
  return {
    seed: Number(seed),
    moves: moves.slice(1, -1).split(', '),
    totalLoss: { black: Number(black), white: Number(white) },
    blacksRating: { moves: judged, rating, low, high },
    ratedMoves,
  };
}

/**
 * For each text, its game's transcript or why it is refused.
 *
 * @param {string[]} texts
 */
export async function jvmReadings(texts) {
  return (await ask(['read'], texts.join('\0'))).map((columns) => columns.join('\t'));
}

/**
 * The lines that a Java program prints.
 *
 * @param {string} classpath
 * @param {string[]} command the main class and its arguments
 */
export async function runJava(classpath, command, input = '', flags = SHORT_RUN) {
  const java = process.env.JAVA_HOME ? `${process.env.JAVA_HOME}/bin/java` : 'java';
  const running = promisify(execFile)(java, [...UTF_8, ...flags, '-cp', classpath, ...command]);
  running.child.stdin?.end(input);
  return (await running).stdout.trim().split(/\r?\n/);
}

/** @param {string[]} args */
async function ask(args, input = '') {
  const classpath = await readFile(
    new URL('../../../target/classpath.txt', import.meta.url),
    'utf8',
  );
  const command = ['io.github.othello4j.web.JvmAnswers', ...args];
  const lines = await runJava(classpath, command, input, args[0] === 'speed' ? [] : SHORT_RUN);
  return lines.map((line) => line.split('\t'));
}
