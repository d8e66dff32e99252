// The service worker: the network first, so that a new release is seen at once, and otherwise the
// copy that offline.js keeps.

const PATIENCE_MS = 4000;

/** A page that came from the copy takes the rest from there too, so that releases never mix. */
const offlinePages = new Set();

async function answer({ request, clientId, resultingClientId }) {
    const copy = await caches.match(request, { cacheName: 'hairline', ignoreSearch: true });
    if (!copy) {
        return fetch(request);
    }
    if (request.mode !== 'navigate') {
        return offlinePages.has(clientId) ? copy : fetch(request).catch(() => copy);
    }
    const fresh = fetch(request).then((response) => response.status < 500 ? response : copy);
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
    const page = await Promise.race([fresh, late]).catch(() => copy);
    if (page === copy) {
        offlinePages.add(resultingClientId);
    }
    return page;
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('fetch', (event) => event.respondWith(answer(event)));
