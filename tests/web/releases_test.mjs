// A visitor who has played one release meets the next.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { isDeepStrictEqual } from 'node:util';

import { inChromium, inChromiumAndWebKit, inEveryBrowser, inWebKit } from './browsers.mjs';
import { offlineFiles } from './in_page.mjs';
import { CALM, DOOMED, projectPath, until } from './player.mjs';
import { filesIn, releaseIn } from './site.mjs';

const NOW = process.env.SITE;
const released = (version) => join(process.env.RELEASED, version);

/** This site, as it would be built after a change to one script. */
function assembleNext() {
    const folder = mkdtempSync(join(tmpdir(), 'hairline-next-'));
    after(() => rmSync(folder, { recursive: true }));
    cpSync(projectPath('src/web'), `${folder}/page`, { recursive: true });
    appendFileSync(`${folder}/page/sound.js`, '\n');
    execFileSync('cmake', [`-DPAGE=${folder}/page`, `-DPROGRAM=${join(NOW, releaseIn(NOW))}`,
        `-DSITE=${folder}/site`, '-P', projectPath('cmake/package/web/assemble.cmake')]);
    return `${folder}/site`;
}

const NEXT = assembleNext();

/** The page runs, and every script and program in it is of that site's release. */
async function expectRelease(player, folder) {
    await player.waitForStart();
    const loaded = await player.tab.run(() => performance.getEntriesByType('resource')
        .map((entry) => entry.name).filter((name) => /\.(js|wasm)$/.test(name)));
    const home = `${player.site.address}${releaseIn(folder)}/`;
    assert.ok(loaded.includes(`${home}hairline.wasm`), `it has loaded ${loaded}`);
    assert.deepEqual(loaded.filter((name) => !name.startsWith(home)), []);
}

/** Until all that the browser keeps for offline is that site's page and its release's files. */
function waitForCopy({ tab, site }, folder) {
    const hashOf = (name) =>
        createHash('sha256').update(readFileSync(join(folder, name))).digest('base64');
    const wanted = filesIn(folder).filter((name) => name.startsWith(releaseIn(folder)))
        .map((name) => [site.address + name, hashOf(name)]);
    // Not by its state, which in WebKit stays "activating" for a page that opened just then.
    const isActive = async (release) =>
        (await navigator.serviceWorker.ready).active.scriptURL.includes(release);
    return until('the copy is of that release alone', async () => {
        const kept = new Map(await tab.run(offlineFiles).catch(() => []));
        return kept.delete(`${site.address}index.html`) && isDeepStrictEqual(kept, new Map(wanted))
            && tab.run(isActive, releaseIn(folder));
    });
}

/** WebKit starts no worker for a page that left in the tenth of a second after asking for it. */
function waitForWorker({ tab }, folder) {
    return until('the browser has that worker', () => tab.run(async (release) => {
        const known = await navigator.serviceWorker.getRegistration();
        return [known?.installing, known?.waiting, known?.active]
            .some((worker) => worker?.scriptURL.includes(release));
    }, releaseIn(folder)));
}

async function crashOnce(player, runs) {
    await player.press('Enter');
    return player.waitForRuns(runs);
}

async function playRelease10(player) {
    await player.tab.go(`${player.site.address}?seed=1`);
    await until('1.0 starts', () => player.tab.run(() => window.Module?.calledRun));
    await crashOnce(player, 1);
}

async function playRelease11(player) {
    await player.visit();
    await player.flyDropped(projectPath('docs/stages/template.png'));
    await player.visit(DOOMED);
    await crashOnce(player, 1);
    await until('1.1 has its copy', () => player.tab.run(async () =>
        Boolean(navigator.serviceWorker.controller && await caches.match('hairline.wasm'))));
}

async function playThisRelease(player) {
    await player.visit(DOOMED);
    await crashOnce(player, 1);
    await waitForCopy(player, NOW);
}

/** @param {string} name @param {string} bytes @returns {string[]} what no later format rewords */
function earnedIn(name, bytes) {
    const pattern =
        { 'scores.txt': /rules=.* hash=\w+/g, 'progress.txt': /^\S+ value=\d+/gm }[name];
    return pattern ? bytes.match(pattern) : /^(replays|stages)\//.test(name) ? [bytes] : [];
}

