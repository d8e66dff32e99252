// Plays the web build in headless Chromium, served on loopback.
// usage: node browser_test.mjs SITE_FOLDER SCREENSHOT_FOLDER
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { Chromium } from './chromium.mjs';

const TYPES = {
    '.html': 'text/html', '.js': 'text/javascript', '.txt': 'text/plain', '.png': 'image/png',
    '.wasm': 'application/wasm',
};
const PATIENCE_MS = 120_000;
const [site, screenshots] = process.argv.slice(2);

function projectFile(path, encoding) {
    return readFileSync(new URL(`../../${path}`, import.meta.url), encoding);
}

function ink(name) {
    const theme = projectFile('src/render/theme.h', 'utf8');
    return Number(theme.match(new RegExp(`INK_${name} = (0x\\w+)`))[1]);
}

async function serve(folder) {
    const server = createServer((request, response) => {
        const name = request.url.split('?')[0].slice(1) || 'index.html';
        if (readdirSync(folder).includes(name)) {
            response.setHeader('Content-Type', TYPES[extname(name)]);
            response.end(readFileSync(join(folder, name)));
        } else {
            response.writeHead(404).end();
        }
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return server;
}

// These run inside the page.

async function measurePicture(png, colour) {
    const file = await fetch(`data:image/png;base64,${png}`);
    const image = await createImageBitmap(await file.blob());
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const bytes = new DataView(context.getImageData(0, 0, width, height).data.buffer);
    const pixels = new Uint32Array(width * height).map((_, i) => bytes.getUint32(4 * i) >>> 8);
    // At twice the frame's size, each of the game's pixels is a sharp square of four.
    const corner = (i) => i - i % 2 - Math.floor(i / width) % 2 * width;
    return {
        colours: new Set(pixels).size,
        matching: pixels.filter((pixel) => pixel === colour).length,
        blurred: pixels.filter((pixel, i) => pixel !== pixels[corner(i)]).length,
    };
}

function paintSquare(colour) {
    const picture = Object.assign(document.createElement('canvas'), { width: 40, height: 40 });
    const context = picture.getContext('2d');
    context.fillStyle = `#${colour.toString(16)}`;
    context.fillRect(4, 4, 32, 32);
    return picture.toDataURL().split(',')[1];
}

function soundState() {
    return window.Module?.SDL2?.audioContext?.state;
}

function soundPeak() {
    const { audioContext, audio } = Module.SDL2;
    if (!window.meter) {
        window.meter = audioContext.createAnalyser();
        audio.scriptProcessorNode.connect(meter);
    }
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return Math.max(...samples);
}

function savedScores() {
    const path = `${DATA_FOLDER}/scores.txt`;
    return Module.FS.analyzePath(path).exists && Module.FS.readFile(path, { encoding: 'utf8' });
}

function verifyReplay(bytes) {
    return new Promise((resolve) => {
        window.Module = {
            arguments: ['--verify', 'run'],
            preRun: [() => Module.FS.writeFile('run', Uint8Array.from(bytes))],
            print: (line) => line.startsWith('ticks=') && resolve(line),
            printErr: resolve,
        };
        document.head.append(Object.assign(document.createElement('script'), { src: 'hairline.js' }));
    });
}

// And these drive it.

const page = new Chromium();
const server = await serve(site);

async function until(what, check) {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(200)) {
        assert.deepEqual(page.errors, []);
        const result = await check();
        if (result) {
            console.log(`ok: ${what}`);
            return result;
        }
    }
    assert.fail(`waited in vain: ${what}`);
}

async function look(name, colour = ink('OVERLAP')) {
    const png = await page.screenshot();
    writeFileSync(join(screenshots, `${name}.png`), png, 'base64');
    return page.run(measurePicture, png, colour);
}

async function navigate(path) {
    await page.send('Page.navigate', { url: `http://127.0.0.1:${server.address().port}/${path}` });
}

async function visit(query) {
    await navigate(query);
    await until(`/${query} starts`, () => page.run(soundState));
}

async function checkTitle() {
    await visit('?seed=1');
    await until('the title is drawn', async () => (await look('title')).colours > 20);
    assert.equal(await page.run(soundState), 'suspended');
    assert.equal(await page.run(savedScores), false);
}

async function checkSound() {
    await page.press('ArrowLeft');
    await until('the first key starts the sound', async () => await page.run(soundPeak) > 0.02);
}

// Paused, or on a slow machine the crash would bring the overlap colour by itself.
async function checkRun() {
    await page.press('Enter');
    await sleep(500);
    await page.press('Escape');
    const plain = await look('play');
    assert.equal(plain.matching, 0);
    assert.equal(plain.blurred, 0);

    await page.press('F1');
    await until('F1 shows the overlap colour', async () => (await look('f1')).matching > 0);
    await page.press('F1');
    await until('F1 hides it again', async () => (await look('play')).matching === 0);
    await page.press('Escape');
}

async function checkScoreSurvivesReload() {
    const scores = await until('the crash saves a score', () => page.run(savedScores));
    await look('crash');
    await page.run(() => storing);
    await visit('');
    assert.equal(await page.run(savedScores), scores);
    console.log('ok: the score survives a reload');
}

async function checkLabOnDenseScreen() {
    await page.resize(640, 360, 2);
    await visit('?lab');
    await until('the Lab is drawn', async () => (await look('lab', ink('TEXT'))).matching > 100);
    assert.deepEqual(await page.run(() => [canvas.width, canvas.height]), [1280, 720]);
}

async function checkFilesInAndOut() {
    const downloads = () => existsSync(page.downloads) ? readdirSync(page.downloads) : [];
    await page.press('F12');
    await until('F12 downloads a screenshot', () => downloads().some((name) => /png$/.test(name)));

    const green = 0x12AB34;
    const file = join(page.downloads, 'square.png');
    writeFileSync(file, await page.run(paintSquare, green), 'base64');
    await page.drop(file);
    await until('the Lab shows a dropped image',
        async () => (await look('dropped', green)).matching > 100);
}

// The site's code is optimised further than the code that the other tests run under Node.js.
async function checkRecordedRuns() {
    const list = projectFile('tests/fixtures/replays/expected.txt', 'utf8');
    const runs = [...list.matchAll(/^(\S+) (ticks=.*)$/gm)];
    assert.notEqual(runs.length, 0);
    for (const [, name, expected] of runs) {
        await navigate(`LICENSE.txt?${name}`);
        const bytes = [...projectFile(`tests/fixtures/replays/${name}`)];
        assert.equal(await page.run(verifyReplay, bytes), expected);
        console.log(`ok: ${name} ${expected}`);
    }
}

try {
    mkdirSync(screenshots, { recursive: true });
    await page.open();
    await page.resize(1280, 720, 1);
    await checkTitle();
    await checkSound();
    await checkRun();
    await checkScoreSurvivesReload();
    await checkLabOnDenseScreen();
    await checkFilesInAndOut();
    await checkRecordedRuns();
    assert.deepEqual(page.errors, []);
} finally {
    await page.close();
    server.close();
}
