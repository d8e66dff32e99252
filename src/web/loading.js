// Downloads the program in sight of the player, and gives up when nothing more arrives.

const STALL_MS = 20_000;
/** The folder that holds this script, and every other file of its release. */
const RELEASE = new URL('.', import.meta.url);

function showProgress(received, expected) {
    // A compressed download grows past its stated length.
    if (received <= expected) {
        document.getElementById('progress').value = received / expected;
    } else {
        document.getElementById('progress').removeAttribute('value');
    }
    document.getElementById('status').textContent = `Loading… ${Math.round(received / 1000)} kB`;
}

function unlessStalled(promise) {
    let timer;
    const stall = new Promise((_, reject) => {
        timer = setTimeout(() => reject(new Error('nothing more arrives')), STALL_MS);
    });
    return Promise.race([promise, stall]).finally(() => clearTimeout(timer));
}

/** @returns {Promise<ArrayBuffer>} */
export async function downloadProgram() {
    const response = await unlessStalled(fetch(`${RELEASE}hairline.wasm`));
    if (!response.ok) {
        throw new Error(`the server answered ${response.status}`);
    }
    const reader = response.body.getReader();
    const pieces = [];
    for (let received = 0; ;) {
        const { done, value } = await unlessStalled(reader.read());
        if (done) {
            return new Blob(pieces).arrayBuffer();
        }
        pieces.push(value);
        received += value.length;
        showProgress(received, Number(response.headers.get('Content-Length')));
    }
}

/** It takes its settings from the global `Module`. */
export function runProgram() {
    return unlessStalled(new Promise((resolve, reject) => {
        document.head.append(Object.assign(document.createElement('script'), {
            src: `${RELEASE}hairline.js`,
            onload: resolve,
            onerror: () => reject(new Error('its script is missing')),
        }));
    }));
}

/**
 * The browser caches the page once for each query, and a reload renews only the one at hand. Where
 * no worker of this release sees to it, the bare address would bring an older release back.
 */
export function renewBareAddress() {
    fetch(location.pathname, { cache: 'reload' }).then((page) => page.text()).catch(console.info);
}

/** Call it once the game runs. Without HTTPS, or without room, the game only needs the network. */
export async function keepForOffline() {
    try {
        // With the release in its address, the worker is fetched anew whatever its file's date.
        await navigator.serviceWorker.register(`worker.js?${RELEASE.pathname}`);
    } catch (error) {
        console.info(`No copy is kept for playing offline: ${error.message}`);
    }
}
