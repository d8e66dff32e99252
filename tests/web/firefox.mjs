// One tab of a headless Firefox with a fresh profile, driven through Marionette on loopback.
// The browser is `firefox-esr` on the PATH, or what FIREFOX names.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { until } from './player.mjs';
import { DrivenTab } from './webdriver.mjs';

const PREFERENCES = {
    'marionette.port': 0,
    'browser.download.alwaysOpenPanel': false,
    // It talks to nothing but loopback.
    'network.dns.disabled': true,
    'network.proxy.type': 0,
};
const DOWNLOADS_TO_DIR = 2;
const REJECTS_ALL = 2;

export class Firefox extends DrivenTab {
    #profile = mkdtempSync(join(tmpdir(), 'hairline-firefox-'));
    downloads = join(this.#profile, 'downloads');
    #process;
    #socket;
    #unread = Buffer.alloc(0);
    #answer;

    async open({ blocksStorage }) {
        const preferences = Object.entries({
            ...PREFERENCES,
            'browser.download.folderList': DOWNLOADS_TO_DIR,
            'browser.download.dir': this.downloads,
            ...blocksStorage && { 'network.cookie.cookieBehavior': REJECTS_ALL },
        });
        writeFileSync(join(this.#profile, 'user.js'), preferences
            .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(''));
        this.#process = spawn(process.env.FIREFOX ?? 'firefox-esr',
            ['--headless', '--marionette', '--no-remote', '--profile', this.#profile],
            { stdio: 'ignore', env: { ...process.env, HOME: this.#profile } });
        const portFile = join(this.#profile, 'MarionetteActivePort');
        const port = await until('Firefox listens',
            () => existsSync(portFile) && Number(readFileSync(portFile, 'utf8')));
        this.#socket = connect(port, '127.0.0.1').on('data', (data) => this.#receive(data));
        await new Promise((resolve) => this.#answer = resolve);
        await this.send('NewSession', {});
        return this;
    }

    async close() {
        this.#socket?.destroy();
        this.#process.kill();
        await once(this.#process, 'exit');
        rmSync(this.#profile, { recursive: true, force: true, maxRetries: 10 });
    }

    // A message is its length, a colon and JSON. Only one is ever under way.
    #receive(data) {
        this.#unread = Buffer.concat([this.#unread, data]);
        const start = this.#unread.indexOf(':') + 1;
        if (start > 0 && this.#unread.length >= start + parseInt(this.#unread.subarray(0, start))) {
            this.#answer(JSON.parse(this.#unread.subarray(start)));
            this.#unread = Buffer.alloc(0);
        }
    }

    async send(command, parameters) {
        const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
        this.#socket.write(`${Buffer.byteLength(message)}:${message}`);
        const [, , error, result] = await new Promise((resolve) => this.#answer = resolve);
        if (error) {
            throw new Error(`${command}: ${error.message}`);
        }
        return result?.value;
    }
}
