// Linked into the program: turns the calls of app/platform/web.c into the page's own.
/* global mergeInto, LibraryManager, HEAPU8, UTF8ToString */
mergeInto(LibraryManager.library, {
    page_attach: function () {
        Module['page']['attach']();
    },
    page_has_turn: function () {
        return Module['page']['hasTurn']();
    },
    page_is_touched: function () {
        return matchMedia('(pointer: coarse)').matches;
    },
    page_is_turned: function () {
        return Module['page']['isTurned']();
    },
    page_width: function () {
        return Module['page']['deviceSize']()[0];
    },
    page_height: function () {
        return Module['page']['deviceSize']()[1];
    },
    page_present: function (rgba, count, x, y, width, height) {
        const pixels = new Uint8ClampedArray(HEAPU8.buffer, rgba, 4 * count);
        Module['page']['present'](pixels, x, y, width, height);
    },
    page_follow_screen: function (isMenu) {
        Module['page']['followScreen'](Boolean(isMenu));
    },
    page_set_fullscreen: function (fullscreen) {
        Module['page']['setFullscreen'](Boolean(fullscreen));
    },
    page_letter_of: function (scancode) {
        return Module['page']['letterOf'](scancode);
    },
    page_download: function (name, data, size) {
        Module['page']['download'](UTF8ToString(name), HEAPU8.slice(data, data + size));
    },
    page_pick_files: function () {
        Module['page']['pickFiles']();
    },
    page_copy_link: function (line, query) {
        Module['page']['copyLink'](UTF8ToString(line), UTF8ToString(query));
    },
    page_send_file: function (name, data, size, line) {
        const bytes = HEAPU8.slice(data, data + size);
        Module['page']['sendFile'](UTF8ToString(name), bytes, UTF8ToString(line));
    },
    page_write_journal: function (data, size) {
        Module['page']['writeJournal'](HEAPU8.subarray(data, data + size));
    },
});
