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
// Without HTTPS there are no locks. An empty database then serves as one, since it cannot be
// deleted while a page has it open. Blocked storage refuses both, and then there is no journal.
let letGo = () => {};

async function holdLock(key) {
    if (navigator.locks) {
        await navigator.locks.request(key, () => new Promise((resolve) => letGo = resolve));
    } else {
        const request = indexedDB.open(key);
        letGo = () => request.result.close();
    }
}

async function onceFree(key, work) {
    if (navigator.locks) {
        await navigator.locks.request(key, work);
    } else {
        indexedDB.deleteDatabase(key).onsuccess = work;
    }
}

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

function recoverOnceFree(key) {
    onceFree(key, () => recover(key)).catch(console.warn);
}

// The browser may keep a page that has been left for its Back button, lock and all. So it hands its
// run over as it goes, and starts afresh if it comes back.
function leave() {
    game.writeJournal();
    letGo();
}

export function keepJournal() {
    holdLock(ownKey).catch(console.warn);
    journalKeys().forEach(recoverOnceFree);
    window.addEventListener('storage', ({ key, newValue }) =>
        newValue && key.startsWith(PREFIX) && recoverOnceFree(key));
    document.addEventListener('visibilitychange', followVisibility);
    window.addEventListener('pagehide', leave);
    window.addEventListener('pageshow', (event) => event.persisted && location.reload());
    window.addEventListener('beforeunload', askUnlessSafe);
}
