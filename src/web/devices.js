// What browsers demand of a game that reads its devices once in a frame.
import { game } from './game.js';

/** Before the game starts. A site or a frame can forbid gamepads, and SDL's asking then throws. */
export function tolerateForbiddenGamepads() {
    try {
        navigator.getGamepads?.();
    } catch {
        navigator.getGamepads = () => [];
    }
}

/**
 * WebKit allows copying and the like only within a gesture's own event. So the game answers then,
 * just after SDL has heard of it, and not in its next frame.
 */
export function answerGesturesAtOnce() {
    for (const gesture of ['keydown', 'mousedown', 'mouseup', 'touchend']) {
        window.addEventListener(gesture, () => game.takeInput());
    }
}
