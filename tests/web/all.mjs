// Plays the web site in Chromium, WebKit and Firefox, served on loopback. WebKit needs a display.
// usage: SITE=FOLDER RELEASED=FOLDER SCREENSHOTS=FOLDER DESKTOP=PROGRAM \
//        node [--test-name-pattern=WORDS] all.mjs
// RELEASED is what build_released.sh has filled, and DESKTOP a native build of the game.
import './playing_test.mjs';
import './page_test.mjs';
import './saving_test.mjs';
import './lasting_test.mjs';
import './sharing_test.mjs';
import './challenge_test.mjs';
import './stages_test.mjs';
import './releases_test.mjs';
