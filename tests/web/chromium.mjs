// A headless Chromium with a fresh profile, driven through the DevTools pipe.
// The browser is `chromium` on the PATH, or what CHROMIUM names.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { until } from './player.mjs';

const FLAGS = [
    '--headless', '--remote-debugging-pipe', '--disable-gpu',
    '--autoplay-policy=document-user-activation-required',
    // It talks to nothing but loopback.
    '--no-first-run', '--disable-background-networking', '--disable-component-update',
    '--disable-sync', '--disable-quic',
    '--host-resolver-rules=MAP localhost 127.0.0.1, MAP plain.test 127.0.0.1, ' +
        'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
const KEY_CODES = { Tab: 9, Enter: 13, Escape: 27, ArrowLeft: 37, ArrowUp: 38, ArrowDown: 40 };
const BLOCKED_STORAGE = { profile: { default_content_setting_values: { cookies: 2 } } };

function keyCode(key) {
    return KEY_CODES[key] ?? (/^F\d+$/.test(key) ? 111 + Number(key.slice(1)) : 0);
}

export class Chromium {
    #profile = mkdtempSync(join(tmpdir(), 'hairline-chromium-'));
    downloads = join(this.#profile, 'downloads');
    #process;
    #exited;
    #waiting = new Map();
    #tabs = new Map();
    #lastId = 0;

    async open({ blocksStorage } = {}) {
        if (blocksStorage) {
            mkdirSync(join(this.#profile, 'Default'));
            writeFileSync(join(this.#profile, 'Default/Preferences'),
                JSON.stringify(BLOCKED_STORAGE));
        }
        this.#process = spawn(process.env.CHROMIUM ?? 'chromium',
            [...FLAGS, `--user-data-dir=${this.#profile}`],
            { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
        this.#exited = once(this.#process, 'exit');
        let unread = '';
        this.#process.stdio[4].setEncoding('utf8').on('data', (text) => {
            const messages = (unread + text).split('\0');
            unread = messages.pop();
            messages.forEach((message) => this.#receive(JSON.parse(message)));
        });
        await this.send('Browser.setDownloadBehavior',
            { behavior: 'allow', downloadPath: this.downloads });
        return this;
    }

    async close() {
        // Asked rather than killed, it ends its helpers before it exits.
        await this.send('Browser.close').catch(() => this.#process.kill());
        await this.#exited;
        rmSync(this.#profile, { recursive: true, force: true, maxRetries: 10 });
    }

    async newTab() {
        const { targetId } = await this.send('Target.createTarget', { url: 'about:blank' });
        const tab = new Tab(this);
        tab.send = await this.attach(targetId, tab);
        return tab;
    }

    /** Lets the tab hear a page or a frame, and returns the function that commands it. */
    async attach(targetId, tab) {
        const { sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true });
        const send = (method, params) => this.send(method, params, sessionId);
        this.#tabs.set(sessionId, tab);
        await send('Runtime.enable');
        await send('Page.enable');
        return send;
    }

    #receive({ id, sessionId, method, params, result, error }) {
        if (id) {
            this.#waiting.get(id)({ result, error });
            this.#waiting.delete(id);
        } else {
            this.#tabs.get(sessionId)?.hear(method, params);
        }
    }

    async send(method, params = {}, sessionId = undefined) {
        const id = ++this.#lastId;
        const answer = new Promise((resolve) => this.#waiting.set(id, resolve));
        this.#process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
        const gone = this.#exited.then(() => ({ error: { message: 'Chromium has exited' } }));
        const { result, error } = await Promise.race([answer, gone]);
        if (error) {
            throw new Error(`${method}: ${error.message}`);
        }
        return result;
    }
}

class Tab {
    /** Uncaught exceptions and console errors. */
    errors = [];
    /** The last event of each kind. */
    events = {};
    send;
    #sendToFrame = null;
    #browser;

    constructor(browser) {
        this.#browser = browser;
    }

    hear(method, params) {
        this.events[method] = params;
        if (method === 'Runtime.exceptionThrown') {
            const { exception, text } = params.exceptionDetails;
            this.errors.push(exception?.description ?? text);
        } else if (method === 'Runtime.consoleAPICalled' && params.type === 'error') {
            this.errors.push(params.args.map((each) => each.value).join(' '));
        }
    }

    /** Calls the function inside the page. */
    async run(action, ...values) {
        const expression = `(${action})(...${JSON.stringify(values)})`;
        const send = this.#sendToFrame ?? this.send;
        const { result, exceptionDetails } = await send('Runtime.evaluate',
            { expression, awaitPromise: true, returnByValue: true });
        if (exceptionDetails) {
            throw new Error(exceptionDetails.exception.description);
        }
        return result.value;
    }

    async go(url) {
        this.#sendToFrame = null;
        await this.send('Page.navigate', { url });
    }

    async reload() {
        delete this.events['Page.frameNavigated'];
        await this.send('Page.reload');
        await until('the page is loaded anew', () => this.events['Page.frameNavigated']);
    }

    /** From then on run() is inside the frame, which must be of another site. */
    async enterFrame() {
        const { targetId } = await until('there is a frame', async () =>
            (await this.#browser.send('Target.getTargets')).targetInfos
                .find(({ type }) => type === 'iframe'));
        this.#sendToFrame = await this.#browser.attach(targetId, this);
    }

    async resize(width, height, deviceScaleFactor, mobile = false) {
        await this.send('Emulation.setDeviceMetricsOverride',
            { width, height, deviceScaleFactor, mobile });
        await this.send('Emulation.setTouchEmulationEnabled', { enabled: mobile,
            maxTouchPoints: 5 });
    }

    /** `more` can give the `code`, and DevTools' bits of `modifiers`. */
    async press(key, more = {}) {
        for (const type of ['rawKeyDown', 'keyUp']) {
            await this.send('Input.dispatchKeyEvent',
                { type, key, code: key, windowsVirtualKeyCode: keyCode(key), ...more });
        }
    }

    async write(text) {
        for (const key of text) {
            const windowsVirtualKeyCode = /[a-z ]/.test(key) ? key.toUpperCase().charCodeAt(0) : 0;
            for (const type of ['keyDown', 'keyUp']) {
                await this.send('Input.dispatchKeyEvent',
                    { type, key, text: key, windowsVirtualKeyCode });
            }
        }
    }

    paste() {
        return this.send('Input.dispatchKeyEvent', { type: 'keyDown', commands: ['paste'] });
    }

    async mouse(type, { x, y }) {
        const button = type === 'mouseMoved' ? {} : { button: 'left', clickCount: 1 };
        await this.send('Input.dispatchMouseEvent', { type, x, y, ...button });
    }

    /** The points are all the fingers that are then down. */
    async touch(type, ...points) {
        await this.send('Input.dispatchTouchEvent',
            { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    }

    async drop(...files) {
        const data = { items: [], files, dragOperationsMask: 1 };
        for (const type of ['dragEnter', 'dragOver', 'drop']) {
            await this.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
        }
    }

    /** `act` must open the file picker. */
    async pick(path, act) {
        await this.send('Page.setInterceptFileChooserDialog', { enabled: true });
        delete this.events['Page.fileChooserOpened'];
        await act();
        const { backendNodeId } = await until('a picker opens', () =>
            this.events['Page.fileChooserOpened']);
        await this.send('DOM.setFileInputFiles', { files: [path], backendNodeId });
    }

    /** A PNG, in base 64. */
    async screenshot() {
        return (await this.send('Page.captureScreenshot')).data;
    }
}
