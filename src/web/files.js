// Files and links on their way into the game and out of it.
import { game } from './game.js';

const LARGEST_FILE_MB = 256;
const DOWNLOAD_LIFE_MS = 60_000;

/** The game gets a bare name, so that its messages show none of the page's folders. */
export function handToGame(name, bytes) {
    Module.FS.chdir('/tmp');
    Module.FS.writeFile(name, bytes, { canOwn: true });
    return name;
}

async function takeFile(file) {
    try {
        if (file.size > LARGEST_FILE_MB * 2 ** 20) {
            throw new Error(`it is larger than ${LARGEST_FILE_MB} MB`);
        }
        return [handToGame(file.name, new Uint8Array(await file.arrayBuffer()))];
    } catch (error) {
        game.tell(`Cannot open ${file.name}: ${error.message}`, true);
        return [];
    }
}

// All are there before the game hears of any, since a map looks for the text beside it.
async function openFiles(files) {
    const names = [];
    for (const file of files) {
        names.push(...await takeFile(file));
    }
    game.beginDrop();
    names.forEach((name) => game.dropFile(name));
}

// Reading takes time, and one drop must not overtake another.
let opened = Promise.resolve();

function openInTurn(files) {
    opened = opened.then(() => openFiles(files));
}

export function acceptDrops() {
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
        event.preventDefault();
        openInTurn([...event.dataTransfer.files]);
    });
}

// It names no types, since phones grey out the ones that they do not know.
const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
picker.addEventListener('change', () => openInTurn([...picker.files]));

export function pickFiles() {
    picker.value = '';
    picker.click();
}

export function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

export async function copyLink(line, query) {
    const text = `${line} · ${location.origin}${location.pathname}${query}`;
    try {
        await navigator.clipboard.writeText(text);
        game.tell('Copied', false);
    } catch {
        // Without HTTPS, or without leave, there is no clipboard.
        setTimeout(() => prompt('Copy this:', text));
    }
}
