import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { inChromium } from './in_chromium.mjs';
import { storeAsFirstRelease } from './in_page.mjs';
import { CALM_SEED, projectPath, until } from './player.mjs';

const OPTIONS = 5;
const SHAKE = 2;
const CONTRAST = 3;
const CALM = `?seed=${CALM_SEED}`;

async function switchOption(player, row) {
    await player.tab.send('Page.bringToFront');
    await player.chooseRow(OPTIONS);
    await player.chooseRow(row);
}

const settingsSay = (player, pattern) =>
    until(`the settings say ${pattern}`, async () =>
        pattern.test((await player.stored())['settings.ini']));

inChromium('two tabs merge their scores, replays and settings', async (a, { newPlayer }) => {
    await a.visit(CALM);
    const b = await newPlayer();
    // It hears nothing of the other, as when the browser has frozen it.
    await b.tab.send('Page.addScriptToEvaluateOnNewDocument', { source: `
        window.BroadcastChannel = class { postMessage() {} };
        addEventListener('visibilitychange', (event) => event.stopPropagation(), true);` });
    await b.visit(CALM);
    await switchOption(a, SHAKE);
    await a.press('Escape', ...Array(OPTIONS).fill('ArrowUp'));
    await a.startRun();
    await a.endRun();
    const [first] = await a.waitForRuns(1);

    await switchOption(b, CONTRAST);
    await settingsSay(b, /shake = no\s+high_contrast = yes/);
    await b.visit('?seed=1');
    await b.startRun();
    await b.endRun();
    assert.ok((await b.waitForRuns(2)).includes(first));
});

inChromium('what the first release stored opens whole, and is added to', async (player) => {
    const folder = 'tests/fixtures/data-1';
    const entries = readdirSync(projectPath(folder), { recursive: true }).map((name) => {
        const path = projectPath(`${folder}/${name}`);
        return [name, statSync(path).isFile() ? [...readFileSync(path)] : null];
    });
    await player.tab.go(`${player.site.origin}/LICENSE.txt`);
    await player.tab.run(storeAsFirstRelease, [...entries, ['lock', []]]);
    const before = await player.stored();
    const runs = await player.waitForRuns(3);
    await player.visit(CALM);
    assert.deepEqual(await player.stored(), before);
    await player.startRun();
    await player.endRun();
    const after = await player.waitForRuns(4);
    assert.ok(runs.every((run) => after.includes(run)));
    assert.equal((await player.stored())['settings.ini'], before['settings.ini']);
});

inChromium('a run is kept when its tab is reloaded or closed', async (player, { newPlayer }) => {
    await player.visit(CALM);
    await player.startRun();
    await player.visit('?seed=1');
    await player.waitForRuns(1);
    await player.startRun();
    await player.tab.send('Page.close');
    const next = await newPlayer();
    await next.visit();
    await next.waitForRuns(2);
    await until('the journals are gone', () => next.tab.run(() => localStorage.length === 0));
});

inChromium('a hidden run is left to its tab, until that is killed',
    async (player, { newPlayer }) => {
    await player.visit(CALM);
    await player.startRun();
    const other = await newPlayer();
    await other.visit();
    await sleep(1000);
    await other.waitForRuns(0);
    // As a phone does with a tab in the background: no event tells the page.
    player.tab.send('Page.crash').catch(() => {});
    await other.waitForRuns(1);
});

// Chromium goes on with the room that it last knew of, so the quota comes before the first visit.
const setQuota = ({ tab, site }, quota) =>
    tab.send('Storage.overrideQuotaForOrigin', { origin: site.origin, ...quota });

async function flyWithStorageFull(player) {
    await setQuota(player, { quotaSize: 1 });
    await player.visit(CALM);
    await player.startRun();
    await player.endRun();
    await until('it warns', () => player.isWarned());
    await player.look('storage-full');
}

inChromium('full storage is told, and all is saved once there is room', async (player) => {
    await flyWithStorageFull(player);
    await setQuota(player, {});
    await player.waitForRuns(1);
    await settingsSay(player, /version = 1/);
});

inChromium('a score that waits for room outlasts a reload', async (player) => {
    await flyWithStorageFull(player);
    await player.visit();
    await setQuota(player, {});
    await player.waitForRuns(1);
});

inChromium('with no storage at all it plays, warns, and asks before leaving', async (player) => {
    const { tab } = player;
    await tab.send('Page.addScriptToEvaluateOnNewDocument', { source: `
        for (const name of ['indexedDB', 'localStorage']) {
            Object.defineProperty(window, name, { get() { throw new Error('it is turned off'); } });
        }` });
    await player.visit(CALM);
    await until('it warns', () => player.isWarned());
    await player.startRun();
    await player.endRun();
    await tab.run(() => setTimeout(() => location.reload()));
    await until('it asks', () =>
        tab.events['Page.javascriptDialogOpening']?.type === 'beforeunload');
    await tab.send('Page.handleJavaScriptDialog', { accept: false });
});
