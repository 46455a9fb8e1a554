// Lists the built-in names that scripts use without a fallback. TypeScript tells which interface a
// name belongs to. A name has a fallback if its file tests for it: `"share" in`, `.share?.` or
// `.share &&`.

import { Project, ts } from "ts-morph";

const COMPILER_OPTIONS = {
  allowJs: true,
  allowImportingTsExtensions: true,
  strict: true,
  lib: ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"],
  types: [],
};
/** MDN's data has one section for browser APIs and one for JavaScript's built-in objects. */
const SECTIONS = ["api", "javascript.builtins"];

export function* scriptFeatures(files) {
  const project = new Project({ compilerOptions: COMPILER_OPTIONS });
  const sources = files.map((file) => [file, project.addSourceFileAtPath(file).compilerNode]);
  const checker = project.getTypeChecker().compilerObject;
  for (const [file, source] of sources.filter(([, source]) => !source.isDeclarationFile)) {
    for (const name of namesOutsideTypes(source)) {
      if (!isBuiltIn(name, checker) || isTestedFor(name)) continue;
      const line = source.getLineAndCharacterOfPosition(name.getStart()).line + 1;
      for (const path of new Set(candidatePaths(name, checker)))
        for (const section of SECTIONS) yield { file, line, feature: `${section}.${path}` };
    }
  }
}

function namesOutsideTypes(node, found = []) {
  if (ts.isIdentifier(node)) found.push(node);
  if (!ts.isTypeNode(node)) ts.forEachChild(node, (child) => void namesOutsideTypes(child, found));
  return found;
}

function isBuiltIn(name, checker) {
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  return declarations.some((declaration) => declaration.getSourceFile().isDeclarationFile);
}

function isTestedFor(name) {
  return RegExp(`"${name.text}" in |\\b${name.text}(\\?\\.| &&)`).test(name.getSourceFile().text);
}

/** Where MDN's data would list this name, if it lists it at all. */
function candidatePaths(name, checker) {
  const { parent, text } = name;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === name;
  if (!isMember) return /^[A-Z]/.test(text) ? [text, `Window.${text}`] : [`Window.${text}`];

  const owner = parent.expression;
  const asStaticMember = [`${owner.text}.${text}`, `${owner.text}.${text}_static`];
  const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
  const interfaces = (type.types ?? [type]).flatMap(ownAndBaseNames);
  return [...asStaticMember, ...interfaces.map((each) => `${each}.${text}`)];
}

/** The names of a type and its base types. MDN lists TypeScript's `ReadonlyArray` as `Array`. */
function ownAndBaseNames(type) {
  const baseNames = (type.getBaseTypes() ?? []).flatMap(ownAndBaseNames);
  return [type.symbol?.name.replace("Readonly", ""), ...baseNames];
}
