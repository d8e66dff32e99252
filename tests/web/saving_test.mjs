import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { inChromium, inChromiumAndWebKit, inEveryBrowser } from './browsers.mjs';
import { storeAsFirstRelease } from './in_page.mjs';
import { CALM, DOOMED, OPTIONS, projectPath, until } from './player.mjs';

const SHAKE = 2;
const CONTRAST = 3;
const HINTS = 4;

async function switchOption(player, row) {
    await player.tab.send('Page.bringToFront');
    await player.chooseRow(OPTIONS);
    await player.chooseRow(row);
}

const settingsSay = (player, pattern) =>
    until(`the settings say ${pattern}`, async () =>
        pattern.test((await player.stored())['settings.ini']));

inChromium('two tabs merge their scores, replays and settings', async (a, { newPlayer }) => {
    await a.visit();
    const b = await newPlayer();
    // It hears nothing of the other, as when the browser has frozen it.
    await b.tab.send('Page.addScriptToEvaluateOnNewDocument', { source: `
        window.BroadcastChannel = class { postMessage() {} };
        addEventListener('visibilitychange', (event) => event.stopPropagation(), true);` });
    await b.visit();
    await switchOption(a, SHAKE);
    await settingsSay(a, /shake = no/);
    await a.visit(CALM);
    await a.startRun();
    await a.endRun();
    const [first] = await a.waitForRuns(1);

    await switchOption(b, CONTRAST);
    await settingsSay(b, /shake = no\s+high_contrast = yes/);
    await b.visit(DOOMED);
    await b.startRun();
    await b.endRun();
    assert.ok((await b.waitForRuns(2)).includes(first));
});

inChromium('the options go from the hints to the music, with no rumble between', async (player) => {
    await player.visit();
    await switchOption(player, HINTS);
    await player.press('ArrowDown', 'ArrowLeft');
    await settingsSay(player, /music_volume = 5/);
    assert.match((await player.stored())['settings.ini'], /hints = no\s+rumble = yes/);
});

inChromiumAndWebKit('what the first release stored opens whole, and is added to',
    async (player) => {
    const folder = 'tests/fixtures/data-1';
    const entries = readdirSync(projectPath(folder), { recursive: true }).map((name) => {
        const path = projectPath(`${folder}/${name}`);
        return [name, statSync(path).isFile() ? [...readFileSync(path)] : null];
    });
    await player.tab.go(`${player.site.address}LICENSE.txt`);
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

inEveryBrowser('a crash is scored, and it and a run under way outlast a reload', async (player) => {
    await player.visit(DOOMED);
    await player.press('Enter');
    const [crashed] = await player.waitForRuns(1);
    await player.visit(CALM);
    await player.startRun();
    await player.look('flying');
    await player.visit();
    assert.ok((await player.waitForRuns(2)).includes(crashed));
});

inChromium('a run is kept when its tab is reloaded or closed', async (player, { newPlayer }) => {
    await player.visit(CALM);
    await player.startRun();
    await player.visit(DOOMED);
    await player.waitForRuns(1);
    await player.startRun();
    await player.tab.send('Page.close');
    const next = await newPlayer();
    await next.visit();
    await next.waitForRuns(2);
    await until('the journals are gone', () => next.tab.run(() =>
        !Object.keys(localStorage).some((key) => /journal/.test(key))));
});

const WITHOUT_HTTPS = 'delete Navigator.prototype.locks';

for (const [where, source] of [['', ''], [', without HTTPS too', WITHOUT_HTTPS]]) {
    inChromium(`a hidden run is left to its tab until that is killed${where}`,
        async (player, { newPlayer }) => {
        await player.tab.send('Page.addScriptToEvaluateOnNewDocument', { source });
        await player.visit(CALM);
        await player.startRun();
        const other = await newPlayer();
        await other.tab.send('Page.addScriptToEvaluateOnNewDocument', { source });
        await other.visit();
        await sleep(1000);
        await other.waitForRuns(0);
        // As a phone does with a tab in the background: no event tells the page.
        player.tab.send('Page.crash').catch(() => {});
        await other.waitForRuns(1);
    });
}

inChromium('a run is scored when its tab goes elsewhere while another waits for it',
    async (player, { newPlayer }) => {
    await player.visit(CALM);
    await player.startRun();
    await (await newPlayer()).visit();
    await player.tab.send('Page.bringToFront');
    await player.startRun();
    await player.visit();
    await player.waitForRuns(1);
});

/** In the page: begins a save, which keeps its transaction busy and never ends. */
function beginEndlessSave() {
    return new Promise((resolve) => {
        IDBIndex.prototype.openKeyCursor = function () {
            const askAgain = () => this.count().onsuccess = askAgain;
            resolve(Boolean(askAgain()));
            return {};
        };
        new BroadcastChannel('/saves').postMessage('changed');
    });
}

inEveryBrowser('a page that is left in the middle of a save holds up no other', async (player) => {
    await player.visit(CALM);
    await player.startRun();
    await player.tab.run(beginEndlessSave);
    await player.visit();
    await player.waitForRuns(1);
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

inChromium('with storage blocked it asks before leaving', async (player) => {
    const { tab } = player;
    await player.visit(CALM);
    await until('it warns', () => player.isWarned());
    await player.startRun();
    await player.endRun();
    await tab.run(() => setTimeout(() => location.reload()));
    await until('it asks', () =>
        tab.events['Page.javascriptDialogOpening']?.type === 'beforeunload');
    await tab.send('Page.handleJavaScriptDialog', { accept: false });
}, { blocksStorage: true });
