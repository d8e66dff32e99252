// What the tests ask of a tab, in WebDriver's commands. A browser supplies send().
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

import { dropFiles } from './in_page.mjs';
import { until } from './player.mjs';

const KEYS = {
    Tab: '\uE004', Enter: '\uE006', Control: '\uE009', Escape: '\uE00C', Space: ' ',
    ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowDown: '\uE015', F1: '\uE031', F12: '\uE03C',
};
const MOUSE_ACTIONS = { mousePressed: 'pointerDown', mouseReleased: 'pointerUp' };

export class DrivenTab {
    /** WebDriver does not tell of them, so the site collects them. */
    errors = [];

    /** There is only this one. */
    newTab() {
        return this;
    }

    run(action, ...args) {
        return this.send('ExecuteScript', { script: `return (${action})(...arguments)`, args });
    }

    go(url) {
        return this.send('Navigate', { url });
    }

    reload() {
        return this.send('Refresh', {});
    }

    enterFrame() {
        return this.send('SwitchToFrame', { id: 0 });
    }

    /** As near as the window lets it. */
    async resize(width, height) {
        const [across, down] =
            await this.run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
        await this.send('SetWindowRect', { width: width + across, height: height + down });
        await until('the window has that size', () =>
            this.run((wanted) => innerHeight === wanted, height));
    }

    /** Several keys are held together. */
    #type(...keys) {
        const values =
            keys.map((key) => KEYS[key] ?? key.replace(/^(Key|Digit)/, '').toLowerCase());
        const actions = ['keyDown', 'keyUp'].flatMap((type) =>
            values.map((value) => ({ type, value })));
        return this.send('PerformActions', { actions: [{ type: 'key', id: 'keys', actions }] });
    }

    press(key) {
        return this.#type(key);
    }

    async write(text) {
        for (const letter of text) {
            await this.#type(letter);
        }
    }

    paste() {
        return this.#type('Control', 'v');
    }

    mouse(type, { x, y }) {
        const action = type === 'mouseMoved'
            ? { type: 'pointerMove', x: Math.round(x), y: Math.round(y) }
            : { type: MOUSE_ACTIONS[type], button: 0 };
        return this.send('PerformActions',
            { actions: [{ type: 'pointer', id: 'mouse', actions: [action] }] });
    }

    drop(...paths) {
        return this.run(dropFiles,
            paths.map((path) => [basename(path), readFileSync(path, 'base64')]));
    }

    /** A PNG, in base 64. */
    screenshot() {
        return this.send('TakeScreenshot', { full: false });
    }
}
