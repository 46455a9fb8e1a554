// Shows the top of each column in a pasted list, for the teacher to tick those that have names.

import { type Child, html } from "../../../lib/dom.ts";
import { checkbox, fieldGroup, radioGroup } from "../app/form.ts";
import type { ClassList } from "./class-list.ts";
import type { ColumnChoice } from "./columns.ts";
import { PEOPLE_TEXT } from "./text.ts";

const VALUES_SHOWN = 3;

export function columnPicker(list: ClassList, onChoice: (choice: ColumnChoice) => void): Child[] {
  const { columns, choice } = list;
  if (columns.length < 2) return [];
  const boxes = columns.map((values, index) => {
    const others = choice.ticked.filter((ticked) => ticked !== index);
    const onChange = (checked: boolean) =>
      onChoice({ ...choice, ticked: checked ? [...others, index] : others });
    return checkbox(preview(values), choice.ticked.includes(index), onChange);
  });
  return [fieldGroup(PEOPLE_TEXT.columns, ...boxes), orderPicker(list, onChoice)];
}

function preview(values: string[]) {
  const filled = values.filter(Boolean);
  const shown = filled.slice(0, VALUES_SHOWN).join(" · ");
  return html("span", "column-values", filled.length > VALUES_SHOWN ? `${shown} …` : shown);
}

function orderPicker({ columns, choice }: ClassList, onChoice: (choice: ColumnChoice) => void) {
  const ticked = columns.filter((_, index) => choice.ticked.includes(index));
  const rows = ticked[0]?.map((_, row) => ticked.map((values) => values[row]).filter(Boolean));
  const example = rows?.find((values) => values.length > 1);
  if (!example) return undefined;
  const labels = {
    forwards: PEOPLE_TEXT.onePerson(example.join(" ")),
    backwards: PEOPLE_TEXT.onePerson([...example].reverse().join(" ")),
    separate: PEOPLE_TEXT.severalPeople(example),
  };
  return radioGroup(PEOPLE_TEXT.order, labels, choice.order, (order) => {
    onChoice({ ...choice, order });
  });
}
