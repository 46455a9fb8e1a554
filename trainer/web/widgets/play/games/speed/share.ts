// Sending the round to a friend, and asking for a rematch. The sender's name is in the link only if
// it is typed here.

import { fittedText } from "../../../../components/fit-words.ts";
import { iconButton } from "../../../../components/icons.ts";
import { copyText } from "../../../../lib/clipboard.ts";
import { button, html, setText } from "../../../../lib/dom.ts";
import { python } from "../../../../lib/python/client.ts";
import { siteUrl } from "../../../../lib/site.ts";
import { COMMON_TEXT } from "../../../../lib/text.ts";
import { nameField } from "../../name-field.ts";
import type { ResultContext } from "../extras.ts";
import { SHARE_TEXT } from "./text.ts";

export function shareButton({ sendTo, replaceButtons }: ResultContext) {
  const open = () => replaceButtons((back) => shareForm(sendTo, back));
  const element = iconButton("", "share", open, "");
  element.append(fittedText(sendTo ? SHARE_TEXT.sendTo(sendTo.name) : SHARE_TEXT.challenge));
  return element;
}

/** A rematch starts with a new round for the one who asks, so the button first says why. */
export function rematchButton({ link, to }: Py.Rematch, context: ResultContext) {
  const explanation = async (back: () => unknown) => [
    html("p", {}, fittedText(SHARE_TEXT.youPlayFirst(to.name))),
    button(SHARE_TEXT.start, "start", () => context.play(link, { sendTo: to }), "primary"),
    button(COMMON_TEXT.back, "back", back, "quiet"),
  ];
  return iconButton(SHARE_TEXT.rematch, "rematch", () => context.replaceButtons(explanation), "");
}

async function shareForm(to: Py.Recipient | undefined, back: () => unknown) {
  const about = SHARE_TEXT.about(to?.name ?? "");
  const link = html("input", { name: "link", readonly: true, "aria-label": SHARE_TEXT.link });
  const status = html("small", { role: "status" }, about);
  const hasShareSheet = matchMedia("(pointer: coarse)").matches && "share" in navigator;

  const makeLink = async (name: string) => {
    try {
      const { params, text } = await python.call("game_share", { name, to });
      link.value = siteUrl("spill/", params);
      setText(status, about);
      return { text, url: link.value };
    } catch (error) {
      link.value = "";
      setText(status, (error as Error).message);
    }
  };
  // The link is made as the name is typed, since a browser shares and copies only straight after a press.
  let latestLink = makeLink("");
  const send = async () => {
    const message = await latestLink;
    if (!message) return;
    if (hasShareSheet) return navigator.share(message).catch(() => {}); // Closing the sheet rejects.
    link.select();
    setText(status, await copyText(message.url));
  };
  const onNameInput = (name: string) => {
    latestLink = makeLink(name);
  };
  link.addEventListener("focus", () => link.select());
  await latestLink;
  return [
    nameField(SHARE_TEXT.name, { name: "name" }, onNameInput, send),
    link,
    status,
    button(hasShareSheet ? SHARE_TEXT.send : SHARE_TEXT.copy, "send", send, "primary"),
    button(COMMON_TEXT.back, "back", back, "quiet"),
  ];
}
