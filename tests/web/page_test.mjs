import assert from 'node:assert/strict';

import { inChromium, inChromiumAndWebKit, inEveryBrowser } from './browsers.mjs';
import { CALM, ink, until } from './player.mjs';

const CTRL = 2;
const isFullscreen = () => Boolean(document.fullscreenElement);
const status = () => document.getElementById('status')?.textContent ?? '';

inChromium('leaving fullscreen pauses, F11 works again, and the next visit is plain',
    async (player) => {
    const { tab } = player;
    await player.visit(CALM);
    await player.press('F11');
    await until('it is fullscreen', () => tab.run(isFullscreen));
    await player.startRun();
    // As the browser does for Esc, which the game never hears of.
    await tab.run(() => document.exitFullscreen());
    await until('the run is paused', async () => !await player.isFlying());
    await player.press('F11');
    await until('it is fullscreen again', () => tab.run(isFullscreen));
    await player.visit();
    assert.equal(await tab.run(isFullscreen), false);
    assert.equal(await player.isWarned(), false);
    await player.press('F11');
    await until('one F11 is enough', () => tab.run(isFullscreen));
});

async function failsAndRetries(player, name, fault) {
    const { tab, site } = player;
    site.faults = { [name]: fault };
    await tab.go(site.address);
    await until(`${name} fails`, async () => /could not be downloaded/.test(await tab.run(status)));
    assert.ok(await tab.run(() => getComputedStyle(window.retry).visibility === 'visible'));
    await player.look('failed');
    site.faults = {};
    await tab.run(() => window.retry.click());
    await player.waitForStart();
}

const FAULTS = [
    ['hairline.wasm', 'is missing',
        (response) => response.removeHeader('Content-Length') ?? response.writeHead(404).end()],
    ['hairline.wasm', 'breaks off',
        (response, file) => response.write(file.subarray(0, 999), () => response.destroy())],
    ['hairline.js', 'is refused', (response) => response.destroy()],
    ['storage.js', 'is refused', (response) => response.destroy()],
];
for (const [name, what, fault] of FAULTS) {
    inChromiumAndWebKit(`loading offers a retry when ${name} ${what}`,
        (player) => failsAndRetries(player, name, fault));
}

inChromium('loading shows its progress, and gives up when it stalls', async (player) => {
    const progress = () => document.getElementById('progress')?.value;
    const halfShown = until('half is shown',
        async () => Math.abs(await player.tab.run(progress).catch(() => 0) - 0.5) < 0.01);
    await failsAndRetries(player, 'hairline.wasm',
        (response, file) => response.write(file.subarray(0, file.length / 2)));
    await halfShown;
});

inChromiumAndWebKit('a bad link starts the game all the same, with a notice', async (player) => {
    for (const query of ['?seed=abc', '?seed=', '?seed=-1', '?seed=18446744073709551616',
        '?stage=nowhere', '?stage=', '?stage=--help', '?stage=classic&seed=7.']) {
        await player.visit(query);
        await until(`${query} is remarked on`, () => player.isWarned());
    }
    await player.look('bad-seed');
    await player.startRun();
    await player.visit('?lab&debug&seed=1');
    assert.equal(await player.isWarned(), false);
    assert.match((await player.waitForRuns(1))[0], / seed=7 /);
});

inChromium('the browser keeps its shortcuts, and the game its keys', async (player) => {
    const { tab } = player;
    await player.visit();
    await tab.run(() => {
        window.pressed = [];
        // It must come before the page's own, which stops some events.
        const stop = Event.prototype.stopImmediatePropagation;
        Event.prototype.stopImmediatePropagation = function () {
            window.pressed.push(this);
            stop.call(this);
        };
        window.addEventListener('keydown', (event) => window.pressed.push(event));
    });
    await tab.press('l', { code: 'KeyL', modifiers: CTRL });
    await tab.press('+', { code: 'Equal', modifiers: CTRL });
    await player.press('F6', 'F1', 'ArrowDown');
    assert.deepEqual(await tab.run(() => window.pressed.map((event) => event.defaultPrevented)),
        [false, false, false, true, true]);
});

inChromium('keys are named as on the layout, where it is told and where it is learned',
    async (player) => {
    const { tab } = player;
    const steeringKeys = async () => (await player.find(ink('TEXT'), [486, 142, 130, 16])).count;
    await player.visit();
    const onQwerty = await steeringKeys();
    await tab.press('z', { code: 'KeyW' });
    await player.press('ArrowDown');
    const learned = await steeringKeys();
    assert.notEqual(learned, onQwerty);

    const source = 'navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]])';
    await tab.send('Page.addScriptToEvaluateOnNewDocument', { source });
    await player.visit();
    assert.equal(await steeringKeys(), learned);
});

inEveryBrowser('it plays where gamepads are forbidden', async (player) => {
    player.site.headers = { 'Permissions-Policy': 'gamepad=()' };
    await player.visitFramed(CALM, 'allow="gamepad \'none\'"');
    await player.startRun();
    await player.endRun();
    await player.waitForRuns(1);
});

inChromiumAndWebKit('a frame that lets it load nothing says where to play', async (player) => {
    const { tab, site } = player;
    await tab.go(site.framed('', 'sandbox="allow-scripts"'));
    await tab.enterFrame();
    await until('it says so', async () =>
        (await tab.run(status)).includes(`Open ${site.address} in a tab of its own`));
});

inChromium('the site can be installed, and played with the server gone', async (player) => {
    const { tab } = player;
    await player.visit();
    await tab.run(() => navigator.serviceWorker.ready);
    const { manifest } = await tab.send('Page.getAppManifest');
    assert.deepEqual([manifest.id, manifest.scope], [player.site.address, player.site.address]);
    assert.deepEqual((await tab.send('Page.getInstallabilityErrors')).installabilityErrors, []);
    player.site.close();
    await player.visit(CALM);
    await player.startRun();
    await player.endRun();
    await player.waitForRuns(1);
});
