import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';

import { inChromium, inChromiumAndWebKit } from './browsers.mjs';
import { countBlurred, nextFrames, pictureBox, soundPeak, verifyReplay } from './in_page.mjs';
import { CALM, DOOMED, ink, projectPath, until } from './player.mjs';
import { releaseIn } from './site.mjs';

const soundState = () => Module.SDL2.audioContext.state;

function shipComesTo(player, place) {
    return until(`the ship is at ${place}`,
        async () => isDeepStrictEqual(await player.shipAt(), place));
}

// By the layout of format 2 in docs/formats.md.
function hasFired(replay) {
    assert.equal(replay.readUInt16LE(8), 2);
    const start = 12 + replay.readUInt16LE(10);
    const words = Array.from({ length: replay.readUInt32LE(start) }, (_, i) => start + 4 + 2 * i);
    return words.some((at) => replay.readUInt16LE(at) & 1 << 11);
}

inChromiumAndWebKit('the keys fly a sharp picture, with sound and F1, to a score',
    async (player) => {
    const { tab } = player;
    const overlap = async () => (await player.find(ink('OVERLAP'))).count;
    await tab.resize(1280, 720, 1);
    await player.visit();
    await player.look('title');
    assert.equal(await tab.run(soundState), 'suspended');
    await player.press('ArrowLeft');
    await until('the first key starts the sound', async () => await tab.run(soundPeak) > 0.02);

    // Paused, or on a slow machine the crash would bring the overlap colour by itself.
    await player.visit(DOOMED);
    await player.press('Enter', 'Escape');
    assert.equal(await tab.run(countBlurred, await player.look('pause')), 0);
    assert.equal(await overlap(), 0);
    await player.press('F1');
    assert.ok(await overlap() > 0);
    await player.look('f1');
    await player.press('F1', 'Escape');
    const runs = await player.waitForRuns(1);
    await player.visit();
    assert.deepEqual(await player.waitForRuns(1), runs);
});

inChromium('a finger drags from anywhere, a second fires, and taps end it', async (player) => {
    const { tab } = player;
    await tab.resize(844, 390, 2, true);
    await player.visit(CALM);
    await player.tap(450, 113);
    await until('the run is under way', () => player.isFlying());
    const [x, y] = await player.shipAt();
    // Beside the picture, where a left thumb lies.
    await tab.touch('touchStart', await player.onPage(-40, 300));
    for (const [across, down] of [[-24, 0], [-25, 0], [-25, 1]]) {
        await tab.touch('touchMove', await player.onPage(-40 + across, 300 + down));
        await shipComesTo(player, [x + across, y + down]);
    }
    await player.look('phone-play');
    await tab.touch('touchStart', await player.onPage(-65, 301), await player.onPage(400, 200));
    await tab.run(nextFrames);
    await tab.touch('touchEnd');
    await player.tap(619, 41);
    assert.equal(await player.isFlying(), false);
    assert.equal(await tab.run(soundState), 'running');
    await player.look('phone-pause');
    await player.tap(480, 216);
    await player.waitForRuns(1);
    assert.ok(hasFired(Buffer.from((await player.stored())['replays/last.hlr'], 'latin1')));
});

inChromium('a thumb on the Belt\'s button cuts', async (player) => {
    const { tab } = player;
    await tab.resize(844, 390, 2, true);
    await player.visit('?stage=belt');
    await player.tap(450, 113);
    await until('the button is drawn', async () =>
        (await player.find(ink('SKY'), [560, 250, 80, 70])).count > 100);
    await until('the count above the ship is over', async () =>
        (await player.find(ink('WHITE'), [145, 150, 30, 32])).count === 0);
    const [x, y] = await player.shipAt();
    await player.tap(598, 285);
    // Exactly there, since the loupe of a crash has the cockpit's colour too.
    await shipComesTo(player, [x + 96, y]);
    await player.look('phone-belt');
    await player.visit();
    await until('the run is stored', async () =>
        /top rules=3 .*stage=belt/.test((await player.stored())['replays/last.hlr']));
});

