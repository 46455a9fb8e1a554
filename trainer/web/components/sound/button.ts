// The mute button. Every screen that makes a sound shows one.

import { button, setAttributes } from "../../lib/dom.ts";
import { changeSettings, setting } from "../../lib/storage/settings.ts";
import { store } from "../../lib/storage/store.ts";
import { icon } from "../icons.ts";
import { cue } from "./cue.ts";

const SOUND_TEXT = { label: "Lyd", mute: "Slå av lyd", unmute: "Slå på lyd" };

/** @param labelled whether the word "Lyd" is shown beside the icon, as in a `.toolbar` */
export function soundButton({ labelled = false } = {}) {
  const element = button(labelled ? SOUND_TEXT.label : "", "sound", toggle, "quiet");
  element.prepend(icon("sound"), icon("muted"));
  // A click must not take the focus, or Enter would press this in place of the main button.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  showSetting(element);
  followSetting(new WeakRef(element));
  return element;
}

function toggle() {
  changeSettings({ sound: !setting("sound") });
  cue("flip");
}

function showSetting(element: Element) {
  const isOn = setting("sound");
  setAttributes(element, {
    "data-on": isOn,
    "aria-label": isOn ? SOUND_TEXT.mute : SOUND_TEXT.unmute,
  });
}

/** The reference is weak, so that the listener does not keep a discarded screen in memory. */
function followSetting(reference: WeakRef<Element>) {
  store.addEventListener("change", function update() {
    const element = reference.deref();
    if (element) showSetting(element);
    else store.removeEventListener("change", update);
  });
}
