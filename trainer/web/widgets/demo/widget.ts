// A demonstration: scenes that the engine recorded at build time, played once or stepped through.

import { html, setAttributes, setText } from "../../lib/dom.ts";
import { layOut } from "./layout.ts";
import { Playback } from "./playback.ts";
import { DEMO_TEXT } from "./text.ts";

/** Cards travel more slowly than in a game, for someone who does not know where to look. */
const PLAYBACK_RATE = 0.4;
/** How much of the table must be in the viewport for the demonstration to play. */
const VISIBLE_SHARE = 0.6;

export function mount(root: HTMLElement) {
  const find = (selector: string) => root.querySelector(selector) as HTMLElement;
  const frames: Py.DemoFrame[] = JSON.parse(find("script").textContent ?? "");
  const captions = [...root.querySelectorAll("li")];
  const table = find(".demo-table");
  const earlier = find("[data-action=earlier]");
  const play = find("[data-action=play]");
  const later = find("[data-action=later]");
  const liveRegion = root.appendChild(
    html("p", { class: "visually-hidden", "aria-live": "polite" }),
  );
  const renderer = layOut(table, frames[0].scene);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  const playback = new Playback(frames, {
    showFrame(index, animate) {
      const { scene, step } = frames[index];
      if (animate) renderer.show(scene);
      else renderer.deal(scene);
      renderer.hint(scene.moves.flatMap(({ source, target }) => [source, target]));
      for (const animation of table.getAnimations({ subtree: true }))
        animation.playbackRate = PLAYBACK_RATE;
      for (const [captionStep, caption] of captions.entries())
        setAttributes(caption, { "aria-current": captionStep === step && "step" });
    },
    showState(state, index) {
      setAttributes(root, { "data-state": state });
      setText(play, DEMO_TEXT.playButton[state]);
      setAttributes(earlier, { "aria-disabled": index === 0 && "true" });
      setAttributes(later, { "aria-disabled": state === "finished" && "true" });
    },
  });

  /** Only a step that the reader asks for is announced, so that nothing talks over the page. */
  function stepAndAnnounce(direction: 1 | -1) {
    const step = playback.step(direction, !reducedMotion.matches);
    setText(
      liveRegion,
      DEMO_TEXT.step(step + 1, captions.length, captions[step].textContent ?? ""),
    );
  }

  earlier.onclick = () => stepAndAnnounce(-1);
  later.onclick = () => stepAndAnnounce(1);
  play.onclick = () => playback.toggle();
  watchVisibility(table, (visible) => playback.setVisible(visible));

  if (reducedMotion.matches) {
    // As a still picture, a deal is most useful when it is finished, and a round when it begins.
    const isDeal = "deck" in frames[0].scene.zones;
    playback.pauseAt(isDeal ? frames.length - 1 : 0);
  } else {
    playback.playFromStart();
  }
}

/** Reports whether the element is scrolled into view in a tab that is showing. */
function watchVisibility(element: Element, onChange: (visible: boolean) => void) {
  let inViewport = false;
  const report = () => onChange(inViewport && !document.hidden);
  document.addEventListener("visibilitychange", report);
  new IntersectionObserver(
    (entries) => {
      inViewport = entries[entries.length - 1].intersectionRatio >= VISIBLE_SHARE;
      report();
    },
    { threshold: VISIBLE_SHARE },
  ).observe(element);
}
