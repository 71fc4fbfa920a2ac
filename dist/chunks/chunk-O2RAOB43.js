import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  quoted,
  suggestion
} from "./chunk-G5NJEURJ.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";
import {
  grouped
} from "./chunk-2RYURBZW.js";
import {
  HARNESSES,
  PINS
} from "./chunk-CRB4V5JH.js";
import {
  __commonJS,
  __toESM
} from "./chunk-MOQ22KMB.js";

// node_modules/shell-quote/quote.js
var require_quote = __commonJS({
  "node_modules/shell-quote/quote.js"(exports, module) {
    "use strict";
    var OPS = (
      /** @type {const} */
      [
        "||",
        "&&",
        ";;&",
        ";;",
        ";&",
        "|&",
        "<(",
        ">(",
        "<<<",
        "<<-",
        "<<",
        ">>",
        ">&",
        ">|",
        "&>>",
        "&>",
        "<&",
        "<>",
        "&",
        ";",
        "(",
        ")",
        "|",
        "<",
        ">"
      ]
    );
    var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
    var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;
    module.exports = function quote2(xs) {
      var sawComment = false;
      return xs.map(function(s) {
        if (sawComment && typeof s === "string" && LINE_TERMINATORS.test(s)) {
          throw new TypeError("a token after a `comment` must not contain line terminators");
        }
        if (s === "") {
          return (
            /** @type {const} */
            "''"
          );
        }
        if (s && typeof s === "object") {
          if ("op" in s && s.op === "glob") {
            if (typeof s.pattern !== "string") {
              throw new TypeError("glob token requires a string `pattern`");
            }
            if (LINE_TERMINATORS.test(s.pattern)) {
              throw new TypeError("glob `pattern` must not contain line terminators");
            }
            if (s.pattern === "") {
              return (
                /** @type {const} */
                "''"
              );
            }
            return s.pattern.replace(GLOB_SHELL_SPECIAL, "\\$&");
          }
          if ("op" in s && typeof s.op === "string") {
            if (OPS.indexOf(s.op) < 0) {
              throw new TypeError("invalid `op` value: " + JSON.stringify(s.op));
            }
            return s.op.replace(/[\s\S]/g, "\\$&");
          }
          if ("comment" in s && typeof s.comment === "string") {
            if (LINE_TERMINATORS.test(s.comment)) {
              throw new TypeError("`comment` must not contain line terminators");
            }
            sawComment = true;
            return "#" + s.comment;
          }
          throw new TypeError("unrecognized object token shape");
        }
        if (/'/.test(s) && /!/.test(s)) {
          return "'" + s.replace(/'/g, `'"'"'`) + "'";
        }
        if (/["\s\\]/.test(s) && !/'/.test(s)) {
          return "'" + s + "'";
        }
        if (/["'\s]/.test(s)) {
          return '"' + s.replace(/(["\\$`])/g, "\\$1") + '"';
        }
        return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, "$1\\$2");
      }).join(" ");
    };
  }
});

// node_modules/shell-quote/parse.js
var require_parse = __commonJS({
  "node_modules/shell-quote/parse.js"(exports, module) {
    "use strict";
    var CONTROL = (
      /** @type {const} */
      "(?:" + /** @type {const} */
      [
        "\\|\\|",
        "\\&(?:\\&|>>?)",
        // `&&`, `&>`, and `&>>`
        ";;\\&?",
        // `;;` and `;;&`
        "[;|]\\&",
        // `;&` and `|&`
        "\\<\\(",
        "\\<\\<\\<",
        "\\<\\<-",
        "\\<\\<(?!\\()",
        // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
        ">>",
        ">[&|(]",
        // `>&`, `>|`, and `>(`
        "<[&>]",
        // `<&` and `<>`
        "[&;()|<>]"
      ].join(
        /** @type {const} */
        "|"
      ) + /** @type {const} */
      ")"
    );
    var controlRE = new RegExp("^" + CONTROL + "$");
    var META = (
      /** @type {const} */
      "|&;()<> \\t"
    );
    var SINGLE_QUOTE = (
      /** @type {const} */
      "'([^']*?)'"
    );
    var ANSI_C_BODY = "(?:\\\\[\\s\\S]|[^\\\\'])*?";
    var ANSI_C_QUOTE = "\\$'" + ANSI_C_BODY + "'";
    var ansiCAt = new RegExp("\\$'" + ANSI_C_BODY + "(?:(')|\\\\?$)", "g");
    var ANSI_C_LETTERS = "abeEfnrtv";
    var ANSI_C_CHARS = "\x07\b\x1B\x1B\f\n\r	\v";
    var hash = /^#$/;
    var SQ = (
      /** @type {const} */
      "'"
    );
    var DQ = (
      /** @type {const} */
      '"'
    );
    var DS = (
      /** @type {const} */
      "$"
    );
    var TOKEN = "";
    var mult = (
      /** @type {const} */
      4294967296
    );
    for (i = 0; i < 4; i++) {
      TOKEN += (mult * Math.random()).toString(16);
    }
    var i;
    var startsWithToken = new RegExp("^" + TOKEN);
    function matchAll(s, r) {
      var origIndex = r.lastIndex;
      var matches = [];
      var matchObj;
      while (matchObj = r.exec(s)) {
        matches[matches.length] = matchObj;
        if (r.lastIndex === matchObj.index) {
          r.lastIndex += 1;
        }
      }
      r.lastIndex = origIndex;
      return matches;
    }
    function getVar(env, pre, key) {
      var r = typeof env === "function" ? env(key) : env[key];
      if (typeof r === "undefined" && key != "") {
        r = "";
      } else if (typeof r === "undefined") {
        r = "$";
      }
      if (typeof r === "object") {
        return pre + TOKEN + JSON.stringify(r) + TOKEN;
      }
      return pre + r;
    }
    var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
    function expandAnsiCEscape(m, escape) {
      var kind = escape.charAt(0);
      if (kind === "c") {
        var ctrl = escape.charAt(1);
        return ctrl === "?" ? "\x7F" : String.fromCharCode(ctrl.charCodeAt(0) & 31);
      }
      if (kind === "x" || kind === "u" || kind === "U") {
        var cp = parseInt(escape.slice(1), 16);
        if (cp > 1114111) {
          return m;
        }
        return String.fromCharCode.apply(null, cp > 65535 ? [55232 + (cp >> 10), 56320 + (cp & 1023)] : [cp]);
      }
      if (kind >= "0" && kind <= "7") {
        return String.fromCharCode(parseInt(escape, 8) & 255);
      }
      var letter = ANSI_C_LETTERS.indexOf(escape);
      return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
    }
    function expandAnsiC(body) {
      return body.replace(ansiCEscape, expandAnsiCEscape).split("\0")[0];
    }
    function closesAnsiC(s, i2) {
      ansiCAt.lastIndex = i2;
      return !!/** @type {RegExpExecArray} */
      ansiCAt.exec(s)[1];
    }
    function parseInternal(string, env, opts) {
      if (!opts) {
        opts = {};
      }
      var BS = opts.escape || "\\";
      var ifs = opts.splitUnquoted === true ? " 	\n" : typeof opts.splitUnquoted === "string" ? opts.splitUnquoted : "";
      var BAREWORD = "(\\" + BS + `['"$\\` + BS + META + "]|\\$\\$|\\$(?!" + ANSI_C_QUOTE.slice(2) + `)|[^\\s'"$` + META + "])+";
      var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';
      var chunker = new RegExp([
        "(" + CONTROL + ")",
        // control chars
        "(" + ANSI_C_QUOTE + "|" + BAREWORD + "|" + DOUBLE_QUOTE + "|" + SINGLE_QUOTE + ")+"
      ].join("|"), "g");
      var matches = matchAll(string, chunker);
      if (matches.length === 0) {
        return [];
      }
      if (!env) {
        env = {};
      }
      var commented = false;
      return matches.map(function(match) {
        var s = match[0];
        if (!s || commented) {
          return void 0;
        }
        if (controlRE.test(s)) {
          return (
            /** @type {ControlOperator} */
            { op: s }
          );
        }
        var quote2 = false;
        var esc = false;
        var out = "";
        var words = [];
        var sawQuote = false;
        var pendingNw = null;
        var isGlob = false;
        var i2;
        function parseEnvVar() {
          i2 += 1;
          var varend;
          var varname;
          var char = s.charAt(i2);
          if (char === "{") {
            i2 += 1;
            if (s.charAt(i2) === "}") {
              throw new Error("Bad substitution: " + s.slice(i2 - 2, i2 + 1));
            }
            var depth = 1;
            varend = i2;
            while (depth > 0 && varend < s.length) {
              if (s.charAt(varend) === "{" && s.charAt(varend - 1) === "$") {
                depth += 1;
              } else if (s.charAt(varend) === "}") {
                depth -= 1;
              }
              varend += 1;
            }
            if (depth !== 0) {
              throw new Error("Bad substitution: " + s.slice(i2));
            }
            varend -= 1;
            varname = s.slice(i2, varend);
            i2 = varend;
          } else if (/[*@#?$!-]/.test(char)) {
            varname = char;
          } else {
            var slicedFromI = s.slice(i2);
            varend = slicedFromI.match(/[^\w\d_]/);
            if (!varend) {
              varname = slicedFromI;
              i2 = s.length;
            } else {
              varname = slicedFromI.slice(0, varend.index);
              i2 += /** @type {number} */
              varend.index - 1;
            }
          }
          return getVar(
            /** @type {NonNullable<typeof env>} */
            env,
            "",
            varname
          );
        }
        function flushRun() {
          if (pendingNw === null) {
            return;
          }
          if (pendingNw === 0) {
            if (out !== "") {
              words[words.length] = out;
              out = "";
            }
          } else {
            words[words.length] = out;
            out = "";
            for (var fe = 1; fe < pendingNw; fe += 1) {
              words[words.length] = "";
            }
          }
          pendingNw = null;
        }
        for (i2 = 0; i2 < s.length; i2++) {
          var c = s.charAt(i2);
          if (ifs && c !== DS) {
            flushRun();
          }
          isGlob = isGlob || !quote2 && (c === "*" || c === "?");
          if (esc) {
            out += c;
            esc = false;
          } else if (quote2) {
            if (c === quote2) {
              quote2 = false;
            } else if (quote2 == SQ) {
              out += c;
            } else {
              if (c === BS) {
                i2 += 1;
                c = s.charAt(i2);
                if (c === DQ || c === BS || c === DS) {
                  out += c;
                } else {
                  out += BS + c;
                }
              } else if (c === DS) {
                out += parseEnvVar();
              } else {
                out += c;
              }
            }
          } else if (c === DQ || c === SQ) {
            quote2 = c;
            sawQuote = true;
          } else if (controlRE.test(c)) {
            return (
              /** @type {ControlOperator} */
              { op: s }
            );
          } else if (hash.test(c)) {
            commented = true;
            var commentObj = { comment: string.slice(match.index + i2 + 1) };
            if (out.length) {
              return (
                /** @type {const} */
                [out, commentObj]
              );
            }
            return (
              /** @type {const} */
              [commentObj]
            );
          } else if (c === BS) {
            esc = true;
          } else if (c === DS && s.charAt(i2 + 1) === SQ && closesAnsiC(s, i2)) {
            flushRun();
            sawQuote = true;
            out += expandAnsiC(s.slice(i2 + 2, ansiCAt.lastIndex - 1));
            i2 = ansiCAt.lastIndex - 1;
          } else if (c === DS) {
            var value = parseEnvVar();
            if (!ifs) {
              out += value;
            } else {
              for (var vi = 0; vi < value.length; vi += 1) {
                var vc = value.charAt(vi);
                if (ifs.indexOf(vc) < 0) {
                  flushRun();
                  out += vc;
                } else if (pendingNw === null) {
                  pendingNw = vc === " " || vc === "	" || vc === "\n" ? 0 : 1;
                } else if (vc !== " " && vc !== "	" && vc !== "\n") {
                  pendingNw += 1;
                }
              }
            }
          } else {
            out += c;
          }
        }
        if (isGlob) {
          return (
            /** @type {GlobPattern} */
            { op: "glob", pattern: out }
          );
        }
        if (ifs) {
          if (pendingNw !== null && pendingNw > 0) {
            words[words.length] = out;
            out = "";
            for (var te = 1; te < pendingNw; te += 1) {
              words[words.length] = "";
            }
          }
          if (out !== "" || sawQuote && words.length === 0) {
            words[words.length] = out;
          }
          return words;
        }
        return out;
      }).reduce(
        function(prev, arg) {
          if (typeof arg === "undefined") {
            return prev;
          }
          [].concat(arg).forEach(function(entry) {
            prev[prev.length] = entry;
          });
          return prev;
        },
        /** @type {ParseEntry[]} */
        []
      );
    }
    module.exports = function parse2(s, env, opts) {
      var mapped = parseInternal(s, env, opts);
      if (typeof env !== "function") {
        return mapped;
      }
      return mapped.reduce(
        function(acc, s2) {
          if (typeof s2 === "object") {
            acc[acc.length] = s2;
            return acc;
          }
          var xs = s2.split(RegExp("(" + TOKEN + ".*?" + TOKEN + ")", "g"));
          if (xs.length === 1) {
            acc[acc.length] = xs[0];
            return acc;
          }
          xs.filter(Boolean).forEach(function(x) {
            acc[acc.length] = startsWithToken.test(x) ? JSON.parse(x.split(TOKEN)[1]) : x;
          });
          return acc;
        },
        /** @type {ParseEntry[]} */
        []
      );
    };
  }
});

// node_modules/shell-quote/index.js
var require_shell_quote = __commonJS({
  "node_modules/shell-quote/index.js"(exports) {
    "use strict";
    exports.quote = require_quote();
    exports.parse = require_parse();
  }
});

// src/config/shell.ts
var OPENED_BY = { "'": "single", '"': "double", "`": "opaque", "(": "plain" };
var CLOSED_BY = {
  single: "'",
  double: '"',
  opaque: "`",
  plain: ")",
  comment: "\n"
};
var HERE_DOCUMENT = /^<<-?[ \t]*['"\\]?([A-Za-z_]\w*)/;
var KEYWORD = /(?<=(?:^|[;&|(]|\b(?:do|then|else))[ \t]*)(?:(for|while|until|if|case|\{)|done|fi|esac|\})(?![^\s;)])/gm;
function scan(script) {
  const quoting = [];
  const stack = [];
  const breaks = [];
  let endWord;
  while (quoting.length < script.length) {
    const at = quoting.length;
    const [char, state] = [script.charAt(at), stack.at(-1) ?? "plain"];
    quoting.push(state);
    if (char === "\\" && state !== "single" && state !== "comment") quoting.push("escaped");
    else if (char === CLOSED_BY[state]) stack.pop();
    else stack.push(...opens(char, script.charAt(at - 1), state));
    if (char === "<" && stack.length === 0) endWord ??= HERE_DOCUMENT.exec(script.slice(at))?.[1];
    if (char === "\n" && !endWord && stack.length === 0) breaks.push(at);
    if (char !== "\n" || !endWord) continue;
    const length = script.slice(at).search(new RegExp(`(?<=\\n\\t*${endWord})$`, "m"));
    while (quoting.length < (length < 0 ? script.length : at + length)) quoting.push("opaque");
    if (length >= 0) endWord = void 0;
  }
  return { quoting, breaks };
}
function opens(char, previous, state) {
  if (state === "plain" && char === "#" && /^[\s;&|]?$/.test(previous)) return ["comment"];
  const nests = state === "plain" || state === "double" && (char === "`" || previous + char === "$(");
  return nests && OPENED_BY[char] ? [OPENED_BY[char]] : [];
}
function logicalLines(script) {
  const { quoting, breaks } = scan(script);
  const lines = [];
  let [start, from, depth] = [0, 0, 0];
  for (const end of [...breaks, script.length]) {
    for (const { 1: opener, index } of script.slice(from, end).matchAll(KEYWORD)) {
      if (quoting[from + index] === "plain") depth = Math.max(depth + (opener ? 1 : -1), 0);
    }
    from = end + 1;
    if (depth > 0 && end < script.length) continue;
    lines.push(script.slice(start, end));
    start = from;
  }
  return lines;
}
function endsWithOperator(command) {
  return /(\||&&)$/.test(command) && scan(command).quoting.at(-1) === "plain";
}
function isBare(text) {
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(text);
}
function quote(text, place = "plain") {
  if (place === "double") return text.replace(/["$`\\]/g, "\\$&");
  const escaped = text.replaceAll("'", "'\\''");
  return place === "single" || isBare(text) ? escaped : `'${escaped}'`;
}

// src/config/values.ts
import { posix } from "node:path";

// src/config/quantities.ts
function notation(scales, whole, example) {
  const spellings = Object.entries(scales).flatMap(
    ([names, scale]) => names.split("|").map((name) => [name, scale])
  );
  return { scales: new Map(spellings), whole, example };
}
var NOTATIONS = {
  count: notation(
    { "|instructions": 1, k: 1e3, "m|million": 1e6, "g|billion": 1e9, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 },
    true,
    "50000"
  ),
  bytes: notation({ "|b|byte|bytes": 1, "k|kb|kib": 2 ** 10, "m|mb|mib": 2 ** 20, "g|gb|gib": 2 ** 30 }, true, "4KiB"),
  seconds: notation(
    {
      "us|\u03BCs": 1e-6,
      ms: 1e-3,
      "|s|sec|secs|second|seconds": 1,
      "m|min|mins|minute|minutes": 60,
      "h|hr|hour|hours": 3600
    },
    false,
    "90s"
  ),
  ratio: notation({ "": 1 }, false, "0.1"),
  percent: notation({ "|%|percent": 1 }, false, "1.5%")
};
var QUANTITY = /^\+? ?(?<digits>[.,]?\d(?:[\d.,_'’ ]*\d)?)(?<exponent>e[+-]?\d+)? ?(?<suffix>[\p{L}%]*)$/u;
function parseQuantity(typed, unit) {
  const { scales, whole, example } = NOTATIONS[unit];
  const text = typed.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
  if (/^[-−–] ?[\d.,]/.test(text)) throw new HotlineError(`${quoted(typed)} is negative; leave out the minus sign`);
  const { digits, exponent = "", suffix = "" } = QUANTITY.exec(text)?.groups ?? {};
  const scale = scales.get(suffix);
  const plain = digits && scale ? withoutGrouping(digits, whole && scale === 1 && !exponent) : null;
  if (plain === null || !scale) throw new HotlineError(`cannot read ${quoted(typed)}; write it like \`${example}\``);
  const value = scale === 1 ? Number(plain + exponent) : Number((Number(plain + exponent) * scale).toPrecision(15));
  if (value > Number.MAX_SAFE_INTEGER) throw new HotlineError(`${quoted(typed)} is too large`);
  if (whole && scale === 1 && !Number.isInteger(value)) {
    throw new HotlineError(`${quoted(typed)} is not a whole number; is a \`%\` or a unit missing?`);
  }
  return whole ? Math.round(value) : value;
}
function withoutGrouping(digits, whole) {
  const [, thousands, mark, rest] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(digits) ?? [];
  if (mark === (whole ? "." : ",")) {
    const fraction2 = Number(`${thousands}.${rest}`);
    throw new HotlineError(`${quoted(digits)} could mean ${thousands}${rest} or ${fraction2}; write the one you mean`);
  }
  if (mark) return whole ? `${thousands}${rest}` : digits;
  if (/^\d*([.,]\d+)?$/.test(digits)) return digits.replace(",", ".");
  if (/^\d+(_\d+)+(\.\d+)?$/.test(digits)) return digits.replaceAll("_", "");
  const [, integer, , fraction = "0"] = /^([1-9]\d{0,2}([.,'’ ])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/.exec(digits) ?? [];
  return integer ? `${integer.replace(/\D/g, "")}.${fraction}` : null;
}
function parseDuration(typed) {
  const parts = typed.split(/(?<=\d ?(?:h|m|min)) ?(?=\d.*[a-z])/i);
  return parts.reduce((seconds, part) => seconds + parseQuantity(part, "seconds"), 0);
}
function formatQuantity(value, unit) {
  if (unit === "bytes") return value > 0 && value % 1024 === 0 ? `${value / 1024} KiB` : `${grouped(value)} B`;
  if (unit === "seconds") return `${value} s`;
  return unit === "percent" ? `${value}%` : grouped(value);
}
function exampleOf(unit) {
  return NOTATIONS[unit].example;
}

// src/config/typed-text.ts
function linesOf(typed) {
  return typed.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
}
function entriesOf(typed) {
  return withoutDecoration(linesOf(typed));
}
function withoutDecoration(lines) {
  return lines.map((line) => line.trim().replace(/^-\s+/, "")).filter((line) => line !== "" && !line.startsWith("#"));
}
function itemsOf(typed, separator = /,(?:\s+|$)/) {
  const items = [];
  for (const entry of entriesOf(typed)) {
    let [start, depth] = [0, 0];
    for (const { 0: found, index } of entry.matchAll(new RegExp(`[[{(<>)}\\]]|${separator.source}`, "g"))) {
      if ("[{(<".includes(found)) depth++;
      else if (">)}]".includes(found)) depth = Math.max(depth - 1, 0);
      else if (depth === 0) {
        items.push(entry.slice(start, index));
        start = index + found.length;
      }
    }
    items.push(entry.slice(start));
  }
  return items.map((item) => item.trim()).filter((item) => item !== "");
}
function commandsOf(typed) {
  const commands = [];
  let goesOn = false;
  for (const line of withoutDecoration(logicalLines(tidy(typed)))) {
    commands.push(goesOn ? `${commands.pop()} ${line}` : line);
    goesOn = endsWithOperator(line);
  }
  return commands;
}
function scriptOf(typed) {
  const script = tidy(typed).trim();
  return script.includes("\n") ? `set -e
${script}` : script;
}
function tidy(typed) {
  const text = linesOf(typed).join("\n");
  const { quoting } = scan(text);
  return text.replace(/(?<![ \t])(?:[ \t]*\\[ \t]*\n[ \t]*|[ \t]+(?=\n))|\u00A0/g, (found, at) => {
    if (quoting[at] !== "plain") return found;
    return found === "\\\n" || /^[ \t]+$/.test(found) ? "" : " ";
  });
}

// src/config/values.ts
var EXPLAIN = ["auto", "always", "never"];
var OTHER_NAMES = { gtest: "googletest", gbench: "googlebenchmark", catch: "catch2" };
var CASES_WORDS = ["true", "false", ...HARNESSES, ...Object.keys(OTHER_NAMES)];
var LONGEST_TIMEOUT = 7 * 24 * 3600;
function parseText(typed) {
  const text = entriesOf(typed).join(" ");
  if (text === "") throw new HotlineError("the value is empty; give one, or leave the setting out");
  return text;
}
function parseScript(typed) {
  if (typed.trim() === "") throw new HotlineError("the command is empty; give one, or leave the setting out");
  return scriptOf(typed);
}
function parseFlags(typed) {
  const flags = entriesOf(typed.replace(/\\[ \t]*$/gm, "").replaceAll("\xA0", " ")).join(" ");
  return /^(none|""|'')$/i.test(flags) ? "" : flags;
}
function parsePath(typed) {
  const path = posix.normalize(parseText(typed));
  if (/^(\/|~\/)/.test(path)) {
    throw new HotlineError(`${quoted(path)} is absolute, but each side is built in a copy; give it as a relative path`);
  }
  return path.replace(/\/$/, "");
}
function parseChoice(typed, choices) {
  const choice = choices.find((name) => name === typed.trim().toLowerCase());
  if (!choice) throw new HotlineError(`${quoted(typed.trim())} is not known; ${suggestion(typed, choices)}`);
  return choice;
}
function parseChoices(typed, choices) {
  const words = itemsOf(typed.trim().replace(/^\[(.*)\]$/, "$1"), /[\s,]+/).filter((word) => !/^none$/i.test(word));
  return words.map((word) => parseChoice(word, choices));
}
function parseSwitch(typed) {
  if (/^(true|yes|on|1)$/i.test(typed.trim())) return true;
  if (/^(false|no|off|0)$/i.test(typed.trim())) return false;
  throw new HotlineError(`expected \`true\` or \`false\`, not ${quoted(typed)}`);
}
function parseCases(typed) {
  if (/^(true|yes|on|1|false|no|off|0)$/i.test(typed.trim())) return parseSwitch(typed);
  const bare = (name) => name.toLowerCase().replace(/[\s_-]/g, "");
  const harness = HARNESSES.find((name) => bare(name) === (OTHER_NAMES[bare(typed)] ?? bare(typed)));
  if (harness) return harness;
  throw new HotlineError(`${quoted(typed.trim())} is not a harness; ${suggestion(typed, ["true", ...HARNESSES])}`);
}
function parseTimeout(typed) {
  const seconds = parseDuration(typed);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new HotlineError(`${quoted(typed)} is out of range; give more than 0 and at most 7 days, such as \`30m\``);
}
function parseJobs(typed) {
  const jobs = /^\s*\+?\d+\s*$/.test(typed) ? parseQuantity(typed, "count") : 0;
  if (jobs < 1) throw new HotlineError(`expected a whole number from 1, not ${quoted(typed)}`);
  return jobs;
}
function parseShard(typed) {
  const [index = 0, count = 0] = /^\s*(\d{1,6})\s*(?:\/|of)\s*(\d{1,6})\s*$/.exec(typed)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new HotlineError(`cannot read ${quoted(typed)}; write it like \`2/4\`, counting from 1`);
}
function parseParam(typed) {
  return /^[1-9]\d{0,2}(_\d{3})+$/.test(typed) ? typed.replaceAll("_", "") : typed;
}
function parseUnquotedParam(typed, { inList }) {
  if (/^[1-9]\d{0,2}(?=.*,0)(,\d{3})+$/.test(typed)) return typed.replaceAll(",", "");
  if (inList || !/^\d+(,\d+)+$/.test(typed)) return typed;
  const [several, one] = [`[${typed.replaceAll(",", ", ")}]`, `"${typed}"`];
  throw new HotlineError(`write ${quoted(several)} for several values, or ${quoted(one)} for one with commas in it`);
}
function parseVariableName(typed) {
  if (/^[A-Za-z_]\w*$/.test(typed)) return typed;
  const start = /^\s*\S?\w*/.exec(typed)?.[0] ?? "";
  const shown = start === typed ? start : `${start}\u2026`;
  throw new HotlineError(`${quoted(shown)} is not a variable's name; write \`NAME\` or \`NAME=VALUE\``);
}
function parseVariable(typed) {
  const [name = "", ...value] = typed.split("=");
  const spaced = name !== name.trimEnd();
  const text = spaced ? value.join("=").trimStart() : value.join("=");
  return { name: parseVariableName(name.trim()), value: value.length > 0 ? text : null };
}

// src/config/limits.ts
var BETWEEN_TERMS = /,?\s+and\s+|[;\n]|,\s|(?<=%)[\s,]+(?!and\b)/i;
var CEILING = /^(?:ceiling:?|<=|≤)\s*/i;
function parseLimit(typed, unit) {
  if (/^(none|off)$/i.test(typed.trim())) return {};
  const terms = typed.split(BETWEEN_TERMS).filter((term) => term.trim() !== "");
  if (terms.length === 0) throw new HotlineError("the limit is empty; write it like `1%`, or `none` for no limit");
  const limit = {};
  for (const term of terms) {
    const [part, value] = parseTerm(term.trim(), unit);
    if (part in limit) throw new HotlineError(`${quoted(typed)} gives two ${part} limits; keep one`);
    limit[part] = value;
  }
  return limit;
}
function parseTerm(term, unit) {
  if (CEILING.test(term)) return ["ceiling", parseQuantity(term.replace(CEILING, ""), unit)];
  if (/[%％]|percent/i.test(term)) return ["percent", parseQuantity(term, "percent")];
  return ["absolute", parseQuantity(term, unit)];
}
function isSet(limit) {
  return limit != null && Object.keys(limit).length > 0;
}
function orNull(limit) {
  return isSet(limit) ? limit : null;
}
function formatLimit({ percent, absolute, ceiling }, unit) {
  const terms = [
    percent === void 0 ? [] : formatQuantity(percent, "percent"),
    absolute === void 0 ? [] : formatQuantity(absolute, unit),
    ceiling === void 0 ? [] : `ceiling ${formatQuantity(ceiling, unit)}`
  ];
  return terms.flat().join(" and ") || "none";
}

// src/config/valgrind-options.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
var RESERVED = /^(-[qdh]$|--(quiet|help\S*|version|tool|log-\w+|xml\S*|time-stamp|\w+-out-file|trace-(children\S*|syscalls)|child-silent-after-fork|command-line-only|vex-guest-chase|(instr|collect)-atstart|toggle-collect|dump-\S+|zero-before|separate-\S+|combine-dumps)(=|$))/;
function parseValgrindOptions(typed) {
  const words = (0, import_shell_quote.parse)(entriesOf(typed).join(" ").replaceAll("${", "$ {"), (name) => `$${name}`);
  return words.map((word) => {
    const option = typeof word === "string" ? word : "pattern" in word ? word.pattern : typed;
    if (!/^--?\w/.test(option) || typeof word !== "string" && !("pattern" in word)) {
      throw new HotlineError(`${quoted(option)} is not an option of valgrind; write them like \`--max-threads=2000\``);
    }
    if (RESERVED.test(option))
      throw new HotlineError(`${quoted(option)} would change how Hotline counts; leave it out`);
    return option;
  });
}

// src/config/settings.ts
var CONFIG_PATHS = ["hotline.yml", "hotline.yaml", ".github/hotline.yml", ".github/hotline.yaml"];
var TABLE = [
  {
    key: "build",
    name: "build",
    placeholder: "CMD",
    kind: "text",
    description: "Shell command that builds the project. Several lines run as a script that stops at the first failure",
    default: "make",
    parse: parseScript
  },
  {
    key: "run",
    name: "run",
    placeholder: "CMD",
    kind: "list",
    description: "Shell command to measure. Each is a workload, named by its command",
    default: "",
    parse: String,
    split: commandsOf
  },
  {
    key: "size",
    name: "size",
    placeholder: "PATH",
    kind: "list",
    description: "Executable, library or object file whose size is compared. Globs work",
    default: "the project's binaries and libraries that ran",
    parse: parsePath,
    split: itemsOf
  },
  {
    key: "flags",
    name: "flags",
    placeholder: "FLAGS",
    kind: "text",
    description: `Compiler flags, appended last to every compile. "" keeps the build's own`,
    default: "-Os",
    parse: parseFlags
  },
  {
    key: "cc",
    name: "cc",
    placeholder: "NAME",
    kind: "text",
    description: "C compiler to build with. Arguments may follow its name",
    default: "gcc",
    parse: parseText
  },
  {
    key: "directory",
    name: "directory",
    placeholder: "DIR",
    kind: "text",
    description: "Folder of the repository in which the build and the workloads start",
    default: "the repository's root",
    parse: parsePath
  },
  {
    key: "fromHead",
    name: "from-head",
    placeholder: "PATH",
    kind: "list",
    description: "Benchmark or input of which both sides get head's copy, even if git does not track it. Globs work",
    default: "",
    parse: parsePath,
    split: itemsOf
  },
  {
    key: "env",
    name: "env",
    placeholder: "NAME[=VALUE]",
    kind: "list",
    description: "Environment variable for the workloads. A name alone passes on the caller's value",
    default: "",
    parse: parseVariable,
    split: entriesOf
  },
  {
    key: "maxInstructions",
    name: "max-instructions",
    placeholder: "LIMIT",
    kind: "text",
    description: "Most that a workload's instructions may grow, such as 1% or 50000",
    default: "no limit",
    parse: (typed) => parseLimit(typed, "count")
  },
  {
    key: "maxSize",
    name: "max-size",
    placeholder: "LIMIT",
    kind: "text",
    description: "Most that a binary may grow, such as 2% or 4KiB",
    default: "no limit",
    parse: (typed) => parseLimit(typed, "bytes")
  },
  {
    key: "maxFlash",
    name: "max-flash",
    placeholder: "LIMIT",
    kind: "text",
    description: "Most that a binary's use of flash may grow: its code, its constants and the first values of its data",
    default: "no limit",
    parse: (typed) => parseLimit(typed, "bytes")
  },
  {
    key: "maxRam",
    name: "max-ram",
    placeholder: "LIMIT",
    kind: "text",
    description: "Most that a binary's static RAM may grow",
    default: "no limit",
    parse: (typed) => parseLimit(typed, "bytes")
  },
  {
    key: "cases",
    name: "cases",
    placeholder: "[HARNESS]",
    kind: "text",
    description: `Make each case of a benchmark or test suite a workload: true, or one of ${HARNESSES.join(", ")}`,
    default: "",
    parse: parseCases
  },
  {
    key: "requireBaseline",
    name: "require-baseline",
    placeholder: "",
    kind: "switch",
    description: "Make it an error when a workload cannot be measured on base",
    default: "false",
    parse: parseSwitch
  },
  {
    key: "explain",
    name: "explain",
    placeholder: "WHEN",
    kind: "text",
    description: "When to run the pass that counts calls and charges library work to lines: auto, always or never",
    default: "auto",
    parse: (typed) => parseChoice(typed, EXPLAIN)
  },
  {
    key: "pin",
    name: "pin",
    placeholder: "LIST",
    kind: "text",
    description: "What to hold constant in the workloads: any of random, time and pid, with commas between",
    default: "",
    parse: (typed) => parseChoices(typed, PINS)
  },
  {
    key: "valgrindOptions",
    name: "valgrind-options",
    placeholder: "OPTIONS",
    kind: "text",
    description: "Options appended to every run of valgrind, such as --max-threads=2000",
    default: "",
    parse: parseValgrindOptions
  },
  {
    key: "timeout",
    name: "timeout",
    placeholder: "TIME",
    kind: "text",
    description: "Longest that each build and each run may take, such as 90s or 1h",
    default: "30m",
    parse: parseTimeout
  },
  {
    key: "jobs",
    name: "jobs",
    placeholder: "N",
    kind: "text",
    description: "Most runs side by side",
    default: "the number of processors",
    parse: parseJobs
  },
  {
    key: "shard",
    name: "shard",
    placeholder: "I/N",
    kind: "text",
    description: "Measure only part I of N of the workloads, counting from 1",
    default: "",
    parse: parseShard,
    isOnlyFlag: true
  },
  {
    key: "only",
    name: "only",
    placeholder: "NAME",
    kind: "list",
    description: "Measure only the workloads with this name or family, or the cases named WORKLOAD/CASE. Globs work",
    default: "",
    parse: String,
    split: entriesOf,
    isOnlyFlag: true
  },
  {
    key: "config",
    name: "config",
    placeholder: "FILE",
    kind: "text",
    description: "Config file, read from disk",
    default: "head's hotline.yml or .github/hotline.yml",
    parse: String,
    isOnlyFlag: true
  },
  {
    key: "cache",
    name: "cache",
    placeholder: "",
    kind: "switch",
    description: "Reuse earlier compiles and runs",
    default: "true",
    parse: parseSwitch
  }
];
var SETTINGS = TABLE;

// src/config/bounds.ts
var BOUNDS = {
  fileBytes: 256 * 1024,
  aliases: 1e3,
  /** With aliases expanded. */
  values: 1e5,
  characters: 1e6,
  depth: 32,
  valueLength: 16384,
  /** With parameters expanded, on all builds together. */
  workloads: 5e3
};

export {
  require_shell_quote,
  scan,
  isBare,
  quote,
  parseQuantity,
  exampleOf,
  parseLimit,
  isSet,
  orNull,
  formatLimit,
  entriesOf,
  itemsOf,
  commandsOf,
  parseValgrindOptions,
  EXPLAIN,
  CASES_WORDS,
  parseText,
  parseScript,
  parseFlags,
  parsePath,
  parseChoice,
  parseChoices,
  parseCases,
  parseParam,
  parseUnquotedParam,
  parseVariableName,
  parseVariable,
  CONFIG_PATHS,
  SETTINGS,
  BOUNDS
};
