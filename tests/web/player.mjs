// Someone at a tab of any browser, who knows only what is on the screen and in the storage.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { findInFrame, nextFrames, panelButton, pictureBox, storedFiles } from './in_page.mjs';

const PATIENCE_MS = 60_000;
const COCKPIT = 0x1F55A8;
const BELOW_THE_BAR = [0, 34, 640, 326];
const NOTICE_EDGE = [0, 38, 320, 6];
const GROUND = 0xC49A7C;

/** Rows of the title, and of the options. */
export const [REPLAYS, OPTIONS] = [5, 6];
export const EXPORT = 9;

/** On this field, a ship that does nothing lives for over 15 seconds. */
export const CALM_SEED = 2059;

/** Links that open on a paused run. In the second, a ship that does nothing soon crashes. */
export const CALM = `?stage=classic&seed=${CALM_SEED}`;
export const DOOMED = '?stage=classic&seed=1';

export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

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
    constructor(tab, site, browser) {
        this.tab = tab;
        this.site = site;
        this.browser = browser;
    }

    async visit(query = '') {
        await this.tab.go(this.site.address + query);
        await this.waitForStart();
    }

    /** Inside a page of another site, which allows its frame nothing unless the attributes do. */
    async visitFramed(query, attributes = '') {
        await this.tab.go(this.site.framed(query, attributes));
        await this.tab.enterFrame();
        await this.waitForStart();
        await this.click(10, 10);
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
        const [across, down] = [(x + 0.5) / 640, (y + 0.5) / 360];
        return height > width ? { x: left + (1 - down) * width, y: top + across * height }
            : { x: left + across * width, y: top + down * height };
    }

    async tap(x, y) {
        await this.tab.touch('touchStart', await this.onPage(x, y));
        await this.tab.touch('touchEnd');
        await this.tab.run(nextFrames);
        await this.tab.run(nextFrames);
    }

    async click(x, y) {
        await this.#clickOnPage(await this.onPage(x, y));
    }

    async #clickOnPage(point) {
        for (const type of ['mouseMoved', 'mousePressed', 'mouseReleased']) {
            await this.tab.mouse(type, point);
        }
        await this.tab.run(nextFrames);
    }

    /** WebKit's bar for a download comes a little after the file, and moves the panel up. */
    async pressOnPanel(name) {
        const place = () => this.tab.run(panelButton, name);
        await this.#clickOnPage(await until('the button stands still', async () => {
            const before = await place();
            await sleep(400);
            return (await place()).y === before.y && before;
        }));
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

    async isPreviewing() {
        return (await this.find(GROUND)).count > 50;
    }

    /** Drops a map and what goes with it, and waits for its preview. */
    async preview(...paths) {
        await this.tab.drop(...paths);
        await until('it is previewed', () => this.isPreviewing());
    }

    /** Flies a map for a moment, and leaves the page. Returns the name that it is kept under. */
    async flyDropped(...paths) {
        await this.preview(...paths);
        await this.press('Enter');
        await until('the ship is there', async () => (await this.shipAt())[0] > 100);
        await this.press('Space');
        const name = await this.lastStage();
        await until('its picture is stored', async () =>
            (await this.stored())[`stages/${name}.png`]);
        return name;
    }

    /** Leaves the page, and returns the stage of the run that was under way. */
    async lastStage() {
        await this.visit();
        const replay = await until('a run is stored', async () =>
            (await this.stored())['replays/last.hlr']);
        return replay.match(/stage=(\S+)/)[1];
    }

    /** The path of the file with that extension, once it is whole. */
    downloaded(extension) {
        const { downloads } = this.browser;
        const isWhole = (path) => path.endsWith(extension) && readFileSync(path).length > 0;
        return until(`a ${extension} is downloaded`, () => existsSync(downloads) &&
            readdirSync(downloads).map((name) => join(downloads, name)).find(isWhole));
    }

    /** From the title. */
    async exportProgress() {
        await this.chooseRow(OPTIONS);
        await this.chooseRow(EXPORT);
        return this.downloaded('.hlsave');
    }

    /** Leaves the game, and pastes into a page of the test's own. */
    async clipboard() {
        await this.tab.go(`${this.site.address}LICENSE.txt`);
        await until('the page is there', () =>
            this.tab.run(() => !window.Module && Boolean(document.body)));
        await this.tab.run(() =>
            document.body.appendChild(document.createElement('input')).focus());
        await this.tab.paste();
        return until('it is pasted', () => this.tab.run(() => document.activeElement.value));
    }

    stored() {
        return this.tab.run(storedFiles);
    }

    /** Waits until that many runs of Classic are stored with replays. Returns what names each. */
    waitForRuns(count) {
        return until(`${count} runs are stored`, async () => {
            const files = await this.stored();
            const runs = files['scores.txt']?.match(/rules=1 .*? hash=\w+/g) ?? [];
            const replays = Object.keys(files).filter((name) =>
                /^replays.(endless|daily)/.test(name));
            return runs.length === count && replays.length === count && runs;
        });
    }

    /** Keeps a screenshot for people to look at. */
    async look(name) {
        const png = await this.tab.screenshot();
        mkdirSync(process.env.SCREENSHOTS, { recursive: true });
        writeFileSync(join(process.env.SCREENSHOTS, `${this.browser.constructor.name}-${name}.png`),
            png, 'base64');
        return png;
    }
}
