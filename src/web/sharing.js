// Files and links on their way out of the game.
import { game } from './game.js';
import { closePanel, panelField, showPanel } from './panel.js';

const DOWNLOAD_LIFE_MS = 60_000;

export const isFramed = window.top !== window;
export const homeAddress = () => location.origin + location.pathname;

/** @param {string} name @param {Uint8Array} bytes */
export function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
    // A sandbox refuses it without a word, and the player must not think that they have a copy.
    if (isFramed) {
        const words = `Downloading ${name}. If nothing arrives, this site forbids downloads.`;
        queueMicrotask(() => game.tell(words, false));
    }
}

function copyField() {
    panelField.focus();
    panelField.select();
    if (document.execCommand('copy')) {
        closePanel(true);
        game.tell('Copied', false);
    }
}

/**
 * A phone's share sheet. False if there is none, or it will not take this.
 * @param {ShareData} data
 */
async function offerToShare(data) {
    // The game is in the middle of a call, and must not be called back before that has ended.
    await null;
    if (!matchMedia('(pointer: coarse)').matches || !navigator.canShare?.(data)) {
        return false;
    }
    // Closing the sheet is an answer too.
    return navigator.share(data).then(() => true, (error) => error.name === 'AbortError');
}

/** @param {string} name @param {Uint8Array} bytes @param {string} line */
export async function sendFile(name, bytes, line) {
    if (!await offerToShare({ text: line, files: [new File([bytes], name)] })) {
        download(name, bytes);
    }
}

/** @param {string} line @param {string} query or a fragment; empty if no link can say it */
export async function copyLink(line, query) {
    const url = homeAddress() + query;
    const text = query ? `${line} · ${url}` : line;
    if (await (query.startsWith('#') && offerToShare({ text: line, url }))) {
        return;
    }
    try {
        await navigator.clipboard.writeText(text);
        game.tell(query ? 'Copied, with its link. Paste it to a friend.' : 'Copied', false);
    } catch {
        // Without HTTPS, and in another site's frame, only what is selected can be copied.
        showPanel('Copy this:', { field: text, actions: { Copy: copyField } });
        copyField();
    }
}
