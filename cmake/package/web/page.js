// Starts the game in the page, and keeps its data folder in the browser's IndexedDB.
'use strict';

const DATA_FOLDER = '/saves';
const NOTICE_MS = 8000;
const canvas = document.getElementById('canvas');

function showStatus(text) {
    document.getElementById('status').textContent = text;
}

function showFailure(cause) {
    showStatus(`Hairline stopped: ${cause}`);
}

function showUnsaved(error) {
    showStatus(`This browser will not keep scores or settings: ${error.message || error}`);
    setTimeout(() => showStatus(''), NOTICE_MS);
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
canvas.addEventListener('contextmenu', (event) => event.preventDefault());
canvas.addEventListener('pointerdown', () => canvas.focus());
canvas.focus();
showStatus('Loading…');
