// Detects Enter in a form's fields, on any keyboard and without submitting the form.
//
// A sandboxed frame without `allow-forms` gets no `submit` event. But Enter in a field first makes
// the browser click the form's submit button, and that click does come.

import { html } from "../dom.ts";

/** @returns the form, which has been given a submit button that nobody can see or reach */
export function onEnter(form: HTMLFormElement, handler: () => unknown) {
  const unseen = { type: "submit", class: "visually-hidden", tabindex: -1, "aria-hidden": "true" };
  const submitButton = html("input", unseen);
  submitButton.addEventListener("click", (event) => {
    event.preventDefault();
    handler();
  });
  form.append(submitButton);
  return form;
}
