// Code for other sites, with this site's address filled in and a button that copies it.

import { copyText } from "./clipboard.js";
import { button } from "./dom.js";
import { siteUrl } from "./site.js";
import { T } from "../text.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const code = root.querySelector("code");
  if (!code) return;
  const text = (code.textContent ?? "").replaceAll(`https://${root.dataset.host}/`, siteUrl(""));
  code.textContent = text;
  const copy = button(T.copy, "copy", async () => {
    copy.textContent = await copyText(text);
  });
  copy.setAttribute("aria-live", "polite");
  root.append(copy);
}
