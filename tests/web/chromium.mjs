// One page in a headless Chromium with a fresh profile, driven through the DevTools pipe.
// The browser is `chromium` on the PATH, or what CHROMIUM names.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const FLAGS = [
    '--headless', '--remote-debugging-pipe', '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader', '--autoplay-policy=document-user-activation-required',
    // It talks to nothing but loopback.
    '--no-first-run', '--disable-background-networking', '--disable-component-update',
    '--disable-sync', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
const KEY_CODES = { Enter: 13, Escape: 27, ArrowLeft: 37, F1: 112, F12: 123 };

export class Chromium {
    /** Uncaught exceptions and console errors. */
    errors = [];
    #profile = mkdtempSync(join(tmpdir(), 'hairline-chromium-'));
    downloads = join(this.#profile, 'downloads');
    #process = spawn(process.env.CHROMIUM ?? 'chromium',
        [...FLAGS, `--user-data-dir=${this.#profile}`],
        { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
    #exited = once(this.#process, 'exit');
    #waiting = new Map();
    #lastId = 0;
    #session;

    async open() {
        let unread = '';
        this.#process.stdio[4].setEncoding('utf8').on('data', (text) => {
            const messages = (unread + text).split('\0');
            unread = messages.pop();
            messages.forEach((message) => this.#receive(JSON.parse(message)));
        });
        await this.send('Browser.setDownloadBehavior',
            { behavior: 'allow', downloadPath: this.downloads });
        const { targetId } = await this.send('Target.createTarget', { url: 'about:blank' });
        const attached = await this.send('Target.attachToTarget', { targetId, flatten: true });
        this.#session = attached.sessionId;
        await this.send('Runtime.enable');
    }

    async close() {
        // Asked rather than killed, it ends its helpers before it exits.
        this.#session = undefined;
        await this.send('Browser.close').catch(() => this.#process.kill());
        await this.#exited;
        rmSync(this.#profile, { recursive: true, force: true, maxRetries: 10 });
    }

    #receive({ id, method, params, result, error }) {
        if (id) {
            this.#waiting.get(id)({ result, error });
            this.#waiting.delete(id);
        } else if (method === 'Runtime.exceptionThrown') {
            const { exception, text } = params.exceptionDetails;
            this.errors.push(exception?.description ?? text);
        } else if (method === 'Runtime.consoleAPICalled' && params.type === 'error') {
            this.errors.push(params.args.map((each) => each.value).join(' '));
        }
    }

    async send(method, params = {}) {
        const id = ++this.#lastId;
        const answer = new Promise((resolve) => this.#waiting.set(id, resolve));
        const message = { id, method, params, sessionId: this.#session };
        this.#process.stdio[3].write(`${JSON.stringify(message)}\0`);
        const gone = this.#exited.then(() => ({ error: { message: 'Chromium has exited' } }));
        const { result, error } = await Promise.race([answer, gone]);
        if (error) {
            throw new Error(`${method}: ${error.message}`);
        }
        return result;
    }

    /** Calls the function inside the page. */
    async run(action, ...values) {
        const expression = `(${action})(...${JSON.stringify(values)})`;
        const { result, exceptionDetails } = await this.send('Runtime.evaluate',
            { expression, awaitPromise: true, returnByValue: true });
        if (exceptionDetails) {
            throw new Error(exceptionDetails.exception.description);
        }
        return result.value;
    }

    async resize(width, height, deviceScaleFactor) {
        await this.send('Emulation.setDeviceMetricsOverride',
            { width, height, deviceScaleFactor, mobile: false });
    }

    async press(key) {
        for (const type of ['rawKeyDown', 'keyUp']) {
            await this.send('Input.dispatchKeyEvent',
                { type, key, code: key, windowsVirtualKeyCode: KEY_CODES[key] });
            await sleep(50);
        }
    }

    async drop(path) {
        const data = { items: [], files: [path], dragOperationsMask: 1 };
        for (const type of ['dragEnter', 'dragOver', 'drop']) {
            await this.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
        }
    }

    /** A PNG, in base 64. */
    async screenshot() {
        return (await this.send('Page.captureScreenshot')).data;
    }
}
