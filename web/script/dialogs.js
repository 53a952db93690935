// Dialogs, and the fields in them. A refusal is shown in the dialog, so that nothing that has been typed is lost.
import { button, html, paragraph } from "../../templates/script/dom.js";
import { wordsFor } from "./requests.js";
/** @import { Child } from "../../templates/script/dom.js" */

/**
 * @typedef {object} Answer One of a dialog's buttons. The first is the main one, which Enter presses.
 * @property {string} text
 * @property {() => Promise<string | void>} act If it gives any words, the dialog stays open and shows them.
 */

/**
 * @param {string} title
 * @param {Child[]} body
 * @param {Answer[]} [answers]
 * @param {string} [leave] the words on the button that closes it
 * @returns {Promise<void>} once it has closed
 */
export function showDialog(title, body, answers = [], leave = answers.length > 0 ? "Cancel" : "Close") {
    const outcome = html("div", { role: "alert" });
    const form = html("form", { novalidate: true }, html("h2", {}, title), ...body, outcome);
    const dialog = html("dialog", { "aria-label": title }, form);
    const give = async (/** @type {Answer} */ { act }) => {
        if (dialog.hasAttribute("aria-busy")) return;
        dialog.setAttribute("aria-busy", "true");
        try {
            const words = await act();
            if (words === undefined) dialog.close();
            else outcome.replaceChildren(paragraph(words, "good") || "");
        } catch (failure) {
            outcome.replaceChildren(paragraph(wordsFor(failure), "error") || "");
        }
        dialog.removeAttribute("aria-busy");
        if (outcome.textContent) dialog.scrollTop = outcome.offsetTop - dialog.clientHeight / 3;
    };
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        if (answers.length > 0) give(answers[0]);
    });
    form.append(html("div", { class: "row answers" },
        ...answers.map((answer, i) => (i === 0 ? html("button", { class: "main" }, answer.text) : button(answer.text, () => give(answer)))),
        button(leave, () => dialog.close(), undefined, { class: answers.length > 0 ? undefined : "main" })));
    // A report has keys of its own, such as Ctrl-Z, which must not act on it from here.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    document.body.append(dialog);
    dialog.showModal();
    dialog.scrollTop = 0;
    return new Promise((resolve) => dialog.addEventListener("close", () => {
        dialog.remove();
        resolve();
    }));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @returns {HTMLElement}
 */
export function field(label, control) {
    control.setAttribute("aria-label", label);
    return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {HTMLInputElement} box
 * @returns {HTMLElement}
 */
export function tick(label, box) {
    return html("label", { class: "tick" }, box, label);
}

/**
 * @param {boolean} [checked]
 * @returns {HTMLInputElement}
 */
export function checkbox(checked = false) {
    return html("input", { type: "checkbox", checked });
}

/**
 * @param {(string | [string, string])[]} choices each is a value, or a value and its words
 * @returns {HTMLOptionElement[]}
 */
export function options(choices) {
    return choices.map((choice) => (Array.isArray(choice) ? new Option(choice[1], choice[0]) : new Option(choice, choice)));
}

/**
 * @param {(string | [string, string])[]} choices
 * @param {string} [value]
 * @returns {HTMLSelectElement}
 */
export function select(choices, value) {
    return html("select", value === undefined ? {} : { value }, ...options(choices));
}

/**
 * Shows a link for copying. It is not made one that can be followed, so that nobody opens another's by a slip.
 * @param {string} label
 * @param {string} link
 * @returns {HTMLElement}
 */
export function secretLink(label, link) {
    const box = html("input", { readonly: true, value: link, "aria-label": label });
    box.addEventListener("click", () => box.select());
    // A page that is served without HTTPS has no `navigator.clipboard`.
    const copy = button("Copy", () => {
        box.select();
        copy.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
    }, `Copy ${label}`);
    return html("div", { class: "field" }, html("span", {}, label), html("div", { class: "secret" }, box, copy));
}
