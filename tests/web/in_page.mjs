// Functions that run inside the page, and so use nothing around them.

/** How often the colour occurs in a box of the game's frame, and where it first does. */
export function findInFrame(colour, [left, top, width, height] = [0, 0, 640, 360]) {
    const context = new OffscreenCanvas(640, 360).getContext('2d');
    context.imageSmoothingEnabled = false;
    context.drawImage(document.getElementById('picture'), 0, 0, 640, 360);
    const bytes = new DataView(context.getImageData(left, top, width, height).data.buffer);
    const pixels = new Uint32Array(width * height).map((_, i) => bytes.getUint32(4 * i) >>> 8);
    const first = pixels.indexOf(colour);
    return {
        count: pixels.filter((pixel) => pixel === colour).length,
        x: left + first % width,
        y: top + Math.floor(first / width),
        sum: pixels.reduce((sum, pixel) => (31 * sum + pixel) % 1_000_000_007, 0),
    };
}

export function pictureBox() {
    const { x, y, width, height } = document.getElementById('picture').getBoundingClientRect();
    return [x, y, width, height];
}

/** Of a screenshot: how many pixels differ from the corner of their square of four. */
export async function countBlurred(png) {
    const image =
        await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const corner = (i) => i - i % 2 - Math.floor(i / width) % 2 * width;
    return pixels.filter((pixel, i) => pixel !== pixels[corner(i)]).length;
}

export function nextFrames() {
    return new Promise((resolve) =>
        requestAnimationFrame(() => requestAnimationFrame(() => resolve())));
}

export function soundPeak() {
    const { audioContext, audio } = Module.SDL2;
    if (!window.meter) {
        window.meter = audioContext.createAnalyser();
        audio.scriptProcessorNode.connect(window.meter);
    }
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return Math.max(...samples);
}

/** What IndexedDB holds: each file's name and its bytes, as Latin-1. */
export async function storedFiles() {
    const result = (request) => new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
    });
    const database = await result(indexedDB.open('/saves'));
    const files = database.transaction('FILE_DATA').objectStore('FILE_DATA');
    database.close();
    const [paths, entries] = await Promise.all([files.getAllKeys(), files.getAll()].map(result));
    // The first release stored signed bytes.
    const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte & 255)).join('');
    return Object.fromEntries(paths.flatMap((path, i) =>
        entries[i].contents ? [[path.slice('/saves/'.length), textOf(entries[i].contents)]] : []));
}

/** As Emscripten's IDBFS did for the first release. A folder has no bytes. */
export function storeAsFirstRelease(entries) {
    const opening = indexedDB.open('/saves', 21);
    opening.onupgradeneeded = () => {
        const files = opening.result.createObjectStore('FILE_DATA');
        files.createIndex('timestamp', 'timestamp', { unique: false });
        for (const [name, bytes] of entries) {
            const entry =
                bytes ? { mode: 0o100666, contents: Uint8Array.from(bytes) } : { mode: 0o40777 };
            files.put({ timestamp: new Date(1798111200000), ...entry }, `/saves/${name}`);
        }
    };
    return new Promise((resolve) => opening.onsuccess = () => resolve(opening.result.close()));
}

export function verifyReplay(script, bytes) {
    return new Promise((resolve) => {
        window.Module = {
            arguments: ['--verify', 'run'],
            preRun: [() => Module.FS.writeFile('run', Uint8Array.from(bytes))],
            print: (line) => line.startsWith('ticks=') && resolve(line),
            printErr: resolve,
        };
        document.head.append(Object.assign(document.createElement('script'), { src: script }));
    });
}

export function postErrors() {
    const post = (error) => navigator.sendBeacon('/error', `${error} ${error?.stack}`);
    addEventListener('error', (event) => post(event.error ?? event.message));
    addEventListener('unhandledrejection', (event) => post(event.reason));
}

/** @param {string[][]} files each one's name, and its bytes in base 64 */
export function dropFiles(files) {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) {
        dataTransfer.items.add(
            new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name));
    }
    document.body.dispatchEvent(Object.assign(new Event('drop', { bubbles: true }),
        { dataTransfer }));
}

/** @returns {string} what the page's panel says, if it is to be seen */
export function panelWords() {
    return window.panel.hidden ? '' : window.words.innerText;
}

/** @returns {{x: number, y: number}} the middle of the panel's button of that name */
export function panelButton(name) {
    const { x, y, width, height } = [...document.querySelectorAll('#panel button')]
        .find((button) => button.textContent === name).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
}

/** @returns {Promise<string[][]>} the address and SHA-256 of each file that is kept for offline */
export async function offlineFiles() {
    const files = [];
    for (const name of await caches.keys()) {
        for (const request of await (await caches.open(name)).keys()) {
            const response = await caches.match(request, { cacheName: name });
            const hash = await crypto.subtle.digest('SHA-256', await response?.arrayBuffer());
            files.push([request.url, btoa(String.fromCharCode(...new Uint8Array(hash)))]);
        }
    }
    return files;
}
