// The service worker. It keeps a copy of its own release, whole, for when there is no network.
// The build fills in the release's folder, and the SHA-256 of each file in it.

const RELEASE = '@release@';
/** @type {Record<string, string>} */
const HASHES = JSON.parse(`@hashes@`);

const PATIENCE_MS = 4000;
const HOME = self.registration.scope;
const INDEX = `${HOME}index.html`;

// One server may hold several sites, which share its caches.
const OUR_CACHES = `hairline ${HOME} `;
const CACHE = OUR_CACHES + RELEASE;
const CACHE_OF_1_1 = 'hairline';

/** @param {[string, string]} file its name and its hash */
function requestExactly([name, hash]) {
    const digest = hash.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
    return new Request(`${RELEASE}/${name}`,
        { cache: 'no-cache', integrity: `sha256-${btoa(digest)}` });
}

/** It has no hash, since some hosts add to a page. */
async function fetchIndex() {
    const response = await fetch(INDEX, { cache: 'reload' });
    const text = await response.text();
    if (!text.includes(RELEASE)) {
        throw new Error('index.html is of another release');
    }
    // Made anew, since a page that came by a redirect could not be shown.
    return new Response(text, response);
}

/** If any of it fails, the last worker stays, and so does its copy. */
async function makeCopy() {
    const index = await fetchIndex();
    const cache = await caches.open(CACHE);
    await cache.addAll(Object.entries(HASHES).map(requestExactly));
    await cache.put(INDEX, index);
    await self.skipWaiting();
}

async function deleteOlderCopies() {
    const older = (await caches.keys()).filter((name) =>
        name === CACHE_OF_1_1 || (name.startsWith(OUR_CACHES) && name !== CACHE));
    await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {string} address @returns {Promise<Response | undefined>} */
const copyOf = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

/** The network first, so that a new release is seen at once. @param {Request} request */
async function answerVisit(request) {
    const fresh = fetch(request.url, { cache: 'reload', redirect: 'manual' });
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const response = await Promise.race([fresh, late]).catch(() => undefined);
    return response?.status < 500 ? response : await copyOf(INDEX) ?? fresh;
}

/** @param {Request} request */
async function answerFile(request) {
    return await copyOf(request.url) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(makeCopy()));
self.addEventListener('activate', (event) => event.waitUntil(deleteOlderCopies()));
self.addEventListener('fetch', (event) => {
    const { request } = event;
    const [address] = request.url.split(/[?#]/);
    if (request.mode === 'navigate' && [HOME, INDEX].includes(address)) {
        event.respondWith(answerVisit(request));
    } else if (address.startsWith(`${HOME}${RELEASE}/`)) {
        event.respondWith(answerFile(request));
    }
});
