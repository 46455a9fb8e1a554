// Speed's own fields in "Flere valg".

import { html, setAttributes, setText } from "../../../../lib/dom.ts";
import type { ChoiceFields } from "../../lobby/actions.ts";
import { SPEED_CHOICES_TEXT } from "./lobby-text.ts";

type Option = [value: string | number, label: string];

const DEFAULT_ROUNDS = 3;

export function choiceFields(speed: Py.SpeedOptions, names: string[]): ChoiceFields {
  const text = SPEED_CHOICES_TEXT;
  const chosen = speed.choices;
  const people = select("people", Object.entries(text.opponents), chosen.people);
  const preset = select("preset", Object.entries(speed.presets), chosen.preset);
  const match = select("match", Object.entries(text.matches), chosen.match);
  const headStart = select("head_start", headStarts(speed, names), chosen.head_start);
  const manual = html("input", { type: "checkbox", name: "manual", checked: chosen.manual });
  const sameRank = html("input", {
    type: "checkbox",
    name: "same_rank",
    checked: chosen.same_rank,
  });
  const amount = amountField(match, speed);
  const about = html("small", "about", speed.about[preset.value]);
  preset.addEventListener("change", () => setText(about, speed.about[preset.value]));
  return {
    fields: [
      html("label", "field", text.opponent, people),
      html("label", "field", text.rules, preset),
      about,
      html("label", "field", text.match, match),
      amount.label,
      html("label", "field", text.headStart, headStart),
      html("label", {}, manual, text.manual),
      html("label", {}, sameRank, text.sameRank),
    ],
    values: (): Omit<Py.SpeedChoices, "calm"> => ({
      people: Number(people.value),
      preset: preset.value,
      match: match.value as Py.SpeedChoices["match"],
      amount: amount.input.value,
      same_rank: sameRank.checked,
      head_start: Number(headStart.value),
      manual: manual.checked,
    }),
  };
}

/** The number of rounds or of points, according to the kind of match that is selected. */
function amountField(match: HTMLSelectElement, { choices, points }: Py.SpeedOptions) {
  const input = html("input", {
    name: "amount",
    inputmode: "numeric",
    size: 3,
    autocomplete: "off",
  });
  const name = html("span");
  const label = html("label", "field", name, input);
  const followMatch = () => {
    const byPoints = match.value === "points";
    const proposed = byPoints ? points : DEFAULT_ROUNDS;
    setAttributes(label, { hidden: match.value === "single" });
    setText(name, byPoints ? SPEED_CHOICES_TEXT.points : SPEED_CHOICES_TEXT.rounds);
    input.value = match.value === choices.match ? choices.amount : `${proposed}`;
  };
  match.addEventListener("change", followMatch);
  followMatch();
  return { label, input };
}

/** From the largest head start for the first player to the largest for the second. */
function headStarts({ most_head_start: most }: Py.SpeedOptions, names: string[]) {
  const options: Option[] = [];
  for (let cards = most; cards >= -most; cards--) {
    const ahead = SPEED_CHOICES_TEXT.ahead(names[cards > 0 ? 0 : 1], Math.abs(cards));
    options.push([cards, cards ? ahead : SPEED_CHOICES_TEXT.even]);
  }
  return options;
}

function select(name: string, options: Option[], chosen: string | number) {
  const optionElements = options.map(([value, label]) => html("option", { value }, label));
  const element = html("select", { name }, ...optionElements);
  element.value = `${chosen}`;
  return element;
}
