// ?stage=classic&seed=7, ?debug and ?lab do what the flags of those names do. Whatever a link gets
// wrong, the game starts.

const LARGEST_SEED = 2n ** 64n - 1n;
const QUOTED_LENGTH = 32;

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

function readStage(text, address) {
    const stage = withoutPunctuation(text);
    if (/^\w[\w-]*$/.test(stage)) {
        address.flags.push('--stage', stage);
    } else {
        address.notices.push(`The link's stage, "${text.slice(0, QUOTED_LENGTH)}", is not a name.`);
    }
}

/** @returns {{flags: string[], notices: string[]}} */
export function readAddress(search) {
    const query = new URLSearchParams(search);
    const address = { flags: [], notices: [] };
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
    if (query.has('stage')) {
        readStage(query.get('stage'), address);
    }
    return address;
}
