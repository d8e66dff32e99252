// What the page asks of the game. The other ends are in app/platform/web.c.

const call = (name, types, ...values) => Module.ccall(`web_${name}`, 'boolean', types, values);

export const game = {
    tell: (message, isTrouble) => call('tell', ['string', 'boolean'], message, isTrouble),
    redraw: () => call('redraw', []),
    interrupt: () => call('interrupt', []),
    takeInput: () => call('take_input', []),
    isBound: (scancode) => call('is_bound', ['number'], scancode),
    fullscreenChanged: (fullscreen) => call('fullscreen_changed', ['boolean'], fullscreen),
    readsImage: (path) => call('reads_image', ['string'], path),
    beginDrop: () => call('drop_file', ['string'], null),
    dropFile: (path) => call('drop_file', ['string'], path),
    exportProgress: () => call('export', []),
    save: () => call('save', []),
    saveEnded: (committed) => call('save_ended', ['boolean'], committed),
    writeJournal: () => call('write_journal', []),
    recover: (path) => call('recover', ['string'], path),
};
