// A browser may delete what a site has stored. Once there is something to lose, the page asks it
// not to. If it refuses, the player is told what to do: once, and in a menu.
import { game } from './game.js';
import { closePanel, showPanel } from './panel.js';
import { homeAddress, isFramed } from './sharing.js';

const TOLD_KEY = 'hairline-told-to-export';
const READING_MS = 8000;

// Every browser on an iPhone is WebKit. It spares an installed site, whose storage is its own.
const isStrict = navigator.vendor === 'Apple Computer, Inc.' && !navigator.standalone;

/** @type {?boolean} whether the browser took the last save; null until something is earned */
let isSaved = null;
let isInMenu = false;
let isDue = false;
let unreadMs = READING_MS;
/** @type {Promise<boolean> | undefined} the browser's answer */
let willKeep;

const askToKeep = () => willKeep ??= navigator.storage?.persist?.().catch(() => false);

function advice() {
    if (!isSaved) {
        return 'This browser is not saving your progress. Export it before you leave.';
    }
    if (!isStrict) {
        return 'This browser may delete your progress to make room. Export it to keep a copy.';
    }
    if (isFramed) {
        return 'Inside another site, this browser may forget your progress when it closes. ' +
            'Export it, and import it in a tab of its own.';
    }
    const place = matchMedia('(pointer: coarse)').matches ? 'Home Screen' : 'Dock';
    return 'This browser deletes your progress after a week without play. ' +
        `Export it, add Hairline to your ${place}, and import it there.`;
}

function wasTold() {
    try {
        return localStorage.getItem(TOLD_KEY) !== null;
    } catch {
        return false;
    }
}

function noteTold() {
    try {
        localStorage.setItem(TOLD_KEY, 'yes');
    } catch {
        // The next visit tells it again.
    }
}

/** It comes back in the next menu until it has been up for long enough to be read. */
function advise() {
    const shownAt = Date.now();
    const openTab = () => window.open(homeAddress(), '_blank', 'noopener');
    showPanel(advice(), {
        actions: {
            Export: game.exportProgress,
            ...isFramed && (isStrict || !isSaved) && { 'New tab': openTab },
        },
        closed(isAnswered) {
            unreadMs -= Date.now() - shownAt;
            isDue = !isAnswered && unreadMs > 0;
            if (isSaved && !isDue) {
                noteTold();
            }
        },
    });
}

// Firefox puts the question to the player, so that waits for a menu too.
async function review() {
    if (!isInMenu || !isDue) {
        return;
    }
    if (isSaved && (await askToKeep() || wasTold())) {
        isDue = false;
    } else if (isInMenu && isDue) {
        isDue = false;
        advise();
    }
}

/** After each save of something earned. @param {boolean} isTaken whether the browser took it */
export function mindProgress(isTaken) {
    if (isTaken !== isSaved) {
        closePanel(false);
        [isSaved, isDue, unreadMs] = [isTaken, true, READING_MS];
        review();
    }
}

/** @param {boolean} isMenu whether the game now shows a menu, which can spare room for the panel */
export function followScreen(isMenu) {
    isInMenu = isMenu;
    if (isMenu) {
        review();
    } else {
        closePanel(false);
    }
}
