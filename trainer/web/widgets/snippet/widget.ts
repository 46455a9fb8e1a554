// Code for other sites, with this site's address filled in and a button that copies it.

import { copyText } from "../../lib/clipboard.ts";
import { button, setText } from "../../lib/dom.ts";
import { siteUrl } from "../../lib/site.ts";
import { COMMON_TEXT } from "../../lib/text.ts";

/** How long the button says whether the code was copied. */
const FEEDBACK_MS = 2500;

export function mount(root: HTMLElement) {
  const code = root.querySelector("code");
  if (!code) return;
  // A site that was built without its address has this placeholder in the code.
  const placeholder = `https://${root.dataset.placeholderDomain}/`;
  const text = (code.textContent ?? "").replaceAll(placeholder, siteUrl(""));
  code.textContent = text;
  let timer = 0;
  const copy = button(COMMON_TEXT.copy, "copy", async () => {
    copy.textContent = await copyText(text);
    clearTimeout(timer);
    timer = setTimeout(() => setText(copy, COMMON_TEXT.copy), FEEDBACK_MS);
  });
  copy.setAttribute("aria-live", "polite");
  root.append(copy);
}
