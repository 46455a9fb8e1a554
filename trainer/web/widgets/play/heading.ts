// The heading and the title of the game's page and iframe. The link says which game it is, so no
// runtime is needed.

import { setText } from "../../lib/dom.ts";
import { linkMatches, pageConfig } from "../../lib/site.ts";

const DEFAULT_HEADING = "Spill Speed";

/** The heading that the document's title has in it now. */
let shownHeading = DEFAULT_HEADING;

export function headingForLink() {
  const { headings } = pageConfig();
  const pattern = Object.keys(headings).find(linkMatches);
  return pattern ? headings[pattern] : DEFAULT_HEADING;
}

/** Set the page's heading and title to those of the game that the link names. */
export function showHeading() {
  const heading = headingForLink();
  document.title = document.title.replace(shownHeading, heading);
  shownHeading = heading;
  for (const element of document.querySelectorAll(".page-tool > h1")) setText(element, heading);
}
