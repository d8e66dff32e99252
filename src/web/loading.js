// Downloads the program in sight of the player, and gives up when nothing more arrives.

const STALL_MS = 20_000;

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
    const response = await unlessStalled(fetch('hairline.wasm'));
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
            src: 'hairline.js',
            onload: resolve,
            onerror: () => reject(new Error('its script is missing')),
        }));
    }));
}
