import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  alignedDiff,
  plainText,
  strong
} from "./chunk-UYJAVDCH.js";
import {
  maximum
} from "./chunk-KOU3D366.js";
import {
  sum
} from "./chunk-Q2GDFJVG.js";

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint = 161;
var ambiguousMaximumCodePoint = 1114109;
var ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
var fullwidthMinimalCodePoint = 12288;
var fullwidthMaximumCodePoint = 65510;
var fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
var wideMinimalCodePoint = 4352;
var wideMaximumCodePoint = 262141;
var wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

// node_modules/get-east-asian-width/utilities.js
var isInRange = (ranges, codePoint) => {
  let low = 0;
  let high = Math.floor(ranges.length / 2) - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const i = mid * 2;
    if (codePoint < ranges[i]) {
      high = mid - 1;
    } else if (codePoint > ranges[i + 1]) {
      low = mid + 1;
    } else {
      return true;
    }
  }
  return false;
};

// node_modules/get-east-asian-width/lookup.js
var commonCjkCodePoint = 19968;
var [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) {
      return [start, end];
    }
    if (end - start > fastPathEnd - fastPathStart) {
      fastPathStart = start;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var isAmbiguous = (codePoint) => {
  if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
    return false;
  }
  return isInRange(ambiguousRanges, codePoint);
};
var isFullwidth = (codePoint) => {
  if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
    return false;
  }
  return isInRange(fullwidthRanges, codePoint);
};
var isWide = (codePoint) => {
  if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
    return true;
  }
  if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
    return false;
  }
  return isInRange(wideRanges, codePoint);
};

// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// src/render/terminal/width.ts
var INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}]/u;
function widthOfCharacter(character) {
  if (character < "\x80") return 1;
  return INVISIBLE.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
}
function widthOf(text) {
  let width = 0;
  for (const character of text) width += widthOfCharacter(character);
  return width;
}
function fitWidth(text, columns) {
  if (widthOf(text) <= columns) return text;
  let [kept, width] = ["", 1];
  for (const character of text) {
    width += widthOfCharacter(character);
    if (width > columns) break;
    kept += character;
  }
  return `${kept}\u2026`;
}

// src/render/terminal/terminal.ts
var BOLD = 1;
var CYAN = 36;
var TONES = { good: 32, bad: 31, warning: 33, quiet: 2 };
var DIFF_STYLES = {
  header: { code: true },
  removed: { tone: "bad" },
  added: { tone: "good" },
  kept: {},
  note: {},
  rest: { tone: "quiet" }
};
var MARKS = {
  pass: { text: "\u2713", tone: "good" },
  grew: { text: "\u2191", tone: "warning" },
  fail: { text: "\u2717", tone: "bad" },
  accepted: { text: "!", tone: "warning" },
  error: { text: "\u2717", tone: "bad" },
  warning: { text: "!", tone: "warning" },
  measured: { text: "\u2022" }
};
var GAP = "  ";
var NARROWEST_NAME = 24;
function terminalText(blocks, terminal) {
  const paint = (phrase) => phrase.map((span) => terminal.color ? coloured(span) : span.text).join("");
  const lines = linesOf(blocks, terminal.columns);
  return lines.map((line) => `${paint(line).trimEnd()}
`).join("");
}
function coloured({ text, code, strong: bold, tone }) {
  const styles = [...bold ? [BOLD] : [], ...tone ? [TONES[tone]] : code ? [CYAN] : []];
  return styles.length === 0 || text.trim() === "" ? text : `\x1B[${styles.join(";")}m${text}\x1B[0m`;
}
function linesOf(blocks, columns) {
  const shown = blocks.filter((block) => block.kind !== "fold" || block.essential);
  return shown.flatMap((block, index) => {
    const attached = index === 0 || block.kind === "diff" || block.kind === "verbatim";
    return [...attached ? [] : [[]], ...blockLines(block, columns)];
  });
}
function blockLines(block, columns) {
  switch (block.kind) {
    case "status":
      return hanging({ ...MARKS[block.status], strong: true }, block.phrase, columns);
    case "heading":
      return [rule(block.phrase, columns)];
    case "paragraph":
      return wrap(block.phrase, columns);
    case "list":
      return block.items.flatMap((item) => hanging({ text: "\u2022" }, item, columns));
    case "table":
      return tableLines(block, columns);
    case "diff":
      return alignedDiff(block.lines).map(({ role, text }) => [
        { text: fitWidth(GAP + text, columns), ...DIFF_STYLES[role] }
      ]);
    case "verbatim":
      return block.lines.map((text) => [{ text: GAP + text }]);
    case "fold":
      return [rule(block.title, columns), [], ...linesOf(block.blocks, columns)];
  }
}
function rule(title, columns) {
  const rest = Math.min(columns, 80) - widthOf(plainText(title)) - 4;
  return [
    { text: "\u2500\u2500 ", tone: "quiet" },
    ...strong(title),
    { text: ` ${"\u2500".repeat(Math.max(rest, 0))}`, tone: "quiet" }
  ];
}
function hanging(mark, phrase, columns) {
  return wrap(phrase, columns - 2).map((line, index) => [index === 0 ? mark : { text: " " }, { text: " " }, ...line]);
}
function wrap(phrase, columns) {
  const words = [[]];
  for (const span of phrase) {
    for (const text of span.code ? [span.text] : span.text.split(/(?<= )/)) {
      words.at(-1)?.push({ ...span, text });
      if (!span.code && text.endsWith(" ")) words.push([]);
    }
  }
  const lines = [];
  let used = 0;
  for (const word of words) {
    const text = plainText(word);
    if (lines.length === 0 || text !== "" && used + widthOf(text.trimEnd()) > columns) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(...word);
    used += widthOf(text);
  }
  return lines;
}
function tableLines({ columns, rows }, available) {
  const cells = [columns.map(({ title }) => strong(title)), ...rows];
  const widths = columns.map((_, index) => maximum(cells.map((row) => widthOf(plainText(row[index] ?? [])))));
  const [first = 0] = widths;
  const overflow = sum(widths) + GAP.length * (widths.length - 1) - available;
  if (overflow > 0) widths[0] = Math.max(first - overflow, Math.min(first, NARROWEST_NAME));
  return cells.map(
    (row) => row.flatMap((whole, index) => {
      const width = widths[index] ?? 0;
      const cell = widthOf(plainText(whole)) > width ? [{ ...whole[0], text: fitWidth(plainText(whole), width) }] : whole;
      const padding = { text: " ".repeat(width - widthOf(plainText(cell))) };
      return [...columns[index]?.numeric ? [padding, ...cell] : [...cell, padding], { text: GAP }];
    })
  );
}

export {
  terminalText
};
