import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { inChromium } from './in_chromium.mjs';
import { CALM_SEED, projectPath, until } from './player.mjs';

const [REPLAYS, OPTIONS] = [4, 5];
const EXPORT = 10;

async function downloaded({ downloads }, extension) {
    const name = await until(`a ${extension} is downloaded`, () =>
        existsSync(downloads) && readdirSync(downloads).find((each) => each.endsWith(extension)));
    return join(downloads, name);
}

/** `act` must open the file picker. */
async function pick({ tab }, path, act) {
    await tab.send('Page.setInterceptFileChooserDialog', { enabled: true });
    delete tab.events['Page.fileChooserOpened'];
    await act();
    const { backendNodeId } = await until('a picker opens', () =>
        tab.events['Page.fileChooserOpened']);
    await tab.send('DOM.setFileInputFiles', { files: [path], backendNodeId });
}

async function flyOnce(player) {
    await player.visit(`?seed=${CALM_SEED}`);
    await player.startRun();
    await player.endRun();
    return player.waitForRuns(1);
}

inChromium('a run is shared as a link that flies its field, and as a download',
    async (player, { browser }) => {
    await browser.send('Browser.grantPermissions',
        { permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'] });
    const [run] = await flyOnce(player);
    await player.press('Tab', 'Enter');
    const line = await until('it is copied', () =>
        player.tab.run(() => navigator.clipboard.readText()));
    const score = Number(run.match(/score=(\d+)/)[1]).toLocaleString('en');
    const query = `?stage=classic&seed=${CALM_SEED}`;
    const link = `${player.site.origin}/${query}`;
    assert.equal(line, `Hairline · Classic · seed ${CALM_SEED} · ${score} points · ${link}`);
    await player.look('share');
    await player.chooseRow(1);
    assert.equal(readFileSync(await downloaded(browser, '.hlr'), 'latin1'),
        (await player.stored())['replays/last.hlr']);

    await player.visit(query);
    assert.equal(await player.isFlying(), false);
    await player.look('from-a-link');
    await player.startRun();
    await player.endRun();
    assert.ok((await player.waitForRuns(2)).every((each) => each.includes(`seed=${CALM_SEED} `)));
});

inChromium('exported progress comes back after the storage is cleared',
    async (player, { browser }) => {
    const { tab, site } = player;
    const runs = await flyOnce(player);
    await player.visit();
    await player.chooseRow(OPTIONS);
    await player.chooseRow(EXPORT);
    const file = await downloaded(browser, '.hlsave');
    await tab.send('Storage.clearDataForOrigin', { origin: site.origin, storageTypes: 'all' });
    await player.visit();
    await player.waitForRuns(0);
    await player.chooseRow(OPTIONS);
    await pick(player, file, () => player.chooseRow(EXPORT + 1));
    assert.deepEqual(await player.waitForRuns(1), runs);
});

inChromium('a replay that is picked or dropped is kept, and a bad one named plainly',
    async (player, { browser }) => {
    const { tab } = player;
    const fixture = (name) => fileURLToPath(projectPath(`tests/fixtures/replays/${name}`));
    const keeps = (count) => until(`${count} are kept`, async () =>
        Object.keys(await player.stored()).filter((name) => /kept-/.test(name)).length === count);
    await player.visit();
    await player.chooseRow(REPLAYS);
    await pick(player, fixture('idle.hlr'), () => player.chooseRow(1));
    await keeps(1);
    await tab.drop(fixture('pulse.hlr'));
    await keeps(2);

    await player.press('F12');
    const bad = (await downloaded(browser, '.png')).replace(/[^/]*$/, 'my run.hlr');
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

inChromium('the Lab gives screenshots, and takes images dropped or picked',
    async (player, { browser }) => {
    const { tab } = player;
    await player.visit('?lab');
    await player.press('F12');
    const file = await downloaded(browser, '.png');
    assert.equal(readFileSync(file).readUInt32BE(16), 640);
    const ways = [(own) => tab.drop(own), (own) => pick(player, own, () => player.click(385, 9))];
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
    assert.equal(JSON.parse(readFileSync(await downloaded(browser, '.json'))).polygons.length, 1);
});
