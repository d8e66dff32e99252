// What a player is told when the browser may not keep their progress.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { inChromium, inChromiumAndWebKit, inEveryBrowser, inWebKit } from './browsers.mjs';
import { panelButton, panelWords, pictureBox } from './in_page.mjs';
import { CALM, CALM_SEED, until } from './player.mjs';

const advice = (player) => until('there is advice', () => player.tab.run(panelWords));

async function expectNoAdvice(player) {
    await sleep(1000);
    assert.equal(await player.tab.run(panelWords), '');
}

async function earnScore(player) {
    await player.startRun();
    await player.endRun();
}

async function expectExportOfScore(player) {
    await player.pressOnPanel('Export');
    assert.match(readFileSync(await player.downloaded('.hlsave'), 'latin1'),
        new RegExp(`seed=${CALM_SEED} `));
}

inChromiumAndWebKit('the first score brings advice to export, and no later one does',
    async (player) => {
    await player.visit(CALM);
    await expectNoAdvice(player);
    await earnScore(player);
    assert.match(await advice(player), /delete.* your progress.*Export it/);
    await expectExportOfScore(player);
    await player.pressOnPanel('OK');
    await expectNoAdvice(player);
    await earnScore(player);
    await player.visit(CALM);
    await earnScore(player);
    await player.waitForRuns(3);
    await expectNoAdvice(player);
});

inChromium('advice is never up in play, and comes back if there was no time to read it',
    async (player) => {
    // However slow the machine, the page's calendar stands still.
    player.site.preludes.push(() => {
        const now = Date.now();
        Date.now = () => now;
    });
    await player.visit(CALM);
    await earnScore(player);
    await advice(player);
    await player.startRun();
    await expectNoAdvice(player);
    await player.endRun();
    await advice(player);
});

inChromium('a browser that promises to keep the progress is asked, and brings no advice',
    async (player, { browser }) => {
    await browser.send('Browser.grantPermissions', { permissions: ['durableStorage'] });
    player.site.preludes.push(() => {
        const persist = navigator.storage.persist.bind(navigator.storage);
        navigator.storage.persist = () => window.promised = persist();
    });
    await player.visit(CALM);
    await earnScore(player);
    await until('it is promised', () => player.tab.run(() => window.promised));
    await expectNoAdvice(player);
});

inWebKit('the advice tells of the week, and of installing', async (player) => {
    await player.tab.resize(1280, 720);
    await player.visit(CALM);
    await earnScore(player);
    assert.match(await advice(player), /after a week.*add Hairline to your Dock/);
    await player.look('advice');
});

inChromium('on an iPhone the advice hides nothing either way up, and a tap ends it',
    async (player) => {
    const { tab } = player;
    player.site.preludes.push(() =>
        Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
    await tab.resize(667, 331, 2, true);
    await player.visit(CALM);
    await earnScore(player);
    assert.match(await advice(player), /after a week.*Home Screen/);
    for (const [width, height] of [[667, 331], [375, 553]]) {
        await tab.resize(width, height, 2, true);
        const box = await tab.run(() => window.panel.getBoundingClientRect().toJSON());
        await until('the game makes room', async () => {
            const [, top, , tall] = await tab.run(pictureBox);
            return top + tall <= box.top + 1;
        });
        assert.ok(box.left >= 0 && box.right <= width && box.bottom <= height);
        assert.ok(box.height < height / 4, `it is ${box.height} high`);
        await player.look(`advice-${width}x${height}`);
    }
    await tab.resize(667, 331, 2, true);
    await until('the picture has followed', async () => {
        const [, top, wide, tall] = await tab.run(pictureBox);
        return top === 0 && wide > tall;
    });
    await player.tap(370, 292);
    await player.tap(320, 221);
    await player.downloaded('.hlr');
    await tab.touch('touchStart', await tab.run(panelButton, 'OK'));
    await tab.touch('touchEnd');
    await expectNoAdvice(player);
});

inWebKit('in another site\'s frame the advice is a tab of its own', async (player) => {
    await player.tab.resize(844, 390);
    await player.visitFramed(CALM);
    await earnScore(player);
    assert.match(await advice(player), /when it closes.*tab of its own/);
    await player.look('advice-in-frame');
    await expectExportOfScore(player);
});

/** WebKitGTK has no switch for it. So its refusal is played. */
function refuseStorage() {
    const refuse = () => {
        throw new DOMException('The operation is insecure.', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    IDBFactory.prototype.open = refuse;
}

inEveryBrowser('with storage blocked it plays, warns, and exports', async (player, { browser }) => {
    if (browser.constructor.name === 'WebKit') {
        player.site.preludes.push(refuseStorage);
    }
    await player.visit(CALM);
    await until('it warns', () => player.isWarned());
    await player.look('storage-blocked');
    await earnScore(player);
    assert.match(await advice(player), /not saving your progress/);
    await expectExportOfScore(player);
}, { blocksStorage: true });
