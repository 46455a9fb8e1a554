// The scorekeeper on ved-bordet/, for people who play with real cards. The widget never starts the
// Python runtime, because everything it needs about cards was worked out when the site was built.

import { Shell } from "../../components/shell.ts";
import { fetchPrebuilt } from "../../lib/download.ts";
import { InputError } from "../../lib/failure.ts";
import { savePages } from "../../lib/offline/copy.ts";
import { setLinkParams } from "../../lib/site.ts";
import { readLink, TypingError } from "./app/input.ts";
import { Scorekeeper, type Screens } from "./app/scorekeeper.ts";
import type { Screen } from "./app/screen.ts";
import { showCorrections } from "./corrections.ts";
import { showEraseAll, showEraseTournament } from "./erase.ts";
import { followLink, showHome } from "./home.ts";
import { showLigrettoRound } from "./ligretto/round-form.ts";
import { showLigretto, showLigrettoPlayers, showLigrettoRounds } from "./ligretto/score.ts";
import { showDeal } from "./match/deal.ts";
import { showHeadStart } from "./match/head-start-form.ts";
import { showMatch } from "./match/match.ts";
import { showSeats } from "./match/seats.ts";
import { showMatchSettings } from "./match/settings-form.ts";
import { isWorthSaving } from "./model/session.ts";
import { showCheck, showRuling, showTopic, showTopics } from "./referee.ts";
import { showStopwatch } from "./stopwatch.ts";
import { HOME_TEXT } from "./text.ts";
import { showTournament } from "./tournament/overview.ts";
import { preparePrintout } from "./tournament/printout.ts";
import { showFreshSignup, showSignup } from "./tournament/signup.ts";
import { showStandings } from "./tournament/standings.ts";

const SCREENS: Screens = {
  home: showHome,
  erase: showEraseAll,
  match: showMatch,
  "match-settings": showMatchSettings,
  "head-start": showHeadStart,
  deal: showDeal,
  seats: showSeats,
  tournament: showTournament,
  signup: showSignup,
  afresh: showFreshSignup,
  standings: showStandings,
  games: showCorrections,
  "erase-tournament": showEraseTournament,
  ligretto: showLigretto,
  players: showLigrettoPlayers,
  rounds: showLigrettoRounds,
  round: showLigrettoRound,
  quarrels: showTopics,
  topic: showTopic,
  ruling: showRuling,
  check: showCheck,
  solo: showStopwatch,
};

export async function mount(root: HTMLElement) {
  const shell = new Shell(root);
  let app: Scorekeeper | undefined;
  addEventListener("beforeprint", () => app && preparePrintout(app));
  await shell.run(async () => {
    // "Prøv igjen" leads to the first screen, since the one that failed might only fail again.
    if (app) return app.go([]);
    const data = await fetchPrebuilt<Py.ScorekeeperData>("scorekeeper.json");
    app = new Scorekeeper(shell, data, SCREENS);
    showFirstScreen(app);
  });
  savePages();
}

function showFirstScreen(app: Scorekeeper) {
  const wasSaved = isWorthSaving(app.session);
  try {
    app.showWithoutSaving(firstPath(app));
    // A link can change a saved match, but someone who has only opened the page stores nothing.
    if (wasSaved) app.save();
  } catch (error) {
    if (!(error instanceof TypingError)) throw error;
    const dropLink = () => {
      setLinkParams({});
      showFirstScreen(app);
    };
    const alternative = { label: HOME_TEXT.withoutLink, go: dropLink };
    app.shell.fail(new InputError(error.message), dropLink, alternative);
  }
}

function firstPath(app: Scorekeeper): Screen[] {
  const request = readLink(location.search, app.data);
  if (app.restoredPath) return app.restoredPath;
  if (location.hash === "#alene") return ["solo"];
  return request ? followLink(app, request) : (app.session.place as Screen[]);
}
