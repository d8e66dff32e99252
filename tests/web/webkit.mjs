// One window of WebKitGTK with no stored data, driven through WebDriver on loopback. It needs an X
// display. The driver is `WebKitWebDriver` on the PATH, or what WEBKIT_DRIVER names.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { until } from './player.mjs';
import { DrivenTab } from './webdriver.mjs';

const ROUTES = {
    ExecuteScript: 'execute/sync', Navigate: 'url', PerformActions: 'actions', Refresh: 'refresh',
    SetWindowRect: 'window/rect', SwitchToFrame: 'frame', TakeScreenshot: 'screenshot',
};

async function freePort() {
    const server = createServer();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    await once(server.close(), 'close');
    return port;
}

export class WebKit extends DrivenTab {
    /** Its home too. */
    downloads = mkdtempSync(join(tmpdir(), 'hairline-webkit-'));
    #driver;
    #address;

    async open() {
        const port = await freePort();
        const env = { ...process.env, HOME: this.downloads, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
        this.#driver = spawn(process.env.WEBKIT_DRIVER ?? 'WebKitWebDriver',
            ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore', detached: true, env });
        this.#address = `http://127.0.0.1:${port}`;
        await until('the driver listens', () => this.#request('status').catch(() => false));
        const { sessionId } = await this.#request('session', { capabilities: {} });
        this.#address += `/session/${sessionId}`;
        return this;
    }

    /** The driver leads a process group, which holds the browser. */
    async close() {
        const exited = once(this.#driver, 'exit');
        process.kill(-this.#driver.pid, 'SIGKILL');
        await exited;
        rmSync(this.downloads, { recursive: true, force: true, maxRetries: 10 });
    }

    async #request(route, parameters) {
        const response = await fetch(`${this.#address}/${route}`,
            parameters ? { method: 'POST', body: JSON.stringify(parameters) } : {});
        const { value } = await response.json();
        if (!response.ok) {
            throw new Error(`${route}: ${value.error}: ${value.message}`);
        }
        return value;
    }

    send(command, parameters) {
        return this.#request(ROUTES[command], command !== 'TakeScreenshot' && parameters);
    }

    /** It waits for the page's next painting, so a page that stands still must be given one. */
    async screenshot() {
        await this.run(() => {
            window.flicker = document.body.animate({ backgroundColor: ['#000', '#000001'] },
                { duration: 100, iterations: Infinity });
        });
        const png = await super.screenshot();
        await this.run(() => window.flicker.cancel());
        return png;
    }

    /** `act` must open the file picker, which a driven WebKit cancels as soon as it opens. */
    async pick(path, act) {
        const picker = await this.run(() => {
            window.wasCancelled = false;
            window.picker.oncancel = () => window.wasCancelled = true;
            return window.picker;
        });
        await act();
        await until('a picker opens', () => this.run(() => window.wasCancelled));
        await this.#request(`element/${Object.values(picker)[0]}/value`, { text: path });
    }
}
