import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';

import { inChromium, inChromiumAndWebKit, inEveryBrowser, inWebKit } from './browsers.mjs';
import { panelWords } from './in_page.mjs';
import { CALM, CALM_SEED, EXPORT, OPTIONS, REPLAYS, projectPath, until } from './player.mjs';

const COPY_LINE = 2;

async function flyOnce(player) {
    await player.startRun();
    await player.endRun();
    return player.waitForRuns(1);
}

function lineOf(run, address) {
    const score = Number(run.match(/score=(\d+)/)[1]).toLocaleString('en');
    return `Hairline · Classic · chosen seed ${CALM_SEED} · ${score} points · ${address}${CALM}`;
}

/** Flies a run, and takes both its replay and its line from Share. */
async function shareRun(player) {
    const [run] = await flyOnce(player);
    await player.press('Tab');
    await player.chooseRow(COPY_LINE);
    assert.doesNotMatch(await player.tab.run(panelWords), /Copy/);
    await player.chooseRow(1);
    assert.equal(readFileSync(await player.downloaded('.hlr'), 'latin1'),
        (await player.stored())['replays/last.hlr']);
    assert.equal(await player.clipboard(), lineOf(run, player.site.address));
}

inChromiumAndWebKit('a run is shared as a link that flies its field, and as a download',
    async (player) => {
    await player.visit(CALM);
    await shareRun(player);
    await player.visit(CALM);
    assert.equal(await player.isFlying(), false);
    await player.look('from-a-link');
    await player.startRun();
    await player.endRun();
    assert.ok((await player.waitForRuns(2)).every((each) => each.includes(`seed=${CALM_SEED} `)));
});

inEveryBrowser('a run is shared from inside another site\'s frame', async (player) => {
    await player.visitFramed(CALM,
        'sandbox="allow-scripts allow-same-origin allow-downloads"');
    await shareRun(player);
});

inChromium('a run is shared without HTTPS', async (player) => {
    player.site.loseTrust();
    await player.visit(CALM);
    assert.equal(await player.tab.run(() => isSecureContext), false);
    await shareRun(player);
});

// The browser takes a gamepad's button for no gesture, and neither a key that a script makes up.
function pressUnseen(key, keyCode) {
    for (const type of ['keydown', 'keyup']) {
        const event = new KeyboardEvent(type, { key, code: key, keyCode, bubbles: true });
        document.body.dispatchEvent(event);
    }
}

inWebKit('a line that the browser will not copy is shown, with a button', async (player) => {
    const { tab } = player;
    await tab.resize(844, 390);
    await player.visit(CALM);
    const [run] = await flyOnce(player);
    await player.press('Tab', ...Array(COPY_LINE).fill('ArrowDown'));
    await until('the last key is forgotten', () =>
        tab.run(() => !navigator.userActivation.isActive));
    await tab.run(pressUnseen, 'Enter', 13);
    await until('it is shown', async () => await tab.run(panelWords) === 'Copy this:');
    await player.look('copy-this');
    await player.pressOnPanel('Copy');
    assert.equal(await player.clipboard(), lineOf(run, player.site.address));
});

inChromiumAndWebKit('exported progress comes back after the storage is cleared', async (player) => {
    const { tab, site } = player;
    await player.visit(CALM);
    const runs = await flyOnce(player);
    await player.visit();
    const file = await player.exportProgress();
    await player.look('options');
    await tab.go(`${site.address}LICENSE.txt`);
    await tab.run(() => new Promise((resolve) =>
        indexedDB.deleteDatabase('/saves').onsuccess = () => resolve()));
    await player.visit();
    await player.waitForRuns(0);
    await player.chooseRow(OPTIONS);
    await tab.pick(file, () => player.chooseRow(EXPORT + 1));
    assert.deepEqual(await player.waitForRuns(1), runs);
});

inChromium('a replay that is picked or dropped is kept, and a bad one named plainly',
    async (player) => {
    const { tab } = player;
    const fixture = (name) => projectPath(`tests/fixtures/replays/${name}`);
    const keeps = (count) => until(`${count} are kept`, async () =>
        Object.keys(await player.stored()).filter((name) => /kept-/.test(name)).length === count);
    await player.visit();
    await player.chooseRow(REPLAYS);
    await tab.pick(fixture('idle.hlr'), () => player.chooseRow(1));
    await keeps(1);
    await tab.drop(fixture('pulse.hlr'));
    await keeps(2);

    await player.press('F12');
    const bad = (await player.downloaded('.png')).replace(/[^/]*$/, 'my run.hlr');
    writeFileSync(bad, 'HLREPLAY');
    await tab.drop(bad);
    await until('it warns', () => player.isWarned());
    assert.match(tab.events['Runtime.consoleAPICalled'].args[0].value,
        /^hairline: my run.hlr: it is cut/);
});

function paintSquare(colour) {
    const picture = Object.assign(document.createElement('canvas'), { width: 40, height: 40 });
    const context = picture.getContext('2d');
    context.fillStyle = `#${colour.toString(16)}`;
    context.fillRect(4, 4, 32, 32);
    return picture.toDataURL().split(',')[1];
}

inChromiumAndWebKit('the Lab gives screenshots, and takes images dropped or picked',
    async (player) => {
    const { tab } = player;
    await player.visit('?lab');
    await player.press('F12');
    const file = await player.downloaded('.png');
    assert.equal(readFileSync(file).readUInt32BE(16), 640);
    const ways = [(own) => tab.drop(own), (own) => tab.pick(own, () => player.click(385, 9))];
    for (const [index, way] of ways.entries()) {
        const colour = 0x12AB34 + index;
        const own = `${file}-${index}.png`;
        writeFileSync(own, await tab.run(paintSquare, colour), 'base64');
        await way(own);
        await until('the Lab shows it', async () => (await player.find(colour)).count > 100);
    }
    assert.ok((await player.find(0x12AB34)).count > 100, 'the second did not replace the first');
    await player.press('Digit3');
    await player.press('KeyJ');
    assert.equal(JSON.parse(readFileSync(await player.downloaded('.json'))).polygons.length, 1);
});
