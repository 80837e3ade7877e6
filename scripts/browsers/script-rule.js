/** An ESLint rule: TypeScript says which interface each name belongs to, and MDN's data says who has it. */

import compat from "@mdn/browser-compat-data/forLegacyNode";
import ts from "@typescript/typescript6";

const THREE_YEARS_AGO = new Date(Date.now() - 3 * 365 * 24 * 3600 * 1000);
const OLDEST = { safari: 15, safari_ios: 15 };
for (const browser of ["chrome", "chrome_android", "firefox"]) {
  const releases = Object.entries(compat.browsers[browser].releases);
  const byThen = releases.filter(([, release]) => new Date(release.release_date) <= THREE_YEARS_AGO);
  OLDEST[browser] = Math.max(...byThen.map(([version]) => Number(version)));
}

/** The browsers whose oldest supported version lacks a feature, or has it only by another name or a flag. */
function lacking({ __compat: { support } }) {
  const version = (text) => Number.parseFloat(String(text).replace("≤", ""));
  const has = (browser) => (entry) =>
    !(entry.prefix || entry.alternative_name || entry.flags) &&
    version(entry.version_added) <= OLDEST[browser] &&
    !(version(entry.version_removed) <= OLDEST[browser]);
  return Object.keys(OLDEST).filter((browser) => ![support[browser] ?? []].flat().some(has(browser)));
}

/** MDN's entry for the member `name` of `type`, or for a global. */
function feature(name, type, symbol) {
  const { api, javascript } = compat;
  const all = { ...javascript.builtins.Intl, ...javascript.builtins, ...api };
  if (!type) return all[name] ?? api.Window[name];
  // MDN files a mixin's members under each interface that has them, and a static member under its class.
  const owners = [
    ...withBases(type),
    ...symbol.declarations.map((declaration) => declaration.parent.name?.text),
  ];
  const entries = owners
    .map((owner) => all[owner?.replace(/^Readonly|Constructor$/, "").replace(/^\w+Iterator$/, "Iterator")])
    .map((entry) => entry?.[name] ?? entry?.[`${name}_static`]);
  return entries.find(Boolean) ?? (owners.some((owner) => /^(Window|globalThis)/.test(owner)) && all[name]);
}

function withBases(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(withBases);
  // A class such as URL is declared as a variable of a nameless type.
  const name =
    type.symbol?.name === "__type" ? type.symbol.declarations?.[0].parent.name?.text : type.symbol?.name;
  return [name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(withBases)];
}

let program;
const OPTIONS = {
  allowJs: true,
  checkJs: true,
  module: ts.ModuleKind.ESNext,
  target: ts.ScriptTarget.ESNext,
  types: [],
};

export default {
  meta: { schema: [{ type: "array", items: { type: "string" } }] },
  create: ({ filename, options: [guarded = []], report, sourceCode }) => ({
    Program() {
      if (!program?.getSourceFile(filename)) {
        program = ts.createProgram(
          [filename, ...ts.sys.readDirectory("static/js").map(ts.sys.resolvePath)],
          OPTIONS,
        );
      }
      const checker = program.getTypeChecker();

      function check(node) {
        const { parent, text } = node;
        const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
        const isTakenApart = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
        const holder = isMember ? parent.expression : isTakenApart && parent.parent;
        const type =
          holder && checker.getApparentType(checker.getTypeAtLocation(holder).getNonNullableType());
        const symbol = type ? type.getProperty(text) : checker.getSymbolAtLocation(node);
        const isBuiltIn = symbol?.declarations?.some((at) =>
          program.isSourceFileDefaultLibrary(at.getSourceFile()),
        );
        const entry = isBuiltIn && !guarded.includes(text) && feature(text, type, symbol);
        const browsers = entry?.__compat ? lacking(entry) : [];
        if (!browsers.length) return;
        const names = browsers.map((browser) => `${compat.browsers[browser].name} ${OLDEST[browser]}`);
        report({
          loc: sourceCode.getLocFromIndex(node.getStart()),
          message: `${text} is not in ${names.join(", ")}.`,
        });
      }

      const visit = (node) => void (ts.isIdentifier(node) ? check(node) : node.forEachChild(visit));
      visit(program.getSourceFile(filename));
    },
  }),
};
