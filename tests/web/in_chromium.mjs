import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Chromium } from './chromium.mjs';
import { Player } from './player.mjs';
import { Site } from './site.mjs';

/**
 * A test in a browser that has never seen the site. Its body gets a player, and `browser` and
 * `newPlayer` for a further tab. It fails if any tab has thrown or logged an error.
 */
export function inChromium(name, body) {
    test(name, async () => {
        const site = await new Site().open();
        const browser = await new Chromium().open();
        const tabs = [];
        async function newPlayer() {
            tabs.push(await browser.newTab());
            await tabs.at(-1).resize(640, 360, 1);
            return new Player(tabs.at(-1), site);
        }
        try {
            await body(await newPlayer(), { browser, newPlayer });
        } finally {
            await browser.close();
            site.close();
            assert.deepEqual(tabs.flatMap((tab) => tab.errors), []);
        }
    });
}
