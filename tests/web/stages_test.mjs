import { fileURLToPath } from 'node:url';

import { inChromium } from './in_chromium.mjs';
import { nextFrames } from './in_page.mjs';
import { ink, projectPath, until } from './player.mjs';

const TEMPLATE = fileURLToPath(projectPath('docs/stages/template.png'));

async function lastStage(player) {
    await player.visit();
    const stored = await until('a run is stored', async () =>
        (await player.stored())['replays/last.hlr']);
    return stored.match(/stage=(\S+)/)[1];
}

inChromium('Play begins with a lesson, which waits for a thumb', async (player) => {
    const { tab } = player;
    await tab.resize(844, 390, 2, true);
    await player.visit();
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
    await until('it was the first', async () => await lastStage(player) === 'steer');
});

inChromium('a dropped map is flown, and kept in the browser', async (player) => {
    await player.visit();
    await player.tab.drop(TEMPLATE);
    await until('it is previewed', async () => (await player.find(0xC49A7C)).count > 50);
    await player.look('preview');
    await player.press('Enter');
    await until('the ship is there', async () => (await player.shipAt())[0] > 100);
    await player.press('Space');
    const name = await lastStage(player);
    await until('its picture is stored', async () => (await player.stored())[`stages/${name}.png`]);
});
