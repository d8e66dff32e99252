// Keeps a copy of the site for worker.js to serve when there is no network.

/** Call it once the game runs. Without HTTPS, or without room, the game only needs the network. */
export async function keepForOffline() {
    try {
        await navigator.serviceWorker.register('worker.js');
        const files = await (await fetch('files.json')).json();
        // All of them or none, so that the copy never mixes two releases.
        await (await caches.open('hairline')).addAll(['./', 'files.json', ...files]);
    } catch (error) {
        console.info(`No copy is kept for playing offline: ${error.message}`);
    }
}
