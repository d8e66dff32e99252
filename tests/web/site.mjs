// The site on a port of its own, and so with storage of its own.
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
    '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json',
    '.png': 'image/png', '.txt': 'text/plain', '.wasm': 'application/wasm',
};

export class Site {
    /** For a file's name, a function of the response and the file that answers in its place. */
    faults = {};
    #server = createServer((request, response) => this.#answer(request, response));
    origin;

    async open() {
        await once(this.#server.listen(0, '127.0.0.1'), 'listening');
        this.origin = `http://127.0.0.1:${this.#server.address().port}`;
        return this;
    }

    close() {
        this.#server.close();
        this.#server.closeAllConnections();
    }

    #answer(request, response) {
        const name = request.url.split('?')[0].slice(1) || 'index.html';
        if (!readdirSync(process.env.SITE).includes(name)) {
            response.writeHead(404).end();
            return;
        }
        const file = readFileSync(join(process.env.SITE, name));
        response.setHeader('Content-Type', TYPES[extname(name)]);
        response.setHeader('Content-Length', file.length);
        response.setHeader('Cache-Control', 'no-store');
        (this.faults[name] ?? (() => response.end(file)))(response, file);
    }
}
