/**
 * A browser may refuse a page from a file any storage, and the builder must still work.
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
    try {
        return localStorage.getItem(`galloper ${key}`);
    } catch {
        return null;
    }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it was kept
 */
export function keep(key, value) {
    try {
        localStorage.setItem(`galloper ${key}`, value);
        return true;
    } catch {
        return false;
    }
}
