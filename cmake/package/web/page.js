// Starts the game in the page, keeps its data folder in the browser's IndexedDB, and carries
// dropped files in and screenshots out.
'use strict';

const DATA_FOLDER = '/saves';
const NOTICE_MS = 8000;
const MAX_DROP_MB = 64;
const canvas = document.getElementById('canvas');

function showStatus(text) {
    document.getElementById('status').textContent = text;
}

function showFailure(cause) {
    showStatus(`Hairline stopped: ${cause}`);
}

function showNotice(text) {
    showStatus(text);
    setTimeout(() => showStatus(''), NOTICE_MS);
}

function showUnsaved(error) {
    showNotice(`This browser will not keep scores or settings: ${error.message || error}`);
}

function loadData() {
    Module.FS.mkdir(DATA_FOLDER);
    Module.FS.mount(Module.FS.filesystems.IDBFS, {}, DATA_FOLDER);
    Module.addRunDependency('data');
    Module.FS.syncfs(true, (error) => {
        showStatus('');
        if (error) {
            showUnsaved(error);
        } else {
            Module.onSaved = storeData;
        }
        Module.removeRunDependency('data');
    });
}

// One copy at a time: two at once could finish in the wrong order.
let storing = Promise.resolve();

function storeData() {
    storing = storing.then(() => new Promise((resolve) => {
        Module.FS.syncfs(false, (error) => {
            if (error) {
                showUnsaved(error);
            }
            resolve();
        });
    }));
}

async function dropFiles(files) {
    for (const file of files) {
        try {
            if (file.size > MAX_DROP_MB * 2 ** 20) {
                throw new Error(`it is larger than ${MAX_DROP_MB} MB`);
            }
            const path = `/tmp/${file.name}`;
            Module.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
            Module.ccall('web_drop_file', null, ['string'], [path]);
        } catch (error) {
            showNotice(`Cannot open ${file.name}: ${error.message}`);
        }
    }
}

// Nobody could reach them in the data folder.
function downloadScreenshots() {
    const folder = `${DATA_FOLDER}/screenshots`;
    const names = Module.FS?.analyzePath(folder).exists ? Module.FS.readdir(folder) : [];
    for (const name of names.filter((each) => each.endsWith('.png'))) {
        const picture = new Blob([Module.FS.readFile(`${folder}/${name}`)], { type: 'image/png' });
        const href = URL.createObjectURL(picture);
        Object.assign(document.createElement('a'), { href, download: name }).click();
        Module.FS.unlink(`${folder}/${name}`);
    }
}

// ?seed=7&debug and ?lab do what the flags of those names do.
function argumentsFromAddress() {
    const query = new URLSearchParams(location.search);
    const switches = ['debug', 'lab'].filter((name) => query.has(name)).map((name) => `--${name}`);
    return query.has('seed') ? [...switches, '--seed', query.get('seed')] : switches;
}

let lastComplaint = '';

var Module = {
    canvas,
    arguments: ['--data-dir', DATA_FOLDER, ...argumentsFromAddress()],
    preRun: [loadData],
    printErr(line) {
        console.error(line);
        lastComplaint = lastComplaint || line;
    },
    onAbort: showFailure,
    quit(status, exception) {
        if (status !== 0) {
            showFailure(lastComplaint || exception);
        }
        throw exception;
    },
};

// SDL keeps every key from the browser; reloading stays the browser's.
window.addEventListener('keydown', (event) => {
    if (event.code === 'F5' || (event.code === 'KeyR' && (event.ctrlKey || event.metaKey))) {
        event.stopImmediatePropagation();
    }
}, true);
window.addEventListener('keyup', (event) => {
    if (event.code === 'F12') {
        // The game reads the key in its next frame.
        requestAnimationFrame(() => setTimeout(downloadScreenshots));
    }
});
window.addEventListener('dragover', (event) => event.preventDefault());
window.addEventListener('drop', (event) => {
    event.preventDefault();
    dropFiles([...event.dataTransfer.files]);
});
canvas.addEventListener('contextmenu', (event) => event.preventDefault());
canvas.addEventListener('pointerdown', () => canvas.focus());
canvas.focus();
showStatus('Loading…');
