import { expect, test } from "vitest";
import { readLink } from "../../../../../trainer/web/widgets/scorekeeper/app/input.ts";

const DATA = {
  params: { players: "spillere", head_start: "forsprang" },
  limits: { players: [2, 64] },
  seatings: [10, 8, 5].map((most, index) => ({ players: index + 2, most_head_start: most })),
} as Py.ScorekeeperData;

test.each([
  ["?spillere=3.", { players: 3 }],
  ["?utm=x&amp;amp;SPILLERE=+4+)", { players: 4 }],
  ["?spillere=2?forsprang=%E2%88%923", { players: 2, headStart: -3 }],
  ["?spillere=&fbclid=1", null],
])("the link %s is read as it is pasted", (link, request) => {
  expect(readLink(link, DATA)).toEqual(request);
});

test.each([
  ["?spillere=65", "«spillere» må være et helt tall fra 2 til 64, ikke «65»."],
  ["?spillere=2,5", "«spillere» må være et helt tall fra 2 til 64, ikke «2,5»."],
  ["?spillere=3&forsprang=9", "«forsprang» må være et helt tall fra -8 til 8, ikke «9»."],
  ["?spillere=9&forsprang=1", "«forsprang» virker bare for to, tre eller fire spillere."],
  ["?spillere=3&spillere=4", "«spillere» står flere ganger i lenken, med ulike tall."],
])("the link %s is told what is wrong with it", (link, message) => {
  expect(() => readLink(link, DATA)).toThrow(message);
});
