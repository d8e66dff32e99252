// Watches a replay in headless Chromium with its CPU slowed fourfold, and prints the frame rate of
// its busiest seconds. It is a benchmark, and no part of the tests.
// usage: SITE=FOLDER node frame_rate.mjs REPLAY SECONDS
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { Chromium } from './chromium.mjs';
import { Player } from './player.mjs';
import { Site } from './site.mjs';

const SLOWDOWN = 4;

/** In the page: notes when each of the game's frames begins, and how long its work takes. */
function timeFrames() {
    const request = window.requestAnimationFrame.bind(window);
    window.timedFrames = [];
    window.requestAnimationFrame = (callback) => request((time) => {
        const began = performance.now();
        callback(time);
        window.timedFrames.push({ time, work: performance.now() - began });
    });
}

const sum = (values) => values.reduce((total, each) => total + each, 0);

/** The whole seconds, each with its frames and their mean work, from the busiest. */
function secondsOf(frames) {
    const seconds = [];
    for (const { time, work } of frames) {
        (seconds[Math.floor((time - frames[0].time) / 1000)] ??= []).push(work);
    }
    return seconds.slice(1, -1)
        .map((works, at) => ({ at: at + 1, count: works.length, work: sum(works) / works.length }))
        .sort((a, b) => b.work - a.work);
}

function report(frames) {
    const seconds = secondsOf(frames);
    const describe = ({ at, count, work }) =>
        `${count} frames of ${work.toFixed(1)} ms, at ${at} s`;
    console.log(`With the CPU slowed ${SLOWDOWN} times (goal: 60 frames in every second)`);
    console.log(`  the median second has ${describe(seconds[seconds.length >> 1])}`);
    seconds.slice(0, 3).forEach((each) => console.log(`  a busiest one has ${describe(each)}`));
    console.log(`  ${seconds.filter(({ count }) => count < 59).length} of ${seconds.length} have`
        + ` under 59 frames; the fewest is ${Math.min(...seconds.map(({ count }) => count))}`);
}

const [replay, duration] = process.argv.slice(2);
const site = await new Site().open();
const browser = await new Chromium().open();
try {
    const tab = await browser.newTab();
    await tab.resize(1280, 720, 1);
    await new Player(tab, site, browser).visit();
    await tab.press('ArrowDown');
    await tab.drop(resolve(replay));
    await tab.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await tab.run(timeFrames);
    await sleep(1000 * Number(duration));
    report(await tab.run(() => window.timedFrames));
} finally {
    await browser.close();
    site.close();
}
