// Tests in browsers that have never seen the site. BROWSERS can name the only ones to run.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Chromium } from './chromium.mjs';
import { Firefox } from './firefox.mjs';
import { postErrors } from './in_page.mjs';
import { Player } from './player.mjs';
import { Site } from './site.mjs';
import { WebKit } from './webkit.mjs';

async function play(Browser, body, settings) {
    const site = await new Site().open();
    const browser = new Browser();
    const others = [];
    const tabs = [];
    async function newPlayer(own = browser) {
        tabs.push(await own.newTab());
        await tabs.at(-1).resize(640, 360, 1);
        return new Player(tabs.at(-1), site, own);
    }
    async function newFriend() {
        others.push(await new Chromium().open());
        return newPlayer(others.at(-1));
    }
    try {
        site.preludes = Browser === Chromium ? [] : [postErrors];
        await browser.open(settings);
        await body(await newPlayer(), { browser, newPlayer, newFriend });
    } finally {
        await Promise.all([browser, ...others].map((each) => each.close()));
        site.close();
        assert.deepEqual([...site.errors, ...tabs.flatMap((tab) => tab.errors)], []);
    }
}

/**
 * A test's body gets a player, and `browser`, `newFriend` for a Chromium with a profile of its own,
 * and in Chromium `newPlayer` for a further tab. Its settings go to the browser's open(). It fails
 * if a page has thrown or logged an error.
 */
const testIn = (...browsers) => (name, body, settings = {}) => {
    for (const Browser of browsers) {
        const skip = process.env.BROWSERS?.includes(Browser.name) === false;
        test(`${Browser.name}: ${name}`, { skip }, () => play(Browser, body, settings));
    }
};

/** For what only Chromium lets a test do: fingers, several tabs, a quota and the like. */
export const inChromium = testIn(Chromium);
export const inWebKit = testIn(WebKit);
export const inChromiumAndWebKit = testIn(Chromium, WebKit);
export const inEveryBrowser = testIn(Chromium, WebKit, Firefox);
