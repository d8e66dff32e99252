// Files on their way into the game, dropped or picked.
import { game } from './game.js';
import { convertToPng } from './pictures.js';

const LARGEST_FILE_MB = 256;
const FOLDER = '/tmp';
const TEXT_ENDING = /(\.ini|(\.ini)?\.txt)$/i;

/** The game gets a bare name, so that its messages show none of the page's folders. */
export function handToGame(name, bytes) {
    Module.FS.chdir(FOLDER);
    Module.FS.writeFile(name, bytes, { canOwn: true });
    return name;
}

const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** A picture that the browser has decoded keeps its name, by which an atlas knows it. */
async function takeFile(file) {
    try {
        if (file.size > LARGEST_FILE_MB * 2 ** 20) {
            throw new Error(`it is larger than ${LARGEST_FILE_MB} MB`);
        }
        const name = handToGame(file.name, await bytesOf(file));
        const png = game.readsImage(name) ? null : await convertToPng(file);
        return [png ? handToGame(name, await bytesOf(png)) : name];
    } catch (error) {
        game.tell(`Cannot open ${file.name}: ${error.message}`, true);
        return [];
    }
}

/** @param {string} name */
const stemOf = (name) => name.replace(TEXT_ENDING.test(name) ? TEXT_ENDING : /\.[^.]*$/, '');

/**
 * The game pairs a picture with the text of the same name beside it, and here all files lie in one
 * folder. So a new picture ends the earlier pair. A new text only replaces the earlier text, since
 * a phone cannot pick a photo and a text at once.
 * @param {string[]} names of the files that have just come
 */
function forgetEarlierPairs(names) {
    const isText = (name) => TEXT_ENDING.test(name);
    const ends = (name, earlier) => stemOf(name) === stemOf(earlier) && (game.readsImage(name)
        ? isText(earlier) || game.readsImage(earlier)
        : isText(name) && isText(earlier));
    Module.FS.readdir(FOLDER)
        .filter((earlier) => !names.includes(earlier) && names.some((name) => ends(name, earlier)))
        .forEach((earlier) => Module.FS.unlink(earlier));
}

// All are there before the game hears of any, since a map looks for the text beside it.
async function openFiles(files) {
    const names = [];
    for (const file of files) {
        names.push(...await takeFile(file));
    }
    forgetEarlierPairs(names);
    game.beginDrop();
    names.forEach((name) => game.dropFile(name));
}

// Reading takes time, and one drop must not overtake another.
let opened = Promise.resolve();

function openInTurn(files) {
    opened = opened.then(() => openFiles(files));
}

// It names no types, since phones grey out the ones that they do not know.
const picker = document.getElementById('picker');

export function acceptFiles() {
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
        event.preventDefault();
        openInTurn([...event.dataTransfer.files]);
    });
    picker.addEventListener('change', () => openInTurn([...picker.files]));
}

export async function pickFiles() {
    // The game is in the middle of a call, and must not be called back before that has ended.
    await null;
    picker.value = '';
    try {
        (picker.showPicker ?? picker.click).call(picker);
    } catch {
        game.tell('This browser lets you pick a file only by key, click or tap.', true);
    }
}
