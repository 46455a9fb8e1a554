// The play widget's entry point: it decides which screen the page's address opens.

import { Shell, withDeck } from "../../components/shell.ts";
import { python } from "../../lib/python/client.ts";
import { linkParams } from "../../lib/site.ts";
import { progressStore } from "../../lib/storage/progress-store.ts";
import { PlayFlow } from "./flow.ts";
import { showHeading } from "./heading.ts";
import { prebuiltLobby } from "./lobby/prebuilt.ts";
import { showStartOnly } from "./lobby/screen.ts";
import { matchAtAddress } from "./lobby/waiting.ts";

export function mount(root: HTMLElement) {
  const shell = new Shell(root);
  const isFramed = shell.placement === "embed";
  // Most readers of another site's page never play, so a frame downloads nothing before a press.
  if (isFramed) root.addEventListener("click", () => python.preload(), { once: true });
  else python.preload();
  progressStore.follow();
  showHeading();
  const flow = new PlayFlow(shell);
  withDeck(shell, () => (isFramed ? openInFrame(flow) : openOnPage(flow)));
}

function openOnPage(flow: PlayFlow) {
  const saved = matchAtAddress(flow.saved.all(), linkParams(), flow.pastLobby);
  return saved ? flow.resume(saved) : flow.openLobby(linkParams(), { anchor: location.hash });
}

async function openInFrame(flow: PlayFlow) {
  const link = linkParams();
  if (python.ready || (await prebuiltLobby(link))) return flow.openLobby(link);
  showStartOnly(flow.shell, () => flow.start(link));
}