inChromiumAndWebKit('the ship flies to the mouse', async (player) => {
    await player.tab.resize(1366, 650, 1);
    await player.visit(CALM);
    await player.click(450, 140);
    await sleep(400); // a mouse that has only just come over the page counts as resting
    await player.tab.mouse('mouseMoved', await player.onPage(60, 190));
    await until('the ship is under the pointer', async () => {
        const [x, y] = await player.shipAt();
        return Math.hypot(x - 60, y - 190) < 3;
    });
    await player.look('mouse');
});

inChromium('the picture fills any window, and lies on its side on a phone', async (player) => {
    const { tab } = player;
    await tab.resize(390, 844, 3, true);
    await player.visit();
    for (const size of [[844, 390, 3], [390, 844, 3], [844, 390, 3], [390, 844, 3], [768, 1024, 2],
        [500, 400, 1], [400, 700, 1], [1366, 650, 1]]) {
        const [width, height, density] = size;
        const [across, down] = width === 390 ? [360, 640] : [640, 360];
        const scale = Math.min(width / across, height / down);
        const wanted = [(width - across * scale) / 2, (height - down * scale) / 2,
            across * scale, down * scale];
        await tab.resize(...size, density > 1);
        await until(`the picture is at ${wanted}`, async () =>
            (await tab.run(pictureBox)).every((length, i) => Math.abs(length - wanted[i]) <= 1));
        await player.look(`${width}x${height}`);
    }
});

inChromium('on an upright phone, taps and drags follow the turned picture', async (player) => {
    const { tab } = player;
    await tab.resize(390, 844, 2, true);
    await player.visit(CALM);
    await player.tap(450, 113);
    await until('the run is under way', () => player.isFlying());
    const [x, y] = await player.shipAt();
    await tab.touch('touchStart', await player.onPage(100, 300));
    // SDL gets whole pixels of the page, and here 13 of those are just 12 of the frame's.
    await tab.touch('touchMove', await player.onPage(64, 312));
    await shipComesTo(player, [x - 36, y + 12]);
    await player.look('phone-upright');
});

// Safari on a phone may send its resize event before it has laid the page out.
inChromiumAndWebKit('the picture follows a page whose size changes with no event',
    async (player) => {
    const { tab } = player;
    await player.visit();
    assert.deepEqual(await tab.run(pictureBox), [0, 0, 640, 360]);
    await tab.run(() => {
        document.getElementById('canvas').style.width = '320px';
    });
    await until('the picture is half as large', async () =>
        isDeepStrictEqual(await tab.run(pictureBox), [0, 90, 320, 180]));
});

inChromiumAndWebKit('the picture needs no WebGL, and comes back when its canvas is lost',
    async (player) => {
    await player.visit('?lab');
    const before = await player.find(ink('TEXT'));
    assert.ok(before.count > 100);
    await player.tab.run(() => {
        const picture = document.getElementById('picture');
        picture.getContext('2d').reset();
        picture.dispatchEvent(new Event('contextrestored'));
    });
    await player.tab.run(nextFrames);
    assert.deepEqual(await player.find(ink('TEXT')), before);
    assert.ok(await player.tab.run(() => Boolean(Module.canvas.getContext('2d'))));
});

inChromium('a hidden tab is silent and paused', async (player, { newPlayer }) => {
    const { tab } = player;
    await player.visit(CALM);
    await player.startRun();
    assert.equal(await tab.run(soundState), 'running');
    await newPlayer();
    await until('the sound stops', async () => await tab.run(soundState) === 'suspended');
    await tab.send('Page.bringToFront');
    await until('the sound is back', async () => await tab.run(soundState) === 'running');
    assert.equal(await player.isFlying(), false);
});

// The site's code is optimised further than the code that the other tests run under Node.js.
inChromiumAndWebKit('the recorded runs play to their hashes', async ({ tab, site }) => {
    const list = readFileSync(projectPath('tests/fixtures/replays/expected.txt'), 'utf8');
    const runs = [...list.matchAll(/^(\S+) (ticks=.*)$/gm)];
    const script = `${releaseIn(process.env.SITE)}/hairline.js`;
    assert.notEqual(runs.length, 0);
    for (const [, name, expected] of runs) {
        await tab.go(`${site.address}LICENSE.txt?${name}`);
        const bytes = [...readFileSync(projectPath(`tests/fixtures/replays/${name}`))];
        assert.equal(await tab.run(verifyReplay, script, bytes), expected);
    }
});
