// A hidden page gets no frames, so the game cannot silence itself there.

function followVisibility() {
    const context = Module.SDL2?.audioContext;
    if (context?.state === (document.hidden ? 'running' : 'suspended') ||
        context?.state === 'interrupted') {
        (document.hidden ? context.suspend() : context.resume()).catch(console.warn);
    }
}

export function mindSound() {
    document.addEventListener('visibilitychange', followVisibility);
    // Sound may start only from a gesture, and of a touch only the end is one.
    for (const gesture of ['keydown', 'pointerup', 'touchend']) {
        window.addEventListener(gesture, followVisibility, true);
    }
}
