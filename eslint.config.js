// Holds scripts and styles to the browsers that the README names. Biome does all other linting.

import css from "@eslint/css";
import supported from "./scripts/browsers/script-rule.js";

/** What a script uses only after it has checked that the browser has it. */
const GUARDED = {
  "players/people.js": ["Segmenter", "segment", "containing"],
  "rooms/dialogs.js": ["showModal", "close", "returnValue"],
  "rooms/main.js": ["fullscreenEnabled", "fullscreenElement", "requestFullscreen", "exitFullscreen"],
  "rooms/wake-lock.js": ["wakeLock", "request", "release"],
};

const OLD_FUNCTIONS =
  "var|env|url|calc|min|max|clamp|rgba?|hsla?|cubic-bezier|linear-gradient|radial-gradient";
const NEWER_VALUE = String.raw`(?<![\w-])(?!(${OLD_FUNCTIONS})\()[\w-]+\(|\(from |\d(cq|[sdl]v|r?lh)`;

const notInSafari15 = (what, selector) => ({ selector, message: `Safari 15 lacks ${what}.` });
const prefixed = (name) =>
  notInSafari15(
    `${name}: put -webkit-${name} before it`,
    `Declaration[property="${name}"]:not(Declaration[property="-webkit-${name}"] + *)`,
  );

export default [
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { browsers: { rules: { supported } } },
    rules: {
      "browsers/supported": "error",
      // Safari 15 has the rest of ES2022's syntax.
      "no-restricted-syntax": [
        "error",
        notInSafari15("static blocks", "StaticBlock"),
        notInSafari15("lookbehind", String.raw`Literal[regex.pattern=/\(\?<[=!]/]`),
        notInSafari15("reliable top-level await", "AwaitExpression:not(:function *)"),
      ],
    },
  },
  ...Object.entries(GUARDED).map(([path, names]) => ({
    files: [`static/js/${path}`],
    rules: { "browsers/supported": ["error", names] },
  })),
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          // What every browser had by the end of Safari 15's year.
          available: 2021,
          allowProperties: [
            // All supported browsers have these. They were dated later for another's sake, or for a detail.
            ...["color-scheme", "outline", "rotate", "scale", "translate"],
            // Their prefixed forms are required below.
            ...["appearance", "user-select"],
            // A page loses nothing without these.
            ...["accent-color", "forced-color-adjust", "resize"],
          ],
          allowPropertyValues: { "word-break": ["break-word"] },
          allowMediaConditions: ["forced-colors"],
          // Without it, a browser draws its own focus ring.
          allowSelectors: ["focus-visible"],
        },
      ],
      "no-restricted-syntax": [
        "error",
        notInSafari15("ranges in media queries", "FeatureRange"),
        notInSafari15("nesting", "Rule Rule, Rule Atrule"),
        notInSafari15(
          "relative colours",
          'Function[name!=/gradient$/] > Identifier[name="from"]:first-child',
        ),
        // use-baseline does not look inside a custom property, which is where the colours are.
        notInSafari15(
          "a function or unit in this value, as far as this check knows",
          `Declaration[property=/^--/]:not(Atrule[name="supports"] *) > Raw[value=/${NEWER_VALUE}/]`,
        ),
        prefixed("appearance"),
        prefixed("user-select"),
      ],
    },
  },
];
