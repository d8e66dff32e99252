// The site on a port of its own, and so with storage of its own. Like a plain static server, it
// sends no cache headers. Its files are old, so a browser takes its own copies for fresh.
import { once } from 'node:events';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { text } from 'node:stream/consumers';

const TYPES = {
    '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json',
    '.png': 'image/png', '.txt': 'text/plain', '.wasm': 'application/wasm',
};
const HOME = '/play/';
const DAY_MS = 86_400_000;

/** @param {string} folder @returns {string[]} */
export const filesIn = (folder) => readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile());

/** @param {string} folder a built site @returns {string} the name of its release's folder */
export const releaseIn = (folder) => readdirSync(folder).find((name) => /^release-/.test(name));

export class Site {
    /** For a file's name, a function of the response and the file that answers in its place. */
    faults = {};
    /** Further headers for every file. */
    headers = {};
    /** Functions that run in the page before its own scripts. */
    preludes = [];
    /** What pages have posted to /error. */
    errors = [];
    /** The origin, and the page's address. */
    origin;
    address;
    #server = createServer((request, response) => this.#answer(request, response));
    #folder;
    #date;

    async open() {
        this.publish(process.env.SITE, 300);
        await once(this.#server.listen(0, '127.0.0.1'), 'listening');
        this.origin = `http://127.0.0.1:${this.#server.address().port}`;
        this.address = this.origin + HOME;
        return this;
    }

    close() {
        this.#server.close();
        this.#server.closeAllConnections();
    }

    /** Puts that folder in place of the last. */
    publish(folder, daysOld) {
        this.#folder = folder;
        this.#date = new Date(Date.now() - daysOld * DAY_MS).toUTCString();
    }

    /** Browsers trust loopback as they do HTTPS, but not under this name, which Chromium knows. */
    loseTrust() {
        this.address = this.address.replace('127.0.0.1', 'plain.test');
    }

    /** The address of another site's page, with this one in a frame that has those attributes. */
    framed(query, attributes) {
        const page = `<!DOCTYPE html><iframe src="${this.address}${query}" ${attributes}
            style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
        return `${this.origin.replace('127.0.0.1', 'localhost')}/frame?${encodeURIComponent(page)}`;
    }

    async #answer(request, response) {
        const [path, query] = request.url.split('?');
        const name = path.slice(HOME.length) || 'index.html';
        if (path === '/error') {
            this.errors.push(await text(request));
            response.end();
        } else if (path === '/frame') {
            response.setHeader('Content-Type', 'text/html').end(decodeURIComponent(query));
        } else if (!path.startsWith(HOME) || !filesIn(this.#folder).includes(name)) {
            response.writeHead(404).end();
        } else if (Date.parse(request.headers['if-modified-since']) >= Date.parse(this.#date)) {
            response.writeHead(304).end();
        } else {
            this.#send(name, response);
        }
    }

    #send(name, response) {
        let file = readFileSync(join(this.#folder, name));
        if (name === 'index.html') {
            const scripts = this.preludes.map((prelude) => `<script>(${prelude})()</script>`);
            file = Buffer.from(String(file).replace('</title>', (end) => end + scripts.join('')));
        }
        response.setHeaders(new Map(Object.entries({
            'Content-Type': TYPES[extname(name)], 'Content-Length': file.length,
            'Last-Modified': this.#date, ...this.headers,
        })));
        (this.faults[basename(name)] ?? (() => response.end(file)))(response, file);
    }
}
