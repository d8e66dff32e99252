// Keeps the game's data folder in IndexedDB, laid out as Emscripten's IDBFS does it.
//
// A transaction is the folder's lock. Within one, the page takes in what other tabs have changed,
// lets the game merge and save, and puts back only the files that this changed.
import { game } from './game.js';
import { mindProgress } from './lasting.js';

export const DATA_FOLDER = '/saves';
const VERSION = 21;
const FILES = 'FILE_DATA';

/** For each path as last committed: its timestamp there, and its node here. */
let known = new Map();
/** @type {?BroadcastChannel} */
let otherTabs = null;

function result(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @param {IDBTransaction} transaction */
function abandon(transaction) {
    try {
        transaction.abort();
    } catch {
        // It is ending already.
    }
}

// The work may wait only for the store's own requests, or the transaction ends under it.
async function transact(work) {
    const opening = indexedDB.open(DATA_FOLDER, VERSION);
    opening.onupgradeneeded = () => {
        opening.result.createObjectStore(FILES).createIndex('timestamp', 'timestamp');
    };
    const database = await result(opening);
    const transaction = database.transaction(FILES, 'readwrite', { durability: 'strict' });
    database.close();
    const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error('it was interrupted'));
    });
    const worked = work(transaction.objectStore(FILES)).catch((error) => {
        abandon(transaction);
        throw error;
    });
    // WebKit freezes a page that is left, for the Back button, and the next page would wait for
    // this transaction for ever. The journal has what it held.
    const leave = () => abandon(transaction);
    window.addEventListener('pagehide', leave);
    try {
        return (await Promise.all([worked, ended]))[0];
    } finally {
        window.removeEventListener('pagehide', leave);
    }
}

function readStamps(files) {
    const stamps = new Map();
    const walk = files.index('timestamp').openKeyCursor();
    return new Promise((resolve, reject) => {
        walk.onerror = () => reject(walk.error);
        walk.onsuccess = () => {
            if (!walk.result) {
                return resolve(stamps);
            }
            stamps.set(walk.result.primaryKey, Number(walk.result.key));
            walk.result.continue();
        };
    });
}

// The game replaces a file by renaming a new one over it, so a changed file has another node.
const nodeOf = (path) => Module.FS.stat(path).ino;

function removeFile(path) {
    const { exists, object } = Module.FS.analyzePath(path);
    if (exists && Module.FS.isFile(object.mode)) {
        Module.FS.unlink(path);
    }
}

async function takeIn(files) {
    const stamps = await readStamps(files);
    for (const path of [...known.keys()].filter((each) => !stamps.has(each))) {
        removeFile(path);
        known.delete(path);
    }
    const changed = [...stamps].filter(([path, stamp]) => known.get(path)?.stamp !== stamp);
    await Promise.all(changed.map(async ([path, stamp]) => {
        const { contents } = await result(files.get(path));
        Module.FS.mkdirTree(contents ? path.slice(0, path.lastIndexOf('/')) : path);
        if (contents) {
            Module.FS.writeFile(path, contents);
        }
        known.set(path, { stamp, node: nodeOf(path) });
    }));
}

function listFolder(folder) {
    const names = Module.FS.readdir(folder).filter((name) => name !== '.' && name !== '..');
    return names.map((name) => `${folder}/${name}`).flatMap((path) =>
        Module.FS.isDir(Module.FS.stat(path).mode) ? [path, ...listFolder(path)] : [path]);
}

function putFile(files, path) {
    const { mode, ino } = Module.FS.stat(path);
    // Whatever the clock does, a changed file has another stamp.
    const stamp = Math.max(Date.now(), (known.get(path)?.stamp ?? 0) + 1);
    const contents = Module.FS.isFile(mode) ? { contents: Module.FS.readFile(path) } : {};
    files.put({ timestamp: new Date(stamp), mode, ...contents }, path);
    return { stamp, node: ino };
}

/** Returns what will be known once it is committed, or null if nothing has changed. */
function giveOut(files) {
    const present = new Set(listFolder(DATA_FOLDER));
    const gone = [...known.keys()].filter((path) => !present.has(path));
    const changed = [...present].filter((path) => known.get(path)?.node !== nodeOf(path));
    const next = new Map(known);
    for (const path of gone) {
        files.delete(path);
        next.delete(path);
    }
    changed.forEach((path) => next.set(path, putFile(files, path)));
    return gone.length + changed.length > 0 ? next : null;
}

let isInTurn = false;

function letGameSave() {
    isInTurn = true;
    game.save();
    isInTurn = false;
}

let isFailing = false;

const CAUSES = {
    QuotaExceededError: 'its storage is full',
    SecurityError: 'it blocks this site\'s storage',
};

// Once when saving begins to fail, and once when it works again.
function tellOfChange(error) {
    if (error && !isFailing) {
        const cause = CAUSES[error.name] ?? error.message.replace(/\.$/, '');
        game.tell(`This browser cannot save your scores and settings: ${cause}. ` +
            'The game keeps trying. Options → Export progress downloads the scores.', true);
    } else if (!error && isFailing) {
        game.tell('Everything has now been saved.', false);
    }
    isFailing = Boolean(error);
}

/** @param {boolean} isSaved */
function mindWhatIsEarned(isSaved) {
    const isThere = (name) => Module.FS.analyzePath(`${DATA_FOLDER}/${name}`).exists;
    if (['scores.txt', 'stages'].some(isThere)) {
        mindProgress(isSaved);
    }
}

async function takeTurn() {
    let hasSaved = false;
    try {
        const next = await transact(async (files) => {
            await takeIn(files);
            letGameSave();
            hasSaved = true;
            return giveOut(files);
        });
        if (next) {
            known = next;
            otherTabs?.postMessage('changed');
            mindWhatIsEarned(true);
        }
        game.saveEnded(true);
        tellOfChange(null);
    } catch (error) {
        // Its replays can then at least be watched until the page closes.
        if (!hasSaved) {
            letGameSave();
        }
        game.saveEnded(false);
        tellOfChange(error);
        mindWhatIsEarned(false);
    }
    return !isFailing;
}

let lastTurn = Promise.resolve();
let comingTurn = null;

/** @returns {Promise<boolean>} whether all that the game holds now has been committed */
export function save() {
    comingTurn ??= lastTurn = lastTurn.then(() => {
        comingTurn = null;
        return takeTurn();
    });
    return comingTurn;
}

/** Whether the game may change the folder now. If not, it soon may. */
export function hasTurn() {
    if (!isInTurn) {
        save();
    }
    return isInTurn;
}

/** Before the game starts. A failure is met again, and told, at the first save. */
export async function loadFolder() {
    Module.FS.mkdir(DATA_FOLDER);
    await transact(takeIn).catch(console.warn);
}

export function watchOtherTabs() {
    try {
        otherTabs = Object.assign(new BroadcastChannel(DATA_FOLDER), { onmessage: save });
    } catch {
        // Firefox has no channel where storage is blocked, and then there is nothing to hear of.
    }
    save();
}
