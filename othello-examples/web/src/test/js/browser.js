// Serves the built site under a sub-path of localhost, and opens it in headless Chromium.
/** @import { AddressInfo } from 'node:net' */
/** @import { BrowserContextOptions } from 'playwright-core' */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { chromium } from 'playwright-core';

export const SITE = new URL('../../../target/site/', import.meta.url);
const PREFIX = '/games/othello/';

/** @type {Record<string, string>} As on a plain server, the engine's own files have no type. */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** @param {URL} [folder] what to serve */
export async function startBrowser(folder = SITE) {
  const server = createServer(async ({ url = '' }, response) => {
    const name = url.slice(PREFIX.length) || 'index.html';
    if (name === 'blank.html') {
      response.setHeader('Content-Type', 'text/html').end('<link rel="icon" href="data:,">');
      return;
    }
    const body = await readFile(new URL(name, folder)).catch(() => undefined);
    response.statusCode = body && url.startsWith(PREFIX) ? 200 : 404;
    response.setHeader('Content-Type', TYPES[extname(name)] ?? 'application/octet-stream');
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const base = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}${PREFIX}`;
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: OFFLINE_FLAGS });
  return {
    base,
    /** @param {BrowserContextOptions} [options] */
    newPage: (options) => browser.newPage({ baseURL: base, ...options }),
    pages: () => browser.contexts().flatMap((context) => context.pages()),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/**
 * An engine in an empty page, as a handle whose `evaluate` runs a function beside it.
 *
 * @param {Awaited<ReturnType<typeof startBrowser>>} browser
 * @param {{ lazy?: boolean }} [options]
 */
export async function openEngine(browser, options) {
  const page = await browser.newPage();
  await page.goto('blank.html');
  return page.evaluateHandle(
    async ({ url, options }) => {
      /** @type {typeof import('../../main/site/othello.js')} */
      const { createEngine } = await import(url);
      return createEngine(options);
    },
    { url: `${browser.base}othello.js`, options },
  );
}