/** The game has read each file, since its export holds them, and has changed none. */
async function expectWhole(player, before) {
    assert.equal(await player.isWarned(), false);
    const exported = readFileSync(await player.exportProgress(), 'latin1');
    const stored = await player.stored();
    for (const [name, bytes] of Object.entries(before)) {
        assert.equal(stored[name], bytes, name);
        for (const part of earnedIn(name, bytes)) {
            assert.ok(exported.includes(part), `the export lacks a part of ${name}`);
        }
    }
}

const UPDATES = [
    ['1.0', released('1.0'), playRelease10, NOW],
    ['1.1', released('1.1'), playRelease11, NOW],
    ['this release', NOW, playThisRelease, NEXT],
];
for (const [name, from, play, to] of UPDATES) {
    inEveryBrowser(`one reload of ${name} gets the whole of the next, with all that was stored`,
        async (player) => {
        const { tab, site } = player;
        site.publish(from, 700);
        await play(player);
        const before = await player.stored();
        site.publish(to, 300);
        await tab.reload();
        await expectRelease(player, to);
        await waitForWorker(player, to);
        await player.visit();
        await expectRelease(player, to);
        await expectWhole(player, before);
        await waitForCopy(player, to);
        site.close();
        await player.visit(DOOMED);
        await expectRelease(player, to);
        await crashOnce(player, 2);
    });
}

inChromiumAndWebKit('a run under way in 1.1 is scored by the release that the reload brings',
    async (player) => {
    player.site.publish(released('1.1'), 700);
    await player.visit(CALM);
    await player.startRun();
    player.site.publish(NOW, 300);
    await player.tab.reload();
    await expectRelease(player, NOW);
    await player.waitForRuns(1);
});

inChromium('without HTTPS, a reload at a link renews the bare address too', async (player) => {
    const { tab, site } = player;
    site.loseTrust();
    site.publish(released('1.1'), 700);
    await player.visit();
    await player.visit(CALM);
    site.publish(NOW, 300);
    await tab.reload();
    await expectRelease(player, NOW);
    await player.visit();
    await expectRelease(player, NOW);
});

inChromiumAndWebKit('a plain visit gets another release, even one with older dates',
    async (player) => {
    await player.visit();
    await waitForCopy(player, NOW);
    player.site.publish(NEXT, 700);
    await player.visit(DOOMED);
    await expectRelease(player, NEXT);
    await waitForCopy(player, NEXT);
});

/** @returns {Promise<boolean>} whether the server's worker has taken the place of the last */
async function updateWorker() {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === 'installing') {
        await new Promise((resolve) => worker.onstatechange = resolve);
    }
    return worker?.state !== 'redundant';
}

const HALF_UPLOADS = [
    ['hairline.wasm', 'breaks off', (response) => response.destroy()],
    ['keys.js', 'has other contents', (response, file) => response.end(file.fill(' '))],
    ['index.html', 'is not there yet',
        (response) => response.end(readFileSync(`${NOW}/index.html`))],
];
for (const [name, what, fault] of HALF_UPLOADS) {
    inChromium(`the offline copy stays whole if the next release's ${name} ${what}`,
        async (player) => {
        const { tab, site } = player;
        await player.visit();
        await waitForCopy(player, NOW);
        site.publish(NEXT, 200);
        site.faults = { [name]: fault };
        assert.equal(await tab.run(updateWorker), false);
        site.close();
        await player.visit(DOOMED);
        await expectRelease(player, NOW);
    });
}

/** The first answer for that file of the next release stops after a few bytes, and ends so. */
async function expectStartAfterBreak(player, name, end) {
    const { site } = player;
    await player.visit();
    await waitForCopy(player, NOW);
    site.publish(NEXT, 200);
    site.faults[name] = (response, file) => {
        delete site.faults[name];
        response.write(file.subarray(0, 100), () => end(response));
    };
    await player.visit(DOOMED);
    await expectRelease(player, NEXT);
    assert.deepEqual(site.faults, {});
}

for (const name of ['keys.js', 'hairline.wasm']) {
    inEveryBrowser(`a visit starts although an update cuts off its ${name}`,
        (player) => expectStartAfterBreak(player, name, (response) => response.destroy()));
}

// WebKit looks for a new worker a second into the visit, and lets that take over at once.
inWebKit('a visit starts although an update leaves a script hanging',
    (player) => expectStartAfterBreak(player, 'keys.js', () => {}));

inChromium('a server that never answers gives way to the offline copy', async (player) => {
    await player.visit();
    await waitForCopy(player, NOW);
    player.site.publish(NEXT, 200);
    player.site.faults = { 'index.html': () => {}, 'worker.js': () => {} };
    await player.visit(DOOMED);
    await expectRelease(player, NOW);
});
