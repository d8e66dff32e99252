import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { inChromium, inChromiumAndWebKit, inEveryBrowser } from './browsers.mjs';
import { nextFrames } from './in_page.mjs';
import { ink, projectPath, until } from './player.mjs';

const TEMPLATE = projectPath('docs/stages/template.png');

inChromium('Play begins with a lesson, which waits for a thumb', async (player) => {
    const { tab } = player;
    await tab.resize(844, 390, 2, true);
    await player.visit();
    await player.look('phone-title');
    await player.tap(464, 162);
    const meter = async () => (await player.find(ink('MINT'), [260, 97, 120, 5])).count;
    await player.look('phone-lesson');
    await tab.touch('touchStart', await player.onPage(200, 250));
    let step = 0;
    await until('steering fills its meter', async () => {
        await tab.touch('touchMove', await player.onPage(200, 250 - 40 * (step++ % 2)));
        await tab.run(nextFrames);
        return await meter() > 50;
    });
    await tab.touch('touchEnd');
    await until('it was the first', async () => await player.lastStage() === 'steer');
});

/** Writes a file for the player to drop, and returns its path. */
function write({ browser }, name, contents) {
    const folder = join(browser.downloads, 'own');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), contents);
    return join(folder, name);
}

/** Drops the last files, flies that stage, and returns the title that it is kept with. */
async function titleFlown(player, ...paths) {
    const name = await player.flyDropped(...paths);
    return (await player.stored())[`stages/${name}.ini`].match(/^title = "?([^"\n]*)/m)[1];
}

/** Previews a map as cave.png, with a text, and returns to the title. */
async function openFirstCave(player) {
    await player.visit();
    await player.preview(write(player, 'cave.png', readFileSync(TEMPLATE)),
        write(player, 'cave.ini', 'title = First'));
    await player.look('preview');
    await until('the preview is gone', async () => {
        await player.press('Escape');
        return !await player.isPreviewing();
    });
}

inChromiumAndWebKit('a map that is dropped with its text is flown, and kept', async (player) => {
    await player.visit();
    assert.equal(await titleFlown(player, write(player, 'cave.ini', 'title = First'),
        write(player, 'cave.png', readFileSync(TEMPLATE))), 'First');
});

inChromiumAndWebKit('an earlier text is not applied to a later picture', async (player) => {
    await openFirstCave(player);
    const later = write(player, 'cave.png', readFileSync(TEMPLATE));
    assert.equal(await titleFlown(player, later), 'cave');
});

inChromium('a later text is applied to the last picture, in place of its text', async (player) => {
    await openFirstCave(player);
    assert.equal(await titleFlown(player, write(player, 'cave.txt', 'title = Second')), 'Second');
});

const SQUARE = 0x12AB34;
const SVG = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4">
    <rect x="4" y="1" width="2" height="2" fill="#${SQUARE.toString(16)}"/></svg>`;

inChromiumAndWebKit('the browser decodes a WebP, and an SVG by any name', async (player) => {
    await player.visit();
    for (const path of [projectPath('tests/web/square.webp'), write(player, 'drawing', SVG)]) {
        await player.tab.drop(path);
        await until('it is previewed', async () => (await player.find(SQUARE)).count > 100);
        await player.look('decoded');
        await player.press('Escape');
        await until('the preview is gone', async () => (await player.find(SQUARE)).count === 0);
    }
    assert.equal(await player.isWarned(), false);
});

inEveryBrowser('a title is typed with its accents and signs', async (player) => {
    await player.visit();
    await player.tab.drop(projectPath('tests/web/square.webp'));
    await until('it is previewed', async () => (await player.find(SQUARE)).count > 100);
    await player.click(590, 22);
    await player.tab.write("zoë's saw");
    await player.look('typing');
    await player.press('Enter');
    await until('it is kept by that name', async () => Object.values(await player.stored())
        .some((file) => /^title = "?ZO.{1,2}'S SAW"?$/m.test(file)));
});

inChromium('a picture past the limit, or one that nobody decodes, is refused', async (player) => {
    const huge = SVG.replace('viewBox', 'width="8193" height="8" viewBox');
    for (const [name, contents] of [['huge.svg', huge], ['photo.heic', '\0\0\0\x18ftypheic']]) {
        await player.visit();
        await player.tab.drop(write(player, name, contents));
        await until(`${name} is refused`, () => player.isWarned());
        await player.look(`refused-${name}`);
    }
    assert.match(player.tab.events['Runtime.consoleAPICalled'].args[0].value, /is a HEIC/);
});
