// ?stage=belt&seed=7&ship=needle&level=calm, ?debug and ?lab do what the flags of those names do.
// #run=… is a challenge, which the game reads itself. Whatever a link gets wrong, the game starts.
import { game } from './game.js';

const LARGEST_SEED = 2n ** 64n - 1n;
const QUOTED_LENGTH = 32;
const CHALLENGE = /(#|%23)run(=|%3D)/;
// Room for the longest link, however a chat program has escaped it.
const LONGEST_CHALLENGE = 32_000;

// A link at the end of a sentence often takes the full stop with it.
const withoutPunctuation = (text) => text.trim().replace(/[.,;:!?)\]>"'/]+$/, '');

function readSeed(text, address) {
    const seed = withoutPunctuation(text);
    const isSound = /^\d+$/.test(seed) && BigInt(seed) <= LARGEST_SEED;
    if (isSound) {
        address.flags.push('--seed', String(BigInt(seed)));
    }
    if (!isSound || seed !== text) {
        const outcome = isSound ? `${seed} is used` : 'the fields are random';
        address.notices.push(
            `The link's seed, "${text.slice(0, QUOTED_LENGTH)}", is not a seed, so ${outcome}.`);
    }
}

function readName(what, text, address) {
    const name = withoutPunctuation(text);
    if (/^\w[\w-]*$/.test(name)) {
        address.flags.push(`--${what}`, name);
    } else {
        address.notices.push(
            `The link's ${what}, "${text.slice(0, QUOTED_LENGTH)}", is not a name.`);
    }
}

/** @param {string} text @returns {string} empty if it holds none */
function challengeIn(text) {
    const start = text.search(CHALLENGE);
    return start < 0 ? '' : text.slice(start, start + LONGEST_CHALLENGE);
}

/** A challenge that is pasted, or followed while the game is open already. */
export function acceptLinks() {
    const open = (text) => challengeIn(text) && game.dropFile(challengeIn(text));
    window.addEventListener('hashchange', () => open(location.hash));
    window.addEventListener('paste', (event) => open(event.clipboardData.getData('text')));
}

/** @returns {{flags: string[], notices: string[]}} */
export function readAddress(search, fragment) {
    const query = new URLSearchParams(search);
    const address = { flags: [], notices: [] };
    if (challengeIn(fragment)) {
        address.flags.push(challengeIn(fragment));
        return address;
    }
    if (query.has('debug')) {
        address.flags.push('--debug');
    }
    if (query.has('lab')) {
        address.flags.push('--lab');
        return address;
    }
    if (query.has('seed')) {
        readSeed(query.get('seed'), address);
    }
    for (const what of ['stage', 'ship', 'level']) {
        if (query.has(what) && (what === 'stage' || address.flags.includes('--stage'))) {
            readName(what, query.get(what), address);
        }
    }
    return address;
}
