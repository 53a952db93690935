// Talks to the server. Every address here is a path, so a page never sends anything to another site.

/** Its message is fit to be shown. */
export class Refusal extends Error {
    /**
     * @param {string} message
     * @param {number} status is 0 if the server did not answer
     */
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}

/**
 * @param {string} path
 * @param {string | File} [body] If it is given, the request is a POST.
 * @returns {Promise<string>}
 */
export async function askText(path, body) {
    let response;
    let text;
    try {
        response = await fetch(path, body === undefined ? {} : { method: "POST", body });
        text = (await response.text()).trimEnd();
    } catch {
        throw new Refusal(`The server cannot be reached.${body === undefined ? "" : " What you sent may not have arrived, so look again once it is back."}`, 0);
    }
    if (!response.ok) throw new Refusal(text || "The server is not answering. Try again in a moment.", response.status);
    return text;
}

/**
 * @param {string} path
 * @param {object} [form] If it is given, the request is a POST.
 * @returns {Promise<any>}
 */
export async function ask(path, form) {
    return JSON.parse(await askText(path, form && JSON.stringify(form)));
}

/**
 * @param {unknown} failure
 * @returns {string}
 */
export function wordsFor(failure) {
    return failure instanceof Error ? failure.message : String(failure);
}

/**
 * Calls `look` now and then every few seconds, but seldom while the page is hidden. It is never called twice at once.
 * @param {() => Promise<void>} look which must not throw
 * @returns {() => Promise<void>} looks again straight away
 */
export function keepLooking(look) {
    let last = Promise.resolve();
    let timer = 0;
    const lookNow = () => {
        last = last.then(look).then(() => {
            clearTimeout(timer);
            timer = setTimeout(lookNow, document.hidden ? 20000 : 2000);
        });
        return last;
    };
    document.addEventListener("visibilitychange", () => document.hidden || lookNow());
    lookNow();
    return lookNow;
}

/**
 * @param {Iterable<File>} files
 * @returns {Promise<{name: string, bytes: string}[]>} with the bytes in base64
 */
export function uploadOf(files) {
    return Promise.all([...files].map((file) => new Promise((resolve, reject) => {
        const reader = new FileReader();
        reader.onload = () => resolve({ name: file.name, bytes: String(reader.result).replace(/^[^,]*,?/, "") });
        reader.onerror = () => reject(new Error(`${file.name} could not be read. If you have changed it, choose it again.`));
        reader.readAsDataURL(file);
    })));
}
