// The service worker: the network first, so that a new release is seen at once, and otherwise the
// copy that offline.js keeps.

const PATIENCE_MS = 4000;

async function answer(request) {
    const copy = await caches.match(request, { cacheName: 'hairline', ignoreSearch: true });
    if (!copy) {
        return fetch(request);
    }
    const fresh = fetch(request).then((response) => response.status < 500 ? response : copy);
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
    return Promise.race([fresh, late]).catch(() => copy);
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
