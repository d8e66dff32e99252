// A page can go at any moment once it is hidden, and IndexedDB is too slow for its last words. So
// whatever is unsaved then, a run under way included, goes to localStorage, which is written at
// once. The next page to open takes it from there.
import { handToGame } from './files.js';
import { game } from './game.js';
import { save } from './storage.js';

const PREFIX = 'hairline-journal-';
const ownKey = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-');

let isSafe = true;

/** No bytes mean that nothing is unsaved. */
export function writeJournal(bytes) {
    try {
        if (bytes.length > 0) {
            const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
            localStorage.setItem(ownKey, text);
        } else {
            localStorage.removeItem(ownKey);
        }
        isSafe = true;
    } catch {
        isSafe = bytes.length === 0;
    }
}

// A page holds the lock of its journal for as long as it lives, since its run may yet go on.
// Without HTTPS there are no locks, and a hidden tab's run may then be scored twice. Where storage
// is blocked they are refused, and there is no journal either.
const withLock = (key, work) =>
    navigator.locks ? navigator.locks.request(key, work).catch(console.warn) : work();

async function recover(key) {
    const text = localStorage.getItem(key);
    const bytes = Uint8Array.from(text ?? '', (letter) => letter.charCodeAt(0));
    if (text && game.recover(handToGame('the last visit', bytes)) && await save()) {
        localStorage.removeItem(key);
    }
}

function journalKeys() {
    try {
        return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {
        return [];
    }
}

function askUnlessSafe(event) {
    game.writeJournal();
    if (!isSafe) {
        event.preventDefault();
    }
}

function followVisibility() {
    if (document.hidden) {
        game.interrupt();
        game.writeJournal();
    } else {
        writeJournal([]);
        save();
    }
}

export function keepJournal() {
    withLock(ownKey, () => new Promise(() => {}));
    journalKeys().forEach((key) => withLock(key, () => recover(key)));
    document.addEventListener('visibilitychange', followVisibility);
    window.addEventListener('pagehide', game.writeJournal);
    window.addEventListener('beforeunload', askUnlessSafe);
}
