// Lists the features that a stylesheet uses without a fallback. A declaration has a fallback if it
// follows one for the same property, or stands inside @supports.

import { readFileSync } from "node:fs";
import * as css from "css-tree";

/** The groups under `css.types` in which MDN's data may list a CSS function. */
const FUNCTION_GROUPS = ["", "color.", "image.", "gradient.", "easing-function.", "basic-shape."];

export function cssFeatures(file) {
  const options = { positions: true, parseCustomProperty: true };
  const uses = [];
  // css-tree gives the enclosing declaration and at-rule as `this`.
  css.walk(css.parse(readFileSync(file, "utf8"), options), function (node, item) {
    const followsFallback =
      node.type === "Declaration" && item?.prev?.data.property === node.property;
    const isSupportsRule = node.type === "Atrule" && node.name === "supports";
    if (followsFallback || isSupportsRule) return css.walk.skip;
    for (const path of candidatePaths(node, this))
      uses.push({ file, line: node.loc.start.line, feature: `css.${path}` });
  });
  return uses;
}

/** Where under `css` MDN's data would list this node, if it lists it at all. */
function candidatePaths(node, { declaration, atrule }) {
  const property = `properties.${declaration?.property}`;
  switch (node.type) {
    case "Declaration":
      return [`properties.${node.property}`];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Operator":
      return node.value === "/" ? [`${property}.alt_text`] : [];
    case "Dimension":
      return [`types.length.${node.unit}`];
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return [`at-rules.${atrule.name}.${node.name}`];
    case "FeatureFunction":
      return [`at-rules.${atrule.name}.style_queries_for_custom_properties`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Function": {
      const variant = node.children.first?.name === "from" ? ".relative_syntax" : "";
      const asType = FUNCTION_GROUPS.map((group) => `types.${group}${node.name}${variant}`);
      return [`${property}.${node.name}`, ...asType];
    }
    default:
      return [];
  }
}
