// Has the browser decode the pictures that the game cannot: WebP, AVIF, SVG and whatever else it
// knows. It runs no script of an SVG, and fetches nothing for one.

/** IMAGE_MAX_SIDE of sprites/image.h. */
const LARGEST_SIDE = 8192;
/** For an SVG that has no size of its own. */
const USUAL_HEIGHT = 720;
const HEAD_SIZE = 4096;

/** @param {Blob} file @returns {Promise<?HTMLImageElement>} null if it is no picture */
function load(file) {
    const src = URL.createObjectURL(file);
    return new Promise((resolve) => {
        const image = Object.assign(new Image(),
            { onload: () => resolve(image), onerror: () => resolve(null), src });
    }).finally(() => URL.revokeObjectURL(src));
}

/** @param {HTMLImageElement} image @param {string | undefined} svgTag @returns {number[]} */
function sizeOf({ naturalWidth, naturalHeight }, svgTag) {
    if (!svgTag || /\swidth\s*=\s*["'][\d.]+[a-z]*["']/.test(svgTag)) {
        return [naturalWidth || USUAL_HEIGHT, naturalHeight || USUAL_HEIGHT];
    }
    return [Math.ceil(USUAL_HEIGHT * (naturalWidth / naturalHeight || 1)), USUAL_HEIGHT];
}

/** @param {Blob} file @returns {Promise<?Blob>} null if the browser sees no picture in it */
export async function convertToPng(file) {
    // The browser knows every other format by its contents.
    const svgTag = (await file.slice(0, HEAD_SIZE).text()).match(/<svg\b[^>]*/)?.[0];
    const image = await load(file.slice(0, file.size, svgTag ? 'image/svg+xml' : ''));
    if (!image) {
        return null;
    }
    const [width, height] = sizeOf(image, svgTag);
    if (Math.max(width, height) > LARGEST_SIDE) {
        throw new Error(`it is ${width}x${height} pixels, and the limit is ${LARGEST_SIDE} a side`);
    }
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    if (!png) {
        throw new Error('it is too large for this browser');
    }
    return png;
}
