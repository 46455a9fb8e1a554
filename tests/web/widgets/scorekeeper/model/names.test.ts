import { expect, test } from "vitest";
import { shortNames } from "../../../../../trainer/web/widgets/scorekeeper/model/names.ts";
import { sheetFromLog } from "../../../../../trainer/web/widgets/scorekeeper/model/score-sheet.ts";
import { begin } from "./logs.ts";

test("on the board a long name is as short as still tells who it is", () => {
  const shown = {
    "Ada Johannessen": "Ada",
    "Bo Kristiansen": "Bo K.",
    "Bo Pedersen": "Bo P.",
    Emma: "Emma",
    "Emma Kristiansen": "Emma Kristiansen",
    "Emma Kristoffersen": "Emma Kristoffersen",
    "Spiller nr 12": "Spiller nr 12",
  };
  expect(shortNames(sheetFromLog(begin(Object.keys(shown))))).toEqual(Object.values(shown));
});
