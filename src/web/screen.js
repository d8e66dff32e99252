// Shows the game's frames, and takes the page in and out of fullscreen. It needs no WebGL.
import { game } from './game.js';

const WIDTH = 640;
const HEIGHT = 360;
// From this size on, nobody sees that some pixels are one wider than others.
const LARGEST_SMOOTHED_ZOOM = 4;

/** The one that SDL listens to. */
export const canvas = document.getElementById('canvas');
const picture = document.getElementById('picture');
const frame = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
const isTouched = matchMedia('(pointer: coarse)');
// Until the page's size changes: asking is slow.
let pageBox = null;
let lastPlace = '';

/**
 * An upright phone shows the picture on its side, so that it fills the screen even if the phone's
 * rotation is locked. A tablet has room for it as it is.
 */
export function isTurned() {
    pageBox ??= canvas.getBoundingClientRect();
    return isTouched.matches && pageBox.width < Math.min(pageBox.height, WIDTH);
}

/** @returns {number[]} the page's size in the device's pixels, turned as the picture is */
export function deviceSize() {
    const sides = isTurned() ? [pageBox.height, pageBox.width] : [pageBox.width, pageBox.height];
    return sides.map((side) => Math.round(side * devicePixelRatio));
}

function paint(pixels, zoom) {
    const image = new ImageData(pixels, WIDTH, HEIGHT);
    if (picture.width !== WIDTH * zoom) {
        Object.assign(picture, { width: WIDTH * zoom, height: HEIGHT * zoom });
    }
    const context = picture.getContext('2d', { alpha: false });
    if (zoom === 1) {
        context.putImageData(image, 0, 0);
        return;
    }
    frame.getContext('2d', { alpha: false }).putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(frame, 0, 0, picture.width, picture.height);
}

function place(box, isSmoothed) {
    const [left, top, width, height] = box.map((length) => length / devicePixelRatio);
    const corner = isTurned()
        ? `left: ${pageBox.width - top}px; top: ${left}px; transform: rotate(90deg)`
        : `left: ${left}px; top: ${top}px`;
    const style = `${corner}; width: ${width}px; height: ${height}px; `
        + `image-rendering: ${isSmoothed ? 'auto' : 'pixelated'}`;
    if (style !== lastPlace) {
        picture.style.cssText = lastPlace = style;
    }
}

/**
 * Puts a frame of RGBA bytes in that box of the device's pixels. For a size between two whole
 * multiples it is enlarged to the next, and the browser reduces that smoothly: sharp and even.
 */
export function present(pixels, ...box) {
    const zoom = box[2] / WIDTH;
    const isSmoothed = !Number.isInteger(zoom) && zoom < LARGEST_SMOOTHED_ZOOM;
    paint(pixels, isSmoothed ? Math.ceil(zoom) : 1);
    place(box, isSmoothed);
}

const isFullscreen = () => Boolean(document.fullscreenElement);

export async function setFullscreen(wanted) {
    if (wanted === isFullscreen()) {
        return;
    }
    // The game is in the middle of a call, and must not be called back before that has ended.
    await null;
    try {
        await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
        game.fullscreenChanged(isFullscreen());
        game.tell('This browser does not allow fullscreen now.', true);
    }
}

function measureAnew() {
    pageBox = null;
    game.redraw();
}

export function watchScreen() {
    document.addEventListener('fullscreenchange', () => game.fullscreenChanged(isFullscreen()));
    matchMedia('(orientation: portrait)').addEventListener('change', game.interrupt);
    window.addEventListener('resize', measureAnew);
    // The box may also change after that event, while a turned phone lays the page out.
    new ResizeObserver(measureAnew).observe(canvas);
    // After the graphics device was lost, a canvas comes back blank.
    for (const each of [picture, frame]) {
        each.addEventListener('contextrestored', game.redraw);
    }
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('pointerdown', () => canvas.focus());
}
