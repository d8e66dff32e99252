// Plays the web site in headless browsers, served on loopback.
// usage: SITE=FOLDER SCREENSHOTS=FOLDER node [--test-name-pattern=WORDS] all.mjs
import './playing_test.mjs';
import './page_test.mjs';
import './saving_test.mjs';
import './sharing_test.mjs';
import './stages_test.mjs';
import './firefox_test.mjs';
