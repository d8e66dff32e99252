// Starts the game in the page. The game calls on `Module.page` through bridge.js.
import { acceptLinks, readAddress } from './address.js';
import { answerGesturesAtOnce, tolerateForbiddenGamepads } from './devices.js';
import { acceptFiles, pickFiles } from './files.js';
import { game } from './game.js';
import { keepJournal, writeJournal } from './journal.js';
import { letterOf, shareKeys } from './keys.js';
import { followScreen } from './lasting.js';
import { downloadProgram, keepForOffline, renewBareAddress, runProgram } from './loading.js';
import { canvas, deviceSize, isTurned, present, setFullscreen, watchScreen } from './screen.js';
import { copyLink, download, sendFile } from './sharing.js';
import { mindSound } from './sound.js';
import { DATA_FOLDER, hasTurn, loadFolder, watchOtherTabs } from './storage.js';

const LONG_WAIT_MS = 5000;

const address = readAddress(location.search, location.hash);

function attach() {
    document.getElementById('cover').hidden = true;
    canvas.focus();
    address.notices.forEach((notice) => game.tell(notice, true));
    watchScreen();
    answerGesturesAtOnce();
    acceptFiles();
    acceptLinks();
    mindSound();
    watchOtherTabs();
    keepJournal();
    keepForOffline();
}

async function loadDataFirst() {
    Module.addRunDependency('data');
    const hint = setTimeout(() => {
        document.getElementById('status').textContent =
            'Waiting for your progress… If Hairline is open in another tab, close that.';
    }, LONG_WAIT_MS);
    await loadFolder();
    clearTimeout(hint);
    Module.removeRunDependency('data');
}

let lastComplaint = '';

function createModule(wasmBinary) {
    return {
        wasmBinary,
        canvas,
        arguments: ['--data-dir', DATA_FOLDER, ...address.flags],
        preRun: [loadDataFirst],
        page: {
            // The game's first frame is still under way.
            attach: () => queueMicrotask(attach),
            hasTurn, deviceSize, isTurned, present, setFullscreen, letterOf, download, pickFiles,
            copyLink, sendFile, writeJournal, followScreen,
        },
        printErr(line) {
            console.warn(line);
            lastComplaint = line;
        },
        onAbort: (cause) => showFailure(/CompileError/.test(cause)
            ? 'Hairline cannot run here: the browser is too old, or the download was damaged.'
            : `Hairline has stopped: ${cause}`),
        quit(status, exception) {
            if (status !== 0) {
                showFailure(`Hairline has stopped: ${lastComplaint || exception}`);
            }
            throw exception;
        },
    };
}

async function start() {
    if (!window.WebAssembly) {
        showFailure('Hairline needs WebAssembly, which this browser lacks or has turned off.');
        return;
    }
    renewBareAddress();
    shareKeys();
    tolerateForbiddenGamepads();
    try {
        window.Module = createModule(await downloadProgram());
        await runProgram();
        history.replaceState(null, '');
    } catch (error) {
        failToDownload(error.message);
    }
}

start();
