// Someone at a tab of either browser, who knows only what is on the screen and in the storage.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { findInFrame, nextFrames, pictureBox, storedFiles } from './in_page.mjs';

const PATIENCE_MS = 60_000;
const COCKPIT = 0x1F55A8;
const BELOW_THE_BAR = [0, 34, 640, 326];
const NOTICE_EDGE = [0, 38, 320, 6];

/** On this field, a ship that does nothing lives for over 15 seconds. */
export const CALM_SEED = 2059;

export const projectPath = (path) => new URL(`../../${path}`, import.meta.url);

export function ink(name) {
    const theme = readFileSync(projectPath('src/render/draw/theme.h'), 'utf8');
    return Number(theme.match(new RegExp(`INK_${name} = (0x\\w+)`))[1]);
}

export async function until(what, check) {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
        const result = await check();
        if (result) {
            return result;
        }
    }
    assert.fail(`waited in vain: ${what}`);
}

export class Player {
    constructor(tab, site) {
        this.tab = tab;
        this.site = site;
    }

    async visit(query = '') {
        await this.tab.go(`${this.site.origin}/${query}`);
        await this.waitForStart();
    }

    waitForStart() {
        // It may ask in the very moment that a page goes.
        const isRunning = () => document.getElementById('cover')?.hidden;
        return until('the game starts', () => this.tab.run(isRunning).catch(() => false));
    }

    async press(...keys) {
        for (const key of keys) {
            await this.tab.press(key);
            await this.tab.run(nextFrames);
        }
    }

    /** From the title, the options or the pause, with the first row selected. */
    chooseRow(index) {
        return this.press(...Array(index).fill('ArrowDown'), 'Enter');
    }

    /** Where a point of the game's frame is on the page. */
    async onPage(x, y) {
        const [left, top, width, height] = await this.tab.run(pictureBox);
        return { x: left + (x + 0.5) * width / 640, y: top + (y + 0.5) * height / 360 };
    }

    async tap(x, y) {
        await this.tab.touch('touchStart', await this.onPage(x, y));
        await this.tab.touch('touchEnd');
        await this.tab.run(nextFrames);
        await this.tab.run(nextFrames);
    }

    async click(x, y) {
        for (const type of ['mouseMoved', 'mousePressed', 'mouseReleased']) {
            await this.tab.mouse(type, await this.onPage(x, y));
        }
        await this.tab.run(nextFrames);
    }

    find(colour, ...box) {
        return this.tab.run(findInFrame, colour, ...box);
    }

    async shipAt() {
        const { x, y } = await this.find(COCKPIT, BELOW_THE_BAR);
        return [x, y];
    }

    async isWarned() {
        return (await this.find(ink('ALARM'), NOTICE_EDGE)).count > 0;
    }

    /** The score at the top left counts up for as long as a run is flown. */
    async isFlying() {
        const score = async () => (await this.find(0, [0, 0, 100, 18])).sum;
        const before = await score();
        await sleep(600);
        return await score() !== before;
    }

    async startRun() {
        await this.press('Enter');
        await until('the run is under way', () => this.isFlying());
    }

    async endRun() {
        await this.press('Escape');
        await this.chooseRow(3);
    }

    stored() {
        return this.tab.run(storedFiles);
    }

    /** Waits until that many runs are stored, each with its replay. Returns their lines. */
    waitForRuns(count) {
        return until(`${count} runs are stored`, async () => {
            const files = await this.stored();
            const runs = files['scores.txt']?.match(/^(endless|daily) .*/gm) ?? [];
            const replays = Object.keys(files).filter((name) =>
                /^replays.(endless|daily)/.test(name));
            return runs.length === count && replays.length === count && runs;
        });
    }

    /** Keeps a screenshot for people to look at. */
    async look(name) {
        const png = await this.tab.screenshot();
        mkdirSync(process.env.SCREENSHOTS, { recursive: true });
        writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), png, 'base64');
        return png;
    }
}
