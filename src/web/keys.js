// SDL would keep every key from the browser, and knows only the names of a US keyboard.
import { game } from './game.js';
import { panel } from './panel.js';

// SDL's scancodes are USB's, and these run on from 4. The gaps are keys that type no letter.
const TYPING_KEYS = [
    ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
    ...[...'1234567890'].map((digit) => `Digit${digit}`),
    '', '', '', '', '', 'Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash', '',
    'Semicolon', 'Quote', 'Backquote', 'Comma', 'Period', 'Slash',
];
const FIRST_TYPING_KEY = 4;
const MODIFIERS = { ctrlKey: [224, 228], altKey: [226, 230], metaKey: [227, 231] };
const BROWSER_KEYS = { F5: 62, F6: 63, F7: 64, F8: 65, F9: 66, F10: 67 };

const letters = new Map();

/** @returns {number} the code point that the key types, or 0 if that is not known */
export function letterOf(scancode) {
    return letters.get(TYPING_KEYS[scancode - FIRST_TYPING_KEY])?.codePointAt(0) ?? 0;
}

// Where the browser will not tell the layout, each key is known from its first press.
function learnLetter({ code, key, shiftKey, altKey, ctrlKey }) {
    if (code && [...key].length === 1 && !shiftKey && !altKey && !ctrlKey) {
        letters.set(code, key.toLowerCase());
    }
}

// A shortcut is the browser's, unless the player flies with its modifier or its function key.
function isForBrowser(event) {
    if (!document.getElementById('cover').hidden || event.composedPath().includes(panel)) {
        return true;
    }
    if (/^(Control|Alt|Meta)(Left|Right)$/.test(event.code) ||
        (event.altKey && event.code === 'Enter')) {
        return false;
    }
    const isHeldAndFree = ([name, scancodes]) => event[name] && !scancodes.some(game.isBound);
    return Object.entries(MODIFIERS).some(isHeldAndFree) ||
        (event.code in BROWSER_KEYS && !game.isBound(BROWSER_KEYS[event.code]));
}

function keepFromGame(event) {
    if (isForBrowser(event)) {
        event.stopImmediatePropagation();
    }
}

export function shareKeys() {
    navigator.keyboard?.getLayoutMap().then(
        (layout) => layout.forEach((letter, code) => letters.set(code, letter)), console.info);
    window.addEventListener('keydown', learnLetter, true);
    window.addEventListener('keydown', keepFromGame, true);
    window.addEventListener('wheel', keepFromGame, true);
}
