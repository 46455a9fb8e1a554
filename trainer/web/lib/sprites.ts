// Sprite files, which `<use href>` fetches by itself. When that fails it draws nothing, and not
// every browser reports it, so we download each file as well in order to know.

import { button } from "./dom.ts";
import { download, reloadIfNeeded } from "./download.ts";
import { Failure, isSandboxed } from "./failure.ts";
import { assetUrl } from "./site.ts";
import { COMMON_TEXT } from "./text.ts";
import { showBar } from "./top-bar.ts";

const SPRITE_TEXT = { missing: "Noen av bildene ble ikke lastet ned.", close: "Lukk" };

const downloads = new Map<string, Promise<void>>();
const optionalDownloads = new Map<string, Promise<void>>();

/** Download a sprite that a screen cannot do without. The promise rejects with a `Failure`. */
export function requireSprite(name: string): Promise<void> {
  let loading = downloads.get(name);
  if (!loading) {
    loading = fetchSprite(assetUrl(name));
    loading.catch(() => downloads.delete(name));
    downloads.set(name, loading);
  }
  return loading;
}

/**
 * Download a sprite that the player can manage without. A failure is shown in the top bar, and the
 * promise resolves whenever the file does arrive.
 */
export function wantSprite(name: string): Promise<void> {
  let loading = optionalDownloads.get(name);
  if (!loading) {
    loading = keepTrying(name);
    optionalDownloads.set(name, loading);
  }
  return loading;
}

async function keepTrying(name: string) {
  for (;;) {
    try {
      return await requireSprite(name);
    } catch {
      await offerRetry();
    }
  }
}

/** Resolves when the player asks for another try, or the network returns. */
async function offerRetry() {
  let bar: Element | undefined;
  await new Promise<unknown>((resolve) => {
    const retry = button(COMMON_TEXT.retry, "retry", () => reloadIfNeeded() || resolve(undefined));
    bar = showBar(SPRITE_TEXT.missing, retry, SPRITE_TEXT.close);
    addEventListener("online", resolve, { once: true });
  });
  bar?.remove();
}

async function fetchSprite(url: string) {
  if (isSandboxed()) throw new Failure("sandboxed");
  await download(url, async (response) => {
    if (!(await response.text()).includes("</svg>")) throw new Error(`${url} is cut short`);
  });
  // A `<use>` whose own download failed tries again only when its address is set anew.
  for (const use of document.querySelectorAll(`use[href^="${url}"]`)) {
    if (use instanceof SVGUseElement && use.getBBox().width === 0) use.replaceWith(use.cloneNode());
  }
}
