// The entry point that starts a page's search fields. Every page runs it, so the search itself and
// its index are fetched only when a field is first used.

import { download } from "../../lib/download.ts";
import { siteUrl } from "../../lib/site.ts";
import { type FindItems, SearchBox } from "./box.ts";
import { SearchDialog } from "./dialog.ts";
import { SEARCH_TEXT } from "./text.ts";

async function fetchSearch(): Promise<FindItems> {
  const [{ Search }, { hitItem }, index] = await Promise.all([
    import("./search.ts"),
    import("./hits.ts"),
    download<Py.SearchIndex>(siteUrl("search/search_index.json"), (response) => response.json()),
  ]);
  const search = new Search(index);
  return (query) => search.find(query).map(hitItem);
}

let loading: Promise<FindItems> | undefined;

/** The fields share one download. After a failure, the next keystroke tries again. */
function loadSearch(): Promise<FindItems> {
  loading ??= fetchSearch().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

const header = document.querySelector(".md-search") as HTMLElement;
new SearchDialog(new SearchBox(header, loadSearch, SEARCH_TEXT.hint)).start();

const inPage = document.querySelector<HTMLElement>(".search-field");
if (inPage) new SearchBox(inPage, loadSearch);
