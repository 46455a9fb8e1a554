// The replies that Python gave at build time for the site's own links (speed_site/lobbies.py).

import { fetchPrebuilt } from "../../../lib/download.ts";

let file: Py.PrebuiltLobbies | undefined;

async function load() {
  file ??= await fetchPrebuilt<Py.PrebuiltLobbies>("lobbies.json");
  return file;
}

/**
 * What `game_open` replies, or undefined if only Python can read this link.
 * @param level is used unless the link has one
 */
export async function prebuiltLobby(link: Params, level = 1): Promise<Py.Lobby | undefined> {
  const { param_names, links, lobbies } = await load();
  const pairs = Object.entries(link).map((pair) => pair.map((text) => text.toLowerCase()));
  // The pattern is matched against values as well as names, because Python finds a parameter in
  // `kort=ekte;niva=3`.
  const query = new URLSearchParams(pairs.filter((pair) => pair.join("=").match(param_names)));
  query.sort();
  return lobbies[links[String(query)]?.[level - 1]];
}

/** What `ladder_open` replies for a player who has played no round. */
export const emptyLadders = async () => (await load()).ladders;
