// A strip of the page's own under the game's menus, for what must stay until it has been read, or
// needs a real button or text that can be selected.
import { canvas } from './screen.js';

export const panel = document.getElementById('panel');
export const panelField = document.getElementById('field');

/** @type {?function(boolean): void} */
let onClosed = null;

/** @param {boolean} isAnswered whether the player has closed it */
export function closePanel(isAnswered) {
    if (panel.contains(document.activeElement)) {
        canvas.focus();
    }
    panel.hidden = true;
    onClosed?.(isAnswered);
    onClosed = null;
}

/** @param {[string, function(): void]} action */
function createButton([name, act]) {
    const button = Object.assign(document.createElement('button'), { textContent: name });
    button.addEventListener('click', () => {
        canvas.focus();
        act();
    });
    return button;
}

/**
 * @param {string} words
 * @param {object} more
 * @param {string} [more.field] text for the player to copy
 * @param {Record<string, function(): void>} [more.actions] buttons, besides OK
 * @param {function(boolean): void} [more.closed] hears what closePanel() is told
 */
export function showPanel(words, { field = '', actions = {}, closed = null }) {
    closePanel(false);
    onClosed = closed;
    const buttons = Object.entries({ ...actions, OK: () => closePanel(true) }).map(createButton);
    document.getElementById('buttons').replaceChildren(...buttons);
    document.getElementById('words').textContent = words;
    Object.assign(panelField, { value: field, hidden: !field });
    panel.hidden = false;
}
