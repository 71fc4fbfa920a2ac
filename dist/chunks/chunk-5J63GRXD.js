import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  allPaths,
  cachePath,
  callerEnvironment,
  declaredSubmodules,
  gnuTwinOf,
  hideSecrets,
  openHome,
  searchPathOf,
  uncommittedChanges,
  workloadEnvironment
} from "./chunk-HBGPM2A7.js";
import {
  NO_SANITIZERS,
  SHIM_ADVICE,
  adviceOnDebugInformation,
  adviceOnLibrary,
  adviceOnSanitizer,
  flagAdvice,
  settingOf,
  warning
} from "./chunk-SXMKGVJR.js";
import {
  Repository,
  nullSeparated
} from "./chunk-I4H5FBYA.js";
import {
  DIRECTIVE,
  LITERAL,
  PARENTHESES,
  POINTER_NAME,
  blankComments,
  countLineFeeds,
  editedFunctions,
  filesOfLineDirectives,
  holds,
  includesIn,
  isOperator,
  lineCounter,
  listingOf,
  literalsIn,
  memoryMetrics,
  namesIn,
  operatorsIn,
  outline,
  profileMetrics,
  simulatedMetrics,
  squeeze,
  withBareNames
} from "./chunk-URO7H7OS.js";
import {
  STATUS_OF_STEP,
  VERSION,
  failure
} from "./chunk-EJFZR5NZ.js";
import {
  isSet,
  quote,
  require_shell_quote
} from "./chunk-O2RAOB43.js";
import {
  closest,
  listed,
  quoted
} from "./chunk-G5NJEURJ.js";
import {
  diffArrays
} from "./chunk-BG76LHKF.js";
import {
  OwnedFolder,
  attempt,
  capture,
  digest,
  digestFile,
  entriesIn,
  findProgram,
  finish,
  holdsAny,
  isBinary,
  isExecutable,
  isInside,
  lookAt,
  lookBelow,
  missingProgram,
  readEnd,
  readInPieces,
  readStart,
  readWhole,
  rememberedDigest,
  requireProgram,
  targetOf,
  textsIn,
  unlessItFails,
  walk
} from "./chunk-AGC7S6NN.js";
import {
  totalWithLibraries
} from "./chunk-CSXVO7SX.js";
import {
  LIBRARY,
  instructionsIn,
  instructionsOf,
  isHeader,
  isProject,
  isStringRoutine,
  placeKey
} from "./chunk-AOSYDMUZ.js";
import {
  SIDES,
  byMagnitude,
  change,
  mapSides,
  movedByName,
  opposite,
  percentOf
} from "./chunk-FVMYYQIV.js";
import {
  addTo,
  byText,
  ensure,
  groupBy,
  largest,
  medianOf,
  memoize,
  memoizeText,
  sum,
  textKeeper,
  uniqueBy
} from "./chunk-Q2GDFJVG.js";
import {
  HotlineError,
  MeasurementError,
  blameOf,
  failureOf,
  isOfCommit
} from "./chunk-K2324SU3.js";
import {
  NO_VALGRIND,
  weightOf
} from "./chunk-S4DYVDKI.js";
import {
  HARNESSES,
  MEMORY_METRICS,
  METRICS,
  METRIC_NAMES,
  SIZE_METRIC_NAMES,
  caseOf,
  enginesFor,
  globOf,
  isSharedLibrary,
  isWorseDown,
  readingsOf,
  reportedName,
  runsOn,
  seenFrom,
  sizeLimitOf,
  sizeName,
  withoutVersion
} from "./chunk-CRB4V5JH.js";
import {
  __commonJS,
  __toESM
} from "./chunk-MOQ22KMB.js";

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR2 = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR: STAR2,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start2 = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start2 + 1) {
            start2 += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start2) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start2) {
          negated = token.negated = true;
          start2++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start2 > 0) {
        prefix = str.slice(0, start2);
        str = str.slice(start2);
        lastIndex -= start2;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start: start2,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n3 = prevIndex !== void 0 ? prevIndex + 1 : start2;
          const i2 = slashes[idx];
          const value2 = input.slice(n3, i2);
          if (opts.tokens) {
            if (idx === 0 && start2 !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i2 >= start2) {
            parts.push(value2);
            prevIndex = i2;
          }
        }
        const n2 = prevIndex !== void 0 ? prevIndex + 1 : start2;
        const value = input.slice(n2);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants3 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants3;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v2) => utils.escapeRegex(v2)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote2 === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i2 = 0; i2 < values.length; i2++) {
        for (let j2 = i2 + 1; j2 < values.length; j2++) {
          const a2 = values[i2];
          const b2 = values[j2];
          const char = a2[0];
          if (!char || a2 !== char.repeat(a2.length) || b2 !== char.repeat(b2.length)) {
            continue;
          }
          if (a2 === b2 || a2.startsWith(b2) || b2.startsWith(a2)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let escaped = false;
      for (let i2 = 1; i2 < pattern.length; i2++) {
        const ch = pattern[i2];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          continue;
        }
        if (quote2 === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i2 !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i2),
              end: i2
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants3.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse6 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture2 = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants3.globChars(opts.windows);
      const EXTGLOB_CHARS = constants3.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR: STAR2,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture2}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR2;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n2 = 1) => input[state.index + n2];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal;
          open2.output = safeOutput || utils.escapeRegex(literal);
          for (let i2 = token.tokensIndex + 1; i2 < tokens.length; i2++) {
            tokens[i2].value = "";
            tokens[i2].output = "";
            delete tokens[i2].suffix;
          }
          state.output = token.output + open2.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse6(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m3, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m3;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m3 : `\\${m3}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m3) => {
              return m3.length % 2 === 0 ? "\\\\" : m3 ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix2 = POSIX_REGEX_SOURCE[rest2];
                if (posix2) {
                  prev.value = pre + posix2;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture2}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i2 = arr.length - 1; i2 >= 0; i2--) {
              tokens.pop();
              if (arr[i2].type === "brace") {
                break;
              }
              if (arr[i2].type !== "dots") {
                range.unshift(arr[i2].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t2 of toks) {
              state.output += t2.output || t2.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse6.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR: STAR2,
        START_ANCHOR
      } = constants3.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture2 = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR2;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture2}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse6;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse6 = require_parse();
    var utils = require_utils();
    var constants3 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch5 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch5(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix2 = opts.windows;
      const regex = isState ? picomatch5.compileRe(glob, options) : picomatch5.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch5(opts.ignore, ignoreOpts, returnState);
      }
      const matcher2 = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch5.test(input, regex, options, { glob, posix: posix2 });
        const result = { glob, state, regex, posix: posix2, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher2.state = state;
      }
      return matcher2;
    };
    picomatch5.test = (input, regex, options, { glob, posix: posix2 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix2 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch5.matchBase(input, regex, options, posix2);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch5.matchBase = (input, glob, options, posix2 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch5.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix2 }));
    };
    picomatch5.isMatch = (str, patterns, options) => picomatch5(patterns, options)(str);
    picomatch5.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p3) => picomatch5.parse(p3, options));
      return parse6(pattern, { ...options, fastpaths: false });
    };
    picomatch5.scan = (input, options) => scan(input, options);
    picomatch5.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch5.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch5.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse6.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse6(input, options);
      }
      return picomatch5.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch5.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch5.constants = constants3;
    module.exports = picomatch5;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch5(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch5, pico);
    module.exports = picomatch5;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/StringScanner.js
var require_StringScanner = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/StringScanner.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.StringScanner = void 0;
    var emptyString = "";
    var surrogatePair = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;
    var StringScanner = class {
      constructor(string) {
        this.charCount = this.charLength(string, true);
        this.charIndex = 0;
        this.length = string.length;
        this.multiByteMode = this.charCount !== this.length;
        this.string = string;
        if (this.multiByteMode) {
          let charsToBytes = [];
          for (let byteIndex = 0, charIndex = 0; charIndex < this.charCount; ++charIndex) {
            charsToBytes[charIndex] = byteIndex;
            byteIndex += string.codePointAt(byteIndex) > 65535 ? 2 : 1;
          }
          this.charsToBytes = charsToBytes;
        }
      }
      /**
       * Whether the current character index is at the end of the input string.
       */
      get isEnd() {
        return this.charIndex >= this.charCount;
      }
      // -- Protected Methods ------------------------------------------------------
      /**
       * Returns the number of characters in the given string, which may differ from
       * the byte length if the string contains multibyte characters.
       */
      charLength(string, multiByteSafe = this.multiByteMode) {
        return multiByteSafe ? string.replace(surrogatePair, "_").length : string.length;
      }
      // -- Public Methods ---------------------------------------------------------
      /**
       * Advances the scanner by the given number of characters, stopping if the end
       * of the string is reached.
       */
      advance(count2 = 1) {
        this.charIndex = Math.min(this.charCount, this.charIndex + count2);
      }
      /**
       * Returns the byte index of the given character index in the string. The two
       * may differ in strings that contain multibyte characters.
       */
      charIndexToByteIndex(charIndex = this.charIndex) {
        return this.multiByteMode ? this.charsToBytes[charIndex] ?? Infinity : charIndex;
      }
      /**
       * Consumes and returns the given number of characters if possible, advancing
       * the scanner and stopping if the end of the string is reached.
       *
       * If no characters could be consumed, an empty string will be returned.
       */
      consume(charCount = 1) {
        let chars = this.peek(charCount);
        this.advance(charCount);
        return chars;
      }
      /**
       * Consumes and returns the given number of bytes if possible, advancing the
       * scanner and stopping if the end of the string is reached.
       *
       * It's up to the caller to ensure that the given byte count doesn't split a
       * multibyte character.
       *
       * If no bytes could be consumed, an empty string will be returned.
       */
      consumeBytes(byteCount) {
        let byteIndex = this.charIndexToByteIndex();
        let result = this.string.slice(byteIndex, byteIndex + byteCount);
        this.advance(this.charLength(result));
        return result;
      }
      /**
       * Consumes and returns all characters for which the given function returns
       * `true`, stopping when `false` is returned or the end of the input is
       * reached.
       */
      consumeMatchFn(fn) {
        let { length, multiByteMode, string } = this;
        let startByteIndex = this.charIndexToByteIndex();
        let endByteIndex = startByteIndex;
        if (multiByteMode) {
          while (endByteIndex < length) {
            let char = string[endByteIndex];
            let isSurrogatePair = char >= "\uD800" && char <= "\uDBFF";
            if (isSurrogatePair) {
              char += string[endByteIndex + 1];
            }
            if (!fn(char)) {
              break;
            }
            endByteIndex += isSurrogatePair ? 2 : 1;
          }
        } else {
          while (endByteIndex < length && fn(string[endByteIndex])) {
            ++endByteIndex;
          }
        }
        return this.consumeBytes(endByteIndex - startByteIndex);
      }
      /**
       * Consumes the given string if it exists at the current character index, and
       * advances the scanner.
       *
       * If the given string doesn't exist at the current character index, an empty
       * string will be returned and the scanner will not be advanced.
       */
      consumeString(stringToConsume) {
        let { length } = stringToConsume;
        let byteIndex = this.charIndexToByteIndex();
        if (stringToConsume === this.string.slice(byteIndex, byteIndex + length)) {
          this.advance(length === 1 ? 1 : this.charLength(stringToConsume));
          return stringToConsume;
        }
        return emptyString;
      }
      /**
       * Consumes characters until the given global regex is matched, advancing the
       * scanner up to (but not beyond) the beginning of the match. If the regex
       * doesn't match, nothing will be consumed.
       *
       * Returns the consumed string, or an empty string if nothing was consumed.
       */
      consumeUntilMatch(regex) {
        let matchByteIndex = this.string.slice(this.charIndexToByteIndex()).search(regex);
        return matchByteIndex > 0 ? this.consumeBytes(matchByteIndex) : emptyString;
      }
      /**
       * Consumes characters until the given string is found, advancing the scanner
       * up to (but not beyond) that point. If the string is never found, nothing
       * will be consumed.
       *
       * Returns the consumed string, or an empty string if nothing was consumed.
       */
      consumeUntilString(searchString) {
        let byteIndex = this.charIndexToByteIndex();
        let matchByteIndex = this.string.indexOf(searchString, byteIndex);
        return matchByteIndex > 0 ? this.consumeBytes(matchByteIndex - byteIndex) : emptyString;
      }
      /**
       * Returns the given number of characters starting at the current character
       * index, without advancing the scanner and without exceeding the end of the
       * input string.
       */
      peek(count2 = 1) {
        let { charIndex, string } = this;
        return this.multiByteMode ? string.slice(this.charIndexToByteIndex(charIndex), this.charIndexToByteIndex(charIndex + count2)) : string.slice(charIndex, charIndex + count2);
      }
      /**
       * Resets the scanner position to the given character _index_, or to the start
       * of the input string if no index is given.
       *
       * If _index_ is negative, the scanner position will be moved backward by that
       * many characters, stopping if the beginning of the string is reached.
       */
      reset(index = 0) {
        this.charIndex = index >= 0 ? Math.min(this.charCount, index) : Math.max(0, this.charIndex + index);
      }
    };
    exports.StringScanner = StringScanner;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/syntax.js
var require_syntax = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/syntax.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.predefinedEntities = exports.endCharData = exports.attValueNormalizedWhitespace = exports.attValueCharSingleQuote = exports.attValueCharDoubleQuote = void 0;
    exports.isNameChar = isNameChar;
    exports.isNameStartChar = isNameStartChar;
    exports.isReferenceChar = isReferenceChar;
    exports.isWhitespace = isWhitespace;
    exports.isXmlCodePoint = isXmlCodePoint;
    exports.attValueCharDoubleQuote = /["&<]/;
    exports.attValueCharSingleQuote = /['&<]/;
    exports.attValueNormalizedWhitespace = /\r\n|[\n\r\t]/g;
    exports.endCharData = /<|&|]]>/;
    exports.predefinedEntities = Object.freeze(Object.assign(/* @__PURE__ */ Object.create(null), {
      amp: "&",
      apos: "'",
      gt: ">",
      lt: "<",
      quot: '"'
    }));
    function isNameChar(char) {
      let cp = char.codePointAt(0);
      return cp >= 97 && cp <= 122 || cp >= 65 && cp <= 90 || cp >= 48 && cp <= 57 || cp === 45 || cp === 46 || cp === 183 || cp >= 768 && cp <= 879 || cp === 8255 || cp === 8256 || isNameStartChar(char, cp);
    }
    function isNameStartChar(char, cp = char.codePointAt(0)) {
      return cp >= 97 && cp <= 122 || cp >= 65 && cp <= 90 || cp === 58 || cp === 95 || cp >= 192 && cp <= 214 || cp >= 216 && cp <= 246 || cp >= 248 && cp <= 767 || cp >= 880 && cp <= 893 || cp >= 895 && cp <= 8191 || cp === 8204 || cp === 8205 || cp >= 8304 && cp <= 8591 || cp >= 11264 && cp <= 12271 || cp >= 12289 && cp <= 55295 || cp >= 63744 && cp <= 64975 || cp >= 65008 && cp <= 65533 || cp >= 65536 && cp <= 983039;
    }
    function isReferenceChar(char) {
      return char === "#" || isNameChar(char);
    }
    function isWhitespace(char) {
      let cp = char.codePointAt(0);
      return cp === 32 || cp === 9 || cp === 10 || cp === 13;
    }
    function isXmlCodePoint(cp) {
      return cp >= 32 && cp <= 55295 || cp === 10 || cp === 9 || cp === 13 || cp >= 57344 && cp <= 65533 || cp >= 65536 && cp <= 1114111;
    }
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlNode.js
var require_XmlNode = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlNode.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlNode = void 0;
    var XmlNode = class _XmlNode {
      constructor() {
        this.parent = null;
        this.start = -1;
        this.end = -1;
      }
      /**
       * Document that contains this node, or `null` if this node is not associated
       * with a document.
       */
      get document() {
        return this.parent?.document ?? null;
      }
      /**
       * Whether this node is the root node of the document (also known as the
       * document element).
       */
      get isRootNode() {
        return this.parent !== null && this.parent === this.document && this.type === _XmlNode.TYPE_ELEMENT;
      }
      /**
       * Whether whitespace should be preserved in the content of this element and
       * its children.
       *
       * This is influenced by the value of the special `xml:space` attribute, and
       * will be `true` for any node whose `xml:space` attribute is set to
       * "preserve". If a node has no such attribute, it will inherit the value of
       * the nearest ancestor that does (if any).
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-white-space
       */
      get preserveWhitespace() {
        return !!this.parent?.preserveWhitespace;
      }
      /**
       * Type of this node.
       *
       * The value of this property is a string that matches one of the static
       * `TYPE_*` properties on the `XmlNode` class (e.g. `TYPE_ELEMENT`,
       * `TYPE_TEXT`, etc.).
       *
       * The `XmlNode` class itself is a base class and doesn't have its own type
       * name.
       */
      get type() {
        return "";
      }
      /**
       * Returns a JSON-serializable object representing this node, minus properties
       * that could result in circular references.
       */
      toJSON() {
        let json = {
          type: this.type
        };
        if (this.isRootNode) {
          json.isRootNode = true;
        }
        if (this.preserveWhitespace) {
          json.preserveWhitespace = true;
        }
        if (this.start !== -1) {
          json.start = this.start;
          json.end = this.end;
        }
        return json;
      }
    };
    exports.XmlNode = XmlNode;
    XmlNode.TYPE_CDATA = "cdata";
    XmlNode.TYPE_COMMENT = "comment";
    XmlNode.TYPE_DOCUMENT = "document";
    XmlNode.TYPE_DOCUMENT_TYPE = "doctype";
    XmlNode.TYPE_ELEMENT = "element";
    XmlNode.TYPE_PROCESSING_INSTRUCTION = "pi";
    XmlNode.TYPE_TEXT = "text";
    XmlNode.TYPE_XML_DECLARATION = "xmldecl";
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlText.js
var require_XmlText = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlText.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlText = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlText = class extends XmlNode_js_1.XmlNode {
      constructor(text = "") {
        super();
        this.text = text;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_TEXT;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          text: this.text
        });
      }
    };
    exports.XmlText = XmlText;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlCdata.js
var require_XmlCdata = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlCdata.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlCdata = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlText_js_1 = require_XmlText();
    var XmlCdata = class extends XmlText_js_1.XmlText {
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_CDATA;
      }
    };
    exports.XmlCdata = XmlCdata;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlComment.js
var require_XmlComment = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlComment.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlComment = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlComment = class extends XmlNode_js_1.XmlNode {
      constructor(content = "") {
        super();
        this.content = content;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_COMMENT;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          content: this.content
        });
      }
    };
    exports.XmlComment = XmlComment;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlDeclaration.js
var require_XmlDeclaration = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlDeclaration.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlDeclaration = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlDeclaration = class extends XmlNode_js_1.XmlNode {
      constructor(version, encoding, standalone) {
        super();
        this.version = version;
        this.encoding = encoding ?? null;
        this.standalone = standalone ?? null;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_XML_DECLARATION;
      }
      toJSON() {
        let json = XmlNode_js_1.XmlNode.prototype.toJSON.call(this);
        json.version = this.version;
        for (let key of ["encoding", "standalone"]) {
          if (this[key] !== null) {
            json[key] = this[key];
          }
        }
        return json;
      }
    };
    exports.XmlDeclaration = XmlDeclaration;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlElement.js
var require_XmlElement = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlElement.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlElement = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlElement2 = class _XmlElement extends XmlNode_js_1.XmlNode {
      constructor(name, attributes = /* @__PURE__ */ Object.create(null), children = []) {
        super();
        this.name = name;
        this.attributes = attributes;
        this.children = children;
      }
      /**
       * Whether this element is empty (meaning it has no children).
       */
      get isEmpty() {
        return this.children.length === 0;
      }
      get preserveWhitespace() {
        let node = this;
        while (node instanceof _XmlElement) {
          if ("xml:space" in node.attributes) {
            return node.attributes["xml:space"] === "preserve";
          }
          node = node.parent;
        }
        return false;
      }
      /**
       * Text content of this element and all its descendants.
       */
      get text() {
        return this.children.map((child) => "text" in child ? child.text : "").join("");
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_ELEMENT;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          name: this.name,
          attributes: this.attributes,
          children: this.children.map((child) => child.toJSON())
        });
      }
    };
    exports.XmlElement = XmlElement2;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlDocument.js
var require_XmlDocument = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlDocument.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlDocument = void 0;
    var XmlElement_js_1 = require_XmlElement();
    var XmlNode_js_1 = require_XmlNode();
    var XmlDocument = class extends XmlNode_js_1.XmlNode {
      constructor(children = []) {
        super();
        this.children = children;
      }
      get document() {
        return this;
      }
      /**
       * Root element of this document, or `null` if this document is empty.
       */
      get root() {
        for (let child of this.children) {
          if (child instanceof XmlElement_js_1.XmlElement) {
            return child;
          }
        }
        return null;
      }
      /**
       * Text content of this document and all its descendants.
       */
      get text() {
        return this.children.map((child) => "text" in child ? child.text : "").join("");
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_DOCUMENT;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          children: this.children.map((child) => child.toJSON())
        });
      }
    };
    exports.XmlDocument = XmlDocument;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlDocumentType.js
var require_XmlDocumentType = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlDocumentType.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlDocumentType = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlDocumentType = class extends XmlNode_js_1.XmlNode {
      constructor(name, publicId, systemId, internalSubset) {
        super();
        this.name = name;
        this.publicId = publicId ?? null;
        this.systemId = systemId ?? null;
        this.internalSubset = internalSubset ?? null;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_DOCUMENT_TYPE;
      }
      toJSON() {
        let json = XmlNode_js_1.XmlNode.prototype.toJSON.call(this);
        json.name = this.name;
        for (let key of ["publicId", "systemId", "internalSubset"]) {
          if (this[key] !== null) {
            json[key] = this[key];
          }
        }
        return json;
      }
    };
    exports.XmlDocumentType = XmlDocumentType;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlError.js
var require_XmlError = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlError.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlError = void 0;
    var XmlError2 = class extends Error {
      constructor(message, charIndex, xml) {
        let column = 1;
        let excerpt = "";
        let line = 1;
        for (let i2 = 0; i2 < charIndex; ++i2) {
          let char = xml[i2];
          if (char === "\n") {
            column = 1;
            excerpt = "";
            line += 1;
          } else {
            column += 1;
            excerpt += char;
          }
        }
        let eol = xml.indexOf("\n", charIndex);
        excerpt += eol === -1 ? xml.slice(charIndex) : xml.slice(charIndex, eol);
        let excerptStart = 0;
        if (excerpt.length > 50) {
          if (column < 40) {
            excerpt = excerpt.slice(0, 50);
          } else {
            excerptStart = column - 20;
            excerpt = excerpt.slice(excerptStart, column + 30);
          }
        }
        super(`${message} (line ${line}, column ${column})
  ${excerpt}
` + " ".repeat(column - excerptStart + 1) + "^\n");
        this.column = column;
        this.excerpt = excerpt;
        this.line = line;
        this.name = "XmlError";
        this.pos = charIndex;
      }
    };
    exports.XmlError = XmlError2;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlProcessingInstruction.js
var require_XmlProcessingInstruction = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlProcessingInstruction.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlProcessingInstruction = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlProcessingInstruction = class extends XmlNode_js_1.XmlNode {
      constructor(name, content = "") {
        super();
        this.name = name;
        this.content = content;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_PROCESSING_INSTRUCTION;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          name: this.name,
          content: this.content
        });
      }
    };
    exports.XmlProcessingInstruction = XmlProcessingInstruction;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/Parser.js
var require_Parser = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/Parser.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o2, m3, k2, k22) {
      if (k22 === void 0) k22 = k2;
      var desc = Object.getOwnPropertyDescriptor(m3, k2);
      if (!desc || ("get" in desc ? !m3.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m3[k2];
        } };
      }
      Object.defineProperty(o2, k22, desc);
    }) : (function(o2, m3, k2, k22) {
      if (k22 === void 0) k22 = k2;
      o2[k22] = m3[k2];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o2, v2) {
      Object.defineProperty(o2, "default", { enumerable: true, value: v2 });
    }) : function(o2, v2) {
      o2["default"] = v2;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k2 in mod) if (k2 !== "default" && Object.prototype.hasOwnProperty.call(mod, k2)) __createBinding(result, mod, k2);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.Parser = void 0;
    var StringScanner_js_1 = require_StringScanner();
    var syntax = __importStar(require_syntax());
    var XmlCdata_js_1 = require_XmlCdata();
    var XmlComment_js_1 = require_XmlComment();
    var XmlDeclaration_js_1 = require_XmlDeclaration();
    var XmlDocument_js_1 = require_XmlDocument();
    var XmlDocumentType_js_1 = require_XmlDocumentType();
    var XmlElement_js_1 = require_XmlElement();
    var XmlError_js_1 = require_XmlError();
    var XmlNode_js_1 = require_XmlNode();
    var XmlProcessingInstruction_js_1 = require_XmlProcessingInstruction();
    var XmlText_js_1 = require_XmlText();
    var emptyString = "";
    var Parser2 = class {
      /**
       * @param xml XML string to parse.
       * @param options Parser options.
       */
      constructor(xml, options = {}) {
        let doc = this.document = new XmlDocument_js_1.XmlDocument();
        this.currentNode = doc;
        this.options = options;
        this.scanner = new StringScanner_js_1.StringScanner(xml);
        if (this.options.includeOffsets) {
          doc.start = 0;
          doc.end = xml.length;
        }
        this.parse();
      }
      /**
       * Adds the given `XmlNode` as a child of `this.currentNode`.
       */
      addNode(node, charIndex) {
        node.parent = this.currentNode;
        if (this.options.includeOffsets) {
          node.start = this.scanner.charIndexToByteIndex(charIndex);
          node.end = this.scanner.charIndexToByteIndex();
        }
        this.currentNode.children.push(node);
        return true;
      }
      /**
       * Adds the given _text_ to the document, either by appending it to a
       * preceding `XmlText` node (if possible) or by creating a new `XmlText` node.
       *
       * When _normalize_ is `true` (the default), line breaks in _text_ are
       * normalized per section 2.11 of the XML spec. This must be `false` for text
       * that comes from a character or entity reference, since references aren't
       * subject to line break normalization.
       */
      addText(text, charIndex, normalize3 = true) {
        let { children } = this.currentNode;
        let { length } = children;
        if (normalize3) {
          text = normalizeLineBreaks(text);
        }
        if (length > 0) {
          let prevNode = children[length - 1];
          if (prevNode?.type === XmlNode_js_1.XmlNode.TYPE_TEXT) {
            let textNode = prevNode;
            textNode.text += text;
            if (this.options.includeOffsets) {
              textNode.end = this.scanner.charIndexToByteIndex();
            }
            return true;
          }
        }
        return this.addNode(new XmlText_js_1.XmlText(text), charIndex);
      }
      /**
       * Consumes element attributes.
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-starttags
       */
      consumeAttributes() {
        let attributes = /* @__PURE__ */ Object.create(null);
        while (this.consumeWhitespace()) {
          let attrName = this.consumeName();
          if (!attrName) {
            break;
          }
          let attrValue = this.consumeEqual() && this.consumeAttributeValue();
          if (attrValue === false) {
            throw this.error("Attribute value expected");
          }
          if (attrName in attributes) {
            throw this.error(`Duplicate attribute: ${attrName}`);
          }
          if (attrName === "xml:space" && attrValue !== "default" && attrValue !== "preserve") {
            throw this.error('Value of the `xml:space` attribute must be "default" or "preserve"');
          }
          attributes[attrName] = attrValue;
        }
        if (this.options.sortAttributes) {
          let attrNames = Object.keys(attributes).sort();
          let sortedAttributes = /* @__PURE__ */ Object.create(null);
          for (let i2 = 0; i2 < attrNames.length; ++i2) {
            let attrName = attrNames[i2];
            sortedAttributes[attrName] = attributes[attrName];
          }
          attributes = sortedAttributes;
        }
        return attributes;
      }
      /**
       * Consumes an `AttValue` (attribute value) if possible.
       *
       * @returns
       *   Contents of the `AttValue` minus quotes, or `false` if nothing was
       *   consumed. An empty string indicates that an `AttValue` was consumed but
       *   was empty.
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-AttValue
       */
      consumeAttributeValue() {
        let { scanner } = this;
        let quote2 = scanner.peek();
        if (quote2 !== '"' && quote2 !== "'") {
          return false;
        }
        scanner.advance();
        let chars;
        let isClosed = false;
        let value = emptyString;
        let regex = quote2 === '"' ? syntax.attValueCharDoubleQuote : syntax.attValueCharSingleQuote;
        matchLoop: while (!scanner.isEnd) {
          chars = scanner.consumeUntilMatch(regex);
          if (chars) {
            this.validateChars(chars);
            value += chars.replace(syntax.attValueNormalizedWhitespace, " ");
          }
          switch (scanner.peek()) {
            case quote2:
              isClosed = true;
              break matchLoop;
            case "&":
              value += this.consumeReference();
              continue;
            case "<":
              throw this.error("Unescaped `<` is not allowed in an attribute value");
            default:
              break matchLoop;
          }
        }
        if (!isClosed) {
          throw this.error("Unclosed attribute");
        }
        scanner.advance();
        return value;
      }
      /**
       * Consumes a CDATA section if possible.
       *
       * @returns Whether a CDATA section was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-cdata-sect
       */
      consumeCdataSection() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<![CDATA[")) {
          return false;
        }
        let text = scanner.consumeUntilString("]]>");
        this.validateChars(text);
        if (!scanner.consumeString("]]>")) {
          throw this.error("Unclosed CDATA section");
        }
        return this.options.preserveCdata ? this.addNode(new XmlCdata_js_1.XmlCdata(normalizeLineBreaks(text)), startIndex) : this.addText(text, startIndex);
      }
      /**
       * Consumes character data if possible.
       *
       * @returns Whether character data was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#dt-chardata
       */
      consumeCharData() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        let charData = scanner.consumeUntilMatch(syntax.endCharData);
        if (!charData) {
          return false;
        }
        this.validateChars(charData);
        if (scanner.peek(3) === "]]>") {
          throw this.error("Element content may not contain the CDATA section close delimiter `]]>`");
        }
        return this.addText(charData, startIndex);
      }
      /**
       * Consumes a comment if possible.
       *
       * @returns Whether a comment was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Comment
       */
      consumeComment() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<!--")) {
          return false;
        }
        let content = scanner.consumeUntilString("--");
        this.validateChars(content);
        if (!scanner.consumeString("-->")) {
          if (scanner.peek(2) === "--") {
            throw this.error("The string `--` isn't allowed inside a comment");
          }
          throw this.error("Unclosed comment");
        }
        return this.options.preserveComments ? this.addNode(new XmlComment_js_1.XmlComment(normalizeLineBreaks(content)), startIndex) : true;
      }
      /**
       * Consumes a reference in a content context if possible.
       *
       * This differs from `consumeReference()` in that a consumed reference will be
       * added to the document as a text node instead of returned.
       *
       * @returns Whether a reference was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#entproc
       */
      consumeContentReference() {
        let startIndex = this.scanner.charIndex;
        let ref = this.consumeReference();
        return ref ? this.addText(ref, startIndex, false) : false;
      }
      /**
       * Consumes a doctype declaration if possible.
       *
       * This is a loose implementation since doctype declarations are currently
       * discarded without further parsing.
       *
       * @returns Whether a doctype declaration was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#dtd
       */
      consumeDoctypeDeclaration() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<!DOCTYPE")) {
          return false;
        }
        let name = this.consumeWhitespace() && this.consumeName();
        if (!name) {
          throw this.error("Expected a name");
        }
        let publicId;
        let systemId;
        if (this.consumeWhitespace()) {
          if (scanner.consumeString("PUBLIC")) {
            publicId = this.consumeWhitespace() && this.consumePubidLiteral();
            if (publicId === false) {
              throw this.error("Expected a public identifier");
            }
            this.consumeWhitespace();
          }
          if (publicId !== void 0 || scanner.consumeString("SYSTEM")) {
            this.consumeWhitespace();
            systemId = this.consumeSystemLiteral();
            if (systemId === false) {
              throw this.error("Expected a system identifier");
            }
            this.consumeWhitespace();
          }
        }
        let internalSubset;
        if (scanner.consumeString("[")) {
          internalSubset = scanner.consumeUntilMatch(/\][\x20\t\r\n]*>/);
          if (!scanner.consumeString("]")) {
            throw this.error("Unclosed internal subset");
          }
          this.consumeWhitespace();
        }
        if (!scanner.consumeString(">")) {
          throw this.error("Unclosed doctype declaration");
        }
        return this.options.preserveDocumentType ? this.addNode(new XmlDocumentType_js_1.XmlDocumentType(name, publicId, systemId, internalSubset), startIndex) : true;
      }
      /**
       * Consumes an element if possible.
       *
       * @returns Whether an element was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-element
       */
      consumeElement() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<")) {
          return false;
        }
        let name = this.consumeName();
        if (!name) {
          scanner.reset(startIndex);
          return false;
        }
        let attributes = this.consumeAttributes();
        let isEmpty = !!scanner.consumeString("/>");
        let element = new XmlElement_js_1.XmlElement(name, attributes);
        element.parent = this.currentNode;
        if (!isEmpty) {
          if (!scanner.consumeString(">")) {
            throw this.error(`Unclosed start tag for element \`${name}\``);
          }
          this.currentNode = element;
          do {
            this.consumeCharData();
          } while (this.consumeElement() || this.consumeContentReference() || this.consumeCdataSection() || this.consumeProcessingInstruction() || this.consumeComment());
          let endTagMark = scanner.charIndex;
          let endTagName;
          if (!scanner.consumeString("</") || !(endTagName = this.consumeName()) || endTagName !== name) {
            scanner.reset(endTagMark);
            throw this.error(`Missing end tag for element ${name}`);
          }
          this.consumeWhitespace();
          if (!scanner.consumeString(">")) {
            throw this.error(`Unclosed end tag for element ${name}`);
          }
          this.currentNode = element.parent;
        }
        return this.addNode(element, startIndex);
      }
      /**
       * Consumes an `Eq` production if possible.
       *
       * @returns Whether an `Eq` production was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Eq
       */
      consumeEqual() {
        this.consumeWhitespace();
        if (this.scanner.consumeString("=")) {
          this.consumeWhitespace();
          return true;
        }
        return false;
      }
      /**
       * Consumes `Misc` content if possible.
       *
       * @returns Whether anything was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Misc
       */
      consumeMisc() {
        return this.consumeComment() || this.consumeProcessingInstruction() || this.consumeWhitespace();
      }
      /**
       * Consumes one or more `Name` characters if possible.
       *
       * @returns `Name` characters, or an empty string if none were consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Name
       */
      consumeName() {
        return syntax.isNameStartChar(this.scanner.peek()) ? this.scanner.consumeMatchFn(syntax.isNameChar) : emptyString;
      }
      /**
       * Consumes a processing instruction if possible.
       *
       * @returns Whether a processing instruction was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-pi
       */
      consumeProcessingInstruction() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<?")) {
          return false;
        }
        let name = this.consumeName();
        if (name) {
          if (name.toLowerCase() === "xml") {
            scanner.reset(startIndex);
            throw this.error("XML declaration isn't allowed here");
          }
        } else {
          throw this.error("Invalid processing instruction");
        }
        if (!this.consumeWhitespace()) {
          if (scanner.consumeString("?>")) {
            return this.addNode(new XmlProcessingInstruction_js_1.XmlProcessingInstruction(name), startIndex);
          }
          throw this.error("Whitespace is required after a processing instruction name");
        }
        let content = scanner.consumeUntilString("?>");
        this.validateChars(content);
        if (!scanner.consumeString("?>")) {
          throw this.error("Unterminated processing instruction");
        }
        return this.addNode(new XmlProcessingInstruction_js_1.XmlProcessingInstruction(name, normalizeLineBreaks(content)), startIndex);
      }
      /**
       * Consumes a prolog if possible.
       *
       * @returns Whether a prolog was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-prolog-dtd
       */
      consumeProlog() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        this.consumeXmlDeclaration();
        while (this.consumeMisc()) {
        }
        if (this.consumeDoctypeDeclaration()) {
          while (this.consumeMisc()) {
          }
        }
        return startIndex < scanner.charIndex;
      }
      /**
       * Consumes a public identifier literal if possible.
       *
       * @returns
       *   Value of the public identifier literal minus quotes, or `false` if
       *   nothing was consumed. An empty string indicates that a public id literal
       *   was consumed but was empty.
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-PubidLiteral
       */
      consumePubidLiteral() {
        let startIndex = this.scanner.charIndex;
        let value = this.consumeSystemLiteral();
        if (value !== false && !/^[-\x20\r\na-zA-Z0-9'()+,./:=?;!*#@$_%]*$/.test(value)) {
          this.scanner.reset(startIndex);
          throw this.error("Invalid character in public identifier");
        }
        return value;
      }
      /**
       * Consumes a reference if possible.
       *
       * This differs from `consumeContentReference()` in that a consumed reference
       * will be returned rather than added to the document.
       *
       * @returns
       *   Parsed reference value, or `false` if nothing was consumed (to
       *   distinguish from a reference that resolves to an empty string).
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Reference
       */
      consumeReference() {
        let { scanner } = this;
        if (!scanner.consumeString("&")) {
          return false;
        }
        let ref = scanner.consumeMatchFn(syntax.isReferenceChar);
        if (scanner.consume() !== ";") {
          throw this.error("Unterminated reference (a reference must end with `;`)");
        }
        let parsedValue;
        if (ref[0] === "#") {
          let codePoint = ref[1] === "x" ? parseInt(ref.slice(2), 16) : parseInt(ref.slice(1), 10);
          if (isNaN(codePoint) || !/^#(?:x[0-9A-Fa-f]+|[0-9]+)$/.test(ref)) {
            throw this.error("Invalid character reference");
          }
          if (!syntax.isXmlCodePoint(codePoint)) {
            throw this.error("Character reference resolves to an invalid character");
          }
          parsedValue = String.fromCodePoint(codePoint);
        } else {
          parsedValue = syntax.predefinedEntities[ref];
          if (parsedValue === void 0) {
            let { ignoreUndefinedEntities, resolveUndefinedEntity } = this.options;
            let wrappedRef = `&${ref};`;
            if (resolveUndefinedEntity) {
              let resolvedValue = resolveUndefinedEntity(wrappedRef);
              if (resolvedValue !== null && resolvedValue !== void 0) {
                let type = typeof resolvedValue;
                if (type !== "string") {
                  throw new TypeError(`\`resolveUndefinedEntity()\` must return a string, \`null\`, or \`undefined\`, but returned a value of type ${type}`);
                }
                return resolvedValue;
              }
            }
            if (ignoreUndefinedEntities) {
              return wrappedRef;
            }
            scanner.reset(-wrappedRef.length);
            throw this.error(`Named entity isn't defined: ${wrappedRef}`);
          }
        }
        return parsedValue;
      }
      /**
       * Consumes a `SystemLiteral` if possible.
       *
       * A `SystemLiteral` is similar to an attribute value, but allows the
       * characters `<` and `&` and doesn't replace references.
       *
       * @returns
       *   Value of the `SystemLiteral` minus quotes, or `false` if nothing was
       *   consumed. An empty string indicates that a `SystemLiteral` was consumed
       *   but was empty.
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-SystemLiteral
       */
      consumeSystemLiteral() {
        let { scanner } = this;
        let quote2 = scanner.consumeString('"') || scanner.consumeString("'");
        if (!quote2) {
          return false;
        }
        let value = scanner.consumeUntilString(quote2);
        this.validateChars(value);
        if (!scanner.consumeString(quote2)) {
          throw this.error("Missing end quote");
        }
        return value;
      }
      /**
       * Consumes one or more whitespace characters if possible.
       *
       * @returns Whether any whitespace characters were consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#white
       */
      consumeWhitespace() {
        return !!this.scanner.consumeMatchFn(syntax.isWhitespace);
      }
      /**
       * Consumes an XML declaration if possible.
       *
       * @returns Whether an XML declaration was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-XMLDecl
       */
      consumeXmlDeclaration() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<?xml")) {
          return false;
        }
        if (syntax.isNameChar(scanner.peek())) {
          scanner.reset(startIndex);
          return false;
        }
        if (!this.consumeWhitespace()) {
          throw this.error("Invalid XML declaration");
        }
        let version = !!scanner.consumeString("version") && this.consumeEqual() && this.consumeSystemLiteral();
        if (version === false) {
          throw this.error("XML version is missing or invalid");
        } else if (!/^1\.[0-9]+$/.test(version)) {
          throw this.error("Invalid character in version number");
        }
        let encoding;
        let standalone;
        if (this.consumeWhitespace()) {
          encoding = !!scanner.consumeString("encoding") && this.consumeEqual() && this.consumeSystemLiteral();
          if (encoding) {
            if (!/^[A-Za-z][\w.-]*$/.test(encoding)) {
              throw this.error("Invalid character in encoding name");
            }
            this.consumeWhitespace();
          }
          standalone = !!scanner.consumeString("standalone") && this.consumeEqual() && this.consumeSystemLiteral();
          if (standalone) {
            if (standalone !== "yes" && standalone !== "no") {
              throw this.error('Only "yes" and "no" are permitted as values of `standalone`');
            }
            this.consumeWhitespace();
          }
        }
        if (!scanner.consumeString("?>")) {
          throw this.error("Invalid or unclosed XML declaration");
        }
        return this.options.preserveXmlDeclaration ? this.addNode(new XmlDeclaration_js_1.XmlDeclaration(version, encoding || void 0, standalone || void 0), startIndex) : true;
      }
      /**
       * Returns an `XmlError` for the current scanner position.
       */
      error(message) {
        let { scanner } = this;
        return new XmlError_js_1.XmlError(message, scanner.charIndex, scanner.string);
      }
      /**
       * Parses the XML input.
       */
      parse() {
        this.scanner.consumeString("\uFEFF");
        this.consumeProlog();
        if (!this.consumeElement()) {
          throw this.error("Root element is missing or invalid");
        }
        while (this.consumeMisc()) {
        }
        if (!this.scanner.isEnd) {
          throw this.error("Extra content at the end of the document");
        }
      }
      /**
       * Throws an invalid character error if any character in the given _string_
       * isn't a valid XML character.
       */
      validateChars(string) {
        let { length } = string;
        for (let i2 = 0; i2 < length; ++i2) {
          let cp = string.codePointAt(i2);
          if (!syntax.isXmlCodePoint(cp)) {
            this.scanner.reset(-([...string].length - i2));
            throw this.error("Invalid character");
          }
          if (cp > 65535) {
            i2 += 1;
          }
        }
      }
    };
    exports.Parser = Parser2;
    function normalizeLineBreaks(text) {
      let i2 = 0;
      while ((i2 = text.indexOf("\r", i2)) !== -1) {
        text = text[i2 + 1] === "\n" ? text.slice(0, i2) + text.slice(i2 + 1) : text.slice(0, i2) + "\n" + text.slice(i2 + 1);
      }
      return text;
    }
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/types.js
var require_types = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/types.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
  }
});

// node_modules/@rgrove/parse-xml/dist/index.js
var require_dist = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o2, m3, k2, k22) {
      if (k22 === void 0) k22 = k2;
      var desc = Object.getOwnPropertyDescriptor(m3, k2);
      if (!desc || ("get" in desc ? !m3.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m3[k2];
        } };
      }
      Object.defineProperty(o2, k22, desc);
    }) : (function(o2, m3, k2, k22) {
      if (k22 === void 0) k22 = k2;
      o2[k22] = m3[k2];
    }));
    var __exportStar = exports && exports.__exportStar || function(m3, exports2) {
      for (var p3 in m3) if (p3 !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p3)) __createBinding(exports2, m3, p3);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlText = exports.XmlProcessingInstruction = exports.XmlNode = exports.XmlError = exports.XmlElement = exports.XmlDocumentType = exports.XmlDocument = exports.XmlDeclaration = exports.XmlComment = exports.XmlCdata = void 0;
    exports.parseXml = parseXml2;
    var Parser_js_1 = require_Parser();
    __exportStar(require_types(), exports);
    var XmlCdata_js_1 = require_XmlCdata();
    Object.defineProperty(exports, "XmlCdata", { enumerable: true, get: function() {
      return XmlCdata_js_1.XmlCdata;
    } });
    var XmlComment_js_1 = require_XmlComment();
    Object.defineProperty(exports, "XmlComment", { enumerable: true, get: function() {
      return XmlComment_js_1.XmlComment;
    } });
    var XmlDeclaration_js_1 = require_XmlDeclaration();
    Object.defineProperty(exports, "XmlDeclaration", { enumerable: true, get: function() {
      return XmlDeclaration_js_1.XmlDeclaration;
    } });
    var XmlDocument_js_1 = require_XmlDocument();
    Object.defineProperty(exports, "XmlDocument", { enumerable: true, get: function() {
      return XmlDocument_js_1.XmlDocument;
    } });
    var XmlDocumentType_js_1 = require_XmlDocumentType();
    Object.defineProperty(exports, "XmlDocumentType", { enumerable: true, get: function() {
      return XmlDocumentType_js_1.XmlDocumentType;
    } });
    var XmlElement_js_1 = require_XmlElement();
    Object.defineProperty(exports, "XmlElement", { enumerable: true, get: function() {
      return XmlElement_js_1.XmlElement;
    } });
    var XmlError_js_1 = require_XmlError();
    Object.defineProperty(exports, "XmlError", { enumerable: true, get: function() {
      return XmlError_js_1.XmlError;
    } });
    var XmlNode_js_1 = require_XmlNode();
    Object.defineProperty(exports, "XmlNode", { enumerable: true, get: function() {
      return XmlNode_js_1.XmlNode;
    } });
    var XmlProcessingInstruction_js_1 = require_XmlProcessingInstruction();
    Object.defineProperty(exports, "XmlProcessingInstruction", { enumerable: true, get: function() {
      return XmlProcessingInstruction_js_1.XmlProcessingInstruction;
    } });
    var XmlText_js_1 = require_XmlText();
    Object.defineProperty(exports, "XmlText", { enumerable: true, get: function() {
      return XmlText_js_1.XmlText;
    } });
    function parseXml2(xml, options) {
      return new Parser_js_1.Parser(xml, options).document;
    }
  }
});

// node_modules/dataloader/index.js
var require_dataloader = __commonJS({
  "node_modules/dataloader/index.js"(exports, module) {
    "use strict";
    var DataLoader2 = /* @__PURE__ */ (function() {
      function DataLoader3(batchLoadFn, options) {
        if (typeof batchLoadFn !== "function") {
          throw new TypeError("DataLoader must be constructed with a function which accepts " + ("Array<key> and returns Promise<Array<value>>, but got: " + batchLoadFn + "."));
        }
        this._batchLoadFn = batchLoadFn;
        this._maxBatchSize = getValidMaxBatchSize(options);
        this._batchScheduleFn = getValidBatchScheduleFn(options);
        this._cacheKeyFn = getValidCacheKeyFn(options);
        this._cacheMap = getValidCacheMap(options);
        this._batch = null;
        this.name = getValidName(options);
      }
      var _proto = DataLoader3.prototype;
      _proto.load = function load(key) {
        if (key === null || key === void 0) {
          throw new TypeError("The loader.load() function must be called with a value, " + ("but got: " + String(key) + "."));
        }
        var batch = getCurrentBatch(this);
        var cacheMap = this._cacheMap;
        var cacheKey;
        if (cacheMap) {
          cacheKey = this._cacheKeyFn(key);
          var cachedPromise = cacheMap.get(cacheKey);
          if (cachedPromise) {
            var cacheHits = batch.cacheHits || (batch.cacheHits = []);
            return new Promise(function(resolve7) {
              cacheHits.push(function() {
                resolve7(cachedPromise);
              });
            });
          }
        }
        batch.keys.push(key);
        var promise = new Promise(function(resolve7, reject) {
          batch.callbacks.push({
            resolve: resolve7,
            reject
          });
        });
        if (cacheMap) {
          cacheMap.set(cacheKey, promise);
        }
        return promise;
      };
      _proto.loadMany = function loadMany(keys) {
        if (!isArrayLike(keys)) {
          throw new TypeError("The loader.loadMany() function must be called with Array<key> " + ("but got: " + keys + "."));
        }
        var loadPromises = [];
        for (var i2 = 0; i2 < keys.length; i2++) {
          loadPromises.push(this.load(keys[i2])["catch"](function(error) {
            return error;
          }));
        }
        return Promise.all(loadPromises);
      };
      _proto.clear = function clear2(key) {
        var cacheMap = this._cacheMap;
        if (cacheMap) {
          var cacheKey = this._cacheKeyFn(key);
          cacheMap["delete"](cacheKey);
        }
        return this;
      };
      _proto.clearAll = function clearAll() {
        var cacheMap = this._cacheMap;
        if (cacheMap) {
          cacheMap.clear();
        }
        return this;
      };
      _proto.prime = function prime(key, value) {
        var cacheMap = this._cacheMap;
        if (cacheMap) {
          var cacheKey = this._cacheKeyFn(key);
          if (cacheMap.get(cacheKey) === void 0) {
            var promise;
            if (value instanceof Error) {
              promise = Promise.reject(value);
              promise["catch"](function() {
              });
            } else {
              promise = Promise.resolve(value);
            }
            cacheMap.set(cacheKey, promise);
          }
        }
        return this;
      };
      return DataLoader3;
    })();
    var enqueuePostPromiseJob = typeof process === "object" && typeof process.nextTick === "function" ? function(fn) {
      if (!resolvedPromise) {
        resolvedPromise = Promise.resolve();
      }
      resolvedPromise.then(function() {
        process.nextTick(fn);
      });
    } : typeof setImmediate === "function" ? function(fn) {
      setImmediate(fn);
    } : function(fn) {
      setTimeout(fn);
    };
    var resolvedPromise;
    function getCurrentBatch(loader) {
      var existingBatch = loader._batch;
      if (existingBatch !== null && !existingBatch.hasDispatched && existingBatch.keys.length < loader._maxBatchSize) {
        return existingBatch;
      }
      var newBatch = {
        hasDispatched: false,
        keys: [],
        callbacks: []
      };
      loader._batch = newBatch;
      loader._batchScheduleFn(function() {
        dispatchBatch(loader, newBatch);
      });
      return newBatch;
    }
    function dispatchBatch(loader, batch) {
      batch.hasDispatched = true;
      if (batch.keys.length === 0) {
        resolveCacheHits(batch);
        return;
      }
      var batchPromise;
      try {
        batchPromise = loader._batchLoadFn(batch.keys);
      } catch (e4) {
        return failedDispatch(loader, batch, new TypeError("DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function " + ("errored synchronously: " + String(e4) + ".")));
      }
      if (!batchPromise || typeof batchPromise.then !== "function") {
        return failedDispatch(loader, batch, new TypeError("DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function did " + ("not return a Promise: " + String(batchPromise) + ".")));
      }
      batchPromise.then(function(values) {
        if (!isArrayLike(values)) {
          throw new TypeError("DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function did " + ("not return a Promise of an Array: " + String(values) + "."));
        }
        if (values.length !== batch.keys.length) {
          throw new TypeError("DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function did not return a Promise of an Array of the same length as the Array of keys." + ("\n\nKeys:\n" + String(batch.keys)) + ("\n\nValues:\n" + String(values)));
        }
        resolveCacheHits(batch);
        for (var i2 = 0; i2 < batch.callbacks.length; i2++) {
          var _value = values[i2];
          if (_value instanceof Error) {
            batch.callbacks[i2].reject(_value);
          } else {
            batch.callbacks[i2].resolve(_value);
          }
        }
      })["catch"](function(error) {
        failedDispatch(loader, batch, error);
      });
    }
    function failedDispatch(loader, batch, error) {
      resolveCacheHits(batch);
      for (var i2 = 0; i2 < batch.keys.length; i2++) {
        loader.clear(batch.keys[i2]);
        batch.callbacks[i2].reject(error);
      }
    }
    function resolveCacheHits(batch) {
      if (batch.cacheHits) {
        for (var i2 = 0; i2 < batch.cacheHits.length; i2++) {
          batch.cacheHits[i2]();
        }
      }
    }
    function getValidMaxBatchSize(options) {
      var shouldBatch = !options || options.batch !== false;
      if (!shouldBatch) {
        return 1;
      }
      var maxBatchSize = options && options.maxBatchSize;
      if (maxBatchSize === void 0) {
        return Infinity;
      }
      if (typeof maxBatchSize !== "number" || maxBatchSize < 1) {
        throw new TypeError("maxBatchSize must be a positive number: " + maxBatchSize);
      }
      return maxBatchSize;
    }
    function getValidBatchScheduleFn(options) {
      var batchScheduleFn = options && options.batchScheduleFn;
      if (batchScheduleFn === void 0) {
        return enqueuePostPromiseJob;
      }
      if (typeof batchScheduleFn !== "function") {
        throw new TypeError("batchScheduleFn must be a function: " + batchScheduleFn);
      }
      return batchScheduleFn;
    }
    function getValidCacheKeyFn(options) {
      var cacheKeyFn = options && options.cacheKeyFn;
      if (cacheKeyFn === void 0) {
        return function(key) {
          return key;
        };
      }
      if (typeof cacheKeyFn !== "function") {
        throw new TypeError("cacheKeyFn must be a function: " + cacheKeyFn);
      }
      return cacheKeyFn;
    }
    function getValidCacheMap(options) {
      var shouldCache = !options || options.cache !== false;
      if (!shouldCache) {
        return null;
      }
      var cacheMap = options && options.cacheMap;
      if (cacheMap === void 0) {
        return /* @__PURE__ */ new Map();
      }
      if (cacheMap !== null) {
        var cacheFunctions = ["get", "set", "delete", "clear"];
        var missingFunctions = cacheFunctions.filter(function(fnName) {
          return cacheMap && typeof cacheMap[fnName] !== "function";
        });
        if (missingFunctions.length !== 0) {
          throw new TypeError("Custom cacheMap missing methods: " + missingFunctions.join(", "));
        }
      }
      return cacheMap;
    }
    function getValidName(options) {
      if (options && options.name) {
        return options.name;
      }
      return null;
    }
    function isArrayLike(x2) {
      return typeof x2 === "object" && x2 !== null && typeof x2.length === "number" && (x2.length === 0 || x2.length > 0 && Object.prototype.hasOwnProperty.call(x2, x2.length - 1));
    }
    module.exports = DataLoader2;
  }
});

// src/engines/toolchain.ts
import { statSync } from "node:fs";

// src/build/compilers.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
import { readdirSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
var COMPILER_NAME = /^(?<prefix>.+-)?(cc|gcc|c\+\+|g\+\+|clang|clang\+\+)(-[\d.]+)?$/;
var HOSTED_PREFIX = /^(\w+(-\w+)?-linux-\w+-|musl-)$/;
var LAUNCHER_NAME = /^(ccache|sccache|distcc|icecc)$/;
function findCompiler(cc) {
  const { name, args } = wordsOf(cc);
  const program = lookUp(name);
  if (program === null) throw missingProgram(name);
  return { program, args };
}
function compilersByName(cc) {
  const [{ program: c2, args }, { name: typed }] = [findCompiler(cc), wordsOf(cc)];
  const twin = basename(typed).replace(/clang(?!\+)|gcc|^cc/, (name) => ({ gcc: "g++", cc: "c++" })[name] ?? "clang++");
  const cxx = lookUp(typed.includes("/") ? join(dirname(typed), twin) : twin);
  const usual = { cc: c2, gcc: c2, "c++": cxx, "g++": cxx };
  const names = /* @__PURE__ */ new Set([...Object.keys(usual), ...searchPath().flatMap(compilersIn)]);
  return new Map(
    [...names].flatMap((name) => {
      const original = lookUp(name);
      const program = usual[name] ?? original;
      if (!program) return [];
      const chosen = { program, args: program === c2 || program === cxx ? args : [] };
      return [[name, { original: original ?? program, chosen }]];
    })
  );
}
function binutilsPrefixes(cc) {
  const all = searchPath().flatMap((folder) => compilersIn(folder).map((name) => join(folder, name)));
  const prefixes = [findCompiler(cc).program, ...all].flatMap((path) => {
    const prefix = prefixOf(path);
    return prefix ? join(dirname(path), prefix) : [];
  });
  return [...new Set(prefixes)].filter((prefix) => isExecutable(`${prefix}objdump`));
}
function prefixOf(compiler) {
  return COMPILER_NAME.exec(basename(compiler))?.groups?.prefix ?? "";
}
function isBareMetal(compiler) {
  const prefix = prefixOf(compiler);
  return prefix !== "" && !HOSTED_PREFIX.test(prefix);
}
function wordsOf(cc) {
  const words = lookUp(cc) ? [cc] : (0, import_shell_quote.parse)(cc, (name2) => `$${name2}`).filter((word) => typeof word === "string");
  const [name = cc, ...args] = words.length > 1 && LAUNCHER_NAME.test(basename(words[0] ?? "")) ? words.slice(1) : words;
  return { name, args };
}
function lookUp(name) {
  if (name.includes("/")) return findProgram(name);
  const candidates = searchPath().map((folder) => join(folder, name));
  return candidates.find((path) => isExecutable(path) && !LAUNCHER_NAME.test(basename(realpathSync(path)))) ?? null;
}
function searchPath() {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => folder.startsWith("/"));
}
function compilersIn(folder) {
  try {
    const names = readdirSync(folder);
    const hasBinutils = (name) => ["as", "objdump"].every((tool) => names.includes(prefixOf(name) + tool));
    return names.filter((name) => COMPILER_NAME.test(name) && (!isBareMetal(name) || hasBinutils(name)));
  } catch {
    return [];
  }
}

// src/engines/toolchain.ts
async function describeToolchain(plan) {
  requireLinux();
  const [compiler, valgrind, libc] = await Promise.all([
    describeCompiler(plan.builds[0].cc),
    plan.workloads.length > 0 ? describeValgrind() : { version: NO_VALGRIND, cpu: process.arch },
    attempt("getconf", ["GNU_LIBC_VERSION"])
  ]);
  return { compiler, valgrind: valgrind.version, libc: libc ?? "unknown", cpu: valgrind.cpu };
}
var OLDEST = { valgrind: "3.18", hyperfine: "1.13" };
async function requireVersion(program) {
  const banner = await capture(requireProgram(program), ["--version"], { env: { VALGRIND_OPTS: void 0 } });
  const [version, oldest] = [/\d+(\.\d+)+/.exec(banner)?.[0], OLDEST[program]];
  if (!version || !oldest || version.localeCompare(oldest, "en", { numeric: true }) >= 0) return version ?? "installed";
  throw new HotlineError(`\`${program}\` ${version} is too old. Install ${oldest} or later.`);
}
function requireLinux(platform = process.platform) {
  if (platform === "linux") return;
  throw new HotlineError(
    "Hotline counts with valgrind, which needs Linux. Run it on a Linux machine, or in a container."
  );
}
async function describeCompiler(cc) {
  const [banner = ""] = (await capture(findCompiler(cc).program, ["--version"])).split("\n");
  const version = /\d+\.\d+\.\d+/.exec(banner.replace(/\(.*?\)/g, ""))?.[0];
  return version ? `${banner.includes("clang") ? "clang" : "gcc"} ${version}` : banner;
}
function describeValgrind() {
  const valgrind = requireProgram("valgrind");
  return ensure(descriptions, [valgrind, statSync(valgrind).ctimeMs].join(), () => askValgrind(valgrind));
}
var descriptions = /* @__PURE__ */ new Map();
async function askValgrind(valgrind) {
  const { stderr } = await finish(valgrind, ["--command-line-only=yes", "-d", "--tool=none", "/nonexistent"]);
  const version = /Valgrind version (\S+)/.exec(stderr)?.[1];
  const cpu = /hwcaps = (\S+)/.exec(stderr)?.[1];
  if (version && cpu) return { version, cpu, tools: /VG_\(libdir\) = (.*)/.exec(stderr)?.[1] ?? "" };
  throw new HotlineError(`Valgrind does not start: ${stderr.trim().split("\n").at(-1)}. Install it again.`);
}

// src/engines/tracer/install.ts
import { existsSync, readFileSync, realpathSync as realpathSync2 } from "node:fs";
import { dirname as dirname2, join as join2, relative } from "node:path";

// src/engines/tracer/tool/code.c
var code_default = `/* The program's instructions. Each is named when it is first seen, as its library may be gone by the end. */

typedef enum { OBJECT, SOURCE, FUNCTION } NameKind;

/* What a function of a harness does to the count. src/harnesses/harness.ts describes each. */
typedef enum { NO_ROLE, SKIP, SURVEY, BODY, START, STOP, PAUSE, RESUME, BEGIN, END, CLOCK, SAMPLE, NANOBENCH } Role;
static const HChar *const ROLE_NAMES[] = {"",       "skip",  "survey", "body",  "start",  "stop",     "pause",
                                          "resume", "begin", "end",    "clock", "sample", "nanobench"};

/* Which of its arguments tell what a function of the heap does, from 1. 0 is none. */
typedef struct {
  const HChar *name;
  UChar size, times, old_block, result_place;
} HeapFunction;

static const HeapFunction HEAP_FUNCTIONS[] = {
    {"malloc", 1, 0, 0, 0},          {"calloc", 2, 1, 0, 0},        {"realloc", 2, 0, 1, 0},
    {"reallocarray", 3, 2, 1, 0},    {"memalign", 2, 0, 0, 0},      {"aligned_alloc", 2, 0, 0, 0},
    {"posix_memalign", 3, 0, 0, 1},  {"valloc", 1, 0, 0, 0},        {"pvalloc", 1, 0, 0, 0},
    {"free", 0, 0, 1, 0},            {"cfree", 0, 0, 1, 0},         {"free_sized", 0, 0, 1, 0},
    {"free_aligned_sized", 0, 0, 1, 0},
    {"operator new", 1, 0, 0, 0},    {"operator new[]", 1, 0, 0, 0},
    {"operator delete", 0, 0, 1, 0}, {"operator delete[]", 0, 0, 1, 0},
    /* Jemalloc's own. */
    {"mallocx", 1, 0, 0, 0},         {"rallocx", 2, 0, 1, 0},       {"dallocx", 0, 0, 1, 0},
    {"sdallocx", 0, 0, 1, 0},        {NULL, 0, 0, 0, 0}};

typedef struct {
  Record record;
  UInt number;
  Role role;
  const HeapFunction *heap;
  /* Of a source file or an object: whether it is the project's. Of a function: whether it is a region. */
  Bool is_own, is_region;
  Bool is_harness;
  /* Whether the profile that is being written has spelt it out. */
  Bool is_spelt;
  HChar text[];
} Name;

typedef struct Instruction {
  Record record;
  /* As the object's own file has it. */
  Addr offset;
  Name *object, *file, *function;
  UInt line;
  /* Of a string instruction with \`rep\`: its name, and how often it ran to its end. */
  const HChar *repeats;
  ULong completions;
  struct Site *site;
  /* Filled in for a profile. */
  ULong count, count_outside;
  struct Edge *edges;
  Bool is_listed;
} Instruction;

/* A call or a jump that may leave its function. */
typedef struct Site {
  Instruction *instruction;
  Bool is_call;
  /* The last call that it made, which is mostly the next one too. */
  struct Node *last_node, *last_parent;
  Instruction *last_callee;
} Site;

/* Instructions that always run together, and so share a counter: one for outside the regions, and one for inside. */
typedef struct {
  Record record;
  ULong *counts;
  Int length;
  Instruction *instructions[];
} Piece;

static Table names, instructions, pieces;
static Pool counters, sites;
/* The instructions with \`rep\`. */
static XArray *repeaters;
static const HChar UNKNOWN[] = "???";

/* A name without parameters stands for all overloads, and for the clones that the compiler made. */
static Bool names_region(const HChar *function) {
  FOR_EACH_IN (const HChar, region, regions) {
    SizeT length = VG_(strlen)(region);
    if (VG_(strncmp)(function, region, length) != 0) continue;
    const HChar *rest = function + length;
    if (!*rest || *rest == '.' || *rest == '@' || (*rest == '(' && !VG_(strstr)(rest, ")::"))) return True;
  }
  return False;
}

static Bool has_regions(void) { return VG_(sizeXA)(regions) > 0; }

/* Each is written \`ROLE:GLOB\`, and the first that matches decides. */
static Role role_of(const HChar *function) {
  FOR_EACH_IN (const HChar, given, roles) {
    const HChar *colon = VG_(strchr)(given, ':');
    if (!VG_(string_match)(colon + 1, function) || VG_(strstr)(function, ".cold")) continue;
    for (Role role = SKIP; role <= NANOBENCH; role++) {
      if (VG_(strncmp)(ROLE_NAMES[role], given, colon - given) == 0) return role;
    }
  }
  return NO_ROLE;
}

static const HeapFunction *heap_function(const HChar *function) {
  static const HChar *const PREFIXES[] = {"__libc_", "__", "je_", NULL};
  for (const HChar *const *prefix = PREFIXES; *prefix; prefix++) {
    if (VG_(strncmp)(function, *prefix, VG_(strlen)(*prefix)) == 0) function += VG_(strlen)(*prefix);
  }
  SizeT length = VG_(strcspn)(function, "@(");
  /* Placement \`new\` allocates nothing. */
  if (VG_(strstr)(function, ", void*)") || VG_(strstr)(function, ".cold")) return NULL;
  for (const HeapFunction *known = HEAP_FUNCTIONS; known->name; known++) {
    if (VG_(strlen)(known->name) == length && VG_(strncmp)(known->name, function, length) == 0) return known;
  }
  return NULL;
}

static Bool names_harness(const HChar *text) {
  FOR_EACH_IN (const HChar, glob, harness_code) {
    if (VG_(string_match)(glob, text)) return True;
  }
  return False;
}

static Name *name_of(NameKind kind, const HChar *text) {
  static Name *last[FUNCTION + 1];
  if (last[kind] && VG_(strcmp)(last[kind]->text, text) == 0) return last[kind];
  UWord hash = 0, collisions = 0;
  for (const HChar *letter = text; *letter; letter++) hash = hash * 131 + *letter;
  Name *name;
  while ((name = find(&names, kind, hash, collisions)) && VG_(strcmp)(name->text, text) != 0) collisions++;
  if (!name) {
    name = add(&names, sizeof(Name) + VG_(strlen)(text) + 1, kind, hash, collisions);
    VG_(strcpy)(name->text, text);
    name->number = names.count;
    name->is_own = kind != FUNCTION && VG_(strncmp)(text, own_folder, VG_(strlen)(own_folder)) == 0;
    name->is_region = kind == FUNCTION && names_region(text);
    name->role = kind == FUNCTION ? role_of(text) : NO_ROLE;
    name->heap = kind == FUNCTION ? heap_function(text) : NULL;
    name->is_harness = names_harness(text);
  }
  return last[kind] = name;
}

static Bool has_symbol(const Instruction *instruction) { return VG_(strcmp)(instruction->function->text, UNKNOWN) != 0; }

static Bool starts_function(Addr address) {
  const HChar *name;
  return VG_(get_fnname_if_entry)(VG_(current_DiEpoch)(), address, &name);
}

static Name *source_at(Addr address, UInt *line) {
  const HChar *file, *folder;
  if (!VG_(get_filename_linenum)(VG_(current_DiEpoch)(), address, &file, &folder, line)) {
    *line = 0;
    return name_of(SOURCE, UNKNOWN);
  }
  HChar path[VG_(strlen)(folder) + VG_(strlen)(file) + 2];
  HChar *end = VG_(strcpy)(path, folder) + VG_(strlen)(folder);
  if (*folder) *end++ = '/';
  VG_(strcpy)(end, file);
  return name_of(SOURCE, path);
}

#if defined(VGA_amd64)
static const HChar *repeated_instruction(const UChar *bytes, UInt length) {
  Bool repeats = False;
  for (UInt at = 0; at + 1 < length; at++) {
    if (bytes[at] == 0xf2 || bytes[at] == 0xf3) repeats = True;
    else if (bytes[at] != 0x66 && bytes[at] != 0x67 && (bytes[at] & 0xf0) != 0x40) return NULL;
  }
  switch (repeats ? bytes[length - 1] & 0xfe : 0) {
    case 0xa4: return "movs";
    case 0xa6: return "cmps";
    case 0xaa: return "stos";
    case 0xae: return "scas";
    default: return NULL;
  }
}
#else
static const HChar *repeated_instruction(const UChar *bytes, UInt length) { return NULL; }
#endif

static Instruction *instruction_at(Addr address, UInt length) {
  DiEpoch now = VG_(current_DiEpoch)();
  const HChar *text;
  UInt line;
  Name *file = source_at(address, &line);
  Name *function = name_of(FUNCTION, VG_(get_fnname)(now, address, &text) ? text : UNKNOWN);
  Name *object = name_of(OBJECT, VG_(get_objname)(now, address, &text) ? text : UNKNOWN);
  const DebugInfo *info = VG_(find_DebugInfo)(now, address);
  Addr offset = address - (info ? VG_(DebugInfo_get_text_bias)(info) : 0);
  /* A library that is loaded again, anywhere, has the same instructions. */
  Instruction *instruction = find(&instructions, offset, (UWord)object, (UWord)function);
  if (instruction && instruction->file == file && instruction->line == line) return instruction;
  instruction = add(&instructions, sizeof *instruction, offset, (UWord)object, (UWord)function);
  instruction->offset = offset;
  instruction->object = object;
  instruction->file = file;
  instruction->function = function;
  instruction->line = line;
  instruction->repeats = repeated_instruction((const UChar *)address, length);
  if (instruction->repeats) VG_(addToXA)(repeaters, &instruction);
  return instruction;
}

static Site *site_at(Instruction *instruction) {
  if (!instruction->site) {
    instruction->site = take(&sites, sizeof(Site));
    instruction->site->instruction = instruction;
  }
  return instruction->site;
}

/* Code that is translated again gets the pieces that it had. */
static Piece *piece_of(Instruction **members, Int length) {
  SizeT size = length * sizeof *members;
  UWord first = (UWord)members[0], last = (UWord)members[length - 1];
  Piece *piece = find(&pieces, first, last, length);
  if (piece && VG_(memcmp)(piece->instructions, members, size) == 0) return piece;
  piece = add(&pieces, sizeof *piece + size, first, last, length);
  piece->counts = take(&counters, 2 * sizeof(ULong));
  piece->length = length;
  VG_(memcpy)(piece->instructions, members, size);
  return piece;
}
`;

// src/engines/tracer/tool/frames.c
var frames_default = `/* A call that is under way, and the calls that were when the stack was deepest. */

typedef struct {
  /* As it was when the function began. */
  Addr sp;
  /* A harness makes many calls that are never counted. Their frames get no node until they need one. */
  Node *node;
  /* The function. A barrier has none. */
  Instruction *entry;
  Bool is_inside, is_signal;
  /* Whether a harness starts, stops or reads its timer in it. */
  Bool is_timer;
  /* What the stack's depth is measured from: the start of its thread or region. 0 for a barrier. */
  Addr base;
  /* The call or jump that made it; or for a barrier, the one that a signal came between. */
  Site *site;
} Frame;

/* The sp of a frame that no return ends. One lies under each machine stack: a thread's, a handler's, a coroutine's. */
#define BARRIER (~(Addr)0)
/* How far a return leaves the stack pointer above where the function found it. */
#if defined(VGA_amd64)
#define RETURN_STEP 8
#else
#define RETURN_STEP 0
#endif

static struct {
  Addr depth, lowest;
  Frame *frames;
  Word count, room;
} deepest;

/* A coroutine that was switched to unseen runs in other memory than its frame. The main stack grows into a reservation. */
static Bool is_one_stack(Addr high, Addr low) {
  const NSegment *its = VG_(am_find_nsegment)(low), *frames = VG_(am_find_nsegment)(high);
  return its && frames && (its == frames || (its->kind == SkResvn && its->end + 1 == frames->start));
}

static __attribute__((noinline)) void note_deepest(const Frame *bottom, const Frame *top, Addr lowest) {
  if (!is_one_stack(top->sp, lowest)) return;
  Word count = top - bottom + 1;
  if (count > deepest.room) deepest.frames = VG_(realloc)("deepest", deepest.frames, (deepest.room = 2 * count) * sizeof *top);
  /* Only what is new since the last time, or a deep recursion would copy its frames once for each. */
  for (Word index = count - 1; index >= 0; index--) {
    Frame *kept = &deepest.frames[index];
    if (index < deepest.count - 1 && index < count - 1 && kept->sp == bottom[index].sp && kept->node == bottom[index].node) break;
    *kept = bottom[index];
  }
  deepest.frames[count - 1].base = top->base;
  deepest.count = count;
  deepest.lowest = lowest;
  deepest.depth = top->base - lowest;
}

/* Gives each call on the deepest path its part of the depth. */
static void charge_deepest(void) {
  if (deepest.count == 0) return;
  Addr low = deepest.lowest, base = low + deepest.depth;
  for (Frame *frame = deepest.frames + deepest.count - 1; frame > deepest.frames && low < base; frame--) {
    Addr high = frame->sp + RETURN_STEP < base ? frame->sp + RETURN_STEP : base;
    if (frame->sp == BARRIER || high <= low) continue;
    frame->node->memory.stack += high - low;
    low = high;
  }
}
`;

// src/engines/tracer/tool/heap.c
var heap_default = '/* Watches the arguments and results of `malloc` and its kin. Replacing them, as DHAT does, would change the count. */\n\ntypedef struct Allocation {\n  /* As valgrind\'s hash table wants it. */\n  struct Allocation *next;\n  Addr address;\n  SizeT size;\n  Node *node;\n} Allocation;\n\n/* A thread\'s call for memory. The calls that it makes in turn, as `new` does of `malloc`, are part of it. */\ntypedef struct {\n  /* 0 if there is none. */\n  Addr sp;\n  Word depth;\n  Instruction *entry;\n  SizeT size;\n  Allocation *old;\n  Addr result_place;\n} Request;\n\nstatic Request *requests;\nstatic PoolAlloc *spare_allocations;\n/* Of what was allocated while counting. */\nstatic struct {\n  VgHashTable *allocations;\n  ULong held, peak, peak_number;\n} heap;\n\nstatic void forget_allocation(void *allocation) { VG_(freeEltPA)(spare_allocations, allocation); }\n\nstatic void restart_heap(void) {\n  if (heap.allocations) VG_(HT_destruct)(heap.allocations, forget_allocation);\n  heap.allocations = VG_(HT_construct)("heap");\n  heap.held = heap.peak = 0;\n  for (UInt thread = 0; thread < VG_N_THREADS; thread++) requests[thread].old = NULL;\n}\n\nstatic void start_heap(void) {\n  requests = VG_(calloc)("heap", VG_N_THREADS, sizeof *requests);\n  spare_allocations = VG_(newPA)(sizeof(Allocation), 1000, VG_(malloc), "heap", VG_(free));\n  restart_heap();\n}\n\nstatic ULong held_at_peak(const Node *node) {\n  return node->memory.peak_number == heap.peak_number ? node->memory.held_at_peak : node->memory.held;\n}\n\nstatic void hold(Node *node, Long bytes) {\n  node->memory.held_at_peak = held_at_peak(node);\n  node->memory.peak_number = heap.peak_number;\n  node->memory.held += bytes;\n  heap.held += bytes;\n  if (heap.held > heap.peak) heap.peak = heap.held, heap.peak_number++;\n}\n\nstatic void release(Allocation *allocation) {\n  if (!allocation) return;\n  hold(allocation->node, -(Long)allocation->size);\n  forget_allocation(allocation);\n}\n\nstatic void allocate(Node *node, Addr address, SizeT size) {\n  /* The block that was there has been freed in some way that is not known. */\n  release(VG_(HT_remove)(heap.allocations, address));\n  Allocation *allocation = VG_(allocEltPA)(spare_allocations);\n  *allocation = (Allocation){NULL, address, size, node};\n  VG_(HT_add_node)(heap.allocations, allocation);\n  node->memory.allocations++;\n  node->memory.allocated += size;\n  hold(node, size);\n}\n\n/* An exception from `new` ends a request without a return. */\nstatic Bool is_under_way(const Request *request) {\n  const Frame *frame = stack.bottom + request->depth;\n  return frame <= stack.top && frame->sp == request->sp && frame->entry == request->entry;\n}\n\n/* At the first instruction of a function of the heap, once it has its frame. */\nstatic void begin_request(Instruction *entry) {\n  const HeapFunction *function = entry->function->heap;\n  Request *request = &requests[running];\n  Word depth = stack.top - stack.bottom;\n  if (stack.top->entry != entry || (depth > request->depth && is_under_way(request))) return;\n  Allocation *old = function->old_block ? VG_(HT_remove)(heap.allocations, argument(function->old_block - 1)) : NULL;\n  if (!function->size) return release(old);\n  SizeT size = argument(function->size - 1) * (function->times ? argument(function->times - 1) : 1);\n  *request = (Request){stack.top->sp, depth, entry, size, old, function->result_place ? argument(function->result_place - 1) : 0};\n}\n\nstatic __attribute__((noinline)) void end_request(Request *request) {\n  Addr address = read_register(REGISTER(RAX, X0)), place = request->result_place;\n  if (place) address = (Int)address == 0 && is_readable(place, sizeof address) ? *(Addr *)place : 0;\n  /* A `realloc` that fails keeps the old block, but one for no bytes frees it. */\n  if (request->old && !address && request->size) VG_(HT_add_node)(heap.allocations, request->old);\n  else release(request->old);\n  const Frame *frame = stack.bottom + request->depth;\n  if (address && frame->is_inside) allocate(frame->node, address, request->size);\n}\n\nstatic void on_return(Addr sp, Addr target) {\n  Request *request = &requests[running];\n  if (UNLIKELY(request->sp) && sp - RETURN_STEP >= request->sp) {\n    if (sp - RETURN_STEP == request->sp && is_under_way(request)) end_request(request);\n    request->sp = 0;\n  }\n  leave(sp, target);\n}\n';

// src/engines/tracer/tool/instrument.c
var instrument_default = '/* Adds counters to a block of the program\'s code. Only entries, returns and far jumps call out of it. */\n\n/* Cachegrind counts this many instructions at a time. Doing the same gives its total even where one of them faults. */\n#define LONGEST_PIECE 16\n\ntypedef struct {\n  IRSB *out;\n  const VexGuestLayout *layout;\n  /* Seen, but not yet counted. */\n  Instruction *pending[LONGEST_PIECE];\n  Int pending_count;\n  Instruction *last;\n  Addr last_address;\n  /* By temporary. */\n  const IRExpr **definitions;\n  /* A lower stack pointer that has not been noted yet. */\n  IRExpr *lowered_sp;\n} Block;\n\nstatic IRExpr *constant(UWord value) { return mkIRExpr_HWord(value); }\n\nstatic IRExpr *value_of(Block *block, IRExpr *expression) {\n  IRTemp temporary = newIRTemp(block->out->tyenv, typeOfIRExpr(block->out->tyenv, expression));\n  addStmtToIRSB(block->out, IRStmt_WrTmp(temporary, expression));\n  return IRExpr_RdTmp(temporary);\n}\n\nstatic IRExpr *load(Block *block, IRExpr *address) { return value_of(block, IRExpr_Load(Iend_LE, Ity_I64, address)); }\n\nstatic IRExpr *binary(Block *block, IROp operation, IRExpr *left, IRExpr *right) {\n  return value_of(block, IRExpr_Binop(operation, left, right));\n}\n\nstatic void increase(Block *block, IRExpr *address, IRExpr *amount) {\n  addStmtToIRSB(block->out, IRStmt_Store(Iend_LE, address, binary(block, Iop_Add64, load(block, address), amount)));\n}\n\nstatic IRExpr *stack_pointer(Block *block) { return value_of(block, IRExpr_Get(block->layout->offset_SP, Ity_I64)); }\n\nstatic void call(Block *block, const HChar *name, void *helper, IRExpr *first, IRExpr *second, IRExpr *guard) {\n  IRDirty *dirty = unsafeIRDirty_0_N(0, name, VG_(fnptr_to_fnentry)(helper), mkIRExprVec_2(first, second));\n  if (guard) dirty->guard = guard;\n  addStmtToIRSB(block->out, IRStmt_Dirty(dirty));\n}\n\nstatic void count_pending(Block *block) {\n  Int length = block->pending_count, own = 0;\n  if (length == 0) return;\n  Piece *piece = piece_of(block->pending, length);\n  Bool is_partial = has_regions() || counts_windows;\n  IRExpr *counter = constant((UWord)&piece->counts[!is_partial]);\n  if (is_partial) counter = binary(block, Iop_Add64, counter, load(block, constant((UWord)&live.counter_offset)));\n  increase(block, counter, constant(1));\n  for (Int index = 0; index < length; index++) own += block->pending[index]->file->is_own;\n  if (own > 0) increase(block, constant((UWord)&live.own), constant(own));\n  if (own < length) increase(block, constant((UWord)&live.foreign), constant(length - own));\n  block->pending_count = 0;\n}\n\nstatic void note_lowered_sp(Block *block) {\n  if (!block->lowered_sp) return;\n  IRExpr *place = constant((UWord)&live.lowest_sp), *lowest = load(block, place);\n  IRExpr *is_lower = binary(block, Iop_CmpLT64U, block->lowered_sp, lowest);\n  addStmtToIRSB(block->out, IRStmt_Store(Iend_LE, place, value_of(block, IRExpr_ITE(is_lower, block->lowered_sp, lowest))));\n  block->lowered_sp = NULL;\n}\n\n/* Of a row of pushes, only the last needs noting. A pointer that is loaded is an old one, or another stack\'s. */\nstatic void watch_sp(Block *block, IRExpr *sp) {\n  const IRExpr *made = sp->tag == Iex_RdTmp ? block->definitions[sp->Iex.RdTmp.tmp] : NULL;\n  if (!made || made->tag != Iex_Binop) return;\n  const IRExpr *from = made->Iex.Binop.arg1, *by = made->Iex.Binop.arg2;\n  Bool is_step = by->tag == Iex_Const && by->Iex.Const.con->tag == Ico_U64 && (Long)by->Iex.Const.con->Ico.U64 > 0;\n  if (is_step && made->Iex.Binop.op == Iop_Add64) return;\n  if (!is_step || !block->lowered_sp || !eqIRAtom(from, block->lowered_sp)) note_lowered_sp(block);\n  block->lowered_sp = sp;\n}\n\nstatic Bool may_leave_function(Block *block, Addr target) {\n  const HChar *name;\n  return starts_function(target) || (has_symbol(block->last) && !VG_(get_fnname)(VG_(current_DiEpoch)(), target, &name));\n}\n\nstatic void note_site(Block *block) {\n  addStmtToIRSB(block->out, IRStmt_Store(Iend_LE, constant((UWord)&stack.site), constant((UWord)site_at(block->last))));\n}\n\nstatic void note_entry(Block *block, Instruction *entry, Addr address) {\n  IRExpr *guard = NULL;\n  if (awaits_turns() && entry->object->is_own) call(block, "take_turns", take_turns, constant(0), constant(0), NULL);\n  if (!has_symbol(entry)) guard = binary(block, Iop_CmpNE64, load(block, constant((UWord)&stack.site)), constant(0));\n  else if (!starts_function(address)) return;\n  call(block, "enter", enter, constant((UWord)entry), stack_pointer(block), guard);\n  if (entry->function->role) call(block, "play_role", play_role, constant((UWord)entry), constant(0), NULL);\n  if (entry->function->heap) call(block, "begin_request", begin_request, constant((UWord)entry), constant(0), NULL);\n}\n\n/* Each round of a `rep` instruction is a jump to itself, and any other way out completes it. */\nstatic void note_completion(Block *block, Addr target, IRExpr *guard) {\n  if (!block->last->repeats || target == block->last_address) return;\n  IRExpr *amount = guard ? value_of(block, IRExpr_Unop(Iop_1Uto64, guard)) : constant(1);\n  IRExpr *is_inside = binary(block, Iop_CmpNE64, load(block, constant((UWord)&live.counter_offset)), constant(0));\n  amount = binary(block, Iop_And64, amount, value_of(block, IRExpr_Unop(Iop_1Uto64, is_inside)));\n  increase(block, constant((UWord)&block->last->completions), amount);\n}\n\nstatic Bool ends_in_call(const IRSB *in, Addr address) {\n#if defined(VGA_arm64)\n  /* VEX takes every `b` for a call too. These are `bl` and `blr`. */\n  UInt bits = *(const UInt *)address;\n  return (bits & 0xfc000000) == 0x94000000 || (bits & 0xfffffc1f) == 0xd63f0000;\n#else\n  return in->jumpkind == Ijk_Call;\n#endif\n}\n\nstatic void note_ending(Block *block, const IRSB *in) {\n  Bool is_direct = in->next->tag == Iex_Const;\n  if (is_direct) note_completion(block, in->next->Iex.Const.con->Ico.U64, NULL);\n  if (in->jumpkind == Ijk_Ret) {\n    call(block, "on_return", on_return, stack_pointer(block), in->next, NULL);\n  } else if (ends_in_call(in, block->last_address)) {\n    site_at(block->last)->is_call = True;\n    note_site(block);\n  } else if (!is_direct) {\n    note_site(block);\n    IRExpr *sp = stack_pointer(block);\n    IRExpr *depth = binary(block, Iop_Sub64, load(block, constant((UWord)&live.top_sp)), sp);\n    call(block, "land", land, sp, in->next, binary(block, Iop_CmpLT64U, constant(NEAR), depth));\n  } else if (may_leave_function(block, in->next->Iex.Const.con->Ico.U64)) {\n    note_site(block);\n  }\n}\n\nstatic IRSB *instrument(VgCallbackClosure *closure, IRSB *in, const VexGuestLayout *layout,\n                        const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word, IRType host_word) {\n  const IRExpr *definitions[in->tyenv->types_used + 1];\n  Block block = {.out = deepCopyIRSBExceptStmts(in), .layout = layout, .definitions = definitions};\n  VG_(memset)(definitions, 0, sizeof definitions);\n  if (translated) VG_(addToXA)(translated, &closure->nraddr);\n  for (Int index = 0; index < in->stmts_used; index++) {\n    IRStmt *statement = in->stmts[index];\n    if (statement->tag == Ist_IMark) {\n      Addr address = statement->Ist.IMark.addr;\n      Instruction *instruction = instruction_at(address, statement->Ist.IMark.len);\n      if (block.last) note_completion(&block, address, NULL);\n      else note_entry(&block, instruction, address);\n      if (block.pending_count == LONGEST_PIECE) count_pending(&block);\n      block.pending[block.pending_count++] = block.last = instruction;\n      block.last_address = address;\n    } else if (statement->tag == Ist_Exit && block.last) {\n      Addr target = statement->Ist.Exit.dst->Ico.U64;\n      count_pending(&block);\n      note_lowered_sp(&block);\n      note_completion(&block, target, statement->Ist.Exit.guard);\n      if (may_leave_function(&block, target)) note_site(&block);\n    } else if (statement->tag == Ist_WrTmp) {\n      definitions[statement->Ist.WrTmp.tmp] = statement->Ist.WrTmp.data;\n    } else if (statement->tag == Ist_Put && statement->Ist.Put.offset == layout->offset_SP) {\n      watch_sp(&block, statement->Ist.Put.data);\n    } else if (statement->tag == Ist_LLSC && !statement->Ist.LLSC.storedata) {\n      /* A store between the two halves could make the second fail for ever. */\n      count_pending(&block);\n    }\n    addStmtToIRSB(block.out, statement);\n  }\n  count_pending(&block);\n  note_lowered_sp(&block);\n  if (block.last) note_ending(&block, in);\n  return block.out;\n}\n';

// src/engines/tracer/tool/pool.c
var pool_default = `/* Memory that lasts as long as the process. Each kind of thing has a pool, so that what is used all the time lies
   close together: the tracer's time goes mostly to missing the processor's caches. */

#define CACHE_LINE 64
#define POOL_STEP (256 * 1024)

typedef struct {
  Addr next, end;
} Pool;

/* Filled with zeroes. If all sizes are whole cache lines, each thing begins at one. */
static void *take(Pool *pool, SizeT size) {
  size = VG_ROUNDUP(size, sizeof(UWord));
  if (pool->next + size > pool->end) {
    pool->next = VG_ROUNDUP(VG_(malloc)("pool", CACHE_LINE + size + POOL_STEP), CACHE_LINE);
    pool->end = pool->next + size + POOL_STEP;
  }
  pool->next += size;
  return VG_(memset)((void *)(pool->next - size), 0, size);
}
`;

// src/engines/tracer/tool/probes.c
var probes_default = `/* What harnesses keep in memory, and neither report nor have an option for. */

/* How \`benchmark::State\` begins. Hotline checks it against the iterations that Google Benchmark reports. */
typedef struct {
  ULong iterations_left, batch_leftover, max_iterations;
} BenchmarkState;

static const BenchmarkState *state_of_benchmark(void) {
  static const BenchmarkState unknown;
  return is_readable(argument(0), sizeof unknown) ? (const BenchmarkState *)argument(0) : &unknown;
}

/* As libstdc++ has it. */
typedef struct {
  const HChar *text;
  SizeT length;
  HChar inner[16];
} String;

/* How \`ankerl::nanobench::Bench\` begins. */
typedef struct {
  String title, name, unit;
  /* These two are doubles. */
  ULong batch, complexity;
  ULong epochs, resolution_multiple, longest_epoch, shortest_epoch, fewest_iterations, iterations, warmup;
} Bench;

static const Bench *bench;

static Bool is_string(const String *string) {
  return string->length < 2000 && is_readable((Addr)string->text, string->length + 1) && !string->text[string->length];
}

/* A case's name may have a title or a test before the benchmark's, and spaces for its tabs and line breaks. */
static Bool is_wanted(const HChar *name, SizeT length) {
  FOR_EACH_IN (const HChar, wanted, only_cases) {
    Word start = VG_(strlen)(wanted) - length;
    Bool is_same = start == 0 || (start > 0 && wanted[start - 1] == '/');
    for (SizeT at = 0; is_same && at < length; at++) is_same = wanted[start + at] == name[at] || (wanted[start + at] == ' ' && VG_(isspace)(name[at]));
    if (is_same) return True;
  }
  return VG_(sizeXA)(only_cases) == 0;
}

/* Catch2 2 announces a benchmark with a string, and Catch2 3 with its text and length. */
static Bool is_wanted_by_catch2(const Name *announcer) {
  if (VG_(strstr)(announcer->text, "StringRef")) return is_wanted((const HChar *)argument(1), argument(2));
  const String *name = (const String *)argument(1);
  return !is_string(name) || is_wanted(name->text, name->length);
}

/* Nanobench has no options. This gives a benchmark two epochs of one iteration, or none if it is not wanted. */
static void prepare_nanobench(void) {
  Bench *found = (Bench *)argument(1);
  bench = NULL;
  if (!VG_(am_is_valid_for_client)((Addr)found, sizeof *found, VKI_PROT_WRITE)) return;
  if (!is_string(&found->title) || !is_string(&found->name) || !is_string(&found->unit)) return;
  found->epochs = 2;
  found->warmup = 0;
  found->iterations = found->fewest_iterations = is_wanted(found->name.text, found->name.length);
  bench = found;
}

static void note_text(const HChar *key, const String *string) {
  note("#%s ", key);
  for (SizeT at = 0; at < string->length; at++) note("%c", string->text[at] == '\\n' ? ' ' : string->text[at]);
  note("\\n");
}

static void note_nanobench(void) {
  if (!bench) return;
  note_text("title", &bench->title);
  note_text("name", &bench->name);
  note_text("unit", &bench->unit);
  note("#batch %016llx\\n", bench->batch);
}
`;

// src/engines/tracer/tool/profile.c
var profile_default = `/* Writes the counts in callgrind's format: https://valgrind.org/docs/manual/cl-format.html
   What that has no place for is in comments, which src/profile/tracer-comments.ts describes. */

/* Comments for the top of the next profile. */
static HChar notes[1 << 14];
static struct {
  Int descriptor;
  Int length;
  HChar bytes[1 << 16];
} output;

/* A write that fails leaves a profile without its total, which Hotline refuses. */
static void flush(void) {
  if (VG_(write)(output.descriptor, output.bytes, output.length) != output.length) output.descriptor = -1;
  output.length = 0;
}

static void note(const HChar *format, ...) {
  SizeT length = VG_(strlen)(notes);
  va_list values;
  va_start(values, format);
  VG_(vsnprintf)(notes + length, sizeof notes - length, format, values);
  va_end(values);
}

static inline void put_byte(HChar byte) {
  if (output.length == sizeof output.bytes) flush();
  output.bytes[output.length++] = byte;
}

static void put(const HChar *text) {
  while (*text) put_byte(*text++);
}

static inline void put_number(const HChar *before, ULong value, UInt base) {
  HChar digits[24], *digit = digits + sizeof digits;
  *--digit = 0;
  do *--digit = "0123456789abcdef"[value % base];
  while (value /= base);
  put(before);
  put(digit);
}

static void put_name(const HChar *key, Name *name) {
  put(key);
  put_number("(", name->number, 10);
  put(name->is_spelt ? ")" : ") ");
  for (const HChar *letter = name->text; *letter && !name->is_spelt; letter++) put_byte(*letter == '\\n' ? '?' : *letter);
  put("\\n");
  name->is_spelt = True;
}

static void put_position(const Instruction *instruction) {
  put_number("0x", instruction->offset, 16);
  put_number(" ", instruction->line, 10);
}

static void put_cost(const Instruction *instruction, ULong count) {
  put_position(instruction);
  put_number(" ", count, 10);
  put("\\n");
}

static Int by_place(const void *left, const void *right) {
  const Instruction *one = *(Instruction *const *)left, *other = *(Instruction *const *)right;
  if (one->object != other->object) return one->object->number < other->object->number ? -1 : 1;
  return (one->offset > other->offset) - (one->offset < other->offset);
}

static void put_calls(const Instruction *site, UWord *edge_count) {
  for (Edge *edge = site->edges; edge; edge = edge->next) {
    /* The calls that led to a window are the harness's. */
    if (counts_windows && !edge->calls) continue;
    edge->number = ++*edge_count;
    put_name("cob=", edge->callee->object);
    put_name("cfi=", edge->callee->file);
    put_name("cfn=", edge->callee->function);
    put_number("calls=", edge->calls, 10);
    put(" ");
    put_position(edge->callee);
    put("\\n");
    /* A call that began before a fork has no count, and callgrind_annotate would take its cost for the caller's. */
    put_cost(site, edge->calls ? edge->inclusive : 0);
  }
}

/* Returns the total. */
static ULong put_instructions(void) {
  const Instruction *before = NULL;
  UWord edge_count = 0;
  ULong total = 0;
  VG_(setCmpFnXA)(listing, by_place);
  VG_(sortXA)(listing);
  FOR_EACH_IN (Instruction, instruction, listing) {
    if (!instruction->count && !instruction->count_outside && !instruction->edges) continue;
    Bool is_first = !is_same_function(before, instruction);
    if (!before || before->object != instruction->object) put_name("ob=", instruction->object);
    if (is_first || before->file != instruction->file) put_name(is_first ? "fl=" : "fi=", instruction->file);
    if (is_first) put_name("fn=", instruction->function);
    if (is_first && has_regions()) put(instruction->function->is_region ? "#ran region\\n" : "#ran\\n");
    if (instruction->count) put_cost(instruction, instruction->count);
    if (instruction->repeats && instruction->count > instruction->completions) {
      put_number("#rounds ", instruction->count - instruction->completions, 10);
      put(" ");
      put(instruction->repeats);
      put("\\n");
    }
    if (instruction->count_outside && instruction->file->is_own) put_number("#outside ", instruction->offset, 10), put("\\n");
    put_calls(instruction, &edge_count);
    total += instruction->count;
    before = instruction;
  }
  return total;
}

static void put_memory(const Node *node) {
  if (!has_memory(node)) return;
  put_number("#memory ", node->memory.allocations, 10);
  put_number(" ", node->memory.allocated, 10);
  put_number(" ", held_at_peak(node), 10);
  put_number(" ", node->memory.stack, 10);
  put("\\n");
}

static void put_tree(void) {
  UWord count = 0;
  FOR_EACH (Node, node, nodes) {
    node->number = was_active(node) ? ++count : 0;
    if (!node->number) continue;
    put_number("#node ", node->parent->number, 10);
    put_number(" ", node->site ? edge_of(node)->number : 0, 10);
    put_number(" ", node->calls, 10);
    put_number(" ", node->own, 10);
    put_number(" ", node->foreign, 10);
    put("\\n");
    if (node->is_cut) put("#cut\\n");
    put_memory(node);
  }
}

/* A process's last profile is the out file. Earlier ones get \`.1\`, \`.2\` and so on, as callgrind's dumps do. */
static void write_profile(Bool is_last) {
  static Int dumps;
  HChar *last_path = VG_(expand_file_name)("--hotline-out-file", out_file);
  HChar path[VG_(strlen)(last_path) + 16];
  struct vg_stat ignored;
  VG_(strcpy)(path, last_path);
  for (Bool is_taken = !is_last; is_taken; is_taken = !sr_isError(VG_(stat)(path, &ignored))) {
    VG_(sprintf)(path, "%s.%d", last_path, ++dumps);
  }
  VG_(free)(last_path);
  Int descriptor = output.descriptor = VG_(fd_open)(path, VKI_O_CREAT | VKI_O_TRUNC | VKI_O_WRONLY, 0644);
  if (descriptor < 0) return (void)VG_(umsg)("Hotline: cannot write %s\\n", path);
  if (!is_last) VG_(dmsg)("Dump to %s\\n", path);

  add_up();
  put("# callgrind format\\nversion: 1\\ncreator: hotline\\npositions: instr line\\nevents: Ir\\n");
  put(notes);
  ULong total = put_instructions();
  put_tree();
  if (left_out) put_number("#left-out ", left_out, 10), put("\\n");
  put_number("totals: ", total, 10);
  put("\\n");
  flush();
  VG_(close)(descriptor);
}
`;

// src/engines/tracer/tool/stack.c
var stack_default = "/* The running thread's calls. Frames end by the stack pointer, as not every call has its return. */\n\n/* A jump with the stack pointer no further than this below the frame's is surely within the function. */\n#define NEAR 4096\n#define NOT_LOWERED ((Addr)1 << 62)\n#define MOST_TAIL_CALLS 8\n#define MOST_PARKED_FRAMES 1000000\n\ntypedef struct {\n  Frame *bottom, *top, *end;\n  /* The last call or jump that may have left its function. Instrumented code sets it. */\n  Site *site;\n} Stack;\n\n/* Frames that a jump left, and may come back to. */\ntypedef struct {\n  Record record;\n  Frame *frames;\n  Word count;\n} Parked;\n\nstatic Stack stack;\nstatic Table parked;\nstatic Word parked_frames;\n\n/* Instrumented code writes the first three, and reads the others. */\nstatic struct {\n  ULong own, foreign;\n  Addr lowest_sp, top_sp;\n  UWord counter_offset;\n} live = {.lowest_sp = NOT_LOWERED};\n\n/* Threads other than the running one that are inside a region, and what ran outside one while there were any. */\nstatic Int others_inside;\nstatic ULong left_out;\n\n/* Charges what ran since the last call or return. */\nstatic inline void settle(void) {\n  if (LIKELY(stack.top->is_inside)) {\n    stack.top->node->own += live.own;\n    stack.top->node->foreign += live.foreign;\n    if (UNLIKELY(live.lowest_sp + deepest.depth < stack.top->base)) note_deepest(stack.bottom, stack.top, live.lowest_sp);\n  } else if (others_inside) {\n    left_out += live.own + live.foreign;\n  }\n  live.own = live.foreign = 0;\n  live.lowest_sp = NOT_LOWERED;\n}\n\nstatic inline void show_top(void) {\n  live.top_sp = stack.top->sp;\n  live.counter_offset = stack.top->is_inside * sizeof(ULong);\n}\n\nstatic __attribute__((noinline)) void grow_stack(void) {\n  Word depth = stack.top - stack.bottom, size = 2 * (stack.end - stack.bottom);\n  stack.bottom = VG_(realloc)(\"stack\", stack.bottom, size * sizeof(Frame));\n  stack.top = stack.bottom + depth;\n  stack.end = stack.bottom + size;\n}\n\nstatic inline void push(Frame frame) {\n  if (UNLIKELY(stack.top + 1 == stack.end)) grow_stack();\n  if (frame.sp == BARRIER) frame.base = 0;\n  else if (!stack.top->base) frame.base = frame.sp;\n  else frame.base = stack.top->is_inside ? stack.top->base : frame.sp + RETURN_STEP;\n  *++stack.top = frame;\n  show_top();\n}\n\nstatic void push_barrier(void) { push((Frame){BARRIER, stack.top->node, NULL, stack.top->is_inside, False, False, 0, NULL}); }\n\n/* Code without a symbol counts as one function for each object. */\nstatic inline Bool is_same_function(const Instruction *one, const Instruction *other) {\n  return one && one->function == other->function && one->object == other->object;\n}\n\n/* At a function's first instruction, and wherever a call or jump leads into code without a symbol. */\nstatic void enter(Instruction *entry, Addr sp) {\n  Site *site = stack.site;\n  Bool is_call = site && site->is_call;\n  stack.site = NULL;\n  if (!is_call && stack.top->sp != BARRIER && is_same_function(stack.top->entry, entry)) return;\n  settle();\n  while (stack.top->sp < sp + is_call) stack.top--;\n  Bool is_inside = stack.top->is_inside || entry->function->is_region;\n  /* An interpreter may go from one tail call to the next for ever. */\n  if (!is_call && stack.top - stack.bottom > MOST_TAIL_CALLS && stack.top[-MOST_TAIL_CALLS].sp == sp) stack.top--;\n  Node *node = is_inside || !counts_windows ? child_of(stack.top->node, site, entry) : NULL;\n  if (is_inside) node->calls++;\n  push((Frame){sp, node ? node->target : NULL, entry, is_inside, False, False, 0, site});\n}\n\nstatic void give_nodes(void) {\n  for (Frame *frame = stack.bottom + 1; frame <= stack.top; frame++) {\n    Node *above = frame[-1].node;\n    if (!frame->node) frame->node = frame->sp == BARRIER ? above : child_of(above, frame->site, frame->entry)->target;\n  }\n}\n\n/* Ends the frames above `rest`, and keeps them in case they are a coroutine's. */\nstatic void park_above(Frame *rest) {\n  Word count = stack.top - rest;\n  Parked *place = find(&parked, stack.top->sp, 0, 0);\n  if (!place && parked.count < MOST_PARKED_FRAMES) place = add(&parked, sizeof *place, stack.top->sp, 0, 0);\n  if (place && parked_frames - place->count + count <= MOST_PARKED_FRAMES) {\n    place->frames = VG_(realloc)(\"parked\", place->frames, count * sizeof(Frame));\n    VG_(memcpy)(place->frames, rest + 1, count * sizeof(Frame));\n    parked_frames += count - place->count;\n    place->count = count;\n  }\n  stack.top = rest;\n}\n\n/* Puts a coroutine's frames on top of those that resume it, less the call in which it stopped. */\nstatic Bool resume(Addr callee_sp) {\n  Parked *place = find(&parked, callee_sp, 0, 0);\n  if (!place || !place->count) return False;\n  Word first = 0;\n  while (first < place->count && place->frames[first].sp != BARRIER) first++;\n  /* With no stack of their own they are what `longjmp` or an exception left, and never come back. */\n  if (first == place->count) return False;\n  for (Frame *frame = place->frames + first; frame->sp != callee_sp; frame++) {\n    Bool is_inside = stack.top->is_inside || (frame->sp != BARRIER && frame->entry->function->is_region);\n    push((Frame){frame->sp, frame->node, frame->entry, is_inside, frame->is_signal, False, 0, frame->site});\n  }\n  if (counts_windows) give_nodes();\n  return True;\n}\n\nstatic Frame *frame_with(Addr sp) {\n  Frame *frame = stack.top;\n  while (frame > stack.bottom && frame->sp != sp) frame--;\n  return frame > stack.bottom ? frame : NULL;\n}\n\n/* After a return or a jump that does not lead to the caller: `longjmp`, an exception, or another coroutine. */\nstatic void land(Addr sp, Addr target) {\n  Addr callee_sp = sp - RETURN_STEP;\n  Frame *callee;\n  settle();\n  if (starts_function(target)) {\n    /* A tail call finds the stack pointer as some function did. Anything else starts on a new stack. */\n    if (stack.top->sp != BARRIER && !frame_with(sp)) push_barrier();\n  } else if ((callee = frame_with(callee_sp))) {\n    while (callee->sp == callee_sp) callee--;\n    park_above(callee);\n  } else if (!resume(callee_sp) && sp > stack.top->sp) {\n    while (stack.top > stack.bottom && (stack.top->sp < sp || stack.top->sp == BARRIER)) stack.top--;\n  }\n  show_top();\n}\n\nstatic inline void leave(Addr sp, Addr target) {\n  Addr callee_sp = sp - RETURN_STEP;\n  stack.site = NULL;\n  Frame *top = stack.top;\n  /* A jump into a function's cold part made a frame that lies a little deeper. */\n  while (UNLIKELY(top->sp < callee_sp) && top[-1].sp <= callee_sp) top--;\n  if (UNLIKELY(top->sp != callee_sp)) {\n    /* What it pushed last may have been on the stack that it switches to. */\n    live.lowest_sp = NOT_LOWERED;\n    return land(sp, target);\n  }\n  settle();\n  while (top->sp == callee_sp) top--;\n  stack.top = top;\n  show_top();\n}\n";

// src/engines/tracer/tool/sums.c
var sums_default = "/* Adds the counters up for a profile, and starts them anew. */\n\n/* All calls from one instruction to one function, by whatever path. */\ntypedef struct Edge {\n  Record record;\n  struct Edge *next;\n  Instruction *callee;\n  ULong calls, inclusive;\n  /* From 1, in the order of the profile. */\n  UWord number;\n} Edge;\n\nstatic Table edges;\n/* The instructions with figures. A window has few, and a suite has hundreds of windows. */\nstatic XArray *listing;\n\nstatic Edge *edge_of(const Node *node) {\n  return node->site ? find(&edges, (UWord)node->site, (UWord)node->callee, 0) : NULL;\n}\n\nstatic Bool has_memory(const Node *node) {\n  return node->memory.allocations || node->memory.allocated || held_at_peak(node) || node->memory.stack;\n}\n\nstatic Bool was_active(const Node *node) { return node->calls || node->inclusive || has_memory(node); }\n\n/* A difference of two windows can be below 0 in places. */\nstatic ULong at_least_0(ULong count) { return (Long)count < 0 ? 0 : count; }\n\nstatic Instruction *listed(Instruction *instruction) {\n  if (!instruction->is_listed) VG_(addToXA)(listing, &instruction);\n  instruction->is_listed = True;\n  return instruction;\n}\n\nstatic void add_up_instructions(void) {\n  FOR_EACH (Piece, piece, pieces) {\n    ULong outside = has_regions() ? piece->counts[0] : 0, inside = piece->counts[1];\n    for (Int index = 0; (outside || inside) && index < piece->length; index++) {\n      Instruction *instruction = listed(piece->instructions[index]);\n      instruction->count_outside += outside;\n      instruction->count += inside;\n    }\n  }\n  FOR_EACH_IN (Instruction, instruction, listing) instruction->count = at_least_0(instruction->count);\n}\n\nstatic void add_up(void) {\n  settle();\n  charge_deepest();\n  add_up_instructions();\n  /* Children come after their parents. */\n  for (Word index = nodes.count - 1; index >= 0; index--) {\n    Node *node = (Node *)nodes.all[index];\n    node->calls = at_least_0(node->calls);\n    node->own = at_least_0(node->own);\n    node->foreign = at_least_0(node->foreign);\n    node->memory.allocations = at_least_0(node->memory.allocations);\n    node->memory.allocated = at_least_0(node->memory.allocated);\n    node->inclusive += node->own + node->foreign;\n    node->parent->inclusive += node->inclusive;\n    if (!node->site || !was_active(node)) continue;\n    Edge *edge = edge_of(node);\n    if (!edge) edge = add(&edges, sizeof *edge, (UWord)node->site, (UWord)node->callee, 0);\n    if (!edge->callee) {\n      edge->callee = node->callee;\n      edge->next = node->site->edges;\n      listed(node->site)->edges = edge;\n    }\n    edge->calls += node->calls;\n    if (!node->is_nested) edge->inclusive += node->inclusive;\n  }\n}\n\n/* From 0, or else from as far below 0 as they have come. */\nstatic void restart_counts(Bool takes_off) {\n  ULong factor = -(ULong)takes_off;\n  live.own = live.foreign = left_out = 0;\n  FOR_EACH (Name, name, names) name->is_spelt = False;\n  FOR_EACH (Piece, piece, pieces) piece->counts[0] = 0, piece->counts[1] *= factor;\n  restart_heap();\n  deepest.depth = deepest.count = 0;\n  FOR_EACH (Node, node, nodes) {\n    node->calls *= factor, node->own *= factor, node->foreign *= factor, node->inclusive = 0;\n    node->memory.allocations *= factor, node->memory.allocated *= factor;\n    node->memory.held = node->memory.held_at_peak = node->memory.stack = 0;\n  }\n  FOR_EACH (Edge, edge, edges) *edge = (Edge){.record = edge->record};\n  FOR_EACH_IN (Instruction, instruction, repeaters) instruction->completions *= factor;\n  FOR_EACH_IN (Instruction, instruction, listing) {\n    instruction->count = instruction->count_outside = 0;\n    instruction->edges = NULL;\n    instruction->is_listed = False;\n  }\n  VG_(dropTailXA)(listing, VG_(sizeXA)(listing));\n}\n";

// src/engines/tracer/tool/table.c
var table_default = '/* Records that are found by three words, and last as long as the process. */\n\ntypedef struct Record {\n  struct Record *next;\n  UWord key[3];\n} Record;\n\ntypedef struct {\n  Pool pool;\n  Record **buckets;\n  UWord bucket_count;\n  /* In the order in which they were added. */\n  Record **all;\n  UWord count;\n} Table;\n\n#define FOR_EACH(Type, record, table) \\\n  for (Type **each = (Type **)(table).all, *record; each < (Type **)(table).all + (table).count && (record = *each); each++)\n\n/* For valgrind\'s own arrays, of pointers. */\n#define FOR_EACH_IN(Type, item, list) \\\n  for (Type **each = first_of(list), **end = each + VG_(sizeXA)(list), *item; each < end && (item = *each); each++)\n\nstatic XArray *new_list(void) { return VG_(newXA)(VG_(malloc), "list", VG_(free), sizeof(void *)); }\nstatic void *first_of(XArray *list) { return VG_(sizeXA)(list) ? VG_(indexXA)(list, 0) : NULL; }\n\nstatic Record **bucket_of(const Table *table, UWord a, UWord b, UWord c) {\n  const UWord golden = 0x9e3779b97f4a7c15;\n  return &table->buckets[((((a * golden + b) * golden + c) * golden) >> 32) & (table->bucket_count - 1)];\n}\n\nstatic void link_record(Table *table, Record *record) {\n  Record **bucket = bucket_of(table, record->key[0], record->key[1], record->key[2]);\n  record->next = *bucket;\n  *bucket = record;\n}\n\n/* The newest with that key. It moves to the front of its bucket, as it will be wanted again. */\nstatic void *find(Table *table, UWord a, UWord b, UWord c) {\n  if (!table->count) return NULL;\n  Record **first = bucket_of(table, a, b, c), **link = first, *record;\n  while ((record = *link) && (record->key[0] != a || record->key[1] != b || record->key[2] != c)) link = &record->next;\n  if (record && link != first) {\n    *link = record->next;\n    link_record(table, record);\n  }\n  return record;\n}\n\n/* `size` is that of a struct that begins with a Record. The rest of it is zero. */\nstatic void *add(Table *table, SizeT size, UWord a, UWord b, UWord c) {\n  if (table->count == table->bucket_count) {\n    if (table->buckets) VG_(free)(table->buckets);\n    table->bucket_count = table->count ? 4 * table->count : 1024;\n    table->buckets = VG_(calloc)("table", table->bucket_count, sizeof(Record *));\n    table->all = VG_(realloc)("table", table->all, table->bucket_count * sizeof(Record *));\n    FOR_EACH (Record, record, *table) link_record(table, record);\n  }\n  Record *record = take(&table->pool, size);\n  *record = (Record){NULL, {a, b, c}};\n  link_record(table, record);\n  return table->all[table->count++] = record;\n}\n';

// src/engines/tracer/tool/threads.c
var threads_default = '/* Valgrind runs one thread at a time. Each has a stack of frames, and a signal\'s handler gets a barrier on it. */\n\n#define FIRST_FRAMES 64\n\nstatic Stack *stacks;\nstatic ThreadId running = 1;\nstatic Bool has_threads;\n\nstatic Stack new_stack(Bool is_inside) {\n  Frame *bottom = VG_(malloc)("stack", FIRST_FRAMES * sizeof(Frame));\n  *bottom = (Frame){BARRIER, &root, NULL, is_inside, False, False, 0, NULL};\n  return (Stack){bottom, bottom, bottom + FIRST_FRAMES, NULL};\n}\n\nstatic void start_threads(void) {\n  stacks = VG_(calloc)("threads", VG_N_THREADS, sizeof(Stack));\n  stack = new_stack(starts_inside);\n  show_top();\n}\n\n/* A thread that was started inside a region counts for all its life, but keeps no region open. */\nstatic Bool holds_region(const Stack *its) { return its->bottom && its->top->is_inside && !its->bottom->is_inside; }\n\nstatic void switch_to_thread(ThreadId tid, ULong blocks) {\n  if (tid == running) return;\n  settle();\n  stacks[running] = stack;\n  others_inside += holds_region(&stack) - holds_region(&stacks[tid]);\n  stack = stacks[running = tid];\n  show_top();\n}\n\nstatic void create_thread(ThreadId parent, ThreadId child) {\n  if (parent == VG_INVALID_THREADID) return;\n  has_threads = True;\n  switch_to_thread(parent, 0);\n  if (stacks[child].bottom) VG_(free)(stacks[child].bottom);\n  stacks[child] = new_stack(stack.top->is_inside);\n}\n\nstatic void end_thread(ThreadId tid) {\n  switch_to_thread(tid, 0);\n  settle();\n  stack.top = stack.bottom;\n  show_top();\n}\n\nstatic void keep_only_thread(ThreadId tid) {\n  switch_to_thread(tid, 0);\n  others_inside = 0;\n}\n\nstatic void begin_signal(ThreadId tid, Int signal, Bool on_other_stack) {\n  switch_to_thread(tid, 0);\n  settle();\n  push((Frame){BARRIER, &root, NULL, stack.top->is_inside, True, False, 0, stack.site});\n  stack.site = NULL;\n}\n\n/* A handler that leaves by `siglongjmp` never comes here: `land` ends its frames. */\nstatic void end_signal(ThreadId tid, Int signal) {\n  switch_to_thread(tid, 0);\n  settle();\n  Frame *barrier = stack.top;\n  while (barrier > stack.bottom && !barrier->is_signal) barrier--;\n  if (!barrier->is_signal) return;\n  stack.site = barrier->site;\n  stack.top = barrier - 1;\n  show_top();\n}\n\n#if defined(VGA_amd64)\n#define REGISTER(amd64, arm64) offsetof(VexGuestAMD64State, guest_##amd64)\n#else\n#define REGISTER(amd64, arm64) offsetof(VexGuestARM64State, guest_##arm64)\n#endif\n\nstatic UWord read_register(PtrdiffT offset) {\n  UWord value;\n  VG_(get_shadow_regs_area)(running, (UChar *)&value, 0, offset, sizeof value);\n  return value;\n}\n\nstatic void write_register(PtrdiffT offset, UWord value) {\n  VG_(set_shadow_regs_area)(running, 0, offset, sizeof value, (UChar *)&value);\n}\n\n/* At a function\'s first instruction. */\nstatic const PtrdiffT ARGUMENTS[] = {REGISTER(RDI, X0), REGISTER(RSI, X1), REGISTER(RDX, X2)};\n\nstatic UWord argument(Int number) { return read_register(ARGUMENTS[number]); }\n\nstatic Bool is_readable(Addr address, SizeT size) { return VG_(am_is_valid_for_client)(address, size, VKI_PROT_READ); }\n';

// src/engines/tracer/tool/tool.c
var tool_default = `/* Hotline's valgrind tool. It counts each instruction as cachegrind does, keeps the tree of calls,
   and watches the heap and the stack.
   This source is under the MIT licence. The compiled tool holds valgrind's GPL code, and is never shipped. */
#include "pub_tool_basics.h"
#include "pub_tool_vki.h"
#include "pub_tool_xarray.h"

#include "pub_tool_aspacemgr.h"
#include "pub_tool_clientstate.h"
#include "pub_tool_debuginfo.h"
#include "pub_tool_guest.h"
#include "pub_tool_hashtable.h"
#include "pub_tool_libcassert.h"
#include "pub_tool_libcbase.h"
#include "pub_tool_libcfile.h"
#include "pub_tool_libcprint.h"
#include "pub_tool_libcproc.h"
#include "pub_tool_machine.h"
#include "pub_tool_mallocfree.h"
#include "pub_tool_options.h"
#include "pub_tool_poolalloc.h"
#include "pub_tool_seqmatch.h"
#include "pub_tool_threadstate.h"
#include "pub_tool_tooliface.h"
#include "pub_tool_vkiscnums.h"

static const HChar *out_file = "hotline.out.%p";
/* Source files below it are the project's own. */
static const HChar *own_folder = "/";
/* If there are any, only these functions and what they call are counted. */
static XArray *regions;
/* Whether the whole program counts, as one that was started from inside a region does. */
static Bool starts_inside;
/* For a harness: its functions' roles, globs of its own files and functions, and the cases to run where it cannot choose. */
static XArray *roles, *harness_code, *only_cases;
static Bool counts_windows;
/* Where the harness writes its results. */
static const HChar *results_file;
/* For each turn: its case, and the argument that chooses it. Then the turn that this process belongs to. */
static XArray *turn_cases, *turn_filters;
static Int turn = -1;
static HChar window_name[32];
static Bool is_in_others_window;

/* One unit, as it is compiled on the user's time. Each file uses only those before it. */
#include "pool.c"
#include "table.c"
#include "code.c"
#include "tree.c"
#include "frames.c"
#include "stack.c"
#include "threads.c"
#include "heap.c"
#include "sums.c"
#include "profile.c"
#include "probes.c"
#include "windows.c"
#include "turns.c"
#include "instrument.c"

static Bool read_option(const HChar *option) {
  const HChar *value;
  if VG_STR_CLO (option, "--hotline-out-file", out_file) {
  } else if VG_STR_CLO (option, "--own-folder", own_folder) {
  } else if VG_STR_CLO (option, "--results-file", results_file) {
  } else if VG_STR_CLO (option, "--inside", value) {
    starts_inside = VG_(strcmp)(value, "no") != 0;
    VG_(strncpy)(window_name, value, sizeof window_name - 1);
  } else if VG_STR_CLO (option, "--region", value) {
    VG_(addToXA)(regions, &value);
  } else if VG_STR_CLO (option, "--role", value) {
    VG_(addToXA)(roles, &value);
    counts_windows = True;
  } else if VG_STR_CLO (option, "--harness-code", value) {
    VG_(addToXA)(harness_code, &value);
  } else if VG_STR_CLO (option, "--only-case", value) {
    VG_(addToXA)(only_cases, &value);
  } else if VG_STR_CLO (option, "--turn-case", value) {
    VG_(addToXA)(turn_cases, &value);
  } else if VG_STR_CLO (option, "--turn-filter", value) {
    VG_(addToXA)(turn_filters, &value);
  } else if VG_INT_CLO (option, "--turn", turn) {
  } else {
    /* The user's options go to cachegrind too. Those of its own mean nothing here. */
    return VG_(strstr)(option, "-sim=") != NULL;
  }
  return True;
}

static void print_usage(void) {}

static void start(void) {
  if (!has_regions() && !counts_windows) starts_inside = True;
  join_window(starts_inside && counts_windows);
  if (turn >= 0) join_turn();
  start_threads();
  start_heap();
}

static void finish(Int status) {
  write_profile(True);
  if (translated) end_turn();
}

static void forked(ThreadId tid) {
  keep_only_thread(tid);
  restart_counts(False);
  join_window(stack.top->is_inside);
}

/* An exec drops the tool with the program. One that fails comes back here, and counts on from 0. */
static void before_system_call(ThreadId tid, UInt number, UWord *arguments, UInt count) {
  static HChar inside[64], *next_option;
  if (number == __NR_set_tid_address) thread_number = (Int *)arguments[0];
  if (number != __NR_execve && number != __NR_execveat) return;
  write_profile(False);
  restart_counts(False);
  VG_(sprintf)(inside, "--inside=%s", stack.top->is_inside ? window_name : "no");
  if (next_option) return;
  next_option = inside;
  VG_(addToXA)(VG_(args_for_valgrind), &next_option);
}

static void after_system_call(ThreadId tid, UInt number, UWord *arguments, UInt count, SysRes result) {
  Bool is_answered = number == __NR_clock_gettime || number == __NR_sysinfo || number == __NR_personality;
  if (!is_answered || sr_isError(result) || !counts_windows) return;
  switch_to_thread(tid, 0);
  if (number == __NR_personality) deny_random_addresses(sr_Res(result));
  else answer_harness(number == __NR_clock_gettime, arguments);
}

static void register_tool(void) {
  VG_(details_name)("Hotline");
  VG_(details_version)(NULL);
  VG_(details_description)("an instruction counter with a tree of calls");
  VG_(details_copyright_author)("Its own source is under the MIT licence.");
  VG_(details_bug_reports_to)("the issue tracker of Hotline");
  VG_(details_avg_translation_sizeB)(350);
  /* As cachegrind has it. */
  VG_(clo_vex_control).iropt_register_updates_default = VG_(clo_px_file_backed) = VexRegUpdSpAtMemAccess;
  regions = new_list(), roles = new_list(), harness_code = new_list(), only_cases = new_list();
  turn_cases = new_list(), turn_filters = new_list(), repeaters = new_list(), listing = new_list();

  VG_(basic_tool_funcs)(start, instrument, finish);
  VG_(needs_command_line_options)(read_option, print_usage, print_usage);
  VG_(needs_syscall_wrapper)(before_system_call, after_system_call);
  VG_(track_start_client_code)(switch_to_thread);
  VG_(track_pre_thread_ll_create)(create_thread);
  VG_(track_pre_thread_ll_exit)(end_thread);
  VG_(track_pre_deliver_signal)(begin_signal);
  VG_(track_post_deliver_signal)(end_signal);
  VG_(atfork)(NULL, NULL, forked);
}

VG_DETERMINE_INTERFACE_VERSION(register_tool)
`;

// src/engines/tracer/tool/tree.c
var tree_default = "/* The tree of calls. A node is one call site and its callee, reached by one path. */\n\n/* Each call uses the first cache line, up to `foreign`, and no more. */\ntypedef struct __attribute__((aligned(CACHE_LINE))) Node {\n  Record record;\n  /* Where its work goes: to itself, or for a recursive call to the same call further up. */\n  struct Node *target;\n  ULong calls;\n  /* Its own instructions: on the project's lines, and on any other. */\n  ULong own, foreign;\n  struct Node *parent;\n  /* The call or jump, and where it led. No instruction calls a signal's handler or the start of a thread. */\n  Instruction *site, *callee;\n  /* Whether a call between the same two functions lies above it, and so holds its cost already. */\n  Bool is_nested;\n  /* Whether it stands for paths that the tree had no room for. */\n  Bool is_cut;\n  struct {\n    ULong allocations, allocated, held;\n    /* What it held at the heap's peak of this number. It is brought up to date only when `held` changes. */\n    ULong held_at_peak, peak_number;\n    /* Its part of the stack's peak. */\n    ULong stack;\n  } memory;\n  /* Filled in for a profile. */\n  ULong inclusive;\n  UWord number;\n} Node;\n\n/* Past this, paths are cut short: first above each call that the project makes, and at twice as many above any call. */\n#define MOST_NODES 500000\n\nstatic Table nodes;\nstatic Node root;\n\nstatic Node *add_node(Node *parent, Instruction *site, Instruction *callee) {\n  Node *node = add(&nodes, sizeof *node, (UWord)parent, (UWord)site, (UWord)callee);\n  node->parent = parent;\n  node->site = site;\n  node->callee = callee;\n  node->target = node;\n  /* Library work belongs to the nearest call that the project made, so a library's own calls never fold past one. */\n  Bool may_fold = site != NULL;\n  for (Node *above = parent; site && above != &root && node->target == node; above = above->parent) {\n    if (!above->site) continue;\n    if (may_fold && above->site == site && above->callee == callee) node->target = above;\n    if (above->site->function == site->function && above->callee->function == callee->function) node->is_nested = True;\n    if (above->site->file->is_own && !site->file->is_own) may_fold = False;\n  }\n  return node;\n}\n\nstatic __attribute__((noinline)) Node *find_child(Node *parent, Instruction *site, Instruction *callee) {\n  Node *node = find(&nodes, (UWord)parent, (UWord)site, (UWord)callee);\n  if (node) return node;\n  Bool is_full = nodes.count >= (site && site->file->is_own ? MOST_NODES : 2 * MOST_NODES);\n  if (!is_full || parent == &root) return add_node(parent, site, callee);\n  node = find_child(&root, site, callee);\n  node->is_cut = True;\n  return node;\n}\n\nstatic inline Node *child_of(Node *parent, Site *site, Instruction *callee) {\n  if (!site) return find_child(&root, NULL, callee);\n  if (site->last_parent == parent && site->last_callee == callee) return site->last_node;\n  site->last_parent = parent;\n  site->last_callee = callee;\n  return site->last_node = find_child(parent, site->instruction, callee);\n}\n";

// src/engines/tracer/tool/turns.c
var turns_default = `/* Runs cases one at a time, for the price of one start of valgrind. As the project's code begins, the process forks
   for each turn. src/engines/tracer/turns.ts asks for them. */

/* Valgrind's core has these, but no header for tools. */
extern void VG_(do_atfork_child)(ThreadId tid);
extern Bool VG_(translate)(ThreadId tid, Addr address, Bool debugs, Int verbosity, ULong blocks_done, Bool redirects);

/* In a fork: the blocks that it had to translate. The parent does so too, which spares the next forks most of their time. */
static XArray *translated;
static const HChar *translations_file;
/* Where the C library keeps the number of its first thread. */
static Int *thread_number;

static Bool awaits_turns(void) { return !translations_file && turn < 0 && VG_(sizeXA)(turn_cases) > 0; }

static const HChar *text_at(XArray *list, Word index) { return *(const HChar **)VG_(indexXA)(list, index); }

static const HChar *beside_results(const HChar *kind, Int number) {
  HChar *path = VG_(malloc)("turns", VG_(strlen)(results_file) + 32);
  VG_(sprintf)(path, "%s.%s-%d", results_file, kind, number);
  return path;
}

static Int create(const HChar *path) { return VG_(fd_open)(path, VKI_O_CREAT | VKI_O_TRUNC | VKI_O_WRONLY, 0644); }

/* The program's arguments lie between their count and its variables. */
static HChar *room_for_filter(void) {
  HChar **end = VG_(client_envp) - 1;
  for (HChar **argument = end - 1; (Word)*argument != end - argument - 1; argument--) {
    if (VG_(strstr)(*argument, text_at(only_cases, 0))) return *argument;
  }
  return NULL;
}

static void write_results_to(const HChar *path) {
  struct vg_stat shared, its;
  Int own = create(path);
  for (Int descriptor = 1; descriptor <= 3 && !sr_isError(VG_(stat)(results_file, &shared)); descriptor++) {
    if (VG_(fstat)(descriptor, &its) == 0 && its.dev == shared.dev && its.ino == shared.ino) VG_(dup2)(own, descriptor);
  }
  VG_(close)(own);
}

/* Also in a program that a fork goes on to start. */
static void join_turn(void) {
  results_file = beside_results("turn", turn);
  VG_(replaceIndexXA)(only_cases, 0, VG_(indexXA)(turn_cases, turn));
}

static void begin_turn(Int number, HChar *room) {
  static HChar option[32];
  VG_(dmsg)("fork: process %d created child %d\\n", VG_(getppid)(), VG_(getpid)());
  VG_(do_atfork_child)(running);
  *thread_number = VG_(getpid)();
  if (room) VG_(strncpy)(room, text_at(turn_filters, number), VG_(strlen)(room));
  write_results_to(beside_results("turn", turn = number));
  translated = VG_(newXA)(VG_(malloc), "turns", VG_(free), sizeof(Addr));
  join_turn();
  VG_(sprintf)(option, "--turn=%d", turn);
  VG_(addToXA)(VG_(args_for_valgrind), &(HChar *){option});
}

static void end_turn(void) {
  void *addresses;
  Word count;
  VG_(getContentsXA_UNSAFE)(translated, &addresses, &count);
  Int list = create(translations_file);
  VG_(write)(list, addresses, count * sizeof(Addr));
  VG_(close)(list);
}

static void translate_like_last_turn(void) {
  Int list = VG_(fd_open)(translations_file, VKI_O_RDONLY, 0);
  for (Addr address; VG_(read)(list, &address, sizeof address) == sizeof address;) {
    if (VG_(am_is_valid_for_client)(address, 1, VKI_PROT_EXEC)) VG_(translate)(running, address, False, 0, 0, True);
  }
  VG_(close)(list);
  VG_(unlink)(translations_file);
}

/* In the harness's program it returns only in the forks. There are none if they would lack a thread, or share a pipe. */
static void take_turns(void) {
  /* A static program has made no system call at first, and valgrind cannot fork until it has. */
  if (!awaits_turns() || !thread_number) return;
  translations_file = beside_results("translated", VG_(getpid)());
  HChar *room = room_for_filter();
  /* Without a filter to tell it by, the harness's program must be the first that was started. */
  Bool is_harness = VG_(sizeXA)(turn_filters) > 0 ? room != NULL : !*window_name;
  if (!is_harness) return;
  Off64T input = VG_(lseek)(0, 0, VKI_SEEK_CUR);
  Word count = has_threads || input < 0 ? 0 : VG_(sizeXA)(turn_cases);
  for (Int number = 0, status; number < count; number++) {
    translate_like_last_turn();
    VG_(lseek)(0, input, VKI_SEEK_SET);
    Int child = VG_(fork)();
    if (child == 0) return begin_turn(number, room);
    if (child > 0 && (VG_(waitpid)(child, &status, 0) != child || status != 0)) VG_(unlink)(beside_results("turn", number));
  }
  write_profile(True);
  VG_(exit)(0);
}
`;

// src/engines/tracer/tool/windows.c
var windows_default = '/* Counts the cases of a harness. Some of its functions have roles, which open and close windows, and each window gets\n   a profile. src/profile/windows.ts reads the notes at its top. */\n\n#define MICROSECOND 1000ULL\n#define SECOND 1000000000ULL\n/* Google Benchmark is told to run for 4 microseconds, so after a window of 3 it tries again with two iterations. */\n#define BRIEF (3 * MICROSECOND)\n#define LONG (1000000 * SECOND)\n#define MOST_READINGS 4\n\nstatic struct {\n  Bool is_open;\n  /* How much of its results the harness had written when this began. That tells whose window it is. */\n  Long written;\n  /* Among the windows of one case, from 0. */\n  Int index;\n  Int threads, threads_running;\n  Bool is_difference;\n  ULong iterations_asked, iterations, iterations_before;\n} window = {.written = -1};\n\n/* What the harness reads off the clock, in nanoseconds. The code that it measures sees the real one. */\nstatic ULong harness_time;\n/* Whether the harness\'s readings of the clock open and close windows. */\nstatic Bool clock_switches;\nstatic UWord benchmarks;\n/* Catch2 cannot choose among a test\'s benchmarks. In a turn, the others get no iterations and no windows. */\nstatic Bool is_idle;\n\n/* How often one place has read the clock in one benchmark. */\ntypedef struct {\n  Record record;\n  ULong readings;\n} Reader;\n\nstatic Table readers;\n\nstatic Long results_written(void) {\n  struct vg_stat status;\n  return results_file && !sr_isError(VG_(stat)(results_file, &status)) ? status.size : 0;\n}\n\nstatic Bool is_frame(const Frame *frame) { return frame->sp != BARRIER; }\n\nstatic Bool is_in_timer(void) {\n  for (Frame *frame = stack.top; frame > stack.bottom; frame--) {\n    if (frame->is_timer) return True;\n  }\n  return False;\n}\n\nstatic Bool is_within(Role role, const Frame *frame) {\n  for (; frame > stack.bottom; frame--) {\n    if (is_frame(frame) && frame->entry->function->role == role) return True;\n  }\n  return False;\n}\n\n/* For all that the newest frame returns to. That one stays outside. */\nstatic void count_callers(Bool is_inside) {\n  if (is_inside) give_nodes();\n  for (Frame *frame = stack.bottom + 1; frame <= stack.top; frame++) {\n    frame->is_inside = is_inside && frame->sp != stack.top->sp;\n    if (is_frame(frame)) frame->base = frame->sp + RETURN_STEP;\n  }\n}\n\nstatic void note_body(void) {\n  for (Frame *frame = stack.top; frame > stack.bottom; frame--) {\n    if (!is_frame(frame) || !frame->entry->file->is_own || frame->entry->file->is_harness) continue;\n    return note("#body %lu %s\\n", frame->entry->offset, frame->entry->object->text);\n  }\n}\n\nstatic void close_window(void) {\n  if (window.is_open) write_profile(False);\n  window.is_open = False;\n  notes[0] = 0;\n}\n\nstatic void open_window(const HChar *kind, Bool is_difference) {\n  static UInt serial;\n  close_window();\n  Long written = results_written();\n  window.index = written == window.written ? window.index + 1 : 0;\n  window.written = written;\n  window.is_open = True;\n  window.is_difference = is_difference;\n  window.threads = window.threads_running = 0;\n  restart_counts(is_difference);\n  VG_(sprintf)(window_name, "%d.%u", VG_(getpid)(), ++serial);\n  note("#window %s\\n#%s %lld %d\\n", window_name, kind, written, window.index);\n  if (turn >= 0) note("#turn %d\\n", turn);\n  note_body();\n}\n\n/* The second window of a case is taken off the third, which has more iterations. That leaves out what the first\n   iteration of each costs more. */\nstatic void start_loop(void) {\n  Bool is_same_case = results_written() == window.written;\n  if (window.threads_running == 0 || !is_same_case) {\n    ULong asked = state_of_benchmark()->max_iterations;\n    open_window("timed", is_same_case && window.index == 1 && asked > window.iterations_asked);\n    window.iterations_asked = asked;\n    window.iterations_before = window.is_difference ? window.iterations : 0;\n    window.iterations = harness_time = 0;\n  }\n  window.threads++;\n  window.threads_running++;\n}\n\nstatic void stop_loop(void) {\n  const BenchmarkState *state = state_of_benchmark();\n  window.iterations += state->max_iterations + state->batch_leftover;\n  harness_time += window.index == 1 && window.threads == 1 ? BRIEF : LONG;\n  if (window.threads_running == 0 || --window.threads_running > 0) return;\n  note("#iterations %llu %llu\\n", window.iterations, window.iterations_before);\n  close_window();\n}\n\n/* The call behind any stubs. */\nstatic const Instruction *caller_of_top(void) {\n  Frame *frame = stack.top;\n  while (frame[-1].sp == stack.top->sp) frame--;\n  return frame->site ? frame->site->instruction : NULL;\n}\n\nstatic Bool is_of_harness(const Instruction *site) {\n  return site && (site->line ? site->file : site->function)->is_harness;\n}\n\n/* A loop that reads the clock is a calibration, and may go round ten thousand times. It gets no profiles. */\nstatic void read_clock(const Instruction *site) {\n  Reader *reader = find(&readers, (UWord)site, benchmarks, 0);\n  if (!reader) reader = add(&readers, sizeof *reader, (UWord)site, benchmarks, 0);\n  Bool is_loop = ++reader->readings > MOST_READINGS, opens = !stack.bottom[1].is_inside;\n  if (opens && !is_loop && !is_idle) {\n    open_window("timed", False);\n    note_nanobench();\n  }\n  if (!opens) close_window();\n  count_callers(opens);\n}\n\nstatic void begin_benchmark(void) {\n  close_window();\n  count_callers(False);\n  clock_switches = True;\n  benchmarks++;\n  window.written = -1;\n}\n\n/* At the first instruction of a function with a role, once it has its frame. */\nstatic void play_role(Instruction *entry) {\n  Role role = entry->function->role;\n  if (role == SAMPLE && is_idle) write_register(ARGUMENTS[2], 0);\n  if (stack.top->entry != entry || role == SAMPLE || role == SURVEY || (is_in_others_window && role != SKIP)) return;\n  if (role == CLOCK && !is_of_harness(caller_of_top())) return;\n  if (role == CLOCK) harness_time += clock_switches ? 10 * SECOND : 1000 * MICROSECOND;\n  if (is_in_timer()) return;\n  stack.top->is_timer = role != BODY && role != SKIP;\n  if (stack.top->is_inside && role != BODY) stack.top->node->calls--;\n  if (role != BODY) stack.top->is_inside = False;\n  switch (role) {\n    case BODY:\n      if (stack.top->is_inside || is_within(BODY, stack.top - 1)) break;\n      open_window("whole", False);\n      give_nodes();\n      stack.top->is_inside = True;\n      stack.top->node->calls++;\n      break;\n    case START: start_loop(), count_callers(True); break;\n    case STOP: count_callers(False), stop_loop(); break;\n    case PAUSE: count_callers(False); break;\n    case RESUME: count_callers(True); break;\n    case CLOCK:\n      if (clock_switches) read_clock(caller_of_top());\n      break;\n    case NANOBENCH: prepare_nanobench(), begin_benchmark(); break;\n    case BEGIN: is_idle = turn >= 0 && !is_wanted_by_catch2(entry->function), begin_benchmark(); break;\n    case END: count_callers(False), clock_switches = False; break;\n    default: break;\n  }\n  show_top();\n}\n\n/* After `clock_gettime` or `sysinfo`. The message says that the answer cannot reach a case, which then needs no repeat. */\nstatic void answer_harness(Bool is_clock, UWord *arguments) {\n  Bool is_timer = is_clock && is_in_timer();\n  if (is_timer) *(struct vki_timespec *)arguments[1] = (struct vki_timespec){harness_time / SECOND, harness_time % SECOND};\n  if (is_timer || is_within(SURVEY, stack.top)) VG_(dmsg)("The harness\'s own %s\\n", is_clock ? "clock_gettime" : "sysinfo");\n}\n\n/* Valgrind fixes a program\'s addresses. A harness that hears so does not fork and start again to do that itself. */\nstatic void deny_random_addresses(UWord personality) {\n  enum { ADDR_NO_RANDOMIZE = 0x40000 };\n  if (is_within(SURVEY, stack.top)) write_register(REGISTER(RAX, X0), personality | ADDR_NO_RANDOMIZE);\n}\n\n/* A process that is started inside a window counts towards it, and opens none. */\nstatic void join_window(Bool is_inside) {\n  window.is_open = False;\n  notes[0] = 0;\n  is_in_others_window = is_inside && *window_name;\n  if (is_in_others_window) note("#window %s\\n", window_name);\n}\n';

// src/engines/tracer/install.ts
var SOURCES = {
  tool: tool_default,
  pool: pool_default,
  table: table_default,
  code: code_default,
  tree: tree_default,
  frames: frames_default,
  stack: stack_default,
  threads: threads_default,
  heap: heap_default,
  sums: sums_default,
  profile: profile_default,
  probes: probes_default,
  windows: windows_default,
  turns: turns_default,
  instrument: instrument_default
};
var PLATFORMS = {
  x64: { arch: "amd64", triplet: "x86_64-linux-gnu" },
  arm64: { arch: "arm64", triplet: "aarch64-linux-gnu" }
};
var COMPILE = [
  "-O1",
  "-fno-stack-protector",
  "-fno-builtin",
  "-fno-pie",
  "-fno-strict-aliasing",
  "-U_FORTIFY_SOURCE"
];
var LINK = ["-static", "-no-pie", "-nodefaultlibs", "-nostartfiles", "-u", "_start", "-s"];
var installations = /* @__PURE__ */ new Map();
function adviceOnTracer() {
  return process.env.HOTLINE_TRACER === "callgrind" ? "Unset `HOTLINE_TRACER` to get the tracer." : "The tracer needs gcc, and valgrind's headers and libraries: Debian's and Ubuntu's `valgrind` have them, and Fedora's `valgrind-tools-devel`. `hotline doctor` says what is missing.";
}
async function installTracer() {
  const kit = await findKit();
  if (typeof kit === "string") return { tool: null, reason: kit };
  const path = toolPath(kit);
  return ensure(installations, path, async () => {
    try {
      if (!existsSync(`${path}-${kit.platform}`)) await compileTracer(kit, path);
      return { tool: relative(kit.tools, path) };
    } catch (error) {
      return { tool: null, reason: `It could not be built: ${failureOf(error).message.split("\n").at(-1)}` };
    }
  });
}
async function expectedTracer() {
  const kit = await findKit();
  if (typeof kit === "string") return "callgrind";
  return (await installations.get(toolPath(kit)))?.tool === null ? "callgrind" : "hotline";
}
async function findKit() {
  const choice = process.env.HOTLINE_TRACER || "hotline";
  if (choice === "callgrind") return "`HOTLINE_TRACER` asks for callgrind.";
  if (choice !== "hotline")
    throw new HotlineError("`HOTLINE_TRACER` is not `hotline` or `callgrind`. Correct or unset it.");
  const { arch, triplet = "" } = PLATFORMS[process.arch] ?? {};
  if (!arch) return `It has not been ported to ${process.arch}.`;
  const { version, tools } = await describeValgrind();
  const platform = `${arch}-linux`;
  const prefix = tools.replace(/\/(libexec|lib\w*)(\/[^/]+)?\/valgrind\/?$/, "");
  const headers = join2(prefix, "include/valgrind");
  for (const folder of ["lib", "lib64", join2("lib", triplet)].map((name) => join2(prefix, name))) {
    const libraries = join2(folder, "valgrind");
    const core = lookAt(join2(libraries, `libcoregrind-${platform}.a`));
    const description = unlessItFails(() => readFileSync(join2(folder, "pkgconfig/valgrind.pc"), "utf8")) ?? "";
    const loadAddress = /^valt_load_address=(0x[\da-f]+)$/im.exec(description)?.[1];
    if (!core || !loadAddress || !existsSync(join2(headers, "pub_tool_tooliface.h"))) continue;
    return {
      platform,
      tools: realpathSync2(tools),
      headers,
      libraries,
      loadAddress,
      stamp: [version, core.size, core.mtimeMs]
    };
  }
  return `Valgrind's headers and libraries are not under \`${prefix}\`.`;
}
async function compileTracer(kit, path, flags = []) {
  const { platform, headers, libraries, loadAddress, tools } = kit;
  const home = OwnedFolder.at(dirname2(path));
  const scratch = OwnedFolder.temporary(home.root);
  try {
    for (const [name, text] of Object.entries(SOURCES)) scratch.write(`${name}.c`, text);
    const arch = platform.replace("-linux", "");
    const defines = [`VGA_${arch}`, "VGO_linux", `VGP_${arch}_linux`, `VGPV_${arch}_linux_vanilla`].map(
      (name) => `-D${name}=1`
    );
    const [core, vex, support] = ["coregrind", "vex", "gcc-sup"].map(
      (name) => join2(libraries, `lib${name}-${platform}.a`)
    );
    const linked = [core, vex, "-lgcc", support].filter(
      (library = "") => library === "-lgcc" || existsSync(library)
    );
    const output = `tracer-${platform}`;
    const options = [
      ...COMPILE,
      ...flags,
      ...defines,
      "-isystem",
      headers,
      ...LINK,
      `-Wl,-Ttext-segment=${loadAddress}`
    ];
    await capture(findCompiler("gcc").program, [...options, "tool.c", "-o", output, ...linked], { cwd: scratch.root });
    const probe = ["--command-line-only=yes", `--tool=${relative(tools, join2(scratch.root, "tracer"))}`, "--help"];
    const { status, stderr } = await finish(requireProgram("valgrind"), probe);
    if (status !== 0) throw new HotlineError(stderr.trim() || "it does not start");
    home.move(join2(scratch.root, output), `${path}-${platform}`);
  } finally {
    await scratch.removeTree(".");
  }
}
function toolPath(kit) {
  return join2(openHome("tracer").root, digest(JSON.stringify([kit, SOURCES, COMPILE])).slice(0, 12));
}

// src/stage/globs.ts
var import_picomatch = __toESM(require_picomatch2(), 1);
function matcher(pattern) {
  const matches = (0, import_picomatch.default)(pattern, { dot: true });
  return (path) => path === pattern || matches(path);
}
function findMatches(pattern, directory, paths) {
  const found = readingsOf(pattern, directory).map((reading) => paths.filter(matcher(reading)));
  return found.find(({ length }) => length > 0) ?? [];
}
function requiredBinaries({ size, sizeBudgets, builds }, build) {
  const overlaps = (one, other) => import_picomatch.default.isMatch(one, other) || import_picomatch.default.isMatch(other, one);
  const elsewhere = builds.flatMap((other) => other.size ?? []);
  const budgeted = sizeBudgets.flatMap(({ path }) => path ?? []);
  return build.size ?? [...size, ...budgeted.filter((glob) => !elsewhere.some((own) => overlaps(own, glob)))];
}

// src/system/lock.ts
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var HELD_ELSEWHERE = 1;
async function lockDirectory(directory, progress) {
  const flock = requireProgram("flock");
  const descriptor = openSync(directory, "r");
  let stopWaiting;
  for (; ; ) {
    const { status, stderr } = spawnSync(flock, ["-n", "3"], { stdio: ["ignore", "ignore", "pipe", descriptor] });
    if (status === 0) break;
    if (status !== HELD_ELSEWHERE) {
      closeSync(descriptor);
      const reason = stderr.toString().trim();
      throw new HotlineError(`Cannot lock \`${directory}\`: ${reason}. Set \`HOTLINE_CACHE_DIR\` to a local folder.`);
    }
    stopWaiting ??= progress("Waiting for another run of Hotline in this repository");
    await sleep(200);
  }
  stopWaiting?.();
  return () => closeSync(descriptor);
}

// src/stage/stage.ts
import { join as join3 } from "node:path";

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve7, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve7(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve7, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve7, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve7, reject) => {
    enqueue(function_, resolve7, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/system/gate.ts
var Gate = class {
  constructor(width) {
    this.width = width;
  }
  width;
  entrance = pLimit(1);
  running = /* @__PURE__ */ new Set();
  async shared(task) {
    const { result } = await this.entrance(async () => {
      while (this.running.size >= this.width) await Promise.race(this.running);
      const result2 = task();
      const forget = () => this.running.delete(ended);
      const ended = result2.then(forget, forget);
      this.running.add(ended);
      return { result: result2 };
    });
    return result;
  }
  alone(task) {
    return this.entrance(async () => {
      await Promise.all(this.running);
      return task();
    });
  }
};
async function allEnded(tasks) {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}

// src/system/strays.ts
import { readdirSync as readdirSync2, readFileSync as readFileSync2, readlinkSync } from "node:fs";
var MOST_ROUNDS = 5;
function killStrays(marks) {
  const killed = /* @__PURE__ */ new Set();
  for (let round = 0, before = -1; round < MOST_ROUNDS && killed.size > before; round++) {
    before = killed.size;
    for (const pid of readdirSync2("/proc")) {
      if (!/^\d+$/.test(pid) || Number(pid) === process.pid || killed.has(pid)) continue;
      if (unlessItFails(() => isMarked(pid, marks) && process.kill(Number(pid), "SIGKILL"))) killed.add(pid);
    }
  }
}
function isMarked(pid, { variables = [], isOwnFile }) {
  const environment = readFileSync2(`/proc/${pid}/environ`, "utf8").split("\0");
  if (variables.some((variable) => environment.includes(variable))) return true;
  return readdirSync2(`/proc/${pid}/fd`).some(
    (descriptor) => isOwnFile(unlessItFails(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`)) ?? "")
  );
}

// src/stage/stage.ts
var VALGRIND_LOG = "valgrind.pipe";
var BIND = 'mount --bind "$1" "$2" && cd "$3" && shift 3 && exec "$@"';
var closing = /* @__PURE__ */ new Map();
var Stage = class _Stage {
  constructor(home, jobs, unlock) {
    this.home = home;
    this.unlock = unlock;
    this.path = home.makeFolder("stage");
    this.tree = join3(this.path, "tree");
    this.work = home.makeFolder("work");
    this.gate = new Gate(jobs);
    this.copies = pLimit(jobs);
    process.once("exit", this.endStrays);
    this.canOverlap = jobs > 1 ? canMountPrivately(this.work) : Promise.resolve(false);
  }
  home;
  unlock;
  /** Holds `tree`, `home` and `tmp`. */
  path;
  tree;
  /** Scratch space, emptied on both ends of a run of Hotline. */
  work;
  gate;
  /** Bounds the copies that `setup` commands have made, and so the disk that they take. */
  copies;
  /** Builds go side by side in pairs, one pair at a time. */
  pairsOfBuilds = pLimit(1);
  /** How many `setup` commands have begun. */
  setups = 0;
  turns = pLimit(1);
  canOverlap;
  folders = 0;
  endStrays = () => endStrays(this.home);
  static async open(repositoryRoot, jobs, progress) {
    const home = openHome(repositoryRoot);
    await closing.get(home.root);
    const unlock = await lockDirectory(home.root, progress);
    await clear(home);
    return new _Stage(home, jobs, unlock);
  }
  /** Removing a large tree takes long, so that goes on in the background. What is left goes at the next opening. */
  close() {
    process.off("exit", this.endStrays);
    const cleared = this.canOverlap.then(() => clear(this.home)).catch(() => {
    });
    closing.set(this.home.root, cleared.then(this.unlock));
  }
  newFolder(purpose) {
    return this.home.makeFolder(join3(this.work, `${purpose}-${++this.folders}`));
  }
  /** Moves what `folder` holds onto the stage for the length of a task. */
  occupy(folder, task) {
    return this.turns(async () => {
      moveContents(this.home, folder, this.path);
      try {
        return await task();
      } finally {
        moveContents(this.home, this.path, folder);
      }
    });
  }
  /** Like `occupy`, but through a private mount where the machine allows one, so that tasks can overlap. */
  async visit(folder, task) {
    const env = { PATH: process.env.PATH ?? "" };
    if (!await this.canOverlap) return this.occupy(folder, () => task((argv, cwd) => ({ argv, cwd, env })));
    return task((argv, cwd) => ({ argv: mounted(folder, this.path, cwd, argv), cwd: "/", env }));
  }
};
async function canMountPrivately(folder) {
  const [file = "", ...args] = mounted(folder, folder, folder, ["id", "-u"]);
  return await attempt(file, args) === String(process.getuid?.());
}
function mounted(source, target, cwd, argv) {
  const bind = ["/bin/sh", "-c", BIND, "sh", source, target, cwd];
  if (process.getuid?.() === 0) return ["unshare", "--mount", ...bind, ...argv];
  const asUser = ["unshare", `--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`];
  return ["unshare", "--map-root-user", "--mount", ...bind, ...asUser, ...argv];
}
function endStrays({ root }) {
  const stage = join3(root, "stage");
  killStrays({
    variables: [`HOTLINE_STAGE=${stage}`, `HOME=${stage}/home`, `TMPDIR=${stage}/tmp`],
    isOwnFile: (path) => isInside(join3(root, "work"), path) && path.endsWith(`/${VALGRIND_LOG}`)
  });
}
async function clear(home) {
  endStrays(home);
  await Promise.all(["stage", "work"].map((name) => home.removeTree(name)));
}
function moveContents(home, from, to) {
  for (const [name] of entriesIn(from)) home.move(join3(from, name), join3(to, name));
}

// src/engines/target/observe.ts
import { readFileSync as readFileSync5 } from "node:fs";
import { join as join12 } from "node:path";

// src/engines/helpers/compile.ts
import { createCipheriv } from "node:crypto";
import { existsSync as existsSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/engines/helpers/launch.c
var launch_default = '/* launch MEMORY-FILE STDIN NAME=VALUE... -- COMMAND...\n   Gives a timed command its input and environment, and notes its peak memory, which hyperfine does not. */\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <sys/resource.h>\n#include <sys/wait.h>\n#include <unistd.h>\n\nint main(int argc, char **argv) {\n  char **word = argv + 3;\n  clearenv();\n  while (strcmp(*word, "--")) putenv(*word++);\n  if (!freopen(argv[2], "r", stdin)) return 126;\n  if (!vfork()) {\n    execvp(word[1], word + 1);\n    _exit(127);\n  }\n  int status;\n  struct rusage usage;\n  FILE *memory;\n  if (wait3(&status, 0, &usage) < 0 || !(memory = fopen(argv[1], "w"))) return 126;\n  fprintf(memory, "%ld\\n", usage.ru_maxrss * 1024);\n  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);\n}\n';

// src/engines/helpers/pin.c
var pin_default = '/* Preloaded for --pin. Each part makes one source of variation the same in every run. */\n#define _GNU_SOURCE\n#include <dlfcn.h>\n#include <fcntl.h>\n#include <stdarg.h>\n#include <stdint.h>\n#include <stdio.h>\n#include <string.h>\n#include <sys/mman.h>\n#include <sys/resource.h>\n#include <sys/syscall.h>\n#include <sys/time.h>\n#include <sys/times.h>\n#include <time.h>\n#include <unistd.h>\n\n#ifdef PIN_RANDOM\nstatic uint64_t state;\n\n/* SplitMix64 */\nstatic uint64_t next_random(void) {\n  uint64_t z = __atomic_add_fetch(&state, 0x9e3779b97f4a7c15, __ATOMIC_RELAXED);\n  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;\n  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;\n  return z ^ (z >> 31);\n}\n\nvoid arc4random_buf(void *buffer, size_t size) {\n  unsigned char *bytes = buffer;\n  uint64_t word = 0;\n  for (size_t i = 0; i < size; i++, word >>= 8) {\n    if (i % 8 == 0) word = next_random();\n    bytes[i] = word;\n  }\n}\n\nuint32_t arc4random(void) { return next_random(); }\nuint32_t arc4random_uniform(uint32_t limit) { return limit ? next_random() % limit : 0; }\n\nssize_t getrandom(void *buffer, size_t size, unsigned flags) {\n  arc4random_buf(buffer, size);\n  return size;\n}\n\nint getentropy(void *buffer, size_t size) {\n  arc4random_buf(buffer, size);\n  return 0;\n}\n\n/* std::random_device::_M_getval(), which asks the processor. */\nunsigned _ZNSt13random_device9_M_getvalEv(void *device) { return next_random(); }\n\n/* Hotline writes this file of fixed noise. It is long, but unlike a device it ends. */\nstatic const char *pinned(const char *path) {\n  return path && (!strcmp(path, "/dev/urandom") || !strcmp(path, "/dev/random")) ? NOISE : path;\n}\n\n#define OPEN(name, directory, ...) \\\n  int name(__VA_ARGS__, int flags, ...) { \\\n    va_list rest; \\\n    va_start(rest, flags); \\\n    int mode = va_arg(rest, int); \\\n    va_end(rest); \\\n    return syscall(SYS_openat, directory, pinned(path), flags, mode); \\\n  }\nOPEN(open, AT_FDCWD, const char *path)\nOPEN(open64, AT_FDCWD, const char *path)\nOPEN(openat, directory, int directory, const char *path)\nOPEN(openat64, directory, int directory, const char *path)\n\nFILE *fopen(const char *path, const char *mode) {\n  FILE *(*original)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");\n  return original(pinned(path), mode);\n}\n\nFILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }\n#endif\n\n#ifdef PIN_TIME\n#define START 1000000000\nstatic uint64_t elapsed;\n\n/* Each reading is a millisecond later, so that no interval is zero and a loop that waits for a deadline ends. */\n#ifndef LEAPS\nstatic uint64_t next_microseconds(void) { return __atomic_add_fetch(&elapsed, 1000, __ATOMIC_RELAXED); }\n#else\n/* A harness would then add iterations for ever. For one, each reading is 100 seconds later. Only a loop that reads the\n   clock from one place, as to learn its resolution, gets the small steps. */\nstatic void *last_reader;\n\nstatic uint64_t next_for(void *reader) {\n  uint64_t step = reader && reader == last_reader ? 1000 : 100000000;\n  last_reader = reader;\n  return __atomic_add_fetch(&elapsed, step, __ATOMIC_RELAXED);\n}\n\nstatic uint64_t next_microseconds(void) { return next_for(0); }\n\n/* std::chrono::steady_clock::now(), in nanoseconds. */\nint64_t _ZNSt6chrono3_V212steady_clock3nowEv(void) { return 1000 * next_for(__builtin_return_address(0)); }\n#endif\n\nint clock_gettime(clockid_t id, struct timespec *now) {\n  uint64_t us = next_microseconds();\n  int is_date = id == CLOCK_REALTIME || id == CLOCK_REALTIME_COARSE;\n  *now = (struct timespec){(is_date ? START : 0) + us / 1000000, us % 1000000 * 1000};\n  return 0;\n}\n\nint timespec_get(struct timespec *now, int base) { return clock_gettime(CLOCK_REALTIME, now) + base; }\n\nint gettimeofday(struct timeval *now, void *zone) {\n  uint64_t us = next_microseconds();\n  *now = (struct timeval){START + us / 1000000, us % 1000000};\n  return 0;\n}\n\ntime_t time(time_t *out) {\n  time_t now = START + next_microseconds() / 1000000;\n  return out ? *out = now : now;\n}\n\nclock_t clock(void) { return next_microseconds(); }\n\nclock_t times(struct tms *usage) {\n  clock_t ticks = next_microseconds() / 10000;\n  if (usage) *usage = (struct tms){.tms_utime = ticks};\n  return ticks;\n}\n\nint getrusage(__rusage_who_t who, struct rusage *usage) {\n  uint64_t us = next_microseconds();\n  *usage = (struct rusage){.ru_utime = {us / 1000000, us % 1000000}};\n  return 0;\n}\n\n/* Benchmarks print the load, and what that costs depends on the digits. */\nint getloadavg(double *averages, int wanted) {\n  int count = wanted < 3 ? wanted : 3;\n  for (int i = 0; i < count; i++) averages[i] = 0;\n  return count;\n}\n#endif\n\n#ifdef PIN_PID\n/* Above any real pid, so that a signal meant for oneself can reach no other process. */\n#define PINNED_PID 4194305\n\npid_t getpid(void) { return PINNED_PID; }\n\nint kill(pid_t pid, int signal) { return syscall(SYS_kill, pid == PINNED_PID ? syscall(SYS_getpid) : pid, signal); }\n#endif\n';

// src/engines/helpers/plain-strings.c
var plain_strings_default = "/* Preloaded to test for a shift of data layout: these cost the same wherever their data lies. */\n#include <stddef.h>\n\ntypedef const unsigned char *bytes;\n\nsize_t strnlen(const char *text, size_t limit) {\n  size_t length = 0;\n  while (length < limit && text[length]) length++;\n  return length;\n}\n\nsize_t strlen(const char *text) { return strnlen(text, -1); }\n\nint strncmp(const char *left, const char *right, size_t limit) {\n  for (bytes a = (bytes)left, b = (bytes)right; limit--; a++, b++)\n    if (*a != *b || !*a) return *a - *b;\n  return 0;\n}\n\nint strcmp(const char *left, const char *right) { return strncmp(left, right, -1); }\n\nstatic int lower(int letter) { return letter >= 'A' && letter <= 'Z' ? letter + 'a' - 'A' : letter; }\n\nint strncasecmp(const char *left, const char *right, size_t limit) {\n  for (bytes a = (bytes)left, b = (bytes)right; limit--; a++, b++)\n    if (lower(*a) != lower(*b) || !*a) return lower(*a) - lower(*b);\n  return 0;\n}\n\nint strcasecmp(const char *left, const char *right) { return strncasecmp(left, right, -1); }\n\nint memcmp(const void *left, const void *right, size_t size) {\n  for (bytes a = left, b = right; size--; a++, b++)\n    if (*a != *b) return *a - *b;\n  return 0;\n}\n\nint bcmp(const void *left, const void *right, size_t size) { return memcmp(left, right, size); }\n\nvoid *memchr(const void *start, int wanted, size_t size) {\n  for (bytes at = start; size--; at++)\n    if (*at == (unsigned char)wanted) return (void *)at;\n  return NULL;\n}\n\nvoid *memrchr(const void *start, int wanted, size_t size) {\n  while (size--)\n    if (((bytes)start)[size] == (unsigned char)wanted) return (void *)((bytes)start + size);\n  return NULL;\n}\n\nchar *strchrnul(const char *text, int wanted) {\n  while (*text && *text != (char)wanted) text++;\n  return (char *)text;\n}\n\nchar *strchr(const char *text, int wanted) {\n  char *at = strchrnul(text, wanted);\n  return *at == (char)wanted ? at : NULL;\n}\n\nchar *strrchr(const char *text, int wanted) { return memrchr(text, wanted, strlen(text) + 1); }\n\nchar *strstr(const char *text, const char *wanted) {\n  for (size_t length = strlen(wanted); strncmp(text, wanted, length); text++)\n    if (!*text) return NULL;\n  return (char *)text;\n}\n\nsize_t strspn(const char *text, const char *accepted) {\n  size_t length = 0;\n  while (text[length] && strchr(accepted, text[length])) length++;\n  return length;\n}\n\nsize_t strcspn(const char *text, const char *rejected) {\n  size_t length = 0;\n  while (!strchr(rejected, text[length])) length++;\n  return length;\n}\n\nvoid *memmove(void *target, const void *source, size_t size) {\n  unsigned char *to = target;\n  /* As the C library does. Else a new, real copy would cost nothing more here, and pass for layout. */\n  if (target == source) return target;\n  /* One loop for both directions, so that the order of the two in memory costs nothing. */\n  size_t backward = to > (bytes)source, at = backward * (size - 1), step = 1 - 2 * backward;\n  for (; size--; at += step) to[at] = ((bytes)source)[at];\n  return target;\n}\n\nvoid *memcpy(void *target, const void *source, size_t size) { return memmove(target, source, size); }\n\nvoid *memset(void *target, int value, size_t size) {\n  while (size--) ((unsigned char *)target)[size] = value;\n  return target;\n}\n\nchar *stpcpy(char *target, const char *source) {\n  while ((*target = *source++)) target++;\n  return target;\n}\n\nchar *strcpy(char *target, const char *source) {\n  stpcpy(target, source);\n  return target;\n}\n\nchar *strncpy(char *target, const char *source, size_t size) {\n  return memcpy(memset(target, 0, size), source, strnlen(source, size));\n}\n\nchar *strcat(char *target, const char *source) {\n  stpcpy(target + strlen(target), source);\n  return target;\n}\n\nchar *strncat(char *target, const char *source, size_t limit) {\n  size_t length = strnlen(source, limit);\n  ((char *)memcpy(target + strlen(target), source, length))[length] = 0;\n  return target;\n}\n\nchar *stpncpy(char *target, const char *source, size_t size) {\n  return strncpy(target, source, size) + strnlen(source, size);\n}\n\nvoid *mempcpy(void *target, const void *source, size_t size) { return (char *)memcpy(target, source, size) + size; }\n\nvoid *rawmemchr(const void *start, int wanted) { return memchr(start, wanted, -1); }\n\nchar *strpbrk(const char *text, const char *wanted) {\n  text += strcspn(text, wanted);\n  return *text ? (char *)text : NULL;\n}\n\nsize_t wcsnlen(const wchar_t *text, size_t limit) {\n  size_t length = 0;\n  while (length < limit && text[length]) length++;\n  return length;\n}\n\nsize_t wcslen(const wchar_t *text) { return wcsnlen(text, -1); }\n\nint wcsncmp(const wchar_t *a, const wchar_t *b, size_t limit) {\n  for (; limit--; a++, b++)\n    if (*a != *b || !*a) return (*a > *b) - (*a < *b);\n  return 0;\n}\n\nint wcscmp(const wchar_t *left, const wchar_t *right) { return wcsncmp(left, right, -1); }\n\nint wmemcmp(const wchar_t *a, const wchar_t *b, size_t size) {\n  for (; size--; a++, b++)\n    if (*a != *b) return (*a > *b) - (*a < *b);\n  return 0;\n}\n\nwchar_t *wmemchr(const wchar_t *at, wchar_t wanted, size_t size) {\n  for (; size--; at++)\n    if (*at == wanted) return (wchar_t *)at;\n  return NULL;\n}\n\nwchar_t *wcschr(const wchar_t *text, wchar_t wanted) {\n  while (*text && *text != wanted) text++;\n  return *text == wanted ? (wchar_t *)text : NULL;\n}\n\nwchar_t *wcsrchr(const wchar_t *text, wchar_t wanted) {\n  for (size_t size = wcslen(text) + 1; size--;)\n    if (text[size] == wanted) return (wchar_t *)text + size;\n  return NULL;\n}\n\nwchar_t *wmemmove(wchar_t *target, const wchar_t *source, size_t size) {\n  return memmove(target, source, size * sizeof *target);\n}\n\nwchar_t *wmemcpy(wchar_t *target, const wchar_t *source, size_t size) { return wmemmove(target, source, size); }\n\nwchar_t *wcscpy(wchar_t *target, const wchar_t *source) { return wmemmove(target, source, wcslen(source) + 1); }\n\nwchar_t *wmemset(wchar_t *target, wchar_t value, size_t size) {\n  while (size--) target[size] = value;\n  return target;\n}\n\n/* What _FORTIFY_SOURCE calls instead, as Ubuntu's gcc does by default. The counted run has made the checks already. */\n#define FORTIFIED(name) extern __typeof(name) __##name##_chk __attribute__((alias(#name)));\nFORTIFIED(memcpy)\nFORTIFIED(memmove)\nFORTIFIED(mempcpy)\nFORTIFIED(memset)\nFORTIFIED(stpcpy)\nFORTIFIED(stpncpy)\nFORTIFIED(strcat)\nFORTIFIED(strcpy)\nFORTIFIED(strncat)\nFORTIFIED(strncpy)\nFORTIFIED(wcscpy)\nFORTIFIED(wmemcpy)\nFORTIFIED(wmemmove)\nFORTIFIED(wmemset)\n";

// src/engines/helpers/compile.ts
var SHARED = ["-shared", "-fPIC", "-U_FORTIFY_SOURCE"];
var NOISE_BYTES = 1 << 22;
var underWay = /* @__PURE__ */ new Map();
function pinLibrary(context, pins, { leaps = false } = {}) {
  const noise = join4(context.stage.home.root, "native", "noise");
  if (pins.includes("random") && !existsSync2(noise)) {
    context.stage.home.write(
      noise,
      createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(NOISE_BYTES))
    );
  }
  const parts = [...pins.toSorted().map((pin) => `-DPIN_${pin.toUpperCase()}`), ...leaps ? ["-DLEAPS"] : []];
  return preloadable(context, "pin", pin_default, [...parts, `-DNOISE=${JSON.stringify(noise)}`, "-ldl"]);
}
function plainStringsLibrary(context) {
  return preloadable(context, "strings", plain_strings_default, ["-ffreestanding", "-fno-builtin", "-Wl,-Bsymbolic"]);
}
function launcher(context) {
  return compile(context, "launch", launch_default, []);
}
function preloadable(context, name, source, flags) {
  const path = context.stage.home.root;
  if (/[:;]/.test(path)) {
    throw new HotlineError(
      `A library cannot be preloaded from \`${path}\`. Set \`HOTLINE_CACHE_DIR\` to a path with no colon or semicolon.`
    );
  }
  return compile(context, name, source, [...SHARED, ...flags]);
}
async function compile({ stage, plan, toolchain }, name, source, flags) {
  const folder = stage.home.makeFolder("native");
  const output = join4(folder, `${name}-${digest(JSON.stringify([source, flags, toolchain])).slice(0, 12)}`);
  if (existsSync2(output)) return output;
  await ensure(underWay, output, async () => {
    const args = ["-O1", "-w", "-x", "c", "-", "-o", `${output}.partial`, ...flags];
    const compiler = findCompiler(plan.builds[0].cc);
    await capture(compiler.program, [...compiler.args.filter((word) => /^-m(32|64)$/.test(word)), ...args], {
      input: source
    });
    stage.home.move(`${output}.partial`, output);
  }).finally(() => underWay.delete(output));
  return output;
}

// src/engines/target/natively.ts
import { join as join11 } from "node:path";

// src/build/advice.ts
import { existsSync as existsSync4 } from "node:fs";
import { basename as basename4, isAbsolute, join as join10, relative as relative2, resolve as resolve2 } from "node:path";

// src/binary/binutils.ts
function parseSymbols(output) {
  return [...output.matchAll(/^([\da-f]+) ([\da-f]{8,}) (\S) (.+)$/gm)].map(
    ([, address = "", size = "", type, name = ""]) => ({
      name,
      address: Number.parseInt(address, 16),
      size: Number.parseInt(size, 16),
      isIndirect: type === "i"
    })
  );
}
function parseOptimisationLevels(output) {
  const producers = output.match(/(GNU C\S* \d|clang version \d).*/g) ?? [];
  return producers.filter((text) => / -g/.test(text)).map((text) => optimisationLevel(text.split(" ")) ?? "-O0");
}
function parseCompileUnits(output) {
  return output.split("DW_TAG_compile_unit").flatMap((unit) => {
    const name = /DW_AT_name\s*: (?:\(.*?\): )?(.*)/.exec(unit)?.[1];
    const [level] = parseOptimisationLevels(unit);
    const producer = /DW_AT_producer.*/.exec(unit)?.[0] ?? "";
    return name && level ? [{ name, level, producer }] : [];
  });
}
function optimisationLevel(flags) {
  return flags.findLast((flag) => /^-O(\d*|s|z|g|fast)$/.test(flag))?.replace(/^-O$/, "-O1");
}
function parseRepeatedInstructions(output) {
  const found = output.matchAll(/^\s*([\da-f]+):\s.*\b(rep(?:n?z)? (?:movs|stos|cmps|scas))/gm);
  return new Map([...found].map(([, address = "", name = ""]) => [Number.parseInt(address, 16), name]));
}

// src/binary/tools.ts
import { basename as basename2 } from "node:path";

// src/system/faults.ts
import { AsyncLocalStorage } from "node:async_hooks";
var noted = new AsyncLocalStorage();
function notingFaults(task) {
  return noted.run([], task);
}
function faultsSoFar() {
  return noted.getStore() ?? [];
}
function noteFault(fault) {
  const faults = faultsSoFar();
  if (!faults.some(({ tool }) => tool === fault.tool)) faults.push(fault);
}

// src/binary/tools.ts
var OFFLINE = { DEBUGINFOD_URLS: void 0 };
var SEPARATORS = { decodedline: "\n", info: "\n <", "frames-interp": "\n\n" };
async function readRecords([program = "", ...options], binary, format, receive) {
  const { fault } = await readInPieces([program, ...options, binary], { ...format, env: OFFLINE }, receive);
  if (fault === null) return true;
  const name = basename2(binary);
  noteFault({ tool: basename2(program), binary: name, reason: fault.replaceAll(binary, () => name) });
  return false;
}
async function readText(command, binary) {
  const pieces = [];
  await readRecords(command, binary, { separator: "\n" }, (piece) => pieces.push(piece));
  return pieces.join("");
}
function dump(binary, part, receive, ...options) {
  const command = ["readelf", `--debug-dump=${part}`, "--wide", ...options];
  return readRecords(command, binary, { separator: SEPARATORS[part] }, receive);
}

// src/binary/binaries.ts
async function symbolsOf(file, options = []) {
  return parseSymbols(await readText(["nm", "--print-size", "--demangle", "--defined-only", ...options], file));
}
async function repeatedInstructionsIn(file, { address, size }) {
  const range = [`--start-address=${address}`, `--stop-address=${address + size}`];
  return parseRepeatedInstructions(await readText(["objdump", "--disassemble", "--no-show-raw-insn", ...range], file));
}
async function debugStringsOf(file) {
  const pieces = [];
  const command = ["readelf", "--decompress", "--string-dump=.debug_str"];
  const isWhole = await readRecords(
    command,
    file,
    { separator: "\n" },
    (piece) => pieces.push(piece.replace(/^ *\[ *\w+\] {2}(_Z|[\w~]+<).*\n/gm, ""))
  );
  return isWhole ? pieces.join("") : null;
}
function compileUnitsOf(file) {
  return readText(["readelf", "--debug-dump=info", "--dwarf-depth=1"], file);
}
async function linkedFilesOf(file) {
  const symbols = await readText(["readelf", "--symbols", "--wide"], file);
  return [...symbols.matchAll(/ FILE .* ABS (.+)/g)].map(([, name = ""]) => name);
}
async function hiddenImportsOf(file) {
  const symbols = await readText(["readelf", "--symbols", "--wide"], file);
  const found = symbols.matchAll(/ GLOBAL +(?:HIDDEN|INTERNAL|PROTECTED) .*\bUND ([\w.$]+)$/gm);
  return [...new Set(Array.from(found, ([, name = ""]) => name))];
}
async function debugSectionsOf(file) {
  const details = await readText(["readelf", "--section-details", "--wide"], file);
  if (details === "") return null;
  return {
    present: /\.z?debug_(line|info)\b|\.gnu_debuglink/.test(details),
    zstd: /^\s*(ZSTD|\[<unknown>: 0x2\]),/m.test(details)
  };
}
async function linkageOf(file) {
  const entries = await readText(["readelf", "--dynamic", "--wide"], file);
  const valuesOf2 = (entry) => Array.from(entries.matchAll(entry), ([, value = ""]) => value);
  const rpath = valuesOf2(/\(R(?:UN)?PATH\).*?\[(.+)\]/g).flatMap((folders) => folders.split(":"));
  return { needed: valuesOf2(/\(NEEDED\).*\[(.+)\]/g), rpath };
}

// src/jobs/failures.ts
import { statfsSync } from "node:fs";
import { constants } from "node:os";
import { stripVTControlCharacters } from "node:util";

// src/jobs/shortage.ts
var SIGNS = [
  ["disk", /[:\]] (No space left on device|Disk quota exceeded|Input\/output error|File too large)(: '.*')?\.?$/m],
  ["disk", /File size limit exceeded( signal terminated program \S+| \(core dumped\))?$/m],
  ["memory", /^(\S+: )?(out of memory allocating|virtual memory exhausted|LLVM ERROR: out of memory)/m],
  ["memory", /[:\]] (Cannot allocate memory|[Mm]emory exhausted)$|^ *what\(\): +std::bad_alloc$|^MemoryError$/m],
  ["memory", /Valgrind's memory management: out of memory/],
  ["kill", /(Killed|Terminated) signal terminated program \S+$|terminated with signal (9|15) \[\w+\]$/m],
  ["kill", /(^|\] |command: |error: )(Killed|Terminated)( \(program \S+\))?$|\] Error (137|143)$/m],
  ["limit", /[:\]] (Too many open files( in system)?|Resource temporarily unavailable|Cannot fork)$/m]
];
var OUTAGES = [
  /Could(n't| not) resolve (host|proxy)|unable to resolve host|Temporary failure in name resolution/,
  /Failed to connect to |Couldn't connect to server|\.\.\. failed: (Connection|Network)|<urlopen error \[Errno \d+\] (Conn|Netw)/,
  /(returned error:|ERROR|HTTP Error) (5\d\d|429)\b|Timeout was reached|Operation timed out after/,
  /Connection reset by peer|Empty reply from server|transfer closed with |RPC failed; /
];
var DOWNLOADERS = [
  [/(^|[\s;&|(])curl +\S/m, [5, 6, 7, 18, 28, 35, 52, 55, 56]],
  [/(^|[\s;&|(])wget +\S/m, [4]]
];
var QUOTE = /^ *\d+ \| /;
function tellsOfOutage(output) {
  return output.split("\n").some((line) => !QUOTE.test(line) && OUTAGES.some((sign) => sign.test(line)));
}
function endedLikeOutage(command, status, output) {
  const ofSteps = output.split(/[\r\n]/).flatMap((line) => STATUS_OF_STEP.exec(line)?.[1] ?? []);
  const statuses = [status, ...ofSteps.map(Number)];
  return DOWNLOADERS.some(
    ([call, outages]) => call.test(`${command}
${output}`) && outages.some((one) => statuses.includes(one))
  );
}
function shortageIn(output) {
  return SIGNS.find(([, sign]) => sign.test(output))?.[0] ?? null;
}

// src/jobs/failures.ts
var TAIL_BYTES = 1 << 16;
var LONGEST_LINE = 300;
var COMPILER_ERROR = /^\S.*:\d+: (fatal )?error: /;
var ERROR_LINES = 8;
var TAIL_LINES = 25;
var FULL_DISK_BYTES = 1 << 20;
function succeeded({ status, timedOut }) {
  return status === 0 && !timedOut;
}
function hasCompilerError(output) {
  return output?.split("\n").some((line) => COMPILER_ERROR.test(line)) ?? false;
}
function flagToAllow(output) {
  const warning2 = /\[-Werror[=,](?:-W)?([\w+-]+)/.exec(output ?? "")?.[1];
  return warning2 && `-Wno-error=${warning2}`;
}
function outageIn(output, command, { status }) {
  if (hasCompilerError(output)) return null;
  return tellsOfOutage(output) || endedLikeOutage(command, status, output) ? "network" : null;
}
function endOf(file) {
  return readEnd(file, TAIL_BYTES).toString();
}
function tailOf({ stage }, texts, env) {
  const tails = texts.map((text) => stripVTControlCharacters(text).trimEnd());
  const all = hideSecrets(tails.filter(Boolean).join("\n"), env).split(/\r?\n/);
  const error = all.findIndex((line) => COMPILER_ERROR.test(line));
  const rest = all.slice(Math.max(0, error - 1));
  const kept = error >= 0 && rest.length > TAIL_LINES ? [...rest.slice(0, ERROR_LINES), "\u2026", ...rest.slice(ERROR_LINES + 1 - TAIL_LINES)] : rest.slice(-TAIL_LINES);
  const lines = kept.map(
    (line) => line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE / 2)}\u2026${line.slice(-LONGEST_LINE / 2)}` : line
  );
  return lines.join("\n").replaceAll(`${stage.tree}/`, "").replaceAll(stage.tree, ".") || null;
}
function signalOf({ status, signal }) {
  return signal ?? Object.entries(constants.signals).find(([, number]) => status === 128 + number)?.[0] ?? null;
}
function failed(context, attempt3, advice, problem) {
  const { what, command, output, ending, site = "" } = attempt3;
  const signal = signalOf(ending);
  const ofMachine = (fault2, advice2, blame = "machine") => new MeasurementError({ command, output, message: `${what} ${fault2}.`, advice: advice2 }, blame);
  if (ending.timedOut) {
    const longer = "Raise `--timeout`, or give it less to do; valgrind makes a program 10 to 50 times as slow. What it starts in the background must end too.";
    return ofMachine(
      `timed out after ${context.plan.timeoutSeconds} s`,
      attempt3.isBuild ? "Raise `--timeout`." : longer,
      "timeout"
    );
  }
  const advices = adviceOnShortages(context, attempt3);
  if (signal === "SIGKILL" || signal === "SIGTERM") return ofMachine(`was killed by ${signal}`, advices.kill);
  const shortage = attempt3.shortage ?? shortageIn(output ?? "") ?? (isDiskFull(context) ? "disk" : null);
  if (shortage && !problem) return ofMachine(SHORTAGES[shortage], advices[shortage]);
  const fault = problem ?? (signal ? `crashed with ${signal}${site}` : `exited with status ${ending.status}`);
  return new MeasurementError({ command, output, message: `${what} ${fault}.`, advice });
}
var SHORTAGES = {
  disk: "ran out of disk space",
  memory: "ran out of memory",
  kill: "failed because one of its processes was killed",
  limit: "ran into a limit on processes or open files",
  network: "could not download something"
};
function adviceOnShortages({ plan }, { isBuild }) {
  const fewer = isBuild ? "; fewer compiles at once need less" : plan.jobs > 1 ? "; a lower `--jobs` needs less" : "";
  return {
    disk: "Free some space, or set `HOTLINE_CACHE_DIR` to a folder on a larger disk. Both sides are on it at once.",
    memory: `Use a machine with more memory${fewer}.`,
    kill: `Check whether the machine ran out of memory${fewer}.`,
    network: "Try again, and check that the machine can reach the servers that the command downloads from.",
    limit: `Check \`ulimit -a\`${fewer}.`
  };
}
function isDiskFull({ stage }) {
  const { bavail, bsize, blocks } = statfsSync(stage.work);
  return blocks > 0 && bavail * bsize < FULL_DISK_BYTES;
}

// src/stage/from-head.ts
var import_picomatch2 = __toESM(require_picomatch2(), 1);
import { dirname as dirname4, join as join8 } from "node:path";

// src/stage/checkout.ts
import { dirname as dirname3, join as join7, resolve } from "node:path";

// src/diagnostics/errors.ts
var MOST_PRODUCTS = 8;
var KEEP_OUT_OF_LINE = "it `__attribute__((noinline))`, or name a function that calls it.";
var WORDING = {
  "no-checkout": ({ commit, root }) => ({
    blame: "machine",
    message: `Git could not check out \`${commit.slice(0, 12)}\` from \`${root}\`.`,
    advice: "If the clone is partial or uses Git LFS, check that it can still fetch from its remote. If it lacks objects otherwise, clone again."
  }),
  "no-directory": ({ side, directory }) => ({
    message: `There is no folder \`${directory}\` in ${side}.`,
    advice: "Check `--directory`."
  }),
  "no-binary": (data) => {
    const { pattern, setting, made, others } = data;
    const fix = others.length > 0 ? `Sizes are read from ELF files and archives of them, which leaves out ${listed(others)}. Name the linked program or library in` : "Correct the path in";
    return {
      side: "head",
      message: `The build of head made no executable, library or object file that matches \`${pattern}\`.`,
      advice: `${fix} \`${setting}\`.${made.length > 0 ? ` It made ${listed(made.slice(0, MOST_PRODUCTS))}.` : ""}`
    };
  },
  "foreign-members": ({ archive, members }) => ({
    message: `The size of \`${archive}\` is unknown, as binutils find no machine code in ${listed(members)}.`,
    advice: "Name a linked program or shared library in `size`. If clang compiled the archive with `-flto`, you can add `-fno-lto` to `flags` instead."
  }),
  "no-stdin": ({ path, hasSetup, isFromHead: isFromHead2 }) => ({
    message: `The file \`${path}\` for \`stdin\` is missing.`,
    advice: `Correct the path${hasSetup ? "" : ", or make the file in `setup`"}${isFromHead2 ? "" : `, or bring it in with \`--from-head ${path}\``}.`
  }),
  sanitizer: ({ side, binary, build }) => ({
    message: `On ${side}, \`${binary}\` was built with a sanitizer.`,
    advice: `${NO_SANITIZERS} ${adviceOnSanitizer(build)}`
  }),
  // The next three blame the settings: a base that is refused is not missing, as head's figures may be as wrong.
  "reads-checkout": ({
    side,
    path,
    checkout,
    command
  }) => ({
    side,
    command,
    blame: "settings",
    message: `The build of ${side} reaches \`${path}\` in your checkout, which is not ${side}'s version of it.`,
    advice: `Each side is built in a copy of the repository. Use relative paths in place of \`${checkout}\`, or let the build command expand \`$PWD\` itself.`
  }),
  "stale-objects": ({ side, binary, files, command }) => ({
    side,
    command,
    blame: "settings",
    message: `On ${side}, \`${binary}\` holds code of ${listed(files)} that an earlier build left outside the repository.`,
    advice: "Build into a folder inside the repository, or have the build command empty that folder first."
  }),
  "installed-binary": ({ side, path }) => ({
    side,
    blame: "settings",
    message: `The workload on ${side} loaded \`${path}\`, which a build put outside the repository, where each side overwrites the other's.`,
    advice: "Build and install into a folder inside the repository, and run it from there."
  }),
  "no-own-code": ({ side, advice, isCase }) => ({
    blame: isCase ? "nobody" : "commit",
    message: `The workload on ${side} ran none of the project's code.`,
    advice
  }),
  "inner-crash": (data) => ({
    message: `The workload on ${data.side} ran \`${data.program}\`, which ${data.problem ?? `crashed with ${data.signal}${data.site}`}.`,
    advice: data.advice
  }),
  "lost-reader": ({ side, program }) => ({
    message: `The workload on ${side} ran \`${program}\`, which crashed with SIGPIPE.`,
    advice: "Let the reader of its output read all of it."
  }),
  "no-count": ({ side, program, problem, advice }) => ({
    blame: "machine",
    message: `The workload on ${side} ran \`${program}\`, which ${problem ?? "left no count"}.`,
    advice: advice ?? "Let each process end by itself, or by SIGTERM: SIGKILL loses its count. So does a change of user or of root folder, as by `setuid` or `chroot`."
  }),
  "new-hidden-failure": ({ command, how }) => ({
    side: "head",
    message: `The workload on head ran \`${command}\`, which ${how}. On base it did not.`,
    advice: "What started it hid this failure. Run that command by itself to see why."
  }),
  "region-never-ran": ({ side, name, ran }) => {
    const likely = closest(name, ran);
    return {
      message: `\`within\` names \`${name}\`, which never ran on ${side}, or was inlined away.`,
      advice: `${likely ? `Did you mean \`${likely}\`?` : "Check the name."} If it was inlined: mark ${KEEP_OUT_OF_LINE}`
    };
  },
  "region-inlined": (data) => ({
    message: `\`within\` names \`${data.name}\`, which on ${data.side} was ${data.partly ? "partly inlined" : "inlined away"} into ${listed(data.hosts)}.`,
    advice: `It is defined at \`${data.place}\`. Mark ${KEEP_OUT_OF_LINE}`
  }),
  "region-indirect": ({ side, name }) => ({
    message: `\`within\` names \`${name}\`, an IFUNC: the loader chooses other code for it. No code of that name ran on ${side}.`,
    advice: "Name the code that is chosen, as `hotline measure` lists it without `within`, or a function that calls it."
  }),
  "regions-nest": ({ most, howToTrace }) => ({
    message: `\`within\` names more than ${most} functions, and some of them call each other.`,
    advice: `That is callgrind's limit: name fewer, or give each a workload of its own. The tracer has none, but simulates no caches. ${howToTrace}`
  }),
  "region-has-twin": ({ symbol, twin, howToTrace }) => ({
    message: `\`within\` names \`${symbol}\`, which callgrind cannot tell from \`${twin}\`.`,
    advice: `Name a function that calls it. The tracer can tell them apart, but simulates no caches. ${howToTrace}`
  }),
  "region-uncounted": ({ name, howToTrace }) => ({
    message: `Callgrind counted nothing in \`${name}\`, which \`within\` names. It cannot start counting at a signal handler.`,
    advice: `Name a function that it calls. The tracer has no such limit, but simulates no caches. ${howToTrace}`
  }),
  "regions-need-tracer": ({ simulates, howToTrace }) => ({
    blame: "machine",
    message: "On arm64 callgrind miscounts `within`, so it needs the tracer.",
    advice: simulates ? "Leave out `cache` and `branches` for this workload." : howToTrace
  }),
  "no-harness": (_2) => ({
    blame: "settings",
    message: "`cases` is on, but the command names no program of a harness that Hotline knows.",
    advice: `If a script starts the program and passes its arguments on, name the harness: one of ${listed(HARNESSES)}. Otherwise leave \`cases\` out.`
  }),
  "not-by-case": ({ title, refused }) => ({
    blame: "settings",
    message: `${listed(refused)} cannot be measured by case with ${title}, whose cases share one process.`,
    advice: "Leave that out for this workload, with any budget that switches it on. Or add a workload without `cases` for it."
  }),
  "cases-need-tracer": ({ title, howToTrace }) => ({
    blame: "machine",
    message: `Counting the cases of ${title} needs the tracer.`,
    advice: howToTrace
  }),
  "no-cases": ({ harness, only, others }) => ({
    blame: "settings",
    message: only ? `No case matches ${listed(only)}.` : `The command ran no case of ${quoted(harness)}.`,
    advice: others.length > 0 ? `Check \`${only ? "--only" : "skip-cases"}\`. The cases are ${listed(others)}.` : "Check its filter and any `--only`. Hotline adds the harness's own options at the end of the command, so the program must come last in it, and pass them on to the harness."
  }),
  "no-counted-cases": (_2) => ({
    message: "Each of its tests skips itself, or runs none of the project's code.",
    advice: "Check that the build makes the programs that they test."
  }),
  "case-failed": ({ side, name, said }) => ({
    message: `The case ${quoted(name)} failed on ${side}${said && !said.includes("\n") ? `: ${quoted(said)}` : ""}.`,
    advice: "Mend it, or leave it out with `skip-cases`. A case that fails does less work, which would pass for a gain."
  }),
  "case-vanished": ({ side, name }) => ({
    message: `The case ${quoted(name)} ran on ${side} once, but not the next time.`,
    advice: "Give it a name that is the same in every run, or leave it out with `skip-cases`."
  }),
  "suite-failed": ({ failure: failure2, name, isRepeat }) => ({
    ...failure2,
    message: `${failure2.message}${name === void 0 ? "" : ` It was in the case ${quoted(name)}.`}`,
    advice: isRepeat ? "The test passed the first time. Add `--gtest_repeat=1` to the command." : failure2.advice ?? ""
  }),
  "harness-inlined": ({ side, title }) => ({
    blame: "settings",
    message: `On ${side}, the functions that show where a case of ${title} begins and ends were inlined or stripped.`,
    advice: "Build the harness itself without link-time optimisation, or add `-fno-lto` to `flags`."
  }),
  "test-skipped": ({ side }) => ({
    blame: "nobody",
    message: `It skipped itself on ${side}.`,
    advice: ""
  })
};
function refusal(code, data, run = {}) {
  const wording = WORDING;
  const { blame, ...details } = wording[code](data);
  return new MeasurementError({ ...details, ...run }, blame);
}

// src/stage/history.ts
import { readFileSync as readFileSync3 } from "node:fs";
import { join as join5 } from "node:path";
var NEW_OBJECTS = "new-objects";
var QUIET = ["core.safecrlf=false", "core.fsmonitor=false", "core.splitIndex=false", "core.hooksPath=/dev/null"];
function borrowHistory(home, gitDirectory, { common, commit, tags }) {
  const sha256 = commit.length === 64 ? "repositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n" : "";
  const files = {
    config: `[core]
useReplaceRefs = true
${sha256}`,
    HEAD: `${commit}
`,
    "packed-refs": tags && `${tags}
`,
    "objects/info/alternates": `${join5(common, "objects")}
../${NEW_OBJECTS}
`
  };
  for (const folder of ["refs", NEW_OBJECTS]) home.makeFolder(join5(gitDirectory, folder));
  home.remove(join5(gitDirectory, "hooks"));
  for (const [name, text] of Object.entries(files)) home.write(join5(gitDirectory, name), text);
  home.copyIn(join5(common, "shallow"), join5(gitDirectory, "shallow"));
}
async function commitChanges(home, tree, { paths, as }) {
  const inGit = (name) => join5(tree, ".git", name);
  const own = readFileSync3(inGit("HEAD"), "utf8").trim();
  if (paths.length === 0 && (as ?? own) === own) return;
  const repository = new Repository(tree);
  const env = { GIT_OBJECT_DIRECTORY: inGit(NEW_OBJECTS) };
  const write = (args, input) => repository.git([...QUIET.flatMap((setting) => ["-c", setting]), ...args], { env, input });
  async function treeWithPaths() {
    const present = paths.filter(
      (path) => lookBelow(tree, path)?.isDirectory() === false || lookBelow(tree, `${path}/.git`)
    );
    await write(["update-index", "--force-remove", "-z", "--stdin"], nullSeparated(paths));
    await write(["update-index", "--add", "--replace", "-z", "--stdin"], nullSeparated(present));
    return write(["write-tree", "--missing-ok"]);
  }
  const [model, treeId] = await Promise.all([
    repository.bytes(["cat-file", "commit", as ?? own]),
    paths.length > 0 ? treeWithPaths() : repository.git(["rev-parse", `${own}^{tree}`])
  ]);
  const text = Buffer.concat([Buffer.from(`tree ${treeId}`), model.subarray(model.indexOf("\n"))]);
  const commit = await write(["hash-object", "--literally", "-t", "commit", "-w", "--stdin"], text);
  home.write(inGit("HEAD"), `${as ?? commit}
`);
  if (as && as !== commit) home.write(inGit(`refs/replace/${as}`), `${commit}
`);
}

// src/stage/submodules.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join6, posix } from "node:path";
async function submodulesOf(parent, commit, places) {
  if (!existsSync3(join6(places.target, ".gitmodules"))) return [];
  const submodules = [];
  for (const declared of await declaredSubmodules(parent, commit)) {
    const source = await sourceOf(parent, declared, places);
    submodules.push({ path: declared.path, commit: declared.commit, source });
  }
  return submodules;
}
async function sourceOf(parent, { name, path, commit, url }, { common, home }) {
  const clones = [
    ...existsSync3(join6(parent.root, path, ".git")) ? [join6(parent.root, path)] : [],
    ...existsSync3(join6(common, "modules", name, "HEAD")) ? [join6(common, "modules", name)] : []
  ].map((root) => new Repository(root));
  for (const clone of clones) if (await clone.find(commit)) return clone;
  const address = await clones[0]?.tryGit(["config", "remote.origin.url"]) ?? await absoluteUrl(parent, url);
  const mirror = address ? await fetched(address, commit, home) : null;
  if (mirror || clones.length === 0) return mirror;
  const fix = `git -C ${path} fetch origin ${commit}`;
  throw new HotlineError(
    `Commit ${commit} of the submodule \`${path}\` could not be fetched. Fetch it with \`${fix}\`.`
  );
}
async function absoluteUrl(parent, url) {
  if (!url || !/^\.\.?\//.test(url)) return url;
  const origin = await parent.tryGit(["config", "remote.origin.url"]) ?? parent.root;
  const [, host = "", path = ""] = /^(\w+:\/\/[^/]*|[^/]+:)?(.*)$/.exec(origin) ?? [];
  return host + posix.join(path, url);
}
async function fetched(url, commit, home) {
  const mirror = new Repository(home.makeFolder(join6("submodules", digest(url).slice(0, 12))));
  await mirror.git(["init", "--quiet", "--bare", "--template="]);
  await mirror.git(["config", "--", "remote.origin.url", url]);
  for (const wanted of [commit, "+refs/*:refs/fetched/*"]) {
    if (!await mirror.find(commit)) await mirror.tryGit(["fetch", "--quiet", "--tags", "origin", wanted]);
  }
  return await mirror.find(commit) ? mirror : null;
}

// src/stage/checkout.ts
var PLAIN_CHECKOUT = [
  "core.sparseCheckout",
  "index.sparse",
  "core.splitIndex",
  "core.fsmonitor",
  "submodule.recurse"
];
async function checkOut(home, source, commit, target) {
  const [own = "", common = ""] = (await source.git(["rev-parse", "--git-dir", "--git-common-dir"])).split("\n").map((path) => resolve(source.root, path));
  const gitDirectory = home.makeFolder(join7(target, ".git"));
  const settings = [...PLAIN_CHECKOUT.map((name) => `${name}=false`), `core.hooksPath=${gitDirectory}/hooks`];
  if (findProgram("git-lfs")) settings.push("filter.lfs.process=git-lfs filter-process", "filter.lfs.required=true");
  const location = [`--git-dir=${own}`, `--work-tree=${target}`, ...settings.flatMap((setting) => ["-c", setting])];
  const [tags, { status, stderr }] = await Promise.all([
    source.git(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]),
    source.finish([...location, "read-tree", "--reset", "-u", commit], {
      cwd: target,
      env: { GIT_INDEX_FILE: join7(gitDirectory, "index") }
    })
  ]);
  if (status !== 0) throw refusal("no-checkout", { commit, root: source.root }, { output: stderr.trim() || null });
  borrowHistory(home, gitDirectory, { common, commit, tags });
  const empty = [];
  for (const submodule of await submodulesOf(source, commit, { target, common, home })) {
    const folder = join7(target, submodule.path);
    empty.push(...submodule.source ? await checkOut(home, submodule.source, submodule.commit, folder) : [folder]);
  }
  return empty;
}
async function applyChanges(home, root, changes, target) {
  const paths = [...changes.tracked, ...changes.untracked];
  for (const path of paths) {
    home.remove(join7(target, path));
    for (let folder = dirname3(path); !lookBelow(root, folder)?.isDirectory(); folder = dirname3(folder)) {
      home.removeIfEmpty(join7(target, folder));
    }
  }
  for (const path of paths) {
    if (lookBelow(root, path)?.isDirectory() === false) replaceWith(home, join7(root, path), join7(target, path));
  }
  for (const { path, commit, ...inner } of changes.nested) {
    const [from, to] = [join7(root, path), join7(target, path)];
    home.clearWayTo(to);
    if (commit) await checkOut(home, new Repository(from), commit, to);
    await applyChanges(home, from, inner, to);
    if (commit) await commitChanges(home, to, { paths: inner.tracked, as: commit });
  }
}
function replaceWith(home, source, path) {
  home.clearWayTo(path);
  home.copyIn(source, path);
}

// src/stage/from-head.ts
async function findOverlay(repository, plan, tree) {
  const tracked = filesIn(tree);
  const untracked = await untrackedCandidates(repository, plan);
  const matchers = plan.fromHead.map((pattern) => {
    const found = coverings(pattern, plan).find((covers2) => tracked.some(covers2) || untracked.some(covers2));
    if (found) return found;
    throw new HotlineError(
      `\`from-head\` names \`${pattern}\`, which is neither in head nor in the checkout. Check the path.`
    );
  });
  const covers = (path) => matchers.some((matches) => matches(path));
  const sources = (paths, root) => paths.filter(covers).map((path) => [path, join8(root, path)]);
  const files = new Map([...sources(untracked, repository.root), ...sources(tracked, tree)]);
  return { covers, files, untracked: untracked.filter(covers) };
}
function applyOverlay(home, { covers, files, untracked }, tree) {
  const dropped = filesIn(tree).filter((path) => covers(path) && !files.has(path));
  for (const path of dropped) home.remove(join8(tree, path));
  for (const [path, source] of files) replaceWith(home, source, join8(tree, path));
  const unknownToGit = new Set(untracked);
  return [...dropped, ...files.keys()].filter((path) => !unknownToGit.has(path) && !isInNestedRepository(tree, path));
}
function isInNestedRepository(tree, path) {
  const folder = dirname4(path);
  return folder !== "." && (lookBelow(tree, join8(folder, ".git")) !== null || isInNestedRepository(tree, folder));
}
async function fromHeadDigest(repository, plan, reference) {
  if (plan.fromHead.length === 0) return "";
  const matchers = plan.fromHead.flatMap((pattern) => coverings(pattern, plan));
  const covers = (path) => matchers.some((matches) => matches(path));
  const entries = await repository.list(["ls-tree", "-r", "-z", "--full-tree", reference ?? "HEAD"]);
  const contents = new Map(entries.map((entry) => [entry.slice(entry.indexOf("	") + 1), entry.split(/\s/)[2]]));
  const edited = reference === null ? allPaths(await uncommittedChanges(repository), "tracked") : [];
  for (const path of [...edited, ...await untrackedCandidates(repository, plan)].filter(covers)) {
    const file = join8(repository.root, path);
    if (!lookBelow(repository.root, path)?.isFile()) contents.delete(path);
    else if (!edited.includes(path)) contents.set(path, digestFile(file));
    else contents.set(path, await repository.git(["hash-object", "--stdin"], { input: readWhole(file) }));
  }
  return digest(JSON.stringify([...contents].filter(([path]) => covers(path)).sort()));
}
function isFromHead(plan, path) {
  return plan.fromHead.some((pattern) => coverings(pattern, plan).some((covers) => covers(path)));
}
function coverings(pattern, { directory }) {
  return readingsOf(pattern, directory).map((reading) => {
    const matches = matcher(reading);
    const covers = (path) => matches(path) || path !== "." && covers(dirname4(path));
    return covers;
  });
}
async function untrackedCandidates(repository, { fromHead, directory }) {
  const readings2 = fromHead.flatMap((pattern) => readingsOf(pattern, directory)).filter((path) => !path.startsWith(".."));
  const folders = readings2.map((reading) => `:(literal)${import_picomatch2.default.scan(reading).base || "."}`);
  const paths = await repository.list(["ls-files", "-z", "--others", "--", ...folders]);
  return paths.map((path) => path.replace(/\/$/, ""));
}
function filesIn(tree) {
  return [...walk(tree)].filter(([, entry]) => !entry.isDirectory()).map(([path]) => path);
}

// src/build/objects.ts
import { basename as basename3, dirname as dirname5, join as join9 } from "node:path";
function strangers({ files, snapshot }, objects) {
  const stem = (path) => isSharedLibrary(path) ? withoutVersion(basename3(path)) : void 0;
  const made = new Map(files.map((path) => [stem(path), path]));
  return objects.flatMap((loaded) => {
    const twin = stem(loaded) && !isInside(snapshot.stage.path, loaded) && made.get(stem(loaded));
    return twin ? [{ loaded, made: twin }] : [];
  });
}
async function libraryEnvironment({ files, snapshot }, programs, folder) {
  const made = new Map(files.filter(isSharedLibrary).map((path) => [basename3(path), path]));
  const leadsIntoTree = (path) => !path.startsWith("/") || isInside(snapshot.stage.tree, path);
  const folders = /* @__PURE__ */ new Set();
  const binaries3 = new Set(made.size > 0 ? programs : []);
  for (const binary of binaries3) {
    const linkage = isBinary(binary) && await linkageOf(binary);
    if (!linkage || linkage.rpath.some(leadsIntoTree)) continue;
    for (const library of linkage.needed.flatMap((name) => made.get(name) ?? [])) {
      folders.add(seenFrom(folder, dirname5(library)) || ".");
      binaries3.add(join9(snapshot.tree, library));
    }
  }
  return folders.size > 0 ? { env: { LD_LIBRARY_PATH: [...folders].join(":") } } : {};
}
function ownObjects({ snapshot }, objects) {
  return objects.filter((path) => isInside(snapshot.stage.path, path)).map((path) => snapshot.parked(path)).filter(isBinary);
}
function foreignObjects({ snapshot }, objects) {
  return objects.filter((path) => !isInside(snapshot.stage.path, path) && isBinary(path));
}
function digestOf({ snapshot }, path) {
  const file = join9(snapshot.tree, path);
  return isBinary(file) ? rememberedDigest(file) : "";
}
function haveOtherCode(sides, { run }) {
  const words = new Set(run.split(/[\s;|&<>()'"/]+/));
  const paths = sides.head.files.filter((path) => words.has(basename3(path)) || isSharedLibrary(path));
  return differIn(sides, paths);
}
function differIn(sides, paths) {
  return paths.some((path) => new Set(SIDES.map((side) => digestOf(sides[side], path))).size > 1);
}

// src/build/advice.ts
var NOT_FOUND = 127;
var NO_HEADER = /fatal error: '?([\w./+-]+)(?:: No such file|' file not found)/g;
var NOT_INSTALLED = [
  /^(?:g?make(?:\[\d+\])?|\S*env): [‘']?([\w./+-]+)[’']?: No such file/gm,
  /: ([\w./+-]+): (?:command )?not found$/gim,
  /^Can't exec "([\w./+-]+)": No such file/gm,
  /cannot find (-l[\w.+-]+)/g,
  /(?:^ +Could NOT find |configuration file provided by ")([\w.+-]+)/gm,
  /ERROR: (?:Program|Dependency) ['"]([\w./+-]+)['"] not found/g,
  /(?:^|^-- +(?=.*\nCMake Error))(?:No p|P)ackage '([\w.+-]+)'.* found$/gm
];
async function adviceOnNoOwnCode(built, workload, objects) {
  const [stranger] = strangers(built, objects);
  if (stranger) return adviceOnLibrary(stranger, [workload]);
  const [binary] = ownObjects(built, objects);
  if (!binary) return "Have it run a program or a library that the build makes inside the checkout.";
  const fault = built.source.compiled.length > 0 ? await faultOfDebugInformation(binary) : null;
  if (fault) return adviceOnDebugInformation(fault);
  return `Its binaries have no debug information that valgrind can read. ${built.source.compiled.length > 0 ? "Try a newer valgrind." : SHIM_ADVICE}`;
}
async function faultOfDebugInformation(binary) {
  const sections = await debugSectionsOf(binary);
  if (!sections || sections.present && !sections.zstd) return null;
  return { name: basename4(binary), fault: sections.zstd ? "zstd" : "stripped" };
}
function adviceOnDependency(output, emptySubmodules) {
  const patterns = hasCompilerError(output) ? [NO_HEADER] : NOT_INSTALLED;
  const found = patterns.flatMap((pattern) => [...(output ?? "").matchAll(pattern)]);
  const name = largest(found, ({ index }) => index)?.[1];
  const hints = [
    emptySubmodules.length > 0 && (name || !hasCompilerError(output)) && `Git could not fetch ${listed(emptySubmodules)}. If the build needs that, run \`git submodule update --init --recursive\`.`,
    name && `\`${name}\` was not found. If it comes from another package, install that: in CI, in a step before Hotline's.`
  ];
  return hints.filter(Boolean).join(" ") || null;
}
function adviceOnMissing({ checkout, plan, stage }, tree, { command, output, ending, env }, tried = []) {
  const words = `${command}
${output ?? ""}`.split(/[\s'"`‘’:,;=<>()]+/);
  const paths = [...tried, ...words].map((path) => relative2(stage.tree, resolve2(stage.tree, plan.directory, path)));
  const missing = paths.find(
    (path) => !/^(\.\.|\.git\b|$)/.test(path) && !isAbsolute(path) && !existsSync4(join10(tree, path)) && existsSync4(join10(checkout, path)) && !isFromHead(plan, path)
  );
  const noCommand = `A command was not found. Check that the build makes it${env.PATH ? ", or that it is on the `PATH` that you gave." : ". Workloads get a fixed `PATH`: pass on yours with `--env PATH`."}`;
  const noLibrary = `A library was not found. ${env.LD_LIBRARY_PATH ? "It is in none of the folders that you gave the loader." : "Name its folder with `--env LD_LIBRARY_PATH=FOLDER`."}`;
  const hints = [
    missing && `\`${missing}\` is in your checkout, but not on this side. ${isBinary(join10(checkout, missing)) ? "Have the build make it, or bring" : "Bring"} it in with \`--from-head ${missing}\`.`,
    ending.status === NOT_FOUND && (output?.includes("shared libraries") ? noLibrary : noCommand)
  ];
  return hints.filter(Boolean).join(" ") || null;
}

// src/system/supervise.ts
import { spawn } from "node:child_process";
import { closeSync as closeSync2, openSync as openSync2, readdirSync as readdirSync3, readFileSync as readFileSync4 } from "node:fs";
import { setTimeout as sleep2 } from "node:timers/promises";
var GRACE_MS = 2e3;
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var WATCHDOG = 'while read -r line; do groups=$line; done; for group in $groups; do kill -KILL "-$group"; done';
var groups = /* @__PURE__ */ new Set();
var watchdog;
async function supervise(job) {
  const child = start(job);
  const exited = new Promise((resolve7, reject) => {
    child.once("error", reject).once("exit", (status, signal) => resolve7({ status, signal }));
  });
  const group = child.pid;
  if (group === void 0) return { ...await exited, timedOut: false };
  watch(() => groups.add(group));
  let timedOut = false;
  const expire = () => {
    timedOut = true;
    signalGroup(group, "SIGTERM");
    timer = setTimeout(() => signalGroup(group, "SIGKILL"), GRACE_MS);
  };
  let timer = setTimeout(expire, Math.min(job.timeoutSeconds * 1e3, LONGEST_TIMER_MS));
  const abort = () => signalGroup(group, "SIGKILL");
  job.signal?.addEventListener("abort", abort);
  if (job.signal?.aborted) abort();
  try {
    const ending = await exited;
    while (job.awaitStragglers && ending.status === 0 && isAlive(group)) await sleep2(20);
    return { ...ending, timedOut };
  } finally {
    clearTimeout(timer);
    job.signal?.removeEventListener("abort", abort);
    signalGroup(group, "SIGKILL");
    watch(() => groups.delete(group));
  }
}
function start({ argv: [file = "", ...args], cwd, env, stdin, stdout, stderr, results }) {
  const stdio = [openSync2(stdin, "r"), ...[stdout, stderr, results ?? []].flat().map((file2) => openSync2(file2, "a"))];
  try {
    return spawn(file, args, { cwd, env, stdio, detached: true });
  } finally {
    for (const descriptor of stdio) closeSync2(descriptor);
  }
}
function watch(update) {
  if (!watchdog) {
    watchdog = spawn("/bin/sh", ["-c", WATCHDOG], { stdio: ["pipe", "ignore", "ignore"], cwd: "/", detached: true });
    watchdog.unref();
    watchdog.stdin.on("error", () => {
    }).unref();
    process.once("exit", () => {
      for (const group of groups) signalGroup(group, "SIGKILL");
      watchdog?.kill("SIGKILL");
    });
  }
  update();
  watchdog.stdin?.write(`${[...groups].join(" ")}
`);
}
function signalGroup(group, signal) {
  return unlessItFails(() => process.kill(-group, signal)) ?? false;
}
function isAlive(group) {
  if (!signalGroup(group, 0)) return false;
  return readdirSync3("/proc").some((pid) => {
    const [, state, itsGroup] = /\) (\S) \d+ (\d+) [^)]*$/.exec(unlessItFails(() => readFileSync4(`/proc/${pid}/stat`, "utf8")) ?? "") ?? [];
    return Number(itsGroup) === group && state !== "Z";
  });
}

// src/engines/target/natively.ts
async function runNatively(context, folder, { argv, workload, cwd, what, command, advice }) {
  const { stage, plan } = context;
  const output = join11(stage.newFolder("native"), "output");
  const job = {
    stdin: "/dev/null",
    stdout: output,
    stderr: output,
    timeoutSeconds: plan.timeoutSeconds,
    awaitStragglers: true
  };
  const ending = await stage.visit(
    folder,
    (launch) => supervise({ ...launch(argv, cwd ?? join11(stage.tree, plan.directory)), ...job })
  );
  if (succeeded(ending)) return;
  const [text, { env }] = [endOf(output), workload];
  const shortage = outageIn(text, command, ending);
  const attempt3 = { what, command, output: tailOf(context, [text], env), ending, env, shortage };
  throw failed(context, attempt3, adviceOnMissing(context, join11(folder, "tree"), attempt3) ?? advice);
}

// src/engines/target/observe.ts
async function observe(target, observer) {
  const { context, workload, pins, built } = target;
  const { stage } = context;
  const folder = stage.newFolder("timing");
  const [resultFile, memoryFile] = [join12(folder, "result"), join12(folder, "memory")];
  const env = workloadEnvironment(stage, workload, pins, { native: true });
  const launch = await launcher(context);
  await stage.gate.alone(async () => {
    const { snapshot, command } = await target.keepPrepared();
    const run = {
      argv: observer([launch, memoryFile, command.stdin, ...env, "--", ...command.argv], resultFile),
      workload,
      cwd: command.cwd,
      what: `The native run on ${built.side}`,
      command: workload.run,
      advice: "It passed under valgrind, so it may depend on timing."
    };
    await snapshot.lend((copy) => runNatively(context, copy, run));
  });
  return { result: readFileSync5(resultFile, "utf8"), peakMemoryBytes: Number(readFileSync5(memoryFile, "utf8")) };
}

// src/engines/perf/parse.ts
function parseCounters(output) {
  const rows = [...output.matchAll(/^(\d+),[^,]*,([^,]+),/gm)];
  const total = (event) => sum(rows.filter(([, , name]) => name?.includes(event)).map(([, count2]) => Number(count2)));
  const [cycles, instructions] = [total("cycles"), total("instructions")];
  return cycles > 0 && instructions > 0 ? { cycles, instructionsPerCycle: instructions / cycles } : null;
}

// src/engines/perf/perf.ts
var STAT = ["stat", "-x", ",", "-e", "cycles:u,instructions:u"];
var perf = async (target) => {
  const { result } = await observe(target, (argv, file) => ["perf", ...STAT, "-o", file, "--", ...argv]);
  return { metrics: parseCounters(result) ?? {} };
};
async function hasCounters() {
  return findProgram("perf") !== null && parseCounters((await finish("perf", [...STAT, "true"])).stderr) !== null;
}

// src/analysis/budgets/budgets.ts
var import_picomatch3 = __toESM(require_picomatch2(), 1);
var NO_SLACK = { noise: 0, spread: 0, layout: 0 };
function checkBudgets(plan, workloads, sizes) {
  const reports = new Map(workloads.map((report) => [report.name, report]));
  const planned = new Map(plan.workloads.map((workload) => [workload.name, workload]));
  const ofWorkloads = workloads.flatMap((report) => {
    const { name: reported, variant, status, suite, added } = report;
    const name = reported.slice(0, reported.length - reportedName("", variant).length);
    const budgets = planned.get(suite ?? name)?.budgets;
    if (!budgets || added || status !== "compared" && status !== "new") return [];
    const maxOverhead = plan.builds.find((build) => build.variant === variant)?.maxOverhead ?? null;
    return [
      ...METRIC_NAMES.flatMap((metric) => checkMetric(report, metric, budgets[metric])),
      ...checkOverhead(report, reports.get(name), maxOverhead)
    ];
  });
  return [...ofWorkloads, ...sizes.flatMap((size) => checkSize(plan, size, sizes))];
}
function excessOver(limit, { base, head }, slack = 0) {
  if (head === null) return 0;
  const rounding = 4 * Number.EPSILON * head;
  const excess = head - slack - mostAllowed(limit, base);
  if (excess <= rounding) return 0;
  return [base ?? 0, head].every(Number.isInteger) ? Math.ceil(excess - rounding) : excess;
}
function mostAllowed(limit, base) {
  const grown = base !== null && limitsGrowth(limit) ? base + Math.max(base * (limit.percent ?? 0) / 100, limit.absolute ?? 0) : Infinity;
  return Math.min(limit.ceiling ?? Infinity, grown);
}
function limitsGrowth({ percent, absolute }) {
  return percent !== void 0 || absolute !== void 0;
}
function checkMetric(report, metric, limit) {
  const value = report.metrics[metric];
  return limit && value ? checkLimit({ metric, subject: report.name, value }, limit, (kind) => slackOf(report, metric, kind)) : [];
}
function slackOf({ metrics, instability, layoutDelta: layoutDelta2, noise }, metric, kind) {
  const sampled = noise?.[metric];
  if (sampled !== void 0) return { noise: sampled, spread: sampled, layout: 0 };
  const { base, head } = metrics[metric] ?? change(null, null);
  const [ofBase, ofHead] = [
    kind === "growth" ? instability?.ranges.base[metric] : void 0,
    instability?.ranges.head[metric]
  ];
  const layout = metric === "instructions" || metric === "estimatedCycles" ? layoutDelta2 : 0;
  return {
    noise: distance(head, ofHead?.min) + distance(base, ofBase?.max),
    spread: Math.max(distance(ofHead?.min, ofHead?.max), distance(ofBase?.min, ofBase?.max)),
    layout: kind === "growth" ? layout : Math.max(layout, 0)
  };
}
function distance(median, extreme) {
  return median == null || extreme === void 0 ? 0 : Math.abs(extreme - median);
}
function checkOverhead(variant, plain, limit) {
  const value = variant.overhead;
  if (!limit || !value || value.delta === null) return [];
  const [its, usual] = [variant, plain].map((report) => report?.instability?.ranges.head.instructions);
  const noise = distance(value.head, its?.min) + distance(value.base, usual?.max);
  const slack = { noise, spread: Math.max(distance(its?.min, its?.max), distance(usual?.min, usual?.max)), layout: 0 };
  return [check("overhead", { metric: "instructions", subject: variant.name, value }, limit, slack)];
}
function checkSize(plan, size, all) {
  const spellings = [seenFrom(plan.directory, size.path), size.path];
  const matches = (glob) => spellings.some((spelling) => import_picomatch3.default.isMatch(spelling, glob, { dot: true }));
  return SIZE_METRIC_NAMES.flatMap((metric) => {
    const limit = sizeLimitOf(plan, metric, size.variant, matches);
    if (!limit) return [];
    const on = ({ base, head }, its) => checkLimit({ metric, subject: sizeName(size), value: change(base, head) }, its, () => NO_SLACK);
    if (metric !== "stackFrame") return on(totalWithLibraries(size, all, metric === "size" ? "total" : metric), limit);
    if (!size.largestFrame) return [];
    const { ceiling, ...growth } = limit;
    const frames = [...(size.frames ?? []).filter(({ delta }) => delta), size.largestFrame];
    const worst = largest(
      frames.flatMap((frame) => on(frame, growth)),
      ({ excess }) => excess
    );
    return [...worst ? [worst] : [], ...on(size.largestFrame, { ceiling })];
  });
}
function checkLimit(subject, { ceiling, ...growth }, slackOf2) {
  const { delta, head } = subject.value;
  return [
    ...limitsGrowth(growth) && delta !== null ? [check("growth", subject, growth, slackOf2("growth"))] : [],
    ...ceiling !== void 0 && head !== null ? [check("ceiling", subject, { ceiling }, slackOf2("ceiling"))] : []
  ];
}
function check(kind, subject, limit, slack) {
  const cost = isWorseDown(subject.metric) ? fallAsGrowth(subject.value) : subject.value;
  const excess = excessOver(limit, cost, slack.noise + slack.layout);
  const isInDoubt2 = excess === 0 && slack.spread > 0 && cannotTell(limit, cost, slack);
  return {
    kind,
    ...subject,
    limit,
    since: null,
    excess,
    broken: excess > 0,
    ...isInDoubt2 && { doubt: slack.spread }
  };
}
function cannotTell(limit, cost, { spread, layout }) {
  if (excessOver(limit, cost, layout) > 0) return true;
  if (!limitsGrowth(limit)) return excessOver(limit, cost, layout - spread) > 0;
  return spread > mostAllowed(limit, cost.base) - (cost.base ?? 0) && excessOver(limit, cost, layout - 2 * spread) > 0;
}
function fallAsGrowth({ base, delta }) {
  return change(base, (base ?? 0) - (delta ?? 0));
}

// src/profile/windows.ts
var MOST_NOTE_BYTES = 1 << 14;
function windowsIn(parts) {
  const noted2 = parts.map((part) => ({ part, notes: notesOf(part) }));
  const windows = [...groupBy(noted2, ({ notes }) => notes.get("window")).values()].flatMap((same) => {
    const notes = new Map(same.flatMap((one) => [...one.notes]));
    const kind = notes.has("whole") ? "whole" : "timed";
    const [written, index = 0] = notes.get(kind)?.split(" ").map(Number) ?? [];
    const [, address, object] = /^(\d+) (.+)/.exec(notes.get("body") ?? "") ?? [];
    const body = object ? { object, address: Number(address) } : null;
    const turn = Number(notes.get("turn") ?? -1);
    return written === void 0 ? [] : [{ kind, written, index, turn, body, notes, parts: same.map(({ part }) => part) }];
  });
  return windows.sort((one, other) => one.written - other.written);
}
function windowsBetween(windows, from, to) {
  return windows.filter(({ written }) => written >= from && written < to);
}
function costsIn(part) {
  return part.subarray(endOfNotes(part));
}
function endOfNotes(part) {
  const start2 = Buffer.from(part.subarray(0, MOST_NOTE_BYTES)).toString("latin1");
  return /^(.*\n)*?events: Ir\n(#.*\n)*/.exec(start2)?.[0].length ?? 0;
}
function notesOf(part) {
  const lines = new TextDecoder().decode(part.subarray(0, endOfNotes(part)));
  return new Map([...lines.matchAll(/^#(\w+) (.*)/gm)].map(([, key = "", value = ""]) => [key, value]));
}

// src/harnesses/harness.ts
var RESULTS_FILE = "/dev/fd/3";
function textOf(bytes) {
  return Buffer.from(bytes, "latin1").toString();
}
function unlessSet(command, wanted) {
  return wanted.filter((option) => !command.includes(option.replace(/=.*/, "")));
}

// src/harnesses/xml.ts
var import_parse_xml = __toESM(require_dist(), 1);
function rootOf(results) {
  try {
    return (0, import_parse_xml.parseXml)(results, { includeOffsets: true }).root;
  } catch (error) {
    if (error instanceof import_parse_xml.XmlError) return null;
    throw error;
  }
}
function elementsIn(parent, name) {
  const children = parent?.children.filter((child) => child instanceof import_parse_xml.XmlElement) ?? [];
  return children.flatMap((child) => name.test(child.name) ? child : elementsIn(child, name));
}
function complaintsIn(test) {
  const complaints = elementsIn(test, /^(Expression|Exception|Failure|FatalErrorCondition|Message)$/);
  const tidy = (text) => textOf(text).trim().replace(/\s+/g, " ");
  const lines = complaints.map((complaint) => {
    const { filename, line } = complaint.attributes;
    const parts = elementsIn(complaint, /./).map(({ text }) => tidy(text));
    return `${filename ? `${textOf(filename)}:${line}: ` : ""}${parts.join(", with ") || tidy(complaint.text)}`;
  });
  return lines.join("\n");
}

// src/harnesses/catch2.ts
var catch2 = {
  name: "catch2",
  title: "Catch2",
  mark: "_ZN5Catch7AutoReg",
  timedMark: "_ZN5Catch9Benchmark6Detail17BenchmarkFunction5modelIZ",
  roles: [
    ["begin", "Catch::XmlReporter::benchmarkPreparing(*"],
    ["end", "Catch::XmlReporter::benchmarkEnded(*"],
    ["end", "Catch::XmlReporter::benchmarkFailed(*"],
    ["sample", "Catch::Benchmark::Detail::BenchmarkFunction::model<*>::call(Catch::Benchmark::Chronometer) const"],
    ["clock", "std::*chrono::*steady_clock::now()"],
    ["skip", "Catch::AssertionHandler::*"],
    ["skip", "Catch::RunContext::*"],
    ["skip", "Catch::Section::*"],
    ["skip", "Catch::TestInvoker*"],
    ["skip", "*~CATCH2_INTERNAL_TE*"],
    ["skip", "*~*C_A_T_C_H_*"],
    ["body", "*CATCH2_INTERNAL_TE*"],
    ["body", "*C_A_T_C_H_*"]
  ],
  code: ["*/catch.hpp", "*/catch_*.?pp", "*Catch::*"],
  results: "descriptor",
  options: (command, choice) => [
    "--reporter=xml",
    `--out=${RESULTS_FILE}`,
    ...unlessSet(command, ["--order=decl", "--rng-seed=1", "--benchmark-samples=1", "--benchmark-no-analysis"]),
    ...filterFor(choice)
  ],
  timingOptions: ["--durations=yes"],
  read: (results, windows) => elementsIn(rootOf(results), /^TestCase$/).flatMap((test) => casesOf(test, windows))
};
function filterFor({ only, skip }) {
  const escaped = (name) => name.replace(/[\\,[\]"*~]|^-/g, "\\$&");
  const starts = (name) => name.split("/").map((_2, end, parts) => parts.slice(0, end + 1).join("/"));
  return only ? [only.flatMap(starts).map(escaped).join(",")] : skip.map((name) => `~${escaped(name)}`);
}
function casesOf(test, all) {
  const name = textOf(test.attributes.name ?? "");
  const { success, skips, durationInSeconds } = elementsIn(test, /^OverallResult$/)[0]?.attributes ?? {};
  const windows = windowsBetween(all, test.start, test.end);
  const benchmarks = elementsIn(test, /^BenchmarkResults$/);
  const outcome = {
    error: success === "true" ? void 0 : complaintsIn(test),
    isSkipped: Number(skips) > 0 && benchmarks.length === 0,
    seconds: Number(durationInSeconds ?? 0)
  };
  if (benchmarks.length === 0) return [{ ...outcome, name, windows, isFirstUse: true }];
  return benchmarks.map((benchmark, index) => {
    const its = windowsBetween(windows, benchmarks[index - 1]?.end ?? 0, benchmark.end);
    const failed2 = elementsIn(benchmark, /^failed$/)[0];
    return {
      ...outcome,
      ...failed2 && { error: textOf(failed2.attributes.message ?? "") },
      name: `${name}/${textOf(benchmark.attributes.name ?? "")}`,
      windows: its.filter(({ kind }) => kind === "timed").slice(-1),
      iterations: Number(benchmark.attributes.iterations ?? 1),
      isFirstUse: false
    };
  });
}

// src/harnesses/ctest.ts
var ctest = {
  name: "ctest",
  title: "CTest",
  command: /(^|[\s/;&])ctest(\s|$)/,
  options: ["--show-only=json-v1"],
  read({ output }) {
    const { tests = [] } = JSON.parse(output.slice(output.search(/^\{/m)));
    const enabled = tests.filter((test) => valuesOf(test, "DISABLED")[0] !== "true");
    const isFixture = (test) => ["FIXTURES_SETUP", "FIXTURES_CLEANUP"].some((name) => valuesOf(test, name).length > 0);
    return enabled.filter((test) => !isFixture(test)).map((test) => testOf(test, enabled));
  }
};
function valuesOf({ properties = [] }, name) {
  return properties.flatMap((property) => property.name === name ? [property.value].flat().map(String) : []);
}
function testOf(test, all) {
  const needed = valuesOf(test, "FIXTURES_REQUIRED");
  const setUp = all.filter((other) => valuesOf(other, "FIXTURES_SETUP").some((name) => needed.includes(name)));
  const [skipStatus] = valuesOf(test, "SKIP_RETURN_CODE").map(Number);
  return {
    name: test.name,
    argv: test.command ?? [],
    directory: valuesOf(test, "WORKING_DIRECTORY")[0] ?? ".",
    env: environmentOf(test),
    expectation: {
      fails: valuesOf(test, "WILL_FAIL")[0] === "true",
      skipStatus,
      passing: valuesOf(test, "PASS_REGULAR_EXPRESSION"),
      failing: valuesOf(test, "FAIL_REGULAR_EXPRESSION"),
      skipping: valuesOf(test, "SKIP_REGULAR_EXPRESSION")
    },
    fixtures: setUp.map(
      (fixture) => testOf(
        fixture,
        all.filter((other) => other !== fixture)
      )
    )
  };
}
function environmentOf(test) {
  const env = {};
  for (const entry of valuesOf(test, "ENVIRONMENT")) {
    const [name = "", ...value] = entry.split("=");
    env[name] = value.join("=");
  }
  for (const entry of valuesOf(test, "ENVIRONMENT_MODIFICATION")) {
    const [, name = "", operation = "", value = ""] = /^(\w+)=(\w+):(.*)/s.exec(entry) ?? [];
    const before = env[name] ?? (name === "PATH" ? "/usr/local/bin:/usr/bin:/bin" : "");
    const parts = operation.endsWith("_prepend") ? [value, before] : [before, value];
    const separator = { path: ":", cmake: ";" }[operation.split("_")[0] ?? ""] ?? "";
    if (operation === "unset" || operation === "reset") delete env[name];
    else env[name] = operation === "set" ? value : parts.filter(Boolean).join(separator);
  }
  return env;
}

// src/harnesses/doctest.ts
var doctest = {
  name: "doctest",
  title: "doctest",
  mark: "_ZN7doctest6detail7regTest",
  roles: [
    ["skip", "doctest::detail::Subcase::*"],
    ["skip", "doctest::detail::ResultBuilder::ResultBuilder(*"],
    ["skip", "doctest::detail::ResultBuilder::log(*"],
    ["skip", "doctest::detail::ResultBuilder::react(*"],
    ["skip", "doctest::detail::MessageBuilder::*"],
    ["skip", "doctest::*XmlReporter::*"],
    ["body", "*DOCTEST_ANON_FUNC_*"],
    // Without `void`, this would also match the constructors that register a template's tests.
    ["body", "void *DOCTEST_ANON_TMP_*"]
  ],
  code: ["*/doctest.h"],
  results: "descriptor",
  options: (_2, choice) => ["--dt-reporters=xml", `--dt-out=${RESULTS_FILE}`, ...filterFor2(choice)],
  timingOptions: ["--dt-duration=true"],
  read: (results, windows) => elementsIn(rootOf(results), /^TestCase$/).flatMap((test) => {
    const [outcome] = elementsIn(test, /^OverallResultsAsserts$/);
    if (!outcome) return [];
    const { test_case_success: success, failures, duration } = outcome.attributes;
    return {
      name: textOf(test.attributes.name ?? ""),
      error: (success ?? String(failures === "0")) === "true" ? void 0 : complaintsIn(test),
      windows: windowsBetween(windows, test.start, test.end),
      isFirstUse: true,
      seconds: Number(duration ?? 0)
    };
  })
};
function filterFor2({ only, skip }) {
  const list = (names) => names.map((name) => name.replace(/[,\\]/g, "?")).join(",");
  if (only) return [`--dt-test-case=${list(only)}`];
  return skip.length > 0 ? [`--dt-test-case-exclude=${list(skip)}`] : [];
}

// src/harnesses/google-benchmark.ts
var SECONDS = { ns: 1e-9, us: 1e-6, ms: 1e-3, s: 1 };
var googleBenchmark = {
  name: "google-benchmark",
  title: "Google Benchmark",
  mark: "_ZN9benchmark5State16StartKeepRunningEv",
  timedMark: "_ZN9benchmark5State16StartKeepRunningEv",
  roles: [
    ["start", "benchmark::State::StartKeepRunning()*"],
    ["stop", "benchmark::State::FinishKeepRunning()*"],
    ["pause", "benchmark::State::PauseTiming()*"],
    ["resume", "benchmark::State::ResumeTiming()*"],
    ["skip", "benchmark::State::SetIterationTime(*"],
    ["survey", "benchmark::CPUInfo::*"],
    ["survey", "benchmark::*Reporter::ReportContext(*"],
    ["survey", "benchmark::MaybeReenterWithoutASLR(*"]
  ],
  code: ["*/benchmark/*.h"],
  timerFiles: /(^|\/)thread_timer\.h$/,
  looksAt: /^\/proc\/(cpuinfo|loadavg)$/,
  results: "descriptor",
  options: (command, choice) => [
    "--benchmark_min_time=0.000004",
    "--benchmark_min_warmup_time=0.000000001",
    "--benchmark_repetitions=1",
    "--benchmark_enable_random_interleaving=false",
    `--benchmark_out=${RESULTS_FILE}`,
    "--benchmark_out_format=json",
    ...filterFor3(command, choice)
  ],
  read(results, windows) {
    const entries = [...results.matchAll(/^ {4}\{\n {6}"name": .*?^ {4}\}/gms)].map(({ 0: text, index }) => ({
      ...JSON.parse(textOf(text).replace(/(?<=": )-?(NaN|Infinity)(?=,?$)/gm, "null")),
      at: index
    }));
    const withWindows = entries.map((entry, index) => ({
      entry,
      its: windowsBetween(windows, (entries[index - 1]?.at ?? -1) + 1, entry.at + 1)
    }));
    const firsts = [...groupBy(withWindows, ({ entry }) => entry.run_name).values()].flatMap(
      (same) => same.filter(({ entry, its }, index) => its.length > 0 || index === 0 && entry.run_type === "iteration")
    );
    return firsts.map(({ entry, its }) => resultOf(entry, its));
  }
};
function filterFor3(command, { only, skip }) {
  const anyOf2 = (names) => `^(${names.map((name) => name.replace(/[\\^$.*+?()[{|]/g, "\\$&")).join("|")})$`;
  if (only) return [`--benchmark_filter=${anyOf2(only)}`];
  return skip.length > 0 && !command.includes("--benchmark_filter") ? [`--benchmark_filter=-${anyOf2(skip)}`] : [];
}
function resultOf(entry, windows) {
  const iterationsOf = (window) => window?.notes.get("iterations")?.split(" ").map(Number) ?? [];
  const chosen = windows.find((window) => iterationsOf(window)[1]) ?? windows[1] ?? windows[0];
  const [iterations = 0, takenOff = 0] = iterationsOf(chosen);
  const isSound = iterations > takenOff && (entry.run_type === "aggregate" || iterations === entry.iterations);
  return {
    name: entry.run_name,
    error: entry.error_occurred ? entry.error_message ?? "" : void 0,
    isSkipped: entry.skipped,
    windows: chosen && isSound ? [chosen] : [],
    iterations: iterations - takenOff,
    units: unitsOf(entry),
    isFirstUse: windows.length === 1
  };
}
function unitsOf({ run_name: name, threads, time_unit: unit, ...entry }) {
  const seconds = (/\/(real|manual)_time/.test(name) ? entry.real_time : entry.cpu_time) * SECONDS[unit];
  const rates = Object.entries({ byte: entry.bytes_per_second, item: entry.items_per_second });
  const counts = rates.map(([what, rate = 0]) => [what, Number((rate * seconds).toPrecision(10))]);
  return Object.fromEntries(counts.filter(([, count2]) => count2 > 0 && threads === 1));
}

// src/harnesses/googletest.ts
var TEST = /\[ RUN {6}\] (\S+)\n(.*?)(?:\[ +(OK|FAILED|SKIPPED) +\] \1(?=[\s,])[^\n]*?(?:\((\d+) ms\))?\n|$)/gs;
var googleTest = {
  name: "googletest",
  title: "GoogleTest",
  mark: "_ZN7testing8internal23MakeAndRegisterTestInfo",
  roles: [["body", "*::TestBody()"]],
  results: "stdout",
  options: (command, choice) => [
    "--gtest_color=no",
    "--gtest_shuffle=0",
    ...unlessSet(command, ["--gtest_repeat=2"]),
    ...command.includes("--gtest_brief") ? ["--gtest_brief=0"] : [],
    ...filterFor4(command, choice)
  ],
  timingOptions: ["--gtest_repeat=1"],
  read(results, windows) {
    const runs = [...results.matchAll(TEST)].map(
      ({ 0: text, 1: name = "", 2: said = "", 3: ending, 4: milliseconds, index }) => ({
        name: textOf(name),
        error: ending === "OK" || ending === "SKIPPED" ? void 0 : textOf(said),
        isSkipped: ending === "SKIPPED",
        windows: windowsBetween(windows, index, index + text.length),
        isFirstUse: true,
        seconds: Number(milliseconds ?? 0) / 1e3
      })
    );
    return [...groupBy(runs, ({ name }) => name).values()].flatMap(([first, second]) => {
      if (!first || !second || first.error !== void 0 || first.isSkipped || second.isSkipped) return first ?? [];
      return second.error === void 0 ? { ...second, isFirstUse: false } : { ...first, failsRepeat: true };
    });
  }
};
function filterFor4(command, { only, skip }) {
  if (only) return [`--gtest_filter=${only.join(":")}`];
  return skip.length > 0 && !command.includes("--gtest_filter") ? [`--gtest_filter=-${skip.join(":")}`] : [];
}

// src/harnesses/meson.ts
var WRAPPER = ["sh", "-c", "pwd"];
var SKIP_STATUS = 77;
var MESONS_OWN = /^(MALLOC_PERTURB_|MESON_TEST_ITERATION|[A-Z]+SAN_OPTIONS|PWD|OLDPWD|SHLVL|_)$/;
var meson = {
  name: "meson",
  title: "Meson",
  command: /(^|[\s/;&])meson\s+test(\s|$)/,
  options: ["--no-rebuild", `--wrapper=${WRAPPER.join(" ")}`],
  read({ output, env, readFile }) {
    const log = /^Full log written to (.+)\.txt$/m.exec(output)?.[1];
    const lines = log ? readFile(`${log}.json`).trim().split("\n") : [];
    return lines.map((line) => testOf2(JSON.parse(line), env));
  }
};
function testOf2({ name, command, env, stdout, result }, given) {
  const own = Object.entries(env).filter(([key, value]) => given[key] !== value && !MESONS_OWN.test(key));
  return {
    // Its suites and its project come first, in a form that depends on the release.
    name: name.replace(/^\S+ [/-] /, "").replace(/^[\w.+-]+:(?!:)/, ""),
    argv: command.slice(WRAPPER.length),
    directory: stdout.trim(),
    env: Object.fromEntries(own),
    expectation: { fails: result === "UNEXPECTEDPASS", skipStatus: SKIP_STATUS },
    fixtures: []
  };
}

// src/harnesses/nanobench.ts
var nanobench = {
  name: "nanobench",
  title: "nanobench",
  mark: "_ZN6ankerl9nanobench6detail14IterationLogic",
  timedMark: "_ZN6ankerl9nanobench6detail14IterationLogic",
  roles: [
    ["nanobench", "ankerl::nanobench::detail::IterationLogic::IterationLogic(*"],
    ["nanobench", "ankerl::nanobench::detail::IterationLogic::Impl::Impl(*"],
    ["clock", "std::*chrono::*steady_clock::now()"]
  ],
  code: ["*/nanobench.h"],
  results: "stdout",
  options: () => [],
  read: (_2, windows) => windows.filter(({ index, notes }) => index === 1 && notes.has("name")).map(resultOf2)
};
function resultOf2(window) {
  const [title, name = "", unit = "op", bits = ""] = ["title", "name", "unit", "batch"].map(
    (key) => window.notes.get(key)
  );
  const batch = Buffer.from(bits, "hex").readDoubleBE();
  return {
    name: title === "benchmark" ? name : `${title}/${name}`,
    windows: [window],
    units: batch > 0 && (batch !== 1 || unit !== "op") ? { [unit]: batch } : {},
    isFirstUse: false
  };
}

// src/harnesses/harnesses.ts
var FRAMEWORKS = [googleBenchmark, nanobench, catch2, doctest, googleTest];
var LISTS = [ctest, meson];
function recognise(programs) {
  const marks = FRAMEWORKS.flatMap(({ mark, timedMark }) => [mark, timedMark ?? []].flat());
  const found = programs.filter(isBinary).flatMap((program) => textsIn(program, marks));
  const has = (mark) => mark !== void 0 && found.includes(mark);
  const frameworks = FRAMEWORKS.filter(({ mark }) => has(mark));
  return { frameworks, isTimed: frameworks.some(({ timedMark }) => has(timedMark)) };
}
function listOf({ run, cases }) {
  const named = cases ? cases.harness : null;
  return LISTS.find(({ name, command }) => named ? name === named : command.test(run));
}

// src/jobs/store.ts
import { readdirSync as readdirSync4, readFileSync as readFileSync6 } from "node:fs";
import { join as join13 } from "node:path";
import { deserialize, serialize } from "node:v8";
import { deflateSync, inflateSync } from "node:zlib";
var FORMAT = "v2";
var KEY_FOLDER = /^v\d+-[\da-f]{32}$/;
var ENTRY_FILE = /^([\da-f]{32}|\.[\da-f-]{36}\.partial)$/;
var MOST_BYTES = 256 * 2 ** 20;
var MOST_ENTRIES_PER_KEY = 64;
var RunStore = class {
  constructor(root, mostBytes = MOST_BYTES) {
    this.root = root;
    this.mostBytes = mostBytes;
  }
  root;
  mostBytes;
  found = /* @__PURE__ */ new Map();
  find(key, examine) {
    for (const { path } of this.newestFirst(folderOf(key))) {
      const found = readIfCurrent(join13(this.root, path), key, examine);
      if (!found) continue;
      this.change((store) => store.setTime(path, Date.now() / 1e3));
      return { ...found, run: ensure(this.found, path, () => found.run), discard: () => this.remove(path) };
    }
    return null;
  }
  add(key, inputs, { parts, ...run }) {
    const entry = { key, inputs, run, partSizes: parts.map(({ length }) => length) };
    const header = deflateSync(JSON.stringify(entry), { level: 1 });
    const size = Buffer.alloc(4);
    size.writeUInt32BE(header.length);
    const content = Buffer.concat([size, header, deflateSync(Buffer.concat(parts), { level: 1 })]);
    const name = join13(folderOf(key), digest(JSON.stringify(inputs)).slice(0, 32));
    this.change((store) => store.write(name, content));
    for (const { path } of this.newestFirst(folderOf(key)).slice(MOST_ENTRIES_PER_KEY)) this.remove(path);
  }
  /** For what was worked out from a binary, which ages with the runs. */
  addReading(key, reading) {
    this.change((store) => store.write(readingOf(key), deflateSync(serialize(reading), { level: 1 })));
  }
  findReading(key) {
    const reading = unlessItFails(() => deserialize(inflateSync(readFileSync6(join13(this.root, readingOf(key))))));
    if (reading) this.change((store) => store.setTime(readingOf(key), Date.now() / 1e3));
    return reading;
  }
  /** For another program to write to. Its files age with the runs, if their names are 32 hexadecimal digits. */
  folderFor(key) {
    return unlessItFails(() => OwnedFolder.at(this.root).makeFolder(folderOf(key)));
  }
  /** Drops what was used longest ago, until the store is within its bound. */
  trim() {
    const folders = namesIn2(this.root).filter((name) => KEY_FOLDER.test(name));
    let bytes = 0;
    const entries = folders.flatMap((folder) => this.newestFirst(folder));
    for (const { path, size } of entries.sort((a2, b2) => b2.used - a2.used)) {
      bytes += size;
      if (bytes > this.mostBytes) this.remove(path);
    }
    if (bytes > this.mostBytes) for (const folder of folders) this.change((store) => store.removeIfEmpty(folder));
  }
  newestFirst(folder) {
    const entries = namesIn2(join13(this.root, folder)).flatMap((name) => {
      const path = join13(folder, name);
      const stats = ENTRY_FILE.test(name) ? lookAt(join13(this.root, path)) : null;
      return stats?.isFile() ? [{ path, size: stats.size, used: stats.mtimeMs }] : [];
    });
    return entries.sort((a2, b2) => b2.used - a2.used);
  }
  remove(path) {
    this.change((store) => store.remove(path));
  }
  /** A cache that cannot be written only costs time. */
  change(act) {
    unlessItFails(() => act(OwnedFolder.at(this.root)));
  }
};
function folderOf(key) {
  return `${FORMAT}-${digest(key).slice(0, 32)}`;
}
function readingOf(key) {
  return join13(folderOf(key), digest(key).slice(32));
}
function readIfCurrent(path, key, examine) {
  return unlessItFails(() => {
    const content = readFileSync6(path);
    const headerEnd = 4 + content.readUInt32BE();
    const entry = JSON.parse(inflateSync(content.subarray(4, headerEnd)).toString());
    if (entry.key !== key || !entry.inputs.every(([input, state]) => examine(input) === state)) return null;
    const body = inflateSync(content.subarray(headerEnd));
    let end = 0;
    const parts = entry.partSizes.map((size) => {
      end += size;
      return body.subarray(end - size, end);
    });
    return { run: { ...entry.run, parts }, inputs: entry.inputs };
  });
}
function namesIn2(folder) {
  return unlessItFails(() => readdirSync4(folder)) ?? [];
}

// src/stage/trees.ts
import { relative as relative3 } from "node:path";

// src/stage/snapshot.ts
import { dirname as dirname7, join as join14 } from "node:path";

// src/stage/times.ts
import { basename as basename5, dirname as dirname6 } from "node:path";
var EPOCH = 1e9;
var AUTOTOOLS_OUTPUT = /^(configure|aclocal\.m4|(GNU)?[Mm]akefile\.in|.*config.*\.h(\.in|in))$/;
function timesAfter({ root, committed, uncommitted, untracked }) {
  const savedAt = new Map(uncommitted.map((path) => [path, lookBelow(root, path)?.mtimeMs ?? 0]));
  const moments = [...new Set(savedAt.values())].sort((a2, b2) => a2 - b2);
  const ranks = new Map(moments.map((moment, rank2) => [moment, EPOCH + 2 + rank2]));
  const times = new Map([
    // It may be left over from the user's own build, with other flags.
    ...untracked.map((path) => [path, EPOCH - 60]),
    ...committed.map((path) => [path, EPOCH + 1]),
    ...[...savedAt].map(([path, moment]) => [path, ranks.get(moment) ?? EPOCH])
  ]);
  const isOutput = (path) => AUTOTOOLS_OUTPUT.test(basename5(path));
  const regenerated = [...committed, ...uncommitted].filter(isOutput).map((path) => times.get(path) ?? EPOCH);
  const regeneratedAt = regenerated.reduce((latest, time2) => Math.max(latest, time2), EPOCH);
  const submodules = new Set(committed);
  const inherited = (path) => {
    if (path === ".") return EPOCH;
    return submodules.has(path) ? EPOCH + 1 : inherited(dirname6(path));
  };
  return (path) => {
    const time2 = times.get(path) ?? inherited(path);
    return time2 >= EPOCH && isOutput(path) ? Math.max(time2, regeneratedAt) : time2;
  };
}

// src/stage/snapshot.ts
var MOST_LINKS = 40;
function isKernelPath(path) {
  return /^\/(proc|sys|dev(?!\/shm(\/|$)))\//.test(path);
}
var Snapshot = class _Snapshot {
  constructor(stage, folder) {
    this.stage = stage;
    this.folder = folder;
    this.tree = join14(folder, "tree");
  }
  stage;
  folder;
  tree;
  /** Whether git reports another commit here than the one that its files are from. */
  hasBorrowedCommit = false;
  emptySubmodules = [];
  spare = [];
  static empty(stage) {
    const folder = stage.newFolder("snapshot");
    for (const name of ["tree", "home", "tmp"]) stage.home.makeFolder(join14(folder, name));
    return new _Snapshot(stage, folder);
  }
  async clone() {
    const folder = this.stage.newFolder("snapshot");
    await this.stage.home.clone(this.folder, folder);
    return new _Snapshot(this.stage, folder);
  }
  async remove() {
    const folders = [this, ...this.spare.splice(0)].map(({ folder }) => folder);
    await Promise.all(folders.map((folder) => this.stage.home.removeTree(folder)));
  }
  /** Lends a copy, which serves again if the task leaves it as it was. */
  async lend(task, onWritten = () => {
  }) {
    const copy = this.spare.pop() ?? await this.newCopy();
    try {
      return await task(copy.folder);
    } finally {
      if (fingerprint(copy.folder) === copy.fingerprint) this.spare.push(copy);
      else {
        onWritten();
        await this.stage.home.removeTree(copy.folder);
      }
    }
  }
  /** Gives every file the same time, so that it does not matter when or in what order it was made. */
  resetTimes() {
    this.stage.home.setTimes(this.folder, () => EPOCH);
  }
  /** Where a path of the running program is now. Links are not followed. */
  parked(path) {
    return isInside(this.stage.path, path) ? this.folder + path.slice(this.stage.path.length) : path;
  }
  /** Follows the links in an absolute path as if this snapshot were on the stage. What does not exist is taken as written. */
  resolve(path) {
    const ahead = path.split("/").reverse();
    let resolved = "/";
    let links = 0;
    for (let name = ahead.pop(); name !== void 0; name = ahead.pop()) {
      resolved = join14(resolved, name);
      if (isKernelPath(resolved)) return [resolved, ...ahead.reverse().filter(Boolean)].join("/");
      if (!lookAt(this.parked(resolved))?.isSymbolicLink() || ++links > MOST_LINKS) continue;
      const target = targetOf(this.parked(resolved));
      resolved = target.startsWith("/") ? "/" : dirname7(resolved);
      ahead.push(...target.split("/").reverse());
    }
    return resolved;
  }
  async newCopy() {
    const { folder } = await this.clone();
    return { folder, fingerprint: fingerprint(folder) };
  }
};
function fingerprint(folder) {
  const entries = [];
  try {
    for (const [path, entry] of walk(folder, { git: true })) {
      const { mode, size, mtimeMs, ctimeMs } = lookAt(join14(folder, path)) ?? {};
      entries.push(path === "tmp" ? path : [path, mode, size, mtimeMs, entry.isDirectory() || ctimeMs].join());
    }
  } catch {
    return "unreadable";
  }
  return digest(entries.join("\n"));
}

// src/stage/trees.ts
async function prepareTrees(stage, repository, { base, head, reference }, plan) {
  const { home } = stage;
  const oneAtATime = pLimit(1);
  const copyOf = ({ commit, changes }) => oneAtATime(async () => {
    const snapshot = Snapshot.empty(stage);
    const empty = await checkOut(home, repository, commit, snapshot.tree);
    snapshot.emptySubmodules = empty.map((folder) => relative3(snapshot.tree, folder));
    if (changes) await applyChanges(home, repository.root, changes, snapshot.tree);
    return snapshot;
  });
  const overlay = plan.fromHead.length > 0 ? await findOverlay(repository, plan, (await copyOf(reference)).tree) : null;
  const committed = base ? await repository.differences(base.commit, head.commit) : [];
  const uncommitted = allPaths(head.changes, "tracked");
  const timeOf = timesAfter({
    root: repository.root,
    committed,
    uncommitted,
    untracked: [...allPaths(head.changes, "untracked"), ...overlay?.untracked ?? []]
  });
  const treeOf = (checkout) => ({
    async write({ ownCommit } = { ownCommit: false }) {
      const snapshot = await copyOf(checkout);
      const overlaid = overlay ? applyOverlay(home, overlay, snapshot.tree) : [];
      const paths = [...topPaths(checkout.changes), ...overlaid];
      const as = ownCommit ? null : (base ?? head).commit;
      await commitChanges(home, snapshot.tree, { paths, as });
      snapshot.hasBorrowedCommit = as !== null && (as !== checkout.commit || paths.length > 0);
      home.setTimes(snapshot.folder, (path) => timeOf(relative3("tree", path) || "."));
      return snapshot;
    },
    async unlikeCheckout() {
      if (checkout.changes) return [];
      const changes = await uncommittedChanges(repository);
      const paths = [
        ...await repository.differences(checkout.commit, "HEAD"),
        ...allPaths(changes, "tracked"),
        ...allPaths(changes, "untracked")
      ];
      return paths.filter((path) => !overlay?.covers(path));
    }
  });
  const sharedEdits = base && overlay ? [.../* @__PURE__ */ new Set([...committed, ...uncommitted])].filter(overlay.covers).sort() : [];
  return { base: base && treeOf(base), head: treeOf(head), sharedEdits };
}
function topPaths(changes) {
  return changes ? [...changes.tracked, ...changes.nested.map(({ path }) => path)] : [];
}

// src/build/build.ts
import { readFileSync as readFileSync7 } from "node:fs";
import { delimiter as delimiter2, join as join19 } from "node:path";

// src/jobs/context.ts
async function step({ progress }, label, task) {
  const end = progress(label);
  try {
    return await task();
  } finally {
    end();
  }
}

// src/system/fifo.ts
import { closeSync as closeSync3, constants as constants2, openSync as openSync3, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
var POLL_MS = { busy: 2, quiet: 16 };
var PIPE_BYTES = 1 << 16;
var Fifo = class _Fifo {
  constructor(descriptor, receive) {
    this.descriptor = descriptor;
    this.receive = receive;
  }
  descriptor;
  receive;
  decoder = new StringDecoder();
  buffer = Buffer.allocUnsafe(PIPE_BYTES);
  /** Waking for each line would cost more than a workload that makes many system calls does itself. */
  timer = setTimeout(() => this.poll(), POLL_MS.busy);
  lastFlood = 0;
  static async make(path, receive) {
    await capture("mkfifo", [path]);
    return new _Fifo(openSync3(path, constants2.O_RDONLY | constants2.O_NONBLOCK), receive);
  }
  /** Passes on what has been written. Returns false once it is empty and no process has it open. */
  drain() {
    const size = this.read();
    if (size && size > PIPE_BYTES / 8) this.lastFlood = performance.now();
    if (size) this.receive(this.decoder.write(this.buffer.subarray(0, size)));
    return size !== 0;
  }
  close() {
    clearTimeout(this.timer);
    closeSync3(this.descriptor);
  }
  poll() {
    const isBusy = performance.now() - this.lastFlood < 4 * POLL_MS.quiet;
    this.timer = setTimeout(() => this.poll(), isBusy ? POLL_MS.busy : POLL_MS.quiet);
    this.drain();
  }
  /** Null if there is nothing yet. */
  read() {
    try {
      return readSync(this.descriptor, this.buffer);
    } catch (error) {
      if (error.code === "EAGAIN") return null;
      throw error;
    }
  }
};

// src/build/compile-log.ts
import { resolve as resolve3 } from "node:path";
function parseCompiles(log) {
  return log.split("\n").filter(Boolean).map((line) => {
    const [cwd = "", ...entries] = line.split("	");
    const marked = (mark) => entries.filter((entry) => entry[0] === mark).map((entry) => entry.slice(1));
    const searchPath2 = marked("P").flatMap((list) => list.split(":").filter(Boolean));
    const absolute = (paths) => paths.map((path) => resolve3(cwd, path));
    return {
      sources: absolute(marked("S")),
      folders: absolute([...marked("I"), ...searchPath2]),
      output: absolute(marked("O"))[0] ?? null,
      map: absolute(marked("M"))[0] ?? null,
      level: marked("L").at(-1) ?? null,
      hasHiddenSources: marked("R").length > 0
    };
  });
}

// src/build/isolation.ts
var import_shell_quote2 = __toESM(require_shell_quote(), 1);
import { basename as basename6, dirname as dirname8, join as join15, relative as relative4 } from "node:path";

// src/source/conditionals.ts
function conditionalsIn(code) {
  const byLine = /* @__PURE__ */ new Map();
  const open2 = [];
  const lineAt = lineCounter(code);
  for (const { 0: text, index } of code.matchAll(DIRECTIVE)) {
    const line = lineAt(index);
    const kind = /^#\s*(if|el|endif)/.exec(text)?.[1];
    if (kind === "if") open2.push({ first: line, last: line, branches: [] });
    const conditional = kind && (kind === "endif" ? open2.pop() : open2.at(-1));
    if (!conditional) continue;
    conditional.last = line;
    if (kind !== "endif") conditional.branches.push({ line, directive: text });
    for (let more = 0; more <= countLineFeeds(text); more++) byLine.set(line + more, conditional);
  }
  return byLine;
}
var ELSEWHERE = /^(0|_?WIN(32|64)|_MSC_VER|__(MINGW(32|64)|CYGWIN|BORLANDC|WATCOMC|APPLE|(Free|Net|Open)BSD|EMSCRIPTEN)__)$/;
function branchesForElsewhere({ last, branches }) {
  const conditions = branches.map(({ directive }) => conditionOf(directive));
  const isAlways = (condition) => condition.startsWith("!") && ELSEWHERE.test(condition.slice(1));
  return branches.flatMap(
    ({ line }, at) => isNever(conditions[at] ?? "") || conditions.slice(0, at).some(isAlways) ? { first: line, last: branches[at + 1]?.line ?? last } : []
  );
}
function conditionOf(directive) {
  return directive.replace(/^#\s*(el)?ifndef/, "!").replace(/^#\s*\w+|\bdefined\s*\(?|[\s\\]/g, "").replace(/(?<!!)\(|\)/g, "");
}
function isNever(condition) {
  const choices = condition.split("||").map((choice) => choice.split("&&"));
  return !condition.includes("!(") && choices.every((terms) => terms.some((term) => ELSEWHERE.test(term)));
}

// src/source/text.ts
var LONGEST_STATEMENT = 20;
var SourceText = class _SourceText {
  /** Every line of `text` ends with a line feed. */
  constructor(path, text) {
    this.path = path;
    this.text = text;
  }
  path;
  text;
  textLines;
  cachedCode;
  codeLines;
  cachedDefinitions;
  cachedConditionals;
  elsewhere;
  owners;
  static decode(path, bytes) {
    const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
    return new _SourceText(path, text === "" || text.endsWith("\n") ? text : `${text}
`);
  }
  withDefinitions(definitions) {
    return Object.assign(new _SourceText(this.path, this.text), this, {
      cachedDefinitions: definitions,
      owners: void 0
    });
  }
  get lineCount() {
    return this.lines.count;
  }
  lineAt(line) {
    return this.lines.at(line);
  }
  /** The text without comments, on the same lines. */
  get code() {
    this.cachedCode ??= blankComments(this.text);
    return this.cachedCode;
  }
  /** Outer ones come before those inside them. */
  get definitions() {
    this.cachedDefinitions ??= outline(this.code);
    return this.cachedDefinitions;
  }
  codeAt(line) {
    this.codeLines ??= new Lines(this.code);
    return this.codeLines.at(line) ?? "";
  }
  codeOf({ first, last }) {
    return Array.from({ length: last - first + 1 }, (_2, offset) => this.codeAt(first + offset));
  }
  /** The code before its opening brace. */
  headOf({ first, last }) {
    let end = first;
    while (end < last && !this.codeAt(end).includes("{")) end++;
    return this.codeOf({ first, last: end }).join("\n").replace(/\{.*/, "");
  }
  /** The code of a line, after that of the unfinished lines just above it. */
  statementUpTo(line, unfinished) {
    let first = line;
    while (line - first < LONGEST_STATEMENT && unfinished.test(this.codeAt(first - 1))) first--;
    return this.codeOf({ first, last: line }).join(" ");
  }
  /** What the compiler sees of a line: two lines that differ only in comments or spacing have the same. */
  essenceAt(line) {
    return squeeze(this.codeAt(line));
  }
  /** The innermost. */
  definitionAt(line) {
    if (!this.owners) {
      this.owners = new Array(this.lineCount + 1);
      for (const definition of this.definitions) this.owners.fill(definition, definition.first, definition.last + 1);
    }
    return this.owners[line];
  }
  /** As `definitionAt`, but the members of a class stay its own though a constructor has code on their lines. */
  declarationAt(line) {
    const definition = this.definitionAt(line);
    return definition?.isHeadless && this.typesAround(line).at(-1) || definition;
  }
  functionAt(line) {
    const definition = this.definitionAt(line);
    return definition?.kind === "function" ? definition : void 0;
  }
  /** As `functionAt`, but not for lines that a function only borrows from this file, such as a grammar's actions. */
  residentAt(line) {
    const definition = this.functionAt(line);
    return definition?.isHeadless && isHeaderPath(this.path) ? void 0 : definition;
  }
  /** Outermost first. A method's lines are in its class. */
  typesAround(line) {
    return this.definitions.filter((one) => one.kind === "type" && holds(one, line));
  }
  /** The one that has a directive on this line. */
  conditionalAt(line) {
    return this.conditionals.get(line);
  }
  /** As under `#ifdef _WIN32`. */
  isNeverCompiled(line) {
    this.elsewhere ??= [...new Set(this.conditionals.values())].flatMap(branchesForElsewhere);
    return this.elsewhere.some((branch) => holds(branch, line));
  }
  /** Whether a branch of an `#if` that holds the first line ends before the second. */
  leavesBranch(from, to) {
    return [...this.conditionals].some(([line, { first }]) => first < from && from < line && line < to);
  }
  /** The lines on which a global pattern matches the code. */
  linesMatching(pattern) {
    const lines = /* @__PURE__ */ new Set();
    const lineOf = lineCounter(this.code);
    for (const { index } of this.code.matchAll(pattern)) lines.add(lineOf(index));
    return [...lines];
  }
  get conditionals() {
    this.cachedConditionals ??= conditionalsIn(this.code);
    return this.cachedConditionals;
  }
  get lines() {
    this.textLines ??= new Lines(this.text);
    return this.textLines;
  }
};
var Lines = class {
  constructor(text) {
    this.text = text;
    this.count = countLineFeeds(text);
    this.starts = new Int32Array(this.count + 1);
    for (let line = 1; line <= this.count; line++) this.starts[line] = text.indexOf("\n", this.starts[line - 1]) + 1;
  }
  text;
  count;
  starts;
  at(line) {
    const [start2, next] = [this.starts[line - 1], this.starts[line]];
    return start2 === void 0 || next === void 0 ? null : this.text.slice(start2, next - 1);
  }
};
function isHeaderPath(path) {
  return !/\.(c|cc|cpp|cxx|c\+\+|C|S|s)$/.test(path);
}

// src/build/isolation.ts
var SYSTEM_PLACE = /^\/(usr(?!\/local$)|bin|sbin|lib\w*|opt|dev|etc)(\/|$)/;
var HEADER = /\.(h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|def)$/;
var STAND_IN_MARK = "-gdwarf-4 -gno-split-dwarf";
async function refuseCheckoutReads({ checkout, stage }, built, tree, env) {
  const { snapshot, compiles, source, side, build } = built;
  const inCheckout = (paths) => [...new Set(paths)].filter((path) => path.startsWith("/")).map((path) => snapshot.resolve(path)).filter((path) => isInside(checkout, path) && !isInside(stage.home.root, path));
  const words = wordsOf2(build.command, env);
  const links = built.links.map((path) => join15(stage.tree, path));
  const headerFolders = inCheckout(compiles.flatMap(({ folders }) => folders));
  const named = inCheckout([...words, ...links, ...compiles.flatMap(({ sources }) => sources)]);
  const assigned = inCheckout(words.map((word) => word.slice(word.indexOf("=") + 1)));
  if (headerFolders.length + named.length + assigned.length === 0) return;
  const included = new Set(
    source.compiled.flatMap((path) => includesIn(source.text(path)?.text ?? "")).map((name) => basename6(name.slice(1)))
  );
  const isHeader2 = (path) => HEADER.test(path) || included.has(basename6(path));
  const holds3 = (folders, path) => folders.some((folder) => isInside(folder, path));
  const read = (await tree.unlikeCheckout()).map((path) => join15(checkout, path)).find(
    (path) => [...named, ...assigned, ...headerFolders].some((reached) => isInside(path, reached)) || isHeader2(path) && holds3(headerFolders, path) || (isHeader2(path) || !isHeaderPath(path)) && holds3(named, path)
  );
  if (read) throw refusal("reads-checkout", { side, path: relative4(checkout, read), checkout, command: build.command });
}
async function refuseStaleObjects({ compiles, files, side, build }, binaries3) {
  const compiled = new Set(compiles.flatMap(({ sources }) => sources).map((path) => basename6(path)));
  const uncompiled = new Set(
    files.map((path) => basename6(path)).filter((name) => !isHeaderPath(name) && !compiled.has(name))
  );
  if (uncompiled.size === 0 || compiles.some(({ hasHiddenSources }) => hasHiddenSources)) return;
  for (const binary of binaries3) {
    const [strings, linked] = await Promise.all([debugStringsOf(binary), linkedFilesOf(binary)]);
    if (strings !== null && ![...linked, ...strings.split(/\n|\/|\] {2}/)].some((name) => uncompiled.has(name)))
      continue;
    const stale = parseCompileUnits(await compileUnitsOf(binary)).filter(({ producer }) => producer.includes(STAND_IN_MARK)).map(({ name }) => basename6(name)).filter((name) => uncompiled.has(name));
    if (stale.length > 0)
      throw refusal("stale-objects", { side, binary: basename6(binary), files: stale, command: build.command });
  }
}
function refuseInstalledBinaries({ snapshot: { stage }, side }, objects) {
  const installed = objects.find(
    (path) => !isInside(stage.home.root, path) && isBinary(path) && holdsAny(path, [stage.tree])
  );
  if (installed) throw refusal("installed-binary", { side, path: installed });
}
function namesOutsidePath({ checkout }, { command }) {
  const paths = wordsOf2(command, callerEnvironment()).flatMap(
    (word) => word.match(/(?<=^|^-\w|[=:, ])[/~][^:, ]*/g) ?? []
  );
  return /\bsudo\b/.test(command) || paths.some((path) => !SYSTEM_PLACE.test(path) && !isInside(checkout, path));
}
function mayShareFiles({ stage }, builds) {
  const isOutside = (path) => !isInside(stage.home.root, path) && !path.startsWith("/dev/");
  const readsFreshFiles = ({ compiles, began }) => {
    const read = new Set(compiles.flatMap(({ sources, folders }) => [...sources, ...folders]).filter(isOutside));
    return [...read].some((path) => (lookAt(path)?.ctimeMs ?? 0) >= began);
  };
  const written = builds.map(({ compiles }) => [
    ...new Set(compiles.flatMap(({ output }) => output && isOutside(output) ? dirname8(output) : []))
  ]);
  return !areTemporary(written) || builds.some(readsFreshFiles);
}
function areTemporary(foldersByBuild) {
  const all = foldersByBuild.flat();
  const counts = new Set(foldersByBuild.map(({ length }) => length));
  return counts.size <= 1 && new Set(all).size === all.length && !all.some((folder) => lookAt(folder));
}
function wordsOf2(command, env) {
  try {
    return (0, import_shell_quote2.parse)(command.replace(/^\s*#.*/gm, ""), env).flatMap((word) => {
      if (typeof word === "string") return word;
      return "pattern" in word ? word.pattern.replace(/\/[^/]*[*?].*/s, "") : [];
    });
  } catch {
    return [];
  }
}

// src/build/shims.ts
var import_shell_quote3 = __toESM(require_shell_quote(), 1);
import { realpathSync as realpathSync4 } from "node:fs";
import { join as join16 } from "node:path";

// src/build/compile-cache.ts
import { realpathSync as realpathSync3, statSync as statSync2 } from "node:fs";
var FOREIGN_CCACHE_SETTINGS = [
  ...["DISABLE", "BASEDIR", "CC", "COMPILER", "COMPILERCHECK", "HARDLINK", "IGNOREHEADERS", "IGNOREOPTIONS"],
  ...["NOCPP2", "NODEPEND", "NODIRECT", "NOHASHDIR", "PREFIX", "REMOTE_STORAGE", "SECONDARY_STORAGE"]
].map((name) => `CCACHE_${name}`);
function ccacheFor(compiler, scratch) {
  return isBinary(realpathSync3(compiler)) && !scratch.includes(":") && findProgram("ccache") || "";
}
function stampOf(compiler) {
  const { size, mtimeMs } = statSync2(compiler);
  return [realpathSync3(compiler), size, mtimeMs].join();
}
function ccacheSettings() {
  return {
    CCACHE_DIR: cachePath("ccache", "hotline"),
    CCACHE_CONFIGPATH: "/dev/null",
    CCACHE_MAXSIZE: "1G",
    // The stand-in knows the preprocessed text already.
    CCACHE_DEPEND: "1",
    // Every file was written a moment ago, which ccache would take for an edit in progress.
    CCACHE_SLOPPINESS: "include_file_mtime,include_file_ctime",
    CCACHE_NOINODECACHE: "1"
  };
}

// src/build/compile-cache.sh
var compile_cache_default = `#!/bin/sh
# Part of the compiler's stand-in: puts ccache behind it, for the compiles of which ccache cannot miss an input.
# Hotline defines in front: compiler, ccache, log, locks, and the functions configure_ccache and digest_text.
# shellcheck disable=SC2154

# Whether the options are all known to read and write no further file, and to mean the same on every machine.
is_plain_compile() {
  [ -z "$COMPILER_PATH$GCC_EXEC_PREFIX$CCC_OVERRIDE_OPTIONS$DEPENDENCIES_OUTPUT$SUNPRO_DEPENDENCIES" ] || return
  sources='' is_value=''
  for argument; do
    if [ -n "$is_value" ]; then
      is_value=''
      continue
    fi
    case $argument in
      -o | -[IDU] | -M[FTQ] | -isystem | -iquote | -idirafter | -include | --param) is_value=1 ;;
      -[IDU]?* | -M[FTQ]?* | -isystem?* | -iquote?* | -Wp,-[DU]* | -Wa,--noexecstack | -f*-prefix-map=*) ;;
      -*native* | -W[ap],* | -mllvm | -module* | -gsplit-dwarf*) return 1 ;;
      -f*module* | -f*profile* | -f*plugin* | -f*dump* | -f*coverage* | -f*pch* | -f*header* | -f*deps*) return 1 ;;
      -fbranch-probabilities | -fstack-usage | -f*-info* | -fsave-* | -ftime-*) return 1 ;;
      -fvisibility=* | -fdiagnostics-* | -flto=* | -ftls-model=* | -ffp-* | -ftemplate-* | -fconstexpr-* | -falign-*) ;;
      -fmessage-length=* | -fmax-errors=* | -ferror-limit=* | -fcf-protection=* | -fstrict-* | -fexcess-precision=*) ;;
      -f*=*) return 1 ;;
      -c | -[fgmOW]* | -w | -std=* | -stdlib=* | -ansi | -pedantic* | -pipe | -pthread | -M[DP] | -MMD | --param=*) ;;
      -Qunused-arguments | -nostdinc* | -nostdlib | -[lL]?*) ;;
      -* | @*) return 1 ;;
      *.c | *.cc | *.cpp | *.cxx | *.c++ | *.C | *.S) sources=$sources. ;;
      *) return 1 ;;
    esac
  done
  [ "$sources" = . ]
}

# Ccache stores the files that it finds after a compile. Outside the stage, those may be the other side's by then.
writes_on_stage() (
  start=$PWD previous='' outputs='' CDPATH=''
  cd -P "\${log%/*}" || exit
  stage=$PWD
  is_on_stage() {
    cd "$start" && case $1 in */*) cd -P "\${1%/*}/" ;; *) cd -P . ;; esac 2>/dev/null || return
    case $PWD/ in "$stage"/*) ;; *) return 1 ;; esac
  }
  for argument; do
    case $previous,$argument in
      -o,*) outputs=1; is_on_stage "$argument" || exit ;;
      -MF,*) is_on_stage "$argument" || exit ;;
      *,-MF?*) is_on_stage "\${argument#-MF}" || exit ;;
    esac
    previous=$argument
  done
  [ -n "$outputs" ] || is_on_stage .
)

# Ccache knows a compile by the headers that it read last time, so it misses a new one that hides another. The
# preprocessed text shows that.
compile_through_cache() {
  if ! is_plain_compile "$@" || ! writes_on_stage "$@"; then exec "$compiler" "$@"; fi
  # Hotline removes this folder after the build, which saves a process for each compile.
  [ -d "$log.scratch" ] || mkdir -p "$log.scratch"
  scratch=$log.scratch/$$
  digest=$(digest_text "$@") || exec "$compiler" "$@"
  case " $* " in *" -MD "* | *" -MMD "*) ;; *) set -- "$@" -MD -MF "$scratch.d" ;; esac
  configure_ccache
  echo "$digest" >"$scratch.digest"
  export CCACHE_EXTRAFILES="$scratch.digest"
  # If the other side is compiling the same text just now, its result is worth waiting for.
  exec flock -o "$locks/$digest" "$ccache" "$compiler" "$@"
}
`;

// src/build/compiler-shim.sh
var compiler_shim_default = '#!/bin/sh\n# Stands in for a compiler: runs it with Hotline\'s flags last, and logs the files that it was given.\n# Hotline defines in front: original, compiler, ccache, log, tree, wants_map, tab, and the functions that this calls.\n# shellcheck disable=SC2154\n\n# The chosen compiler may be a script that calls gcc in turn.\n[ -z "$HOTLINE_COMPILING" ] || exec "$original" "$@"\nexport HOTLINE_COMPILING=1\n\nrecord=$PWD${tab}P$CPATH:$C_INCLUDE_PATH:$CPLUS_INCLUDE_PATH previous=\'\' has_source=\'\' preprocesses=\'\' compiles=\'\'\nfor argument; do\n  shift\n  case $previous,$argument in\n    -o,*) record="$record${tab}O$argument" ;;\n    -MF,* | -MT,* | -MQ,*) ;;\n    -Xlinker,-s | -Xlinker,-S | -Xlinker,--strip-all | -Xlinker,--strip-debug | -Xlinker,--compress-debug-sections=*) argument=-O0 ;;\n    -Xlinker,*) ;;\n    -I,* | -iquote,* | -isystem,* | -idirafter,*) record="$record${tab}I$argument" ;;\n    -include,* | -imacros,*) record="$record${tab}S$argument" ;;\n    *)\n      case $argument in\n        -s | -gz=zstd | -fdebug-prefix-map=*) continue ;;\n        -ffile-prefix-map=*) argument=-fmacro-prefix-map=${argument#*=} ;;\n        -Wl,*)\n          for strip in -s -S --strip-all --strip-debug --compress-debug-sections=zstd; do\n            case $argument, in *,$strip,*) argument=$argument, argument=${argument%%,"$strip",*},${argument#*,"$strip",} argument=${argument%,} ;; esac\n          done\n          [ "$argument" != -Wl ] || continue\n          ;;\n        -E | -M | -MM) preprocesses=1 ;;\n        -c) compiles=1 ;;\n        -O*) record="$record${tab}L$argument" ;;\n        -I?*) record="$record${tab}I${argument#-I}" ;;\n        -isystem?*) record="$record${tab}I${argument#-isystem}" ;;\n        -iquote?*) record="$record${tab}I${argument#-iquote}" ;;\n        -idirafter?*) record="$record${tab}I${argument#-idirafter}" ;;\n        -include?*) record="$record${tab}S${argument#-include}" ;;\n        @*) has_source=1 record="$record${tab}R" ;;\n        -flto* | -xc | -xc++) has_source=1 ;;\n        -*) ;;\n        c | c++ | assembler-with-cpp | *.i | *.ii) has_source=1 ;;\n        *.c | *.cc | *.cpp | *.cxx | *.c++ | *.C | *.S) has_source=1 record="$record${tab}S$argument" ;;\n        *.h | *.hh | *.hpp | *.hxx) has_source=1 ;;\n        *.s) record="$record${tab}S$argument" ;;\n      esac\n      ;;\n  esac\n  previous=$argument\n  set -- "$@" "$argument"\ndone\n\n[ -z "$preprocesses" ] || with_flags exec "$compiler" "$@"\nif [ -z "$compiles" ]; then\n  find_map "$@"\n  case " $* " in *" -o "*) ;; *) wants_map=\'\' ;; esac\n  if [ -n "$wants_map" ]; then\n    record="$record${tab}M${map:-$log.$$.map}"\n    # The last map that is asked for is written, so the build still gets its own.\n    set -- -Xlinker "-Map=$log.$$.map" "$@"\n  fi\nfi\nprintf \'%s\\n\' "$record" >>"$log"\n# Valgrind up to 3.19 cannot read clang\'s DWARF 5. The map undoes any other that hides in a response file.\n[ -z "$has_source" ] || set -- "$@" -g -gdwarf-4 -gno-split-dwarf -grecord-gcc-switches "-fdebug-prefix-map=$tree=$tree"\nif [ -z "$ccache" ] || [ -z "$compiles" ]; then with_flags exec "$compiler" "$@"; fi\nwith_flags compile_through_cache "$@"\n';

// src/build/header-search.awk
var header_search_default = '# Lists every place where gcc looked for a header, or would have.\n# Reads what `gcc -E -v -dI` wrote: its messages, then the preprocessed text. Fails where the places cannot be told.\n# Prints five lines of tab-separated paths: the files read, the search path, every name that was looked for,\n# the folders of the files read, and the names in quotes, which are looked for there too.\n\nfunction add(line, path) {\n  if (path ~ /[\\t\\\\]/) unsure = 1\n  if (!((line, path) in seen)) lists[line] = lists[line] "\\t" path\n  seen[line, path] = 1\n}\n\nfunction add_name(spelling) {\n  if (!match(spelling, /<[^>]+>|"[^"]+"/)) unsure = 1\n  add(NAMES, substr(spelling, RSTART + 1, RLENGTH - 2))\n  if (substr(spelling, RSTART, 1) == "\\"") add(QUOTED, substr(spelling, RSTART + 1, RLENGTH - 2))\n}\n\nfunction add_file(path,    folder) {\n  add(FILES, path)\n  folder = path\n  add(BESIDE, sub(/\\/[^\\/]*$/, "/", folder) ? folder : ".")\n}\n\n# A test for a header leaves no trace in the text, so it has to be found in the source.\nfunction add_tests(line,    test) {\n  if (line ~ /^[ \\t]*#[ \\t]*(endif|else)/) return\n  gsub(/(defined?|ifn?def|undef)[ \\t(]*__has_include|__has_include[ \\t]+[A-Za-z]/, "", line)\n  while (match(line, /__has_include(_next)?[ \\t]*\\([ \\t]*(<[^>]+>|"[^"]+")/)) {\n    test = substr(line, RSTART, RLENGTH)\n    line = substr(line, 1, RSTART - 1) substr(line, RSTART + RLENGTH)\n    add_name(test)\n  }\n  if (line ~ UNSEEN_INPUT) unsure = 1\n}\n\nBEGIN {\n  FILES = 1; FOLDERS = 2; NAMES = 3; BESIDE = 4; QUOTED = 5\n  UNSEEN_INPUT = "__has_include|__has_embed|#[ \\t]*embed|__TIMESTAMP__"\n  add(FOLDERS, "/")\n  add(BESIDE, ".")\n  add(NAMES, "stdc-predef.h")\n  for (count = split(ENVIRON["forced"], forced, "\\n"); count > 0; count--)\n    if (forced[count] != "") add_name("\\"" forced[count] "\\"")\n}\n\nNR == FNR {\n  # Clang\'s search path depends on which releases of gcc are installed.\n  if (/^gcc version /) is_gcc = 1\n  if (/^End of search list/) { is_listing = 0; has_list = 1 }\n  if (is_listing && /^ /) add(FOLDERS, substr($0, 2))\n  if (/search starts here:$/) is_listing = 1\n  if (sub(/^ignoring (nonexistent|duplicate) directory "/, "")) add(FOLDERS, substr($0, 1, length($0) - 1))\n  if (/not a directory/) unsure = 1\n  next\n}\n\n!/^#/ { next }\n/^#(include|include_next|import) / { add_name($0) }\nFNR == 1 || /^# [0-9]+ ".*" 1( 3)?( 4)?$/ {\n  match($0, /".*"/)\n  add_file(substr($0, RSTART + 1, RLENGTH - 2))\n}\n\nEND {\n  if (unsure || !is_gcc || !has_list) exit 1\n  for (count = split(lists[FILES], files, "\\t"); count > 1; count--) {\n    path = (files[count] ~ /^\\// ? "" : "./") files[count]\n    while ((status = getline line < path) > 0) if (line ~ UNSEEN_INPUT) add_tests(line)\n    if (status < 0) unsure = 1\n    close(path)\n  }\n  if (unsure) exit 1\n  for (number = FILES; number <= QUOTED; number++) print lists[number] "\\t"\n}\n';

// src/build/link-map.sh
var link_map_default = "#!/bin/sh\n# A linker's map is the only record of the MEMORY regions in its script.\n# shellcheck disable=SC2154,SC2034\n\n# Sets map to the file that these arguments have the map written to, and wants_map if they name a linker script.\nfind_map() {\n  map='' previous=''\n  for argument; do\n    case $previous,$argument in\n      -Map,-Xlinker | --Map,-Xlinker) continue ;;\n      -Map,* | --Map,*) map=$argument ;;\n      *-Map=*) map=${argument#*-Map=} map=${map%%,*} ;;\n      *,-Wl,*-Map,*) map=${argument#*-Map,} map=${map%%,*} ;;\n    esac\n    case ,$argument in *,-T* | *,--script* | *.ld | *.lds) wants_map=1 ;; esac\n    previous=$argument\n  done\n}\n";

// src/build/linker-shim.sh
var linker_shim_default = `#!/bin/sh
# Stands in for a cross linker that the build calls itself: keeps the debug information, and logs where the map is.
# Hotline defines in front: original, log, and the function find_map.
# shellcheck disable=SC2154
[ -z "$HOTLINE_COMPILING" ] || exec "$original" "$@"

output=a.out previous=''
for argument; do
  shift
  [ "$previous" != -o ] || output=$argument
  previous=$argument
  case $argument in -s | -S | --strip-all | --strip-debug) ;; *) set -- "$@" "$argument" ;; esac
done
find_map "$@"
printf '%s\\tO%s\\tM%s\\n' "$PWD" "$output" "\${map:-$log.$$.map}" >>"$log"
exec "$original" "-Map=$log.$$.map" "$@"
`;

// src/build/objcopy-shim.sh
var objcopy_shim_default = '#!/bin/sh\n# Stands in for objcopy, and does all but strip, or compress in a way that valgrind cannot read.\n# Hotline defines `original` in front.\n# shellcheck disable=SC2154\nfor argument; do\n  shift\n  case $argument in\n    -S | -g | --strip-all | --strip-debug | --strip-unneeded | --compress-debug-sections=zstd) ;;\n    *) set -- "$@" "$argument" ;;\n  esac\ndone\nexec "$original" "$@"\n';

// src/build/preprocessed.sh
var preprocessed_default = `#!/bin/sh
# Part of the compiler's stand-in: the digest of a compile's preprocessed text. Preprocessing takes most of the time of
# a cached compile, so the digest is noted, with every place where a header was looked for and what stood there.
# Hotline defines in front: compiler, compiler_stamp, notes, locks, and the awk program header_search.
# shellcheck disable=SC2154

tab='	' newline='
'

# Fails if the text cannot be made, or if the assembler will read a file. It needs a subshell of its own.
digest_text() {
  set -f
  export LC_ALL=C
  key=$(printf '%s\\0' "$compiler_stamp" "$PWD" "$SOURCE_DATE_EPOCH" "$CPATH" "$C_INCLUDE_PATH" \\
    "$CPLUS_INCLUDE_PATH" "$@" | md5sum) || return
  key=\${key%% *}
  # Ccache hashes the headers again, so a quick checksum will do. With -MMD it leaves the system's out.
  case " $* " in *" -MMD "*) checksum='sha1sum' ;; *) checksum='cksum' ;; esac
  recall "$notes/$key" && return
  # The other side may be about to note the same.
  exec 9>"$locks/$key.lock" && flock 9 || return
  recall "$notes/$key" && return

  trap 'rm -f "$scratch.i" "$scratch.said"' EXIT
  preprocess "$@" && ! grep -Eiq '\\.(include|incbin)([[:space:]"]|\\\\)' "$scratch.i" || return
  digest=$(sha1sum <"$scratch.i") || return
  digest=\${digest%% *}
  if places=$(places_searched "$@") && found=$(found_at "$places"); then
    printf '%s\\n' "$digest" "$places" "$found" >"$scratch.said" && mv -fT "$scratch.said" "$notes/$key"
  fi 2>/dev/null
  echo "$digest"
}

recall() {
  [ -f "$1" ] && note=$(cat "$1") || return
  IFS=$newline
  # shellcheck disable=SC2086
  set -- $note
  [ $# -gt 6 ] && digest=$1 && found=$(found_at "$2$newline$3$newline$4$newline$5$newline$6") && shift 6 &&
    [ "$found" = "$*" ] && echo "$digest"
} 2>/dev/null

preprocess() (
  is_value=''
  for argument; do
    shift
    case $is_value,$argument in
      1,*) is_value='' ;;
      ,-o | ,-M[FTQ]) is_value=1 ;;
      ,-c | ,-M*) ;;
      *) set -- "$@" "$argument" ;;
    esac
  done
  exec "$compiler" "$@" -E -v -dI -o "$scratch.i" 2>"$scratch.said"
)

places_searched() {
  forced='' previous=''
  for argument; do
    case $argument in *__has_* | *__TIMESTAMP__* | *"$newline"*) return 1 ;; esac
    [ "$previous" != -include ] || forced=$forced$newline$argument
    previous=$argument
  done
  forced=$forced awk "$header_search" "$scratch.said" "$scratch.i"
}

# The name and the checksum of each file that stands at one of these places.
# shellcheck disable=SC2086
found_at() {
  IFS=$newline
  set -- $1
  IFS=$tab paths=$1
  add_existing "$2" "$3"
  add_existing "$4" "$5"
  exec "$checksum" -- $paths
}

add_existing() {
  for folder in $1; do
    for name in $2; do
      [ ! -f "$folder/$name" ] || paths=$paths$tab$folder/$name
    done
  done
}
`;

// src/build/strip-shim.sh
var strip_shim_default = `#!/bin/sh
# Stands in for strip, and keeps everything: lines cannot be named without debug information.
output='' input='' previous=''
for argument; do
  case $previous,$argument in
    -o,*) output=$argument ;;
    *,--version | *,-V) echo "GNU strip" ;;
    *,-o?*) output=\${argument#-o} ;;
    -[RKNFIO],* | *,-*) ;;
    *) input=$argument ;;
  esac
  previous=$argument
done
[ -z "$output" ] || [ "$output" = "$input" ] || cp -- "$input" "$output"
`;

// src/build/shims.ts
var LAUNCHER_SHIM = 'case $1 in -*|"") exec "$original" "$@" ;; esac\nexec "$@"\n';
function writeShims(home, build, { folder, tree, log, cache, notes }) {
  const write = (name, variables, ...body) => home.write(join16(folder, name), ["#!/bin/sh", assignments(variables), ...body].join("\n"), 493);
  const locks = home.makeFolder(`${folder}.locks`);
  const configureCcache = `configure_ccache() { unset ${FOREIGN_CCACHE_SETTINGS.join(" ")}; export ${assignments(ccacheSettings())}; }`;
  const prefixes = /* @__PURE__ */ new Set();
  for (const [name, { original, chosen }] of compilersByName(build.cc)) {
    const flags = flagsFor(chosen.program, build.flags);
    const functions = [
      `with_flags() { "$@" ${flags.map((flag) => quote(flag)).join(" ")}; }`,
      configureCcache,
      // They are part of the compiler's name, so the build's own arguments come after them.
      `[ -n "$HOTLINE_COMPILING" ] || set -- ${chosen.args.map((word) => quote(word)).join(" ")} "$@"`
    ];
    const ccache = cache ? ccacheFor(chosen.program, log) : "";
    const wants_map = isBareMetal(chosen.program) ? "1" : "";
    const variables = { original, compiler: chosen.program, ccache, log, tree, locks, wants_map };
    const noting = { notes: notes ?? locks, compiler_stamp: stampOf(chosen.program), header_search: header_search_default };
    write(name, { ...variables, ...noting }, ...functions, preprocessed_default, compile_cache_default, link_map_default, compiler_shim_default);
    prefixes.add(prefixOf(name));
  }
  const standIns = [
    ...[...prefixes, "llvm-"].flatMap((prefix) => [
      [`${prefix}strip`, strip_shim_default],
      [`${prefix}objcopy`, objcopy_shim_default]
    ]),
    ...[...prefixes].filter((prefix) => isBareMetal(`${prefix}gcc`)).map((prefix) => [`${prefix}ld`, link_map_default, linker_shim_default]),
    ["ccache", LAUNCHER_SHIM],
    ["sccache", LAUNCHER_SHIM]
  ];
  for (const [name = "", ...body] of standIns) {
    const original = findProgram(name);
    if (original) write(name, { original, log }, ...body);
  }
}
function splitFlags(flags) {
  return (0, import_shell_quote3.parse)(flags, (name) => `$${name}`).map((word) => {
    if (typeof word === "string") return word;
    if ("pattern" in word) return word.pattern;
    throw new HotlineError(`\`--flags\` holds shell syntax: \`${flags}\`. Put quotes around the flag that has it.`);
  });
}
function flagsFor(compiler, flags) {
  const own = splitFlags(flags);
  const isClang = realpathSync4(compiler).includes("clang");
  const lenient = isClang ? ["-Wno-error=inline"] : ["-Wno-error=inline", "-Wno-error=maybe-uninitialized"];
  return [...isClang ? ["-Qunused-arguments"] : [], ...own.length > 0 ? lenient : [], ...own];
}
function assignments(variables) {
  return Object.entries(variables).map(([name, value]) => `${name}=${quote(value)}`).join(" ");
}

// src/build/source-tree.ts
import { basename as basename8, dirname as dirname10, join as join18, relative as relative5, resolve as resolve4 } from "node:path";

// src/build/origins.ts
import { basename as basename7, dirname as dirname9, isAbsolute as isAbsolute2, join as join17, normalize } from "node:path";
var INSTALLED = /^\/usr\/(local\/)?(include|lib|share)\//;
function originFinder(compiled, files, stage) {
  const namesakes = groupBy(files, (file) => basename7(file));
  const directives = compiled.flatMap(
    ({ path, text }) => [...new Set(filesOfLineDirectives(text))].map((name) => ({
      name,
      tail: tailOf2(name),
      origin: originOf(name, dirname9(path), namesakes.get(basename7(name)) ?? [])
    }))
  );
  return (path) => {
    const fitting = directives.filter(
      ({ name, tail }) => isAbsolute2(name) ? name === path : isInside(stage, path) && endsIn(normalize(path), tail)
    );
    const best = largest(fitting, ({ tail }) => tail.length);
    const isCertain = fitting.every(({ tail, origin }) => tail !== best?.tail || origin === best.origin);
    return isCertain && best?.origin || null;
  };
}
function originOf(name, folder, files) {
  if (INSTALLED.test(name)) return void 0;
  if (isAbsolute2(name))
    return largest(
      files.filter((file) => endsIn(name, file)),
      (file) => file.length
    );
  if (files.includes(join17(folder, name))) return join17(folder, name);
  if (folder !== ".") return originOf(name, dirname9(folder), files);
  const [only, other] = files.filter((file) => endsIn(file, tailOf2(name)));
  return other ? void 0 : only;
}
function tailOf2(name) {
  return normalize(name).replace(/^(\.\.\/|\/)+/, "");
}
function endsIn(path, tail) {
  return `/${path}`.endsWith(`/${tail}`);
}

// src/build/source-tree.ts
var PROBE = /(^|\/)(CMakeFiles\/([\d.]+|CMakeTmp|CMakeScratch)|meson-private)\/|(^|\/)conftest\./;
var SYSTEM_PREFIX = /^.*?\/include\/(c\+\+\/[^/]+\/)?(\w+-linux-\w+\/(c\+\+\/[^/]+\/)?)?/;
var SourceTree = class {
  constructor(snapshot, entries, compiles) {
    this.snapshot = snapshot;
    this.entries = entries;
    this.names = new Set([...entries.keys()].map((path) => basename8(path)));
    const found = /* @__PURE__ */ new Set();
    for (const { sources, folders } of compiles) {
      const own = sources.flatMap((path) => this.existing(path) ?? []).filter((path) => !PROBE.test(path));
      this.addWithHeaders(own, folders, found);
    }
    this.compiled = [...found].sort();
  }
  snapshot;
  entries;
  /** The files that were compiled, and the project's headers that they include. */
  compiled;
  names;
  findOrigin;
  bytes = memoize((path) => {
    const file = join18(this.snapshot.tree, path);
    return lookAt(file)?.isFile() ? readWhole(file) : null;
  });
  text = memoize((path) => {
    const bytes = this.bytes(path);
    return bytes && SourceText.decode(path, bytes);
  });
  /** The C library's own paths are relative, or lead to where it was built. */
  nameFile = memoize((path) => {
    if (!path.startsWith("/")) return LIBRARY;
    const own = this.existing(path) ?? this.originOf(path) ?? this.ownPath(path);
    if (own !== null) return own;
    const header = resolve4(path);
    return isHeaderPath(header) && lookAt(header) ? `<${header.replace(SYSTEM_PREFIX, "").replace(/^\//, "")}>` : LIBRARY;
  });
  size() {
    return {
      lines: sum(this.compiled.map((path) => this.text(path)?.lineCount ?? 0)),
      bytes: sum(this.compiled.map((path) => this.bytes(path)?.length ?? 0))
    };
  }
  /** Relative to the repository, with links followed; null for a path outside the stage. */
  ownPath(path) {
    const { stage } = this.snapshot;
    const plain = path.slice(stage.tree.length + 1);
    if (isInside(stage.tree, path) && this.entries.get(plain)?.isFile()) return plain;
    const resolved = this.snapshot.resolve(path);
    return isInside(stage.path, resolved) ? relative5(stage.tree, resolved) : null;
  }
  originOf(path) {
    if (!this.names.has(basename8(path))) return null;
    this.findOrigin ??= originFinder(
      this.compiled.flatMap((file) => this.text(file) ?? []),
      [...this.entries.keys()],
      this.snapshot.stage.path
    );
    const origin = this.findOrigin(path);
    return origin && this.ownPath(join18(this.snapshot.stage.tree, origin));
  }
  existing = memoize((path) => {
    const own = isInside(this.snapshot.stage.path, path) && this.names.has(basename8(path)) ? this.ownPath(path) : null;
    return own !== null && this.bytes(own) ? own : null;
  });
  /** Asking the compiler would disturb the build's own dependency files, so the `#include` lines are followed. */
  addWithHeaders(paths, folders, found) {
    for (const path of paths) {
      if (found.has(path)) continue;
      found.add(path);
      const beside = dirname10(join18(this.snapshot.stage.tree, path));
      const headers = includesIn(this.text(path)?.text ?? "").flatMap((include) => {
        const candidates = (include[0] === '"' ? [beside, ...folders] : folders).map(
          (folder) => resolve4(folder, include.slice(1))
        );
        return candidates.map(this.existing).find(Boolean) ?? [];
      });
      this.addWithHeaders(headers, folders, found);
    }
  }
};

// src/build/build.ts
async function buildSide(context, request, together) {
  const { side, build, tree, snapshot } = request;
  const { stage, plan } = context;
  const cwd = join19(stage.tree, plan.directory);
  if (!lookAt(snapshot.parked(snapshot.resolve(cwd)))?.isDirectory()) {
    throw refusal("no-directory", { side, directory: plan.directory });
  }
  const shims = shimsOf(context, build);
  const [log, gitLog] = [join19(stage.path, "compiles.log"), join19(stage.path, "git.log")];
  if (!lookAt(shims)) {
    const notes = context.store?.folderFor(`preprocessed texts ${VERSION}`);
    writeShims(stage.home, build, { folder: shims, tree: stage.tree, log, cache: plan.cache, notes });
  }
  const env = { ...buildEnvironment(shims, cwd), HOTLINE_STAGE: stage.path, GIT_TRACE: gitLog };
  const argv = ["/bin/sh", "-c", build.command];
  const run = async (start2) => {
    const from = Date.now();
    const label = `Building ${reportedName(side, build.variant)}`;
    const ran = await step(context, label, () => runBuild(context, { ...start2, env, signal: together?.signal }));
    return { ...ran, period: { from, to: Date.now() } };
  };
  const { ending, text, shortage, period } = await (together ? stage.visit(snapshot.folder, (launch) => run(launch(argv, cwd))) : stage.occupy(snapshot.folder, () => run({ argv, cwd })));
  const [compileLog = "", gitCalls = ""] = [log, gitLog].map((file) => takeLog(snapshot, file));
  stage.home.remove(snapshot.parked(`${log}.scratch`));
  const compiles = parseCompiles(compileLog);
  together?.onEnd({ compiles, began: period.from });
  if (gitCalls.includes("git upload-pack ") && snapshot.hasBorrowedCommit) {
    await snapshot.remove();
    return buildSide(context, { ...request, snapshot: await tree.write({ ownCommit: true }) }, together);
  }
  if (!succeeded(ending)) {
    const what = `The build of ${side}${build.variant === null ? "" : ` for the variant \`${build.variant}\``}`;
    const output = tailOf(context, [text], callerEnvironment());
    const lack = shortage ?? outageIn(text, build.command, ending);
    const attempt3 = { what, isBuild: true, command: build.command, output, ending, env, shortage: lack };
    const error = failed(context, attempt3, adviceOnBuild(context, snapshot, build, attempt3));
    await snapshot.remove();
    throw error;
  }
  snapshot.resetTimes();
  const entries = new Map([...walk(snapshot.tree)].filter(([, entry]) => !entry.isDirectory()));
  const files = [...entries.keys()];
  const links = files.filter((path) => entries.get(path)?.isSymbolicLink());
  const source = new SourceTree(snapshot, entries, compiles);
  const built = { side, build, snapshot, source, compiles, period, store: context.store, files, links };
  await refuseCheckoutReads(context, built, tree, env);
  return built;
}
function shimsOf({ stage, plan }, build) {
  return join19(stage.work, `shims-${plan.builds.indexOf(build)}`);
}
function takeLog(snapshot, path) {
  const file = snapshot.parked(path);
  const text = lookAt(file) ? readFileSync7(file, "utf8") : "";
  snapshot.stage.home.remove(file);
  return text;
}
async function runBuild({ stage, plan }, job) {
  const path = join19(stage.newFolder("build"), "output");
  let text = "";
  let shortage = null;
  const pipe = await Fifo.make(path, (more) => {
    const all = text + more;
    shortage ??= shortageIn(all.slice(text.lastIndexOf("\n") + 1));
    text = all.slice(-TAIL_BYTES);
  });
  try {
    const streams = { stdin: "/dev/null", stdout: path, stderr: path };
    const ending = await supervise({ ...job, ...streams, timeoutSeconds: plan.timeoutSeconds, awaitStragglers: false });
    pipe.drain();
    return { ending, text, shortage };
  } finally {
    pipe.close();
  }
}
function buildEnvironment(shims, cwd) {
  const inherited = Object.entries(callerEnvironment()).filter(([name]) => !/^(CCACHE_|GIT_NO_REPLACE)/.test(name));
  const env = Object.fromEntries(inherited);
  return {
    ...env,
    // The caller's own choice of compiler could go around the shim.
    ...env.CC && { CC: "cc" },
    ...env.CXX && { CXX: "c++" },
    PATH: [shims, env.PATH].join(delimiter2),
    PWD: cwd,
    SOURCE_DATE_EPOCH: String(EPOCH),
    CCACHE_DISABLE: "1",
    // Untranslated messages, as some of them tell a fault of the machine from one of the commit.
    LANGUAGE: "C"
  };
}
function adviceOnBuild(context, snapshot, build, attempt3) {
  const flag = flagToAllow(attempt3.output);
  const lenient = flag && flagAdvice(build, flag);
  if (lenient && build.flags) return `If only \`${build.flags}\` raises this warning, allow it: ${lenient}.`;
  if (lenient) return `The build's own flags make this warning an error. Fix it, or allow it: ${lenient}.`;
  if (attempt3.ending.status === 127)
    return `A command was not found. Install it, or correct ${settingOf(build, "build")}.`;
  return adviceOnMissing(context, snapshot.tree, attempt3) ?? adviceOnDependency(attempt3.output, snapshot.emptySubmodules) ?? `Check that the command works in a clean checkout. If it fails only here, the cause may be the added \`${build.flags || "-g"}\`: see ${settingOf(build, "flags")}.`;
}

// src/pipeline/evidence.ts
import { isDeepStrictEqual } from "node:util";
var BASE_ATTEMPTS = 2;
var MOST_RESTARTS = 2;
function noEvidence(workload, sides) {
  const samples = mapSides(() => []);
  return {
    workload,
    sides,
    samples,
    binariesDiffer: false,
    restarts: 0,
    failure: null,
    baseFailures: [],
    traceFailure: null,
    isAdded: false,
    isLeftOut: false,
    company: workload.case?.sharesProcess ? "untested" : "none",
    countsAlone: [],
    hasRepeated: false
  };
}
function withSample(evidence, sample) {
  const { side, isAlone = false } = sample.request;
  if (isAlone && evidence.company === "untested" && "run" in sample) return withCountAlone(evidence, sample);
  if (isAlone !== (evidence.company === "left")) return evidence;
  const next = { ...evidence, samples: { ...evidence.samples, [side]: [...evidence.samples[side], sample] } };
  const compared = SIDES.flatMap((each) => valgrindRuns(next, each)).filter(
    ({ request }) => request.purpose !== "layout"
  );
  if (evidence.restarts === MOST_RESTARTS || agree(compared.map(({ surroundings }) => surroundings))) return next;
  return { ...evidence, samples: mapSides(() => []), restarts: evidence.restarts + 1 };
}
function withCountAlone(evidence, count2) {
  const countsAlone = [...evidence.countsAlone, count2];
  if (countsAlone.length < evidence.sides.length) return { ...evidence, countsAlone };
  const figuresOf = ({ recording: { totals, memory } }) => ({ totals, memory });
  const isAsBefore = (one) => isDeepStrictEqual(figuresOf(one), figuresOf(recordOf(evidence, one.request.side)));
  if (countsAlone.every(isAsBefore)) return { ...evidence, company: "harmless", countsAlone, hasRepeated: true };
  const hasRepeated = evidence.sides.every(
    (side) => countsOf(evidence, side).length > 1 && !isUnstable(evidence, side)
  );
  const left = { ...evidence, company: "left", countsAlone: [], hasRepeated, samples: mapSides(() => []) };
  return countsAlone.reduce(withSample, left);
}
function withFailure(evidence, request, failure2, blame) {
  const { side, purpose, isAlone } = request;
  if (isAlone && purpose === "count") return { ...evidence, company: "needed", samples: mapSides(() => []) };
  if (blame === "nobody" && purpose === "count")
    return side === "head" ? { ...evidence, isLeftOut: true } : { ...evidence, isAdded: true, sides: ["head"] };
  if (purpose === "trace" || purpose === "layout")
    return { ...evidence, traceFailure: evidence.traceFailure ?? failure2 };
  if (side === "head" || purpose !== "count" || blame !== "commit") {
    return { ...evidence, failure: evidence.failure?.side === "head" ? evidence.failure : failure2 };
  }
  const baseFailures = [...evidence.baseFailures, failure2];
  return { ...evidence, baseFailures, sides: baseFailures.length < BASE_ATTEMPTS ? evidence.sides : ["head"] };
}
function hasFigures({ failure: failure2, isLeftOut }) {
  return !failure2 && !isLeftOut;
}
function countingEngine(evidence) {
  const { within: within2, metrics, case: its } = evidence.workload;
  if (its?.sharesProcess) return "tracer";
  const spawns = SIDES.some((side) => valgrindRuns(evidence, side).some(({ run }) => run.spawns));
  if (within2.length === 0 && !spawns) return "cachegrind";
  return enginesFor(metrics).includes("cachegrind") ? "callgrind" : "tracer";
}
function countsOf(evidence, side) {
  const engine = countingEngine(evidence);
  return valgrindRuns(evidence, side).filter(
    ({ request }) => request.engine === engine && request.purpose !== "layout"
  );
}
function recordOf(evidence, side) {
  return medianOf(countsOf(evidence, side), totalOf);
}
function totalOf({ recording }) {
  return recording.totals.instructions;
}
function recordsOn(side, all) {
  return all.filter((one) => hasFigures(one) && one.sides.includes(side)).map((one) => recordOf(one, side));
}
function traceOf(evidence, side) {
  if (countingEngine(evidence) !== "cachegrind") return recordOf(evidence, side);
  return runFor(evidence, side, "trace");
}
function runFor(evidence, side, purpose) {
  return valgrindRuns(evidence, side).find(({ request }) => request.purpose === purpose);
}
function comparableRuns(evidence, side) {
  return [.../* @__PURE__ */ new Set([...countsOf(evidence, side), traceOf(evidence, side)])].flatMap((sample) => sample ?? []);
}
function isUnstable(evidence, side) {
  return new Set(countsOf(evidence, side).map(totalOf)).size > 1;
}
function readingsOf2({ samples }, side, engine) {
  return samples[side].filter((sample) => "metrics" in sample).filter(({ request }) => request.engine === (engine ?? request.engine));
}
function watchersOf(evidence, side) {
  return valgrindRuns(evidence, side).filter(({ tool, request }) => tool === "hotline" && request.purpose !== "layout");
}
function valgrindRuns({ samples }, side) {
  return samples[side].filter((sample) => "run" in sample);
}
function agree(all) {
  const seen = /* @__PURE__ */ new Map();
  for (const [path, state] of all.flatMap((surroundings) => [...surroundings])) {
    if (state === null || (seen.get(path) ?? state) !== state) return false;
    seen.set(path, state);
  }
  return true;
}

// src/engines/target/command.ts
var import_shell_quote4 = __toESM(require_shell_quote(), 1);
import { join as join20, resolve as resolve5 } from "node:path";
var NEEDS_SHELL = /[$`\n~#!{[\\]|^\s*\w+=/;
var SHEBANG = /^#![ \t]*(\S+)[ \t]*(.*?)[ \t]*\n/;
function commandOf(context, snapshot, workload) {
  const { stage, plan } = context;
  const start2 = join20(stage.tree, plan.directory);
  const cwd = workload.case?.directory ?? start2;
  const onDisk = (path) => snapshot.parked(snapshot.resolve(path));
  const tokens = tokensOf(workload);
  const words = tokens.filter((token) => typeof token === "string");
  const [name = ""] = words;
  const searched = name.includes("/") ? [resolve5(cwd, name)] : searchPathOf(stage, workload).split(":").map((folder) => resolve5(cwd, folder, name));
  const program = searched.find((path) => isExecutable(onDisk(path)));
  const isSimple = program && words.length === tokens.length && !NEEDS_SHELL.test(workload.run);
  const stdin = workload.stdin === null ? "/dev/null" : resolve5(start2, workload.stdin);
  if (workload.stdin !== null && !lookAt(onDisk(stdin))) {
    const ways = {
      hasSetup: Boolean(workload.setup),
      isFromHead: isFromHead(plan, join20(plan.directory, workload.stdin))
    };
    throw refusal("no-stdin", { path: workload.stdin, ...ways });
  }
  return {
    argv: isSimple ? [...startOf(name, program, onDisk(program)), ...words.slice(1)] : inShell(workload.run),
    cwd,
    stdin: snapshot.resolve(stdin),
    searched,
    programs: programsOf(context, snapshot, workload)
  };
}
function programsOf({ stage, plan }, snapshot, workload) {
  let cwd = workload.case?.directory ?? join20(stage.tree, plan.directory);
  const words = tokensOf(workload).filter((token) => typeof token === "string");
  const paths = words.map((word, index) => {
    const path = resolve5(cwd, word);
    if (words[index - 1] === "cd") cwd = path;
    return snapshot.parked(snapshot.resolve(path));
  });
  return paths.filter(isExecutable);
}
function tokensOf({ run }) {
  return (0, import_shell_quote4.parse)(run.replaceAll("${", "{"));
}
function inShell(script) {
  return ["/bin/sh", "-ec", script];
}
function shebangOf(file) {
  return SHEBANG.exec(readStart(file, 256).toString())?.slice(1).filter(Boolean) ?? [];
}
function startOf(name, program, file) {
  const [interpreter = "", argument] = shebangOf(file);
  const twin = gnuTwinOf(interpreter);
  if (!twin) return [gnuTwinOf(name) ?? name];
  return [twin, ...argument ? [argument] : [], name.includes("/") ? name : program];
}

// src/build/guards.ts
import { basename as basename10 } from "node:path";

// src/build/sizes.ts
import { basename as basename9, join as join21 } from "node:path";
var START_UP_SYMBOL = /^(_start|_IO_stdin_used|__abi_tag|completed\.\d+|_dl_relocate_static_pie|_init|_fini)$/;
var MOST_CANDIDATES = 50;
function binariesOf(built, plan, ran) {
  const budgeted = plan.sizeBudgets.flatMap(({ path }) => path ?? []);
  const [size, required] = [built.build.size ?? plan.size, requiredBinaries(plan, built.build)];
  const named = [...size, ...budgeted].flatMap((pattern) => {
    const files = findMatches(pattern, plan.directory, built.files);
    const matches = files.filter((path) => fileOf(built, path));
    if (matches.length > 0 || built.side === "base" || !required.includes(pattern)) return matches;
    const setting = size.includes(pattern) ? "size" : "budgets.binaries";
    throw refusal("no-binary", { pattern, setting, made: productsOf(built), others: files });
  });
  return distinct(built, [...named, ...size.length > 0 ? [] : ran.filter((path) => fileOf(built, path))]);
}
function vanishedBinaries({ base, head }) {
  const kept = new Set(head.files);
  const gone = base.files.filter((path) => !kept.has(path));
  return distinct(base, productsOf(base, gone)).slice(0, MOST_CANDIDATES);
}
async function symbolNamesOf(built, path) {
  const symbols = await symbolsOf(fileOf(built, path) ?? "");
  return new Set(symbols.map(({ name }) => name).filter((name) => !START_UP_SYMBOL.test(name)));
}
async function librariesOf(built, binaries3, runs) {
  const libraries = built.files.filter((path) => isSharedLibrary(path) && fileOf(built, path));
  const loaded = /* @__PURE__ */ new Map();
  const needs = memoize(
    async (path) => (await linkageOf(fileOf(built, path) ?? "")).needed.map((name) => basename9(name))
  );
  for (const binary of libraries.length > 0 ? binaries3 : []) {
    const together = isSharedLibrary(binary) ? [] : runs.filter((run) => run.some((path) => isSame(built, path, binary)));
    const reached = /* @__PURE__ */ new Set([
      binary,
      ...libraries.filter((path) => together.flat().some((ran) => isSame(built, ran, path)))
    ]);
    for (const path of reached) {
      const names = await needs(path);
      for (const library of libraries) if (names.includes(basename9(library))) reached.add(library);
    }
    const files = new Set([...reached].slice(1).map((path) => fileOf(built, path)));
    loaded.set(
      binary,
      distinct(
        built,
        libraries.filter((path) => files.has(fileOf(built, path)))
      )
    );
  }
  return loaded;
}
function isOnlyOn(side, sides, library) {
  const stem = (path) => withoutVersion(basename9(path));
  return !sides[opposite(side)].files.some((path) => stem(path) === stem(library));
}
function isSame(built, one, other) {
  return fileOf(built, one) === fileOf(built, other);
}
function productsOf(built, paths = built.files) {
  return paths.filter((path) => !path.endsWith(".o") && !path.includes("CMakeFiles/") && fileOf(built, path));
}
function distinct(built, paths) {
  const longestFirst = paths.toSorted().sort((a2, b2) => b2.length - a2.length);
  return [...new Map(longestFirst.map((path) => [fileOf(built, path), path])).values()].sort();
}
function awaitsLinking(file) {
  return /\.(a|o|obj)$/.test(file) && holdsAny(file, ["__gnu_lto_slim"]);
}
function fileOf({ snapshot }, path) {
  const file = snapshot.parked(snapshot.resolve(join21(snapshot.stage.tree, path)));
  return isBinary(file) ? file : null;
}

// src/build/guards.ts
function refuseSanitized({ side, build }, programs) {
  const sanitized = programs.filter(isBinary).find((program) => holdsAny(program, ["asan_init\0", "tsan_init\0", "msan_init\0"]));
  if (sanitized) throw refusal("sanitizer", { side, binary: basename10(sanitized), build });
}
async function buildWarnings(built, plan, objects) {
  const { workloads, size, directory } = plan;
  const sized = (built.build.size ?? size).flatMap((glob) => findMatches(glob, directory, built.files));
  const own = ownObjects(built, objects);
  const binaries3 = own.filter((file) => holdsAny(file, ["ubsan_handle_"])).map((file) => basename10(file));
  return [
    ...await flagWarnings(built, [.../* @__PURE__ */ new Set([...own, ...sized.flatMap((path) => fileOf(built, path) ?? [])])]),
    ...await debugWarnings(built, own),
    ...strangers(built, objects).map((stranger) => warning("system-library", { ...stranger, workloads })),
    ...binaries3.length > 0 ? [warning("sanitizer", { binaries: binaries3, build: built.build })] : []
  ];
}
async function debugWarnings({ compiles }, binaries3) {
  const linked = new Set(compiles.map(({ output }) => basename10(output ?? "a.out")));
  const faults = await Promise.all(binaries3.filter((file) => linked.has(basename10(file))).map(faultOfDebugInformation));
  return faults.flatMap((fault) => fault ? warning("no-debug-info", fault) : []);
}
async function flagWarnings(built, binaries3) {
  const wanted = optimisationLevel(splitFlags(built.build.flags));
  const strays = await Promise.all(binaries3.map((binary) => strayUnits(built, binary, wanted)));
  return [...groupBy(strays.flat(), ({ level }) => level)].map(
    ([level, units]) => warning("flags-not-applied", { files: [...new Set(units.map(({ name }) => name))], level, wanted })
  );
}
async function strayUnits({ files, source }, binary, wanted) {
  const [strings, linked] = await Promise.all([debugStringsOf(binary), linkedFilesOf(binary)]);
  if (strings === null) return [];
  const [own, shimmed] = [files, source.compiled].map((paths) => new Set(paths.map((path) => basename10(path))));
  const blind = linked.filter((name) => !isHeaderPath(name) && !shimmed?.has(name) && !strings.includes(name));
  const isUniform = !wanted || parseOptimisationLevels(strings).every((level) => level === wanted);
  const units = isUniform ? [] : parseCompileUnits(await compileUnitsOf(binary)).filter(({ level }) => level !== wanted);
  const named = [
    ...units.map(({ name, level }) => ({ name: basename10(name), level })),
    ...blind.map((name) => ({ name, level: null }))
  ];
  return uniqueBy(named, ({ name }) => name).filter(({ name }) => own?.has(name));
}

// src/engines/target/target.ts
var Target = class _Target {
  constructor(context, built, workload, pins, recognised) {
    this.context = context;
    this.built = built;
    this.workload = workload;
    this.pins = pins;
    this.recognised = recognised;
  }
  context;
  built;
  workload;
  pins;
  recognised;
  /** What its runs have shown about keeping them apart from others. */
  habits = {
    writesToTree: false,
    reachesOutside: false,
    /** It may read what its `setup` wrote outside the stage, where any other can overwrite it. */
    sharesInput: false
  };
  kept = null;
  static async of(context, built, workload) {
    const programs = workload.case && workload.pin.length === 0 ? [] : programsOf(context, built.snapshot, workload);
    const recognised = recognise(programs.filter((path) => isInside(built.snapshot.folder, path)));
    const leaps = recognised.isTimed;
    const pins = workload.pin.length > 0 ? [await pinLibrary(context, workload.pin, { leaps })] : [];
    return new _Target(context, built, workload, pins, recognised);
  }
  /** The same programs, started or named in another way. */
  with(changes) {
    const other = new _Target(this.context, this.built, { ...this.workload, ...changes }, this.pins, this.recognised);
    other.habits = this.habits;
    return other;
  }
  get label() {
    return `${reportedName(this.workload.name, this.built.build.variant)} on ${this.built.side}`;
  }
  /** Lends the tree as built. A workload with a `setup` gets a copy, which goes when the task has ended. */
  withTree(task) {
    if (this.workload.setup === null) return task(this.built.snapshot);
    return this.context.stage.copies(async () => {
      const snapshot = await this.built.snapshot.clone();
      return task(snapshot).finally(() => snapshot.remove());
    });
  }
  /** Nothing else may be running. Each count gets a `setup` of its own, so that one that draws at random shows it. */
  async setUp(snapshot) {
    const { context, built, workload, pins } = this;
    const setup = workload.setup === null ? null : { began: Date.now(), number: ++context.stage.setups };
    if (workload.setup !== null) {
      const run = {
        argv: ["env", "-i", ...workloadEnvironment(context.stage, workload, pins), ...inShell(workload.setup)],
        workload,
        what: `The setup on ${built.side}`,
        command: workload.setup,
        advice: "Run the command in a clean checkout, after the build."
      };
      await step(context, `Setting up ${this.label}`, () => runNatively(context, snapshot.folder, run));
      snapshot.resetTimes();
    }
    const command = commandOf(context, snapshot, workload);
    refuseSanitized(built, command.programs);
    return { snapshot, command, setup };
  }
  /** One tree for many native runs, until `release`. It is set up anew only if another `setup` may have spoilt it. */
  async keepPrepared() {
    const { kept, habits, built, workload, context } = this;
    if (kept && !(habits.sharesInput && kept.setup?.number !== context.stage.setups)) return kept;
    await this.release();
    this.kept = await this.setUp(workload.setup === null ? built.snapshot : await built.snapshot.clone());
    return this.kept;
  }
  async release() {
    if (this.kept?.setup) await this.kept.snapshot.remove();
    this.kept = null;
  }
};

// src/pipeline/code.ts
import { basename as basename12 } from "node:path";

// src/profile/names.ts
var CLONE_SUFFIXES = /(\.(isra|part|constprop|cold|lto_priv|localalias|llvm|__uniq|specialized)(\.\d+)*)+$| \[clone [^\]]*\]/g;
var NUMBERED_TEST = /\b_*(DOCTEST_ANON_(FUNC|TMP|CLASS)|CATCH2_INTERNAL_TE[A-Z_]+|C_A_T_C_H_[A-Z_]+)_\d+/g;
var DEFAULT_ARGUMENTS = /, std::(allocator|char_traits|default_delete|less|equal_to|hash)</;
var OPERATOR = /operator\s*(\(\)|\[\]|->\*?|<=>|<<=?|>>=?|\+\+|--|&&|\|\||[-+*/%^&|!=<>]=?|[~,]|new(\[\])?|delete(\[\])?)( (?=<))?/g;
var LONGEST_NAME = 100;
var functionName = memoize((symbol) => {
  const name = withoutVersion2(symbol.replace(CLONE_SUFFIXES, "")).replace(NUMBERED_TEST, "TEST_CASE");
  if (!/[:<(]/.test(name)) return name;
  const readable = withoutDefaultArguments(name).replace(/\[abi:\w+\]|__cxx11::|__1::|\(anonymous namespace\)::/g, "").replace(/#\d+\}/g, "}").replace(/\$_\d+/g, "{lambda}").replace(/ +>/g, ">").replace(/std::basic_(string|string_view|ostream|istream)<char>/g, "std::$1");
  const signature = readable.slice(nameStart(readable));
  return signature.length > LONGEST_NAME ? hollow(signature, "<", ">", "<\u2026>") : signature;
});
function withoutVersion2(symbol) {
  return symbol.replace(/@@?[A-Z][\w.]*$/, "");
}
var qualifiedName = memoize((symbol) => {
  const bare = hollow(hollow(functionName(symbol), "<", ">", ""), "(", ")", "");
  return bare.replace(/ (const|volatile|&&?)(?= |::|$)/g, "").trim() || symbol;
});
function sourceName(symbol) {
  const name = functionName(symbol);
  return hollow(maskOperators(name), "(", ")", "").includes("<") ? qualifiedName(symbol) : name;
}
function unqualifiedName(symbol) {
  return qualifiedName(symbol).split("::").at(-1) ?? symbol;
}
function isNamed(symbol, name) {
  const tight = (text) => text.replace(/ (?!\w)|(?<!\w) /g, "");
  const full = functionName(symbol);
  const instance = hollow(full, "(", ")", "").replace(/ (const|volatile|&&?)(?= |$)/g, "");
  const wanted = `::${tight(name)}`;
  return symbol === name || [full, instance, qualifiedName(symbol)].some((spelling) => `::${tight(spelling)}`.endsWith(wanted));
}
function isUnnamed(symbol) {
  return /^(0x[\da-f]+\b|\?\?\?)/.test(symbol);
}
function lambdaNumbers(symbol) {
  return symbol.match(/#\d+\}|\$_\d+/g)?.join() ?? "";
}
function isStandardLibrary(symbol) {
  return symbol.includes("::") && /^(std|__gnu_cxx)::/.test(qualifiedName(symbol));
}
function routineName(symbol) {
  if (isUnnamed(symbol)) return "(no symbol)";
  const name = qualifiedName(symbol);
  if (!/^_(_|IO_)\w+$/.test(name) || /^__(cxa|gxx|stack|ctype|errno|tls|gnu)_/.test(name)) return name;
  return name.replace(/^(__GI_)?_*(libc_|IO_(new_)?|isoc\d\d_|ieee754_)?/, "").replace(/(_chk)?(_(sse|ssse|avx|evex|erms|fma|generic|simd|sve|a64fx|aarch64|mte|asimd)\w*)?$/, "");
}
function nameStart(signature) {
  const masked = hollow(maskOperators(signature), "<", ">", null).replace(
    /^decltype ?\(.*?\)+ /,
    (text) => `${"_".repeat(text.length - 1)} `
  );
  const head = masked.slice(0, Math.max(0, masked.indexOf("(")));
  return head.replace(/operator .*/, "").lastIndexOf(" ") + 1;
}
function maskOperators(name) {
  return name.replace(OPERATOR, (operator) => "_".repeat(operator.length));
}
function hollow(name, open2, close, filler) {
  const masked = maskOperators(name);
  let result = "";
  let depth = 0;
  for (let index = 0; index < name.length; index++) {
    if (masked[index] === open2 && depth++ === 0) result += filler ?? "";
    if (depth === 0) result += name[index];
    else if (filler === null) result += "_";
    if (masked[index] === close && depth > 0) depth--;
  }
  return result;
}
function withoutDefaultArguments(name) {
  const match = DEFAULT_ARGUMENTS.exec(name);
  if (!match) return name;
  let end = match.index + match[0].length;
  for (let depth = 1; depth > 0 && end < name.length; end++)
    depth += Number(name[end] === "<") - Number(name[end] === ">");
  return name.slice(0, match.index) + withoutDefaultArguments(name.slice(end));
}

// node_modules/lru-cache/dist/esm/node/index.min.js
import { channel as e, tracingChannel as t } from "node:diagnostics_channel";
var n = e(`lru-cache:metrics`);
var r = t(`lru-cache`);
var i = typeof performance == `object` && performance && typeof performance.now == `function` ? performance : Date;
var a = () => n.hasSubscribers || r.hasSubscribers;
var o = Object.freeze({});
var s = /* @__PURE__ */ new Set();
var c = typeof process == `object` && process ? process : {};
var l = (e4, t2, n2, r2) => {
  typeof c.emitWarning == `function` ? c.emitWarning(e4, t2, n2, r2) : console.error(`[${n2}] ${t2}: ${e4}`);
};
var u = (e4) => !s.has(e4);
var d = (e4) => !!e4 && e4 === Math.floor(e4) && e4 > 0 && isFinite(e4);
var f = (e4) => d(e4) ? e4 <= 256 ? Uint8Array : e4 <= 2 ** 16 ? Uint16Array : e4 <= 2 ** 32 ? Uint32Array : e4 <= 2 ** 53 - 1 ? p : null : null;
var p = class extends Array {
  constructor(e4) {
    super(e4), this.fill(0);
  }
};
var m = class e2 {
  heap;
  length;
  static #e = false;
  static create(t2) {
    let n2 = f(t2);
    if (!n2) return [];
    e2.#e = true;
    let r2 = new e2(t2, n2);
    return e2.#e = false, r2;
  }
  constructor(t2, n2) {
    if (!e2.#e) throw TypeError(`instantiate Stack using Stack.create(n)`);
    this.heap = new n2(t2), this.length = 0;
  }
  push(e4) {
    this.heap[this.length++] = e4;
  }
  pop() {
    return this.heap[--this.length];
  }
};
var h = class e3 {
  #e;
  #t;
  #n;
  #r;
  #i;
  #a;
  #o;
  #s;
  get perf() {
    return this.#s;
  }
  ttl;
  ttlResolution;
  ttlAutopurge;
  updateAgeOnGet;
  updateAgeOnHas;
  allowStale;
  noDisposeOnSet;
  noUpdateTTL;
  maxEntrySize;
  sizeCalculation;
  noDeleteOnFetchRejection;
  noDeleteOnStaleGet;
  allowStaleOnFetchAbort;
  allowStaleOnFetchRejection;
  ignoreFetchAbort;
  staleFetchTimeout;
  backgroundFetchSize;
  #c;
  #l = 0;
  #u;
  #d;
  #f;
  #p;
  #m;
  #h;
  #g;
  #_;
  #v;
  #y;
  #b;
  #x;
  #S;
  #C;
  #w;
  #T;
  #E;
  #D;
  static unsafeExposeInternals(e4) {
    return { starts: e4.#x, ttls: e4.#S, autopurgeTimers: e4.#C, sizes: e4.#b, keyMap: e4.#d, keyList: e4.#f, valList: e4.#p, next: e4.#m, prev: e4.#h, get head() {
      return e4.#g;
    }, get tail() {
      return e4.#_;
    }, free: e4.#v, isBackgroundFetch: (t2) => e4.#G(t2), backgroundFetch: (t2, n2, r2, i2) => e4.#W(t2, n2, r2, i2), moveToTail: (t2) => e4.#Z(t2), indexes: (t2) => e4.#L(t2), rindexes: (t2) => e4.#R(t2), isStale: (t2) => e4.#M(t2) };
  }
  get max() {
    return this.#e;
  }
  get maxSize() {
    return this.#t;
  }
  get calculatedSize() {
    return this.#u;
  }
  get size() {
    return this.#c;
  }
  get fetchMethod() {
    return this.#a;
  }
  get memoMethod() {
    return this.#o;
  }
  get dispose() {
    return this.#n;
  }
  get onInsert() {
    return this.#r;
  }
  get disposeAfter() {
    return this.#i;
  }
  constructor(t2) {
    let { max: n2 = 0, ttl: r2 = 0, ttlResolution: a2 = 1, ttlAutopurge: o2, updateAgeOnGet: c2, updateAgeOnHas: p3, allowStale: h2, dispose: g, onInsert: _2, disposeAfter: v2, noDisposeOnSet: y2, noUpdateTTL: b2, maxSize: x2 = 0, maxEntrySize: S2 = 0, sizeCalculation: C2, fetchMethod: w2, memoMethod: T2, noDeleteOnFetchRejection: E2, noDeleteOnStaleGet: D2, allowStaleOnFetchRejection: O, allowStaleOnFetchAbort: k2, ignoreFetchAbort: A2, staleFetchTimeout: j2 = 0, backgroundFetchSize: M2 = 1, perf: N } = t2;
    if (M2 !== 0 && !d(M2)) throw TypeError(`backgroundFetchSize must be a nonnegative integer`);
    if (this.backgroundFetchSize = M2, N !== void 0 && typeof N?.now != `function`) throw TypeError(`perf option must have a now() method if specified`);
    if (this.#s = N ?? i, n2 !== 0 && !d(n2)) throw TypeError(`max option must be a nonnegative integer`);
    let P2 = n2 ? f(n2) : Array;
    if (!P2) throw Error(`invalid max value: ` + n2);
    if (this.#e = n2, this.#t = x2, this.maxEntrySize = S2 === 0 ? this.#t : S2, this.sizeCalculation = C2, this.sizeCalculation) {
      if (!this.#t && !this.maxEntrySize) throw TypeError(`cannot set sizeCalculation without setting maxSize or maxEntrySize`);
      if (typeof this.sizeCalculation != `function`) throw TypeError(`sizeCalculation set to non-function`);
    }
    if (T2 !== void 0 && typeof T2 != `function`) throw TypeError(`memoMethod must be a function if defined`);
    if (this.#o = T2, w2 !== void 0 && typeof w2 != `function`) throw TypeError(`fetchMethod must be a function if specified`);
    this.#a = w2, this.#T = !!w2, this.#d = /* @__PURE__ */ new Map();
    let F = [];
    if (F.length = n2, F.fill(void 0), this.#f = F, this.#p = F.slice(), this.#m = new P2(n2), this.#h = new P2(n2), this.#g = 0, this.#_ = 0, this.#v = m.create(n2), this.#c = 0, this.#u = 0, typeof g == `function` && (this.#n = g), typeof _2 == `function` && (this.#r = _2), typeof v2 == `function` ? (this.#i = v2, this.#y = []) : (this.#i = void 0, this.#y = void 0), this.#w = !!this.#n, this.#D = !!this.#r, this.#E = !!this.#i, this.noDisposeOnSet = !!y2, this.noUpdateTTL = !!b2, this.noDeleteOnFetchRejection = !!E2, this.allowStaleOnFetchRejection = !!O, this.allowStaleOnFetchAbort = !!k2, this.ignoreFetchAbort = !!A2, this.staleFetchTimeout = j2, j2 !== 0 && !d(j2)) throw TypeError(`staleFetchTimeout must be a positive integer if specified`);
    if (this.maxEntrySize !== 0) {
      if (this.#t !== 0 && !d(this.#t)) throw TypeError(`maxSize must be a positive integer if specified`);
      if (!d(this.maxEntrySize)) throw TypeError(`maxEntrySize must be a positive integer if specified`);
      if (this.#t !== 0 && this.maxEntrySize > this.#t) throw TypeError(`maxEntrySize cannot be larger than maxSize`);
      this.#N();
    }
    if (this.allowStale = !!h2, this.noDeleteOnStaleGet = !!D2, this.updateAgeOnGet = !!c2, this.updateAgeOnHas = !!p3, this.ttlResolution = d(a2) || a2 === 0 ? a2 : 1, this.ttlAutopurge = !!o2, this.ttl = r2, r2 !== 0) {
      if (!d(r2)) throw TypeError(`ttl must be a positive integer if specified`);
      this.#O();
    }
    if (this.#e === 0 && this.ttl === 0 && this.#t === 0) throw TypeError(`At least one of max, maxSize, or ttl is required`);
    if (!this.ttlAutopurge && !this.#e && !this.#t) {
      let t3 = `LRU_CACHE_UNBOUNDED`;
      u(t3) && (s.add(t3), l(`TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.`, `UnboundedCacheWarning`, t3, e3));
    }
  }
  getRemainingTTL(e4) {
    return this.#d.has(e4) ? 1 / 0 : 0;
  }
  #O() {
    let e4 = new p(this.#e), t2 = new p(this.#e);
    this.#S = e4, this.#x = t2;
    let n2 = this.ttlAutopurge ? Array.from({ length: this.#e }) : void 0;
    this.#C = n2, this.#j = (n3, i3, a3 = this.#s.now()) => {
      t2[n3] = i3 === 0 ? 0 : a3, e4[n3] = i3, r2(n3, i3);
    }, this.#k = (n3) => {
      t2[n3] = e4[n3] === 0 ? 0 : this.#s.now(), r2(n3, e4[n3]);
    };
    let r2 = this.ttlAutopurge ? (e5, t3) => {
      if (n2?.[e5] && (clearTimeout(n2[e5]), n2[e5] = void 0), t3 && t3 !== 0 && n2) {
        let i3 = Math.min(t3 + 1, 2 ** 31 - 1), a3 = setTimeout(() => {
          this.#M(e5) ? (this.#Q(e5), n2[e5] = void 0) : r2(e5, o2(e5) || 1);
        }, i3);
        a3.unref && a3.unref(), n2[e5] = a3;
      }
    } : () => {
    };
    this.#A = (n3, r3) => {
      if (e4[r3]) {
        let o3 = e4[r3], s2 = t2[r3];
        n3.ttl = o3, n3.start = s2, n3.now = i2 || a2(), n3.remainingTTL = o3 - (n3.now - s2);
      }
    };
    let i2 = 0, a2 = () => {
      let e5 = this.#s.now();
      if (this.ttlResolution > 0) {
        i2 = e5;
        let t3 = setTimeout(() => i2 = 0, this.ttlResolution);
        t3.unref && t3.unref();
      }
      return e5;
    };
    this.getRemainingTTL = (e5) => {
      let t3 = this.#d.get(e5);
      return t3 === void 0 ? 0 : o2(t3);
    };
    let o2 = (n3) => {
      let r3 = e4[n3];
      if (!r3) return 1 / 0;
      let o3 = t2[n3];
      return r3 - ((i2 || a2()) - o3);
    };
    this.#M = (n3) => {
      let r3 = t2[n3], o3 = e4[n3];
      return !!o3 && (i2 || a2()) - r3 > o3;
    };
  }
  #k = () => {
  };
  #A = () => {
  };
  #j = () => {
  };
  #M = () => false;
  #N() {
    let e4 = new p(this.#e);
    this.#u = 0, this.#b = e4, this.#P = (t2) => {
      this.#u -= e4[t2], e4[t2] = 0;
    }, this.#I = (e5, t2, n2, r2) => {
      if (!d(n2)) {
        if (this.#G(t2)) return this.backgroundFetchSize;
        if (r2) {
          if (typeof r2 != `function`) throw TypeError(`sizeCalculation must be a function`);
          if (n2 = r2(t2, e5), !d(n2)) throw TypeError(`sizeCalculation return invalid (expect positive integer)`);
        } else throw TypeError(`invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.`);
      }
      return n2;
    }, this.#F = (t2, n2, r2) => {
      if (e4[t2] = n2, this.#t) {
        let n3 = this.#t - e4[t2];
        for (; this.#u > n3; ) this.#V(true);
      }
      this.#u += e4[t2], r2 && (r2.entrySize = n2, r2.totalCalculatedSize = this.#u);
    };
  }
  #P = (e4) => {
  };
  #F = (e4, t2, n2) => {
  };
  #I = (e4, t2, n2, r2) => {
    if (n2 || r2) throw TypeError(`cannot set size without setting maxSize or maxEntrySize on cache`);
    return 0;
  };
  *#L({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r2 = [], i2;
      for (let a2 = this.#_; this.#z(a2); ) {
        let o2 = false;
        if (t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2)), o2 || !e4 && this.#M(a2) || (yield a2), a2 === this.#g) break;
        a2 = this.#h[a2];
      }
    }
  }
  *#R({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r2 = [], i2;
      for (let a2 = this.#g; this.#z(a2); ) {
        let o2 = false;
        t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2));
        let s2 = a2 === this.#_;
        if (o2 || !e4 && this.#M(a2) || (yield a2), a2 !== this.#_) a2 = this.#m[a2];
        else if (s2 || !t2) break;
        else a2 = this.#g;
      }
    }
  }
  #z(e4) {
    return e4 !== void 0 && this.#d.get(this.#f[e4]) === e4;
  }
  *entries() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *rentries() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *keys() {
    for (let e4 of this.#L()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *rkeys() {
    for (let e4 of this.#R()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *values() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  *rvalues() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  [Symbol.toStringTag] = `LRUCache`;
  find(e4, t2 = {}) {
    for (let n2 of this.#L({ allowStale: t2.allowStale })) {
      let r2 = this.#p[n2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i2 !== void 0 && e4(i2, this.#f[n2], this)) return this.#Y(this.#f[n2], t2);
    }
  }
  forEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
    for (let o2 = this.#_; this.#z(o2); ) {
      let s2 = false;
      if (a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2), !s2 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
      }
      if (o2 === this.#g) break;
      o2 = this.#h[o2];
    }
  }
  rforEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
    for (let o2 = this.#g; this.#z(o2); ) {
      let s2 = false;
      a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2);
      let c2 = o2 === this.#_;
      if (!s2 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
      }
      if (o2 !== this.#_) o2 = this.#m[o2];
      else if (c2) break;
      else o2 = this.#g;
    }
  }
  purgeStale() {
    let e4 = false;
    for (let t2 of this.#R({ allowStale: true, once: false })) this.#M(t2) && (this.#Q(t2), e4 = true);
    return e4;
  }
  info(e4) {
    let t2 = this.#d.get(e4);
    if (t2 === void 0) return;
    let n2 = this.#p[t2], r2 = this.#G(n2) ? n2.__staleWhileFetching : n2;
    if (r2 === void 0) return;
    let i2 = { value: r2 };
    if (this.#S && this.#x) {
      let e5 = this.#S[t2];
      if (e5) {
        let n3 = this.#x[t2];
        i2.ttl = e5 - (this.#s.now() - n3), i2.start = Date.now();
      }
    }
    return this.#b && (i2.size = this.#b[t2]), i2;
  }
  dump() {
    let e4 = [];
    for (let t2 of this.#L({ allowStale: true })) {
      let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i2 === void 0 || n2 === void 0) continue;
      let a2 = { value: i2 };
      if (this.#S && this.#x) {
        a2.ttl = this.#S[t2];
        let e5 = this.#s.now() - this.#x[t2];
        a2.start = Math.floor(Date.now() - e5);
      }
      this.#b && (a2.size = this.#b[t2]), e4.unshift([n2, a2]);
    }
    return e4;
  }
  load(e4) {
    this.clear();
    for (let [t2, n2] of e4) {
      let e5 = { ...n2 };
      if (e5.start !== void 0) {
        let t3 = Date.now() - e5.start;
        e5.start = this.#s.now() - t3;
      }
      this.#B(t2, n2.value, e5);
    }
  }
  set(e4, t2, r2 = o) {
    let { status: i2 = n.hasSubscribers ? {} : void 0 } = r2;
    i2 && (i2.op = `set`, i2.key = e4, t2 !== void 0 && (i2.value = t2), i2.cache = this);
    let a2 = this.#B(e4, t2, r2, void 0, i2);
    return i2 && n.hasSubscribers && n.publish(i2), a2;
  }
  #B(e4, t2, n2, r2, i2 = n2.status) {
    let { ttl: a2 = this.ttl, start: o2, noDisposeOnSet: s2 = this.noDisposeOnSet, sizeCalculation: c2 = this.sizeCalculation } = n2, l2 = this.#G(t2);
    if (t2 === void 0) return i2 && (i2.set = `deleted`), this.delete(e4), this;
    let { noUpdateTTL: u2 = this.noUpdateTTL } = n2;
    i2 && !l2 && (i2.value = t2);
    let d2 = this.#I(e4, t2, n2.size || 0, c2, i2);
    if (this.maxEntrySize && d2 > this.maxEntrySize) return this.#$(e4, `set`), i2 && (i2.set = `miss`, i2.maxEntrySizeExceeded = true), this;
    let f3 = this.#c === 0 ? void 0 : this.#d.get(e4);
    if (f3 === void 0) f3 = this.#c === 0 ? this.#_ : this.#v.length === 0 ? this.#c === this.#e ? this.#V(false) : this.#c : this.#v.pop(), this.#f[f3] = e4, this.#p[f3] = t2, this.#d.set(e4, f3), this.#m[this.#_] = f3, this.#h[f3] = this.#_, this.#_ = f3, this.#c++, this.#F(f3, d2, i2), i2 && (i2.set = `add`), u2 = false, this.#D && !l2 && this.#r?.(t2, e4, `add`);
    else {
      this.#Z(f3);
      let n3 = this.#p[f3];
      if (t2 !== n3) {
        if (this.#G(n3)) {
          if (n3 !== r2 && n3.__abortController.abort(/* @__PURE__ */ Error(`replaced`)), n3.__staleWhileFetching === void 0 && (u2 = false), !s2) {
            let { __staleWhileFetching: r3 } = n3;
            r3 !== void 0 && r3 !== t2 && (this.#w && this.#n?.(r3, e4, `set`), this.#E && this.#y?.push([r3, e4, `set`]));
          }
        } else s2 || (this.#w && this.#n?.(n3, e4, `set`), this.#E && this.#y?.push([n3, e4, `set`]));
        if (this.#P(f3), this.#F(f3, d2, i2), this.#p[f3] = t2, !l2) {
          let r3 = n3 && this.#G(n3) ? n3.__staleWhileFetching : n3, a3 = r3 === void 0 ? `add` : t2 === r3 ? `update` : `replace`;
          i2 && (i2.set = a3, r3 !== void 0 && (i2.oldValue = r3)), this.#D && this.onInsert?.(t2, e4, a3);
        }
      } else l2 || (this.#P(f3), this.#F(f3, d2, i2), i2 && (i2.set = `update`), this.#D && this.onInsert?.(t2, e4, `update`));
    }
    if (a2 !== 0 && !this.#S && this.#O(), this.#S && (u2 || this.#j(f3, a2, o2), i2 && this.#A(i2, f3)), this.#E && this.#y) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return this;
  }
  pop() {
    try {
      for (; this.#c; ) {
        let e4 = this.#p[this.#g];
        if (this.#V(true), this.#G(e4)) {
          if (e4.__staleWhileFetching !== void 0) return e4.__staleWhileFetching;
        } else if (e4 !== void 0) return e4;
      }
    } finally {
      if (this.#E && this.#y) {
        let e4 = this.#y, t2;
        for (; t2 = e4?.shift(); ) this.#i?.(...t2);
      }
    }
  }
  #V(e4) {
    let t2 = this.#g;
    this.#l++;
    let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2);
    i2 && r2.__abortController.abort(/* @__PURE__ */ Error(`evicted`));
    let a2 = i2 ? r2.__staleWhileFetching : r2;
    return (this.#w || this.#E) && a2 !== void 0 && (this.#w && this.#n?.(a2, n2, `evict`), this.#E && this.#y?.push([a2, n2, `evict`])), this.#P(t2), this.#C?.[t2] && (clearTimeout(this.#C[t2]), this.#C[t2] = void 0), e4 && (this.#f[t2] = void 0, this.#p[t2] = void 0, this.#v.push(t2)), this.#c === 1 ? (this.#g = this.#_ = 0, this.#v.length = 0) : this.#g = this.#m[t2], this.#d.delete(n2), this.#c--, t2;
  }
  has(e4, t2 = {}) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `has`, r2.key = e4, r2.cache = this);
    let i2 = this.#H(e4, t2, r2);
    return n.hasSubscribers && n.publish(r2), i2;
  }
  #H(e4, t2 = {}, n2 = t2.status) {
    let { updateAgeOnHas: r2 = this.updateAgeOnHas } = t2, i2 = this.#d.get(e4);
    if (i2 !== void 0) {
      let e5 = this.#p[i2];
      if (this.#G(e5) && e5.__staleWhileFetching === void 0) return false;
      if (this.#M(i2)) n2 && (n2.has = `stale`, this.#A(n2, i2));
      else return r2 && this.#k(i2), n2 && (n2.has = `hit`, this.#A(n2, i2)), true;
    } else n2 && (n2.has = `miss`);
    return false;
  }
  peek(e4, t2 = {}) {
    let { status: r2 = a() ? {} : void 0 } = t2;
    r2 && (r2.op = `peek`, r2.key = e4, r2.cache = this);
    let i2 = this.#U(e4, t2, r2);
    return n.hasSubscribers && n.publish(r2), i2;
  }
  #U(e4, t2, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale } = t2, i2 = this.#d.get(e4);
    if (i2 === void 0 || !r2 && this.#M(i2)) {
      n2 && (n2.peek = i2 === void 0 ? `miss` : `stale`);
      return;
    }
    let a2 = this.#p[i2], o2 = this.#G(a2) ? a2.__staleWhileFetching : a2;
    return n2 && (o2 === void 0 ? n2.peek = `miss` : (n2.peek = `hit`, n2.value = o2)), o2;
  }
  #W(e4, t2, n2, r2) {
    let i2 = t2 === void 0 ? void 0 : this.#p[t2];
    if (this.#G(i2)) return i2;
    let a2 = new AbortController(), { signal: o2 } = n2, s2 = () => a2.abort(o2?.reason), c2, l2 = () => {
      o2?.removeEventListener(`abort`, s2), c2 && a2.signal.removeEventListener(`abort`, c2);
    };
    o2?.aborted ? a2.abort(o2.reason) : o2?.addEventListener(`abort`, s2);
    let u2 = { signal: a2.signal, options: n2, context: r2 }, d2 = false, f3, p3 = (r3, i3 = false) => {
      if (!f3) return queueMicrotask(() => p3(r3, i3)), r3;
      if (d2 && !i3) return n2.status && (n2.status.fetchTimedOut = true, n2.status.returnedStale = true), f3.__staleWhileFetching;
      l2();
      let { aborted: o3 } = a2.signal, s3 = n2.ignoreFetchAbort && r3 !== void 0, c3 = n2.ignoreFetchAbort || !!(n2.allowStaleOnFetchAbort && r3 !== void 0);
      if (n2.status && (o3 && !i3 ? (n2.status.fetchAborted = true, n2.status.fetchError = a2.signal.reason, s3 && (n2.status.fetchAbortIgnored = true)) : n2.status.fetchResolved = true), o3 && !s3 && !i3) return h2(a2.signal.reason, c3);
      let m4 = f3, g2 = this.#p[t2];
      return (g2 === f3 || g2 === void 0 && s3 && i3) && (r3 === void 0 ? m4.__staleWhileFetching === void 0 ? this.#$(e4, `fetch`) : this.#p[t2] = m4.__staleWhileFetching : (n2.status && (n2.status.fetchUpdated = true), this.#B(e4, r3, u2.options, m4))), r3;
    }, m3 = (e5) => (l2(), n2.status && (n2.status.fetchRejected = true, n2.status.fetchError = e5), h2(e5, false)), h2 = (r3, i3) => {
      let { aborted: o3 } = a2.signal, s3 = o3 && n2.allowStaleOnFetchAbort, c3 = s3 || n2.allowStaleOnFetchRejection, l3 = c3 || n2.noDeleteOnFetchRejection, u3 = f3;
      if (this.#p[t2] === f3 && (!l3 || u3.__staleWhileFetching === void 0 && !(i3 && s3) ? this.#$(e4, `fetch`) : s3 || (this.#p[t2] = u3.__staleWhileFetching)), c3) return n2.status && u3.__staleWhileFetching !== void 0 && (n2.status.returnedStale = true), u3.__staleWhileFetching;
      if (u3.__returned === u3) throw r3;
    }, g = () => {
      if (l2(), this.#p[t2] !== f3) return;
      let r3 = f3;
      (n2.noDeleteOnFetchRejection || n2.allowStaleOnFetchRejection) && r3.__staleWhileFetching !== void 0 ? this.#p[t2] = r3.__staleWhileFetching : this.#$(e4, `fetch`);
    }, _2 = (t3, r3) => {
      let o3 = this.#a?.(e4, i2, u2), s3, { staleFetchTimeout: f4 } = n2;
      f4 && i2 !== void 0 && o3 instanceof Promise && (s3 = setTimeout(() => {
        d2 = true, t3(void 0), t3 = (e5) => p3(e5, true), r3 = g;
      }, f4)).unref && s3.unref(), c2 = () => {
        l2(), d2 || (!n2.ignoreFetchAbort || n2.allowStaleOnFetchAbort) && (clearTimeout(s3), t3(void 0), n2.allowStaleOnFetchAbort && (t3 = (e5) => p3(e5, true), r3 = g));
      };
      let m4 = c2;
      a2.signal.addEventListener(`abort`, m4), a2.signal.aborted && m4(), o3 && o3 instanceof Promise ? o3.then((e5) => {
        clearTimeout(s3), t3(e5 === void 0 ? void 0 : e5);
      }, (e5) => {
        clearTimeout(s3), r3(e5);
      }) : t3(o3 === void 0 ? void 0 : o3);
    };
    n2.status && (n2.status.fetchDispatched = true), f3 = new Promise(_2).then(p3, m3);
    let v2 = Object.assign(f3, { __abortController: a2, __staleWhileFetching: i2, __returned: void 0 });
    return t2 === void 0 ? (this.#B(e4, v2, { ...u2.options, status: void 0, ttl: 0 }), t2 = this.#d.get(e4)) : this.#p[t2] = v2, v2;
  }
  #G(e4) {
    if (!this.#T) return false;
    let t2 = e4;
    return !!t2 && t2 instanceof Promise && Object.hasOwn(t2, `__staleWhileFetching`) && t2.__abortController instanceof AbortController;
  }
  fetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
    i2 && t2.context !== void 0 && (i2.context = t2.context);
    let o2 = this.#K(e4, t2, i2);
    return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
    })), o2;
  }
  async #K(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet, ttl: o2 = this.ttl, noDisposeOnSet: s2 = this.noDisposeOnSet, size: c2 = 0, sizeCalculation: l2 = this.sizeCalculation, noUpdateTTL: u2 = this.noUpdateTTL, noDeleteOnFetchRejection: d2 = this.noDeleteOnFetchRejection, allowStaleOnFetchRejection: f3 = this.allowStaleOnFetchRejection, ignoreFetchAbort: p3 = this.ignoreFetchAbort, allowStaleOnFetchAbort: m3 = this.allowStaleOnFetchAbort, staleFetchTimeout: h2 = this.staleFetchTimeout, context: g, forceRefresh: _2 = false, signal: v2 } = t2;
    if (n2 && (n2.op = `fetch`, n2.key = e4, _2 && (n2.forceRefresh = true), n2.cache = this), !this.#T) return n2 && (n2.fetch = `get`), this.#Y(e4, { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, status: n2 });
    let y2 = { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, ttl: o2, noDisposeOnSet: s2, size: c2, sizeCalculation: l2, noUpdateTTL: u2, noDeleteOnFetchRejection: d2, allowStaleOnFetchRejection: f3, allowStaleOnFetchAbort: m3, ignoreFetchAbort: p3, staleFetchTimeout: h2, status: n2, signal: v2 }, b2 = this.#d.get(e4);
    if (b2 === void 0) {
      n2 && (n2.fetch = `miss`);
      let t3 = this.#W(e4, b2, y2, g);
      return t3.__returned = t3;
    }
    {
      let t3 = this.#p[b2];
      if (this.#G(t3)) {
        let e5 = r2 && t3.__staleWhileFetching !== void 0;
        return n2 && (n2.fetch = `inflight`, e5 && (n2.returnedStale = true)), e5 ? t3.__staleWhileFetching : t3.__returned = t3;
      }
      let a3 = this.#M(b2);
      if (!_2 && !a3) return n2 && (n2.fetch = `hit`), this.#Z(b2), i2 && this.#k(b2), n2 && this.#A(n2, b2), t3;
      let o3 = this.#W(e4, b2, y2, g), s3 = o3.__staleWhileFetching !== void 0 && r2;
      return n2 && (n2.fetch = a3 ? `stale` : `refresh`, s3 && a3 && (n2.returnedStale = true)), s3 ? o3.__staleWhileFetching : o3.__returned = o3;
    }
  }
  forceFetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
    i2 && t2.context !== void 0 && (i2.context = t2.context);
    let o2 = this.#q(e4, t2, i2);
    return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
    })), o2;
  }
  async #q(e4, t2 = {}, n2 = t2.status) {
    let r2 = await this.#K(e4, t2, n2);
    if (r2 === void 0) throw Error(`fetch() returned undefined`);
    return r2;
  }
  memo(e4, t2 = {}) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `memo`, r2.key = e4, t2.context !== void 0 && (r2.context = t2.context), r2.cache = this);
    let i2 = this.#J(e4, t2, r2);
    return r2 && (r2.value = i2), n.hasSubscribers && n.publish(r2), i2;
  }
  #J(e4, t2 = {}, n2 = t2.status) {
    let r2 = this.#o;
    if (!r2) throw Error(`no memoMethod provided to constructor`);
    let { context: i2, status: a2 = n2, forceRefresh: o2, ...s2 } = t2;
    a2 && o2 && (a2.forceRefresh = true);
    let c2 = this.#Y(e4, s2), l2 = o2 || c2 === void 0;
    if (a2 && (a2.memo = l2 ? `miss` : `hit`, l2 || (a2.value = c2)), !l2) return c2;
    let u2 = r2(e4, c2, { options: s2, context: i2 });
    return a2 && (a2.value = u2), this.#B(e4, u2, s2), u2;
  }
  get(e4, t2 = o) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `get`, r2.key = e4, r2.cache = this);
    let i2 = this.#Y(e4, t2, r2);
    return r2 && (i2 !== void 0 && (r2.value = i2), n.hasSubscribers && n.publish(r2)), i2;
  }
  #Y(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet } = t2, o2 = this.#d.get(e4);
    if (o2 === void 0) {
      n2 && (n2.get = `miss`);
      return;
    }
    let s2 = this.#p[o2], c2 = this.#G(s2);
    return n2 && this.#A(n2, o2), this.#M(o2) ? c2 ? (n2 && (n2.get = `stale-fetching`), r2 && s2.__staleWhileFetching !== void 0 ? (n2 && (n2.returnedStale = true), s2.__staleWhileFetching) : void 0) : (a2 || this.#$(e4, `expire`), n2 && (n2.get = `stale`), r2 ? (n2 && (n2.returnedStale = true), s2) : void 0) : (n2 && (n2.get = c2 ? `fetching` : `hit`), this.#Z(o2), i2 && this.#k(o2), c2 ? s2.__staleWhileFetching : s2);
  }
  #X(e4, t2) {
    this.#h[t2] = e4, this.#m[e4] = t2;
  }
  #Z(e4) {
    e4 !== this.#_ && (this.#l++, e4 === this.#g ? this.#g = this.#m[e4] : this.#X(this.#h[e4], this.#m[e4]), this.#X(this.#_, e4), this.#_ = e4);
  }
  delete(e4) {
    return this.#$(e4, `delete`);
  }
  #Q(e4) {
    let t2 = this.#f[e4], n2 = this.#p[e4];
    if (!this.#G(n2)) {
      this.#$(t2, `expire`);
      return;
    }
    let r2 = n2.__staleWhileFetching;
    n2.__staleWhileFetching = void 0, this.#j(e4, 0), this.#w && this.#n?.(r2, t2, `expire`), this.#E && this.#i?.(r2, t2, `expire`);
  }
  #$(e4, t2) {
    n.hasSubscribers && n.publish({ op: `delete`, delete: t2, key: e4, cache: this });
    let r2 = false;
    if (this.#c !== 0) {
      let n2 = this.#d.get(e4);
      if (n2 !== void 0) {
        if (this.#C?.[n2] && (clearTimeout(this.#C[n2]), this.#C[n2] = void 0), r2 = true, this.#l++, this.#c === 1) this.#ee(t2);
        else {
          this.#P(n2);
          let r3 = this.#p[n2], i2 = this.#G(r3);
          i2 && r3.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
          let a2 = i2 ? r3.__staleWhileFetching : r3;
          if (a2 !== void 0 && (this.#w || this.#E) && (this.#w && this.#n?.(a2, e4, t2), this.#E && this.#y?.push([a2, e4, t2])), this.#d.delete(e4), this.#f[n2] = void 0, this.#p[n2] = void 0, n2 === this.#_) this.#_ = this.#h[n2];
          else if (n2 === this.#g) this.#g = this.#m[n2];
          else {
            let e5 = this.#h[n2];
            this.#m[e5] = this.#m[n2];
            let t3 = this.#m[n2];
            this.#h[t3] = this.#h[n2];
          }
          this.#c--, this.#v.push(n2);
        }
      }
    }
    if (this.#E && this.#y?.length) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return r2;
  }
  clear() {
    return this.#ee(`delete`);
  }
  #ee(e4) {
    this.#l++;
    for (let t2 of this.#R({ allowStale: true })) {
      let n2 = this.#p[t2], r2 = this.#G(n2);
      r2 && n2.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
      let i2 = r2 ? n2.__staleWhileFetching : n2;
      if (i2 !== void 0) {
        let n3 = this.#f[t2];
        this.#w && this.#n?.(i2, n3, e4), this.#E && this.#y?.push([i2, n3, e4]);
      }
    }
    if (this.#d.clear(), this.#p.fill(void 0), this.#f.fill(void 0), this.#S && this.#x) {
      this.#S.fill(0), this.#x.fill(0);
      for (let e5 of this.#C ?? []) e5 !== void 0 && clearTimeout(e5);
      this.#C?.fill(void 0);
    }
    if (this.#b && this.#b.fill(0), this.#g = 0, this.#_ = 0, this.#v.length = 0, this.#u = 0, this.#c = 0, this.#E && this.#y) {
      let e5 = this.#y, t2;
      for (; t2 = e5?.shift(); ) this.#i?.(...t2);
    }
  }
};

// src/profile/tracer-comments.ts
function readComment(profile, words, at) {
  const { text, number } = words;
  const kind = text();
  if (kind === "#node") {
    profile.tree ??= [];
    profile.tree.push({ parent: number() - 1, call: number() - 1, count: number(), own: number(), foreign: number() });
  } else if (kind === "#cut") {
    const node = profile.tree?.at(-1);
    if (node) node.isCut = true;
  } else if (kind === "#memory") {
    const node = profile.tree?.at(-1);
    if (node)
      node.memory = {
        allocations: number(),
        allocatedBytes: number(),
        peakHeapBytes: number(),
        peakStackBytes: number()
      };
  } else if (kind === "#rounds") {
    profile.rounds ??= [];
    profile.rounds.push({ file: at.file, line: at.line, count: number(), instruction: `rep ${text()}` });
  } else if (kind === "#ran") regionsOf(profile).functions.set(at.function, text() === "region");
  else if (kind === "#outside") ensure(regionsOf(profile).outside, at.object, () => []).push(number());
  else if (kind === "#left-out") regionsOf(profile).leftOut += number();
}
function combineComments(parts) {
  if (parts.length === 1) return { tree: parts[0]?.tree, rounds: parts[0]?.rounds, regions: parts[0]?.regions };
  const all = { events: [], blocks: [], calls: [] };
  let calls = 0;
  const [heap, stack] = ["peakHeapBytes", "peakStackBytes"].map(
    (peak) => largest(parts, ({ tree = [] }) => sum(tree.map(({ memory }) => memory?.[peak] ?? 0)))
  );
  for (const part of parts) {
    const { tree, rounds, regions: regions2 } = part;
    const lowerPeaks = { ...part !== heap && { peakHeapBytes: 0 }, ...part !== stack && { peakStackBytes: 0 } };
    const nodes = all.tree?.length ?? 0;
    const moved = (index, by) => index < 0 ? index : index + by;
    const shifted = tree?.map(
      (node) => ({
        ...node,
        ...node.memory && { memory: { ...node.memory, ...lowerPeaks } },
        parent: moved(node.parent, nodes),
        call: moved(node.call, calls)
      })
    );
    if (shifted) all.tree = (all.tree ?? []).concat(shifted);
    if (rounds) all.rounds = (all.rounds ?? []).concat(rounds);
    calls += part.calls.length;
    if (!regions2) continue;
    const merged = regionsOf(all);
    merged.leftOut += regions2.leftOut;
    for (const [name, isRegion] of regions2.functions) merged.functions.set(name, isRegion);
    for (const [object, addresses] of regions2.outside)
      merged.outside.set(object, addresses.concat(merged.outside.get(object) ?? []));
  }
  return { tree: all.tree, rounds: all.rounds, regions: all.regions };
}
function regionsOf(profile) {
  profile.regions ??= { functions: /* @__PURE__ */ new Map(), outside: /* @__PURE__ */ new Map(), leftOut: 0 };
  return profile.regions;
}

// src/profile/combine.ts
function combineProfiles(parts) {
  const blocks = parts.flatMap((part) => part.blocks);
  const functionsIn = (matches) => new Set(blocks.filter(({ file }) => matches(file)).map((block) => block.function));
  const own = functionsIn(isProject);
  const foreign = functionsIn((file) => file === LIBRARY);
  const isLibrarys = (block) => isHeader(block.file) && foreign.has(block.function) && !own.has(block.function);
  return {
    events: parts[0]?.events ?? ["Ir"],
    blocks: blocks.map((block) => isLibrarys(block) ? { ...block, file: LIBRARY } : block),
    calls: parts.flatMap((part) => part.calls),
    ...combineComments(parts)
  };
}
function divideProfile({ events, blocks, calls, tree, rounds }, divisor) {
  const keyOf3 = (block) => JSON.stringify([block.object, block.file, block.function]);
  const divided = [...groupBy(blocks, keyOf3).values()];
  const sites = groupBy(calls, (call) => [call.caller, call.file, call.line, call.address, call.callee].join("\0"));
  const share = (counts) => Math.round(sum(counts) / divisor);
  const sameCalls = tree ? calls.map((call) => [call]) : [...sites.values()];
  return {
    events,
    tree: tree?.map(({ own, foreign, memory, ...node }) => ({
      ...node,
      own: own / divisor,
      foreign: foreign / divisor,
      memory: memory && {
        ...memory,
        allocations: share([memory.allocations]),
        allocatedBytes: share([memory.allocatedBytes])
      }
    })),
    rounds: rounds?.map((one) => ({ ...one, count: share([one.count]) })),
    blocks: divided.map((twins) => {
      const rows = twins.flatMap((block) => block.lines.map((_2, index) => ({ block, index })));
      const merged = [...groupBy(rows, ({ block, index }) => block.addresses[index] ?? block.lines[index]).values()];
      const firsts = (column) => merged.flatMap(([row]) => row ? column(row.block)[row.index] ?? [] : []);
      const shares = (column) => merged.map((same) => share(same.map(({ block, index }) => column(block)?.[index] ?? 0)));
      return {
        ...twins[0],
        lines: firsts((block) => block.lines),
        addresses: firsts((block) => block.addresses),
        instructions: shares((block) => block.instructions),
        events: events.slice(1).map((_2, event) => shares((block) => block.events[event]))
      };
    }),
    calls: sameCalls.flatMap(
      (same) => same.slice(0, 1).map((call) => ({
        ...call,
        count: share(same.map(({ count: count2 }) => count2)),
        instructions: share(same.map(({ instructions }) => instructions))
      }))
    )
  };
}

// src/profile/parse.ts
var [LINE_FEED, SPACE, HASH, STAR, PLUS, MINUS, DOT, ZERO, NINE] = [10, 32, 35, 42, 43, 45, 46, 48, 57];
var [LETTER_A, LETTER_X] = [97, 120];
function parseProfile(content, source, nameFile, lostLines = /* @__PURE__ */ new Map()) {
  return new Parser(
    Buffer.from(content.buffer, content.byteOffset, content.length),
    source,
    nameFile,
    lostLines
  ).parse();
}
var Parser = class {
  constructor(bytes, source, nameFile, lostLines) {
    this.bytes = bytes;
    this.source = source;
    this.nameFile = nameFile;
    this.lostLines = lostLines;
  }
  bytes;
  source;
  nameFile;
  lostLines;
  profile = { events: [], blocks: [], calls: [] };
  aliases = {
    file: /* @__PURE__ */ new Map(),
    function: /* @__PURE__ */ new Map(),
    object: /* @__PURE__ */ new Map()
  };
  words = { text: () => this.readWord(), number: () => this.readNumber() };
  offset = 0;
  lineEnd = 0;
  lineNumber = 0;
  totals = [];
  checked = false;
  hasAddresses = false;
  object = "";
  file = LIBRARY;
  function = null;
  address = 0;
  line = 0;
  block = null;
  nextCall = {};
  parse() {
    while (this.offset < this.bytes.length) {
      this.lineNumber++;
      this.lineEnd = this.bytes.indexOf(LINE_FEED, this.offset);
      if (this.lineEnd < 0) this.fail("the profile is cut short in this line");
      const first = this.bytes[this.offset] ?? 0;
      if (isDigit(first) || first === PLUS || first === MINUS || first === STAR) this.readCosts();
      else if (first === HASH) this.readComment();
      else this.readText(this.bytes.toString("utf8", this.offset, this.lineEnd));
      this.offset = this.lineEnd + 1;
    }
    if (!this.checked) this.fail("the profile is cut short: its total is missing");
    return this.profile;
  }
  readComment() {
    const { file, line, object } = this;
    readComment(this.profile, this.words, { file, line, object, function: this.function ?? "" });
  }
  readText(text) {
    const [, key, value = ""] = /^(\w+)[=:] ?(.*)$/s.exec(text) ?? [];
    if (key === "fl" || key === "fi" || key === "fe") this.file = this.expand("file", value);
    else if (key === "fn") this.function = this.expand("function", value);
    else if (key === "ob") this.object = this.expand("object", value);
    else if (key === "cfi" || key === "cfl") this.nextCall.calleeFile = this.expand("file", value);
    else if (key === "cfn") this.nextCall.callee = this.expand("function", value);
    else if (key === "cob") this.nextCall.calleeObject = this.expand("object", value);
    else if (key === "calls") this.readTarget(value);
    else if (key === "positions") this.hasAddresses = value.includes("instr");
    else if (key === "events") this.readEvents(value.trim().split(/\s+/));
    else if (key === "totals" || key === "summary" && this.function !== null) this.check(value);
    else if (key === "cmd") this.skipCommand();
    else if (key === void 0 && text.trim()) this.fail("this is no line of a profile");
    if (key?.startsWith("f") || key === "ob") this.block = null;
  }
  /** A command of several lines is written as it is. */
  skipCommand() {
    const ends = ["\nevents: ", "\npart: "].map((next) => this.bytes.indexOf(next, this.lineEnd));
    const end = Math.min(...ends.filter((at) => at >= 0));
    for (; this.lineEnd < end && end !== Infinity; this.lineNumber++) {
      this.lineEnd = this.bytes.indexOf(LINE_FEED, this.lineEnd + 1);
    }
  }
  readTarget(value) {
    const [count2 = "", address = ""] = value.split(" ");
    const start2 = /^[-+*]/.test(address) ? this.address : 0;
    const distance2 = Number(address.replace(/^[-+*]/, ""));
    this.nextCall.count = Number.parseInt(count2, 10);
    this.nextCall.calleeAddress = this.hasAddresses ? start2 + (address[0] === "-" ? -distance2 : distance2) : 0;
  }
  readEvents(events) {
    if (events[0] !== "Ir") this.fail("the first event is not Ir");
    this.profile.events = events;
    this.totals = events.map(() => 0);
  }
  readCosts() {
    if (this.function === null || this.totals.length === 0) this.fail("costs come before their events and function");
    if (this.hasAddresses) this.address = this.readPosition(this.address);
    this.line = this.readPosition(this.line);
    this.checked = false;
    if (this.nextCall.count !== void 0) {
      this.readCall(this.function);
      return;
    }
    const block = this.block ?? this.openBlock(this.function);
    block.lines.push(this.line || this.placeIn(this.function).line);
    if (this.hasAddresses && block.file !== LIBRARY) block.addresses.push(this.address);
    for (let event = 0; event < this.totals.length; event++) {
      const count2 = this.readNumber();
      (block.events[event - 1] ?? block.instructions).push(count2);
      this.totals[event] = (this.totals[event] ?? 0) + count2;
    }
  }
  readCall(caller) {
    const { object, address } = this;
    const { file, line } = this.placeIn(caller);
    const { callee, calleeObject = object, calleeFile = this.file, calleeAddress = 0, count: count2 = 0 } = this.nextCall;
    if (callee === void 0) this.fail("a call names no function");
    const instructions = this.readNumber();
    this.profile.calls.push({
      caller,
      object,
      file,
      line,
      address,
      inlining: void 0,
      callee,
      calleeAddress,
      calleeObject,
      calleeFile: calleeFile === LIBRARY ? this.lostLines.get(callee)?.file ?? LIBRARY : calleeFile,
      count: count2,
      instructions
    });
    this.nextCall = {};
  }
  openBlock(name) {
    const { object } = this;
    const { file } = this.placeIn(name);
    const events = this.totals.slice(1).map(() => []);
    this.block = { file, function: name, object, lines: [], instructions: [], events, addresses: [] };
    this.profile.blocks.push(this.block);
    return this.block;
  }
  placeIn(name) {
    const { file, line } = this;
    return file === LIBRARY && line === 0 && this.lostLines.get(name) || { file, line };
  }
  readPosition(previous) {
    const sign = this.bytes[this.offset];
    if (sign !== STAR && sign !== PLUS && sign !== MINUS) return this.readNumber();
    this.offset += sign === STAR ? 2 : 1;
    return sign === STAR ? previous : previous + (sign === PLUS ? 1 : -1) * this.readNumber();
  }
  readWord() {
    const start2 = this.offset;
    while (this.offset < this.lineEnd && this.bytes[this.offset] !== SPACE) this.offset++;
    return this.bytes.toString("latin1", start2, Math.min(this.offset++, this.lineEnd));
  }
  /** Columns of zeros may be missing at the end of a line. */
  readNumber() {
    const { bytes, lineEnd } = this;
    let at = this.offset;
    while (bytes[at] === SPACE) at++;
    const base = bytes[at] === ZERO && bytes[at + 1] === LETTER_X ? 16 : 10;
    let value = 0;
    for (at += base === 16 ? 2 : 0; at < lineEnd && bytes[at] !== SPACE; at++) {
      const byte = bytes[at] ?? 0;
      if (isDigit(byte)) value = value * base + (byte - ZERO);
      else if (byte >= LETTER_A && byte - LETTER_A + 10 < base) value = value * base + (byte - LETTER_A + 10);
      else if (byte !== DOT) this.fail("a count is not a number");
    }
    this.offset = at + 1;
    return value;
  }
  check(declared) {
    const expected = declared.trim().split(/\s+/).map(Number);
    for (const [event, total] of this.totals.entries()) {
      const stated = expected[event] ?? 0;
      if (total !== stated) this.fail(`the lines add up to ${total} ${this.profile.events[event]}, not to ${stated}`);
    }
    this.checked = this.totals.length > 0;
  }
  /** `(7) name` gives a name a number, and `(7)` uses it. */
  expand(kind, value) {
    const known = this.aliases[kind].get(value);
    if (known !== void 0) return known;
    const [, alias, written] = /^(\(\d+\))(?: (.*))?$/s.exec(value) ?? [];
    if (alias && written === void 0) this.fail(`${kind} ${alias} was never named`);
    const name = this.nameOf(kind, written ?? value);
    if (alias) this.aliases[kind].set(alias, name);
    return name;
  }
  /** Callgrind marks a recursive call as `name'2`. */
  nameOf(kind, written) {
    if (kind === "file") return this.nameFile(written);
    return kind === "function" ? written.replace(/'\d+$/, "") : written;
  }
  fail(problem) {
    const advice = "Check that the disk is not full and that nothing killed valgrind.";
    throw new HotlineError(`${this.source}:${Math.max(1, this.lineNumber)}: ${problem}. ${advice}`);
  }
};
function isDigit(byte) {
  return byte >= ZERO && byte <= NINE;
}

// src/profile/recording.ts
var MOST_BYTES2 = 16 * 2 ** 20;
var FEWEST_AT_HAND = 8;
var atHand = new h({
  maxSize: MOST_BYTES2,
  sizeCalculation: (_2, { parts }) => Math.min(1 + sum(parts.map(({ length }) => length)), MOST_BYTES2 / FEWEST_AT_HAND)
});
function recordingOf(written, nameFile, titleOf = plainTitle) {
  const files = /* @__PURE__ */ new Map();
  const profile = parse5(written, (path) => ensure(files, path, () => nameFile(path)), titleOf);
  const recording = {
    ...written,
    files,
    totals: profileMetrics(profile),
    memory: memoryMetrics(profile),
    lines: linesOf(profile.blocks),
    rounds: profile.rounds,
    regions: profile.regions
  };
  atHand.set(recording, profile);
  return recording;
}
function profileOf(recording) {
  const profile = atHand.get(recording) ?? parse5(recording, (path) => recording.files.get(path) ?? "", plainTitle);
  atHand.set(recording, profile);
  return profile;
}
function parse5({ parts, divisor, lostLines }, nameFile, titleOf) {
  const profile = combineProfiles(
    parts.map((part, index) => parseProfile(part, titleOf(index + 1), nameFile, lostLines))
  );
  return divisor > 1 ? divideProfile(profile, divisor) : profile;
}
function plainTitle(part) {
  return `Profile ${part}`;
}
function linesOf(blocks) {
  const ran = /* @__PURE__ */ new Map();
  for (const { file, lines } of blocks) {
    const its = ensure(ran, file, () => /* @__PURE__ */ new Set());
    for (const line of lines) its.add(line);
  }
  return new Map([...ran].map(([file, lines]) => [file, Uint32Array.from(lines)]));
}

// src/profile/placing.ts
var locators = /* @__PURE__ */ new WeakMap();
function explanationOf({ recording, binaries: binaries3, hasPhantomCalls }) {
  if (!binaries3) return null;
  const positionsIn = (object, symbol) => {
    const code = binaries3.get(object);
    return code && locatorOf(code)(symbol);
  };
  const placeCall = (call) => {
    const { file, line, inlining } = positionsIn(call.object, call.caller)?.(call.address) ?? call;
    const calleeFile = binaries3.get(call.calleeObject)?.frames.get(call.calleeAddress)?.at(-1)?.file;
    return { ...call, file, line, inlining, calleeFile: calleeFile || call.calleeFile };
  };
  const placeBlock = (block) => {
    const counts = block.events.length > 0 ? { ...block, events: [] } : block;
    const positionOf = block.addresses.length > 0 && positionsIn(block.object, block.function);
    return positionOf ? splitBlock(counts, (row) => positionOf(block.addresses[row] ?? 0)) : [counts];
  };
  const profile = profileOf(recording);
  const calls = hasPhantomCalls ? profile.calls.filter(({ caller, callee }) => caller !== callee) : profile.calls;
  return {
    ...profile,
    events: profile.events.slice(0, 1),
    blocks: profile.blocks.flatMap(placeBlock),
    calls: calls.map(placeCall),
    lacksCallCounts: hasPhantomCalls,
    disassembly: new Map([...binaries3].map(([object, { instructions }]) => [object, instructions]))
  };
}
function locatorOf(code) {
  const known = locators.get(code);
  if (known) return known;
  const inliningOf = inliningMaker();
  const locator = memoize((symbol) => {
    const positionOf = memoize((frames) => positionIn(symbol, frames ?? [], inliningOf));
    return (address) => positionOf(code.frames.get(address));
  });
  locators.set(code, locator);
  return locator;
}
function inliningMaker() {
  const made = /* @__PURE__ */ new Map();
  const numbers = /* @__PURE__ */ new Map();
  const numberOf = (text) => ensure(numbers, text, () => numbers.size);
  return (name, callers) => {
    const above = callers.map((caller) => `${numberOf(caller.function)} ${numberOf(caller.file)} ${caller.line}`);
    return ensure(made, [numberOf(name), ...above].join(), () => ({ function: name, callers }));
  };
}
function positionIn(symbol, frames, inliningOf) {
  const depth = frames.findIndex(({ file: file2 }) => isProject(file2));
  const frame = frames[depth];
  if (!frame) return null;
  const { file, line } = frame;
  const header = depth > 0 ? routineName(frames[depth - 1]?.function ?? "") : void 0;
  if (depth === frames.length - 1) return { file, line, header, inlining: void 0 };
  const callers = frames.map((above, index) => index === frames.length - 1 ? { ...above, function: symbol } : above).filter((above, index) => index > depth && isProject(above.file));
  return { file, line, header, inlining: inliningOf(frame.function, callers) };
}
function splitBlock(block, positionOf) {
  const parts = [];
  let part;
  for (let row = 0; row < block.lines.length; row++) {
    const position = positionOf(row);
    const place = position ?? block;
    if (!part || !isAt(part, place)) part = parts.findLast((one) => isAt(one, place));
    if (!part) {
      const { file, inlining, header } = place;
      const events = block.events.map(() => []);
      const { function: name, object } = block;
      part = { file, function: name, object, inlining, header, lines: [], instructions: [], addresses: [], events };
      parts.push(part);
    }
    part.lines.push(position?.line ?? block.lines[row] ?? 0);
    part.instructions.push(block.instructions[row] ?? 0);
    if (block.addresses.length > 0) part.addresses.push(block.addresses[row] ?? 0);
    for (let event = 0; event < part.events.length; event++) part.events[event]?.push(block.events[event]?.[row] ?? 0);
  }
  return parts;
}
function isAt(part, { file, inlining, header }) {
  return part.file === file && part.inlining === inlining && part.header === header;
}

// src/analysis/lines/placed.ts
var LONGEST_SIGNATURE = 3;
function placedProfile(record2, explanation, sources) {
  const { blocks, ...rest } = explanation ?? record2;
  const owners = new Owners(blocks, sources);
  const filed = explanation ? withEventsOf(record2, blocks) : blocks.flatMap((block) => owners.refiled(block));
  return {
    ...rest,
    events: record2.events,
    blocks: filed.flatMap((block) => owners.sorted(block)),
    calls: (explanation?.calls ?? []).map((call) => ({ ...call, inlining: owners.inliningAt(call.caller, call) }))
  };
}
function withEventsOf(record2, blocks) {
  if (record2.events.length === 1) return blocks;
  const isOwn = ({ file, header }) => isProject(file) && header === void 0;
  const totalsOf2 = (all, column) => {
    const totals = /* @__PURE__ */ new Map();
    for (const block of all.filter(isOwn))
      for (const [row, line] of block.lines.entries())
        addTo(totals, `${line} ${block.function}`, column(block)?.[row] ?? 0);
    return totals;
  };
  const left = record2.events.slice(1).map((_2, event) => ({
    events: totalsOf2(record2.blocks, (block) => block.events[event]),
    instructions: totalsOf2(blocks, (block) => block.instructions)
  }));
  const share = (block, { events, instructions }) => block.lines.map((line, row) => {
    const [key, count2] = [`${line} ${block.function}`, block.instructions[row] ?? 0];
    const part = Math.round((events.get(key) ?? 0) * count2 / (instructions.get(key) || 1));
    addTo(events, key, -part);
    addTo(instructions, key, -count2);
    return part;
  });
  return blocks.map((block) => isOwn(block) ? { ...block, events: left.map((one) => share(block, one)) } : block);
}
var Owners = class {
  constructor(blocks, sources) {
    this.sources = sources;
    const own = blocks.filter(({ file }) => isProject(file));
    for (const [name, its] of groupBy(own, (block) => block.inlining?.function ?? block.function)) {
      const atHome = its.filter(({ file, lines }) => lines.some((line) => this.holds(name, { file, line })));
      this.homes.set(name, [...new Set(atHome.map(({ file }) => file))]);
    }
  }
  sources;
  nameOf = memoize(unqualifiedName);
  isForeign = memoize(isStandardLibrary);
  /** The files in which a function has a line inside a definition of its name. One that a macro defines has none. */
  homes = /* @__PURE__ */ new Map();
  make = inliningMaker();
  /** Valgrind joins neighbouring code with one line number, and so can put a function's start in the file linked before it. */
  refiled(block) {
    const [home, ...others] = this.homes.get(block.function) ?? [];
    if (!home || others.length > 0 || home === block.file || !isProject(block.file) || isHeaderPath(block.file))
      return [block];
    return splitBlock(block, (row) => {
      const place = { file: home, line: block.lines[row] ?? 0 };
      const first = this.sources(home)?.functionAt(place.line)?.first ?? 0;
      return this.holds(block.function, place) && place.line <= first + LONGEST_SIGNATURE ? place : null;
    });
  }
  sorted(block) {
    if (!isProject(block.file)) return [block];
    const { file, header } = block;
    const inlinings = block.lines.map(
      (line) => this.inliningAt(block.function, { file, line, inlining: block.inlining })
    );
    if (inlinings.every((inlining) => inlining === block.inlining)) return [block];
    return splitBlock(block, (row) => ({ file, line: block.lines[row] ?? 0, header, inlining: inlinings[row] }));
  }
  inliningAt(symbol, { file, line, inlining }) {
    const name = inlining?.function ?? symbol;
    const holder = isProject(file) ? this.sources(file)?.functionAt(line)?.name : void 0;
    if (!holder || holder === this.nameOf(name)) return inlining;
    const callers = inlining?.callers ?? [];
    const depth = callers.findIndex((caller) => this.nameOf(caller.function) === holder);
    if (callers[depth]?.function === symbol) return void 0;
    if (depth >= 0) return this.make(callers[depth]?.function ?? holder, callers.slice(depth + 1));
    if (inlining ? this.nameOf(name) === "operator()" : this.isForeign(symbol)) return this.make(holder, callers);
    const [home] = this.homes.get(name) ?? [];
    return home ? this.make(holder, [{ function: name, file: home, line: 0 }, ...callers]) : inlining;
  }
  holds(name, { file, line }) {
    return this.sources(file)?.residentAt(line)?.name === this.nameOf(name);
  }
};

// src/analysis/causes/call-tree.ts
var isStub = memoize((symbol) => isUnnamed(symbol) || symbol.startsWith("_dl_runtime"));
var isStringSymbol = memoize((symbol) => isStringRoutine(routineName(symbol)));
var OWN_STUB = "@plt";
function chargeByTree({ calls, blocks }, tree, index) {
  const leavesProject = calls.map((call) => index.isFromProject(call) && !index.isToProject(call));
  const entersProject = calls.map((call) => index.isToProject(call));
  const kept = keptShares(blocks, tree, calls, entersProject);
  const charges = /* @__PURE__ */ new Map();
  const routines = /* @__PURE__ */ new Map();
  const payers = [];
  const onlyStubs = [];
  const stringUsers = /* @__PURE__ */ new Set();
  for (const [number, { parent, call: at, count: count2, foreign }] of tree.entries()) {
    const call = calls[at];
    if (!call) continue;
    const payer = leavesProject[at] ? call : payers[parent];
    if (!payer) continue;
    const isFirst = leavesProject[at] || onlyStubs[parent] === true;
    if (isFirst && !call.callee.startsWith("_dl_")) {
      const weight = isStub(call.callee) ? Number(call !== payer) / 2 : count2 + 1;
      addTo(
        ensure(routines, payer, () => /* @__PURE__ */ new Map()),
        call,
        weight
      );
    }
    if (entersProject[at]) continue;
    if (!isFirst && call.object !== call.calleeObject && isStringSymbol(call.callee)) stringUsers.add(payer);
    payers[number] = payer;
    onlyStubs[number] = isFirst && isStub(call.callee);
    addTo(charges, payer, foreign * (kept.get(call.callee) ?? 1));
  }
  const names = /* @__PURE__ */ new Map();
  for (const [call, instructions] of charges) {
    const [meant = call] = largest(routines.get(call) ?? [], ([, weight]) => weight) ?? [];
    const { callee, calleeObject } = meant;
    const routine = isUnnamed(callee) ? calleeObject.slice(calleeObject.lastIndexOf("/") + 1) : routineName(callee);
    const name = index.isToProject(meant) && call.calleeObject === call.object ? routine + OWN_STUB : routine;
    const { file, line, count: count2 } = call;
    const library = { name, calls: count2, usesStringRoutines: stringUsers.has(call) };
    index.ownerOf(call.caller, call)?.costs.push({ file, line, instructions: Math.round(instructions), library });
    names.set(call, name);
  }
  return names;
}
function keptShares(blocks, tree, calls, entersProject) {
  const [placed, all] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  for (const block of blocks) if (block.header !== void 0) addTo(placed, block.function, sum(block.instructions));
  for (const { call, foreign } of placed.size > 0 ? tree : []) {
    if (!entersProject[call]) addTo(all, calls[call]?.callee ?? "", foreign);
  }
  return new Map([...placed].map(([name, moved]) => [name, Math.max(0, 1 - moved / (all.get(name) ?? Infinity))]));
}

// src/analysis/causes/functions.ts
function isLibraryCall({ library }) {
  return library !== void 0 && library.calls !== null;
}
function usesStringRoutines(costs) {
  return costs.some(({ library }) => library?.usesStringRoutines);
}
var FunctionIndex = class {
  constructor({ blocks, calls }, sources) {
    this.sources = sources;
    const seen = [];
    const see = (symbol, file, lines, inlining) => {
      if (isProject(file) && (inlining || !this.isForeign(symbol)))
        seen.push({ name: inlining?.function ?? symbol, file, lines, host: inlining && symbol });
    };
    for (const block of blocks) see(block.function, block.file, block.lines, block.inlining);
    for (const call of calls) see(call.caller, call.file, [call.line], call.inlining);
    for (const { callers } of new Set([...blocks, ...calls].flatMap((code) => code.inlining ?? []))) {
      for (const [depth, { function: name, file, line }] of callers.entries())
        seen.push({ name, file, lines: [line], host: callers.slice(depth + 1).at(-1)?.function });
    }
    for (const { name, file, lines, host } of seen) {
      const spelling = name === host ? this.shortNameOf(name) : name;
      for (const line of lines) this.define({ function: spelling, file, line });
    }
    const undefinedOnes = seen.filter(({ name }) => !this.bySpelling.has(name));
    undefinedOnes.sort((a2, b2) => Number(isHeaderPath(a2.file)) - Number(isHeaderPath(b2.file)));
    for (const { name, file, lines } of undefinedOnes) this.addUndefined(name, file, lines);
  }
  sources;
  functions = /* @__PURE__ */ new Set();
  byDefinition = /* @__PURE__ */ new Map();
  bySpelling = /* @__PURE__ */ new Map();
  undefinedByKey = /* @__PURE__ */ new Map();
  nameOf = memoize(sourceName);
  shortNameOf = memoize(unqualifiedName);
  isForeign = memoize(isStandardLibrary);
  callersOf = memoize(
    (inlining) => inlining?.callers.flatMap((frame) => this.at(frame) ?? []).reverse() ?? []
  );
  /** Undefined for a function of a library, the standard library's templates among them. */
  find(symbol, file) {
    const namesakes = this.bySpelling.get(symbol);
    return namesakes?.find((candidate) => candidate.file === file) ?? namesakes?.[0];
  }
  /** The function that some code of a symbol comes from. */
  ownerOf(symbol, { file, line, inlining }) {
    return file === LIBRARY ? void 0 : this.at({ function: inlining?.function ?? symbol, file, line });
  }
  /** That function and those that it was inlined into, outermost first. */
  chainOf(symbol, code) {
    const owner = this.ownerOf(symbol, code);
    return owner ? [...this.callersOf(code.inlining), owner] : [];
  }
  at(frame) {
    const definition = this.definitionOf(frame);
    return (definition && this.byDefinition.get(definition)) ?? this.find(frame.function, frame.file);
  }
  isFromProject(call) {
    return this.ownerOf(call.caller, call) !== void 0;
  }
  isToProject(call) {
    return call.calleeFile !== LIBRARY && this.find(call.callee, call.calleeFile) !== void 0;
  }
  definitionOf({ function: name, file, line }) {
    const definition = isProject(file) ? this.sources(file)?.residentAt(line) : void 0;
    return definition?.name === this.shortNameOf(name) ? definition : void 0;
  }
  define(frame) {
    const definition = this.definitionOf(frame);
    if (!definition) return;
    const defined = ensure(this.byDefinition, definition, () => ({
      ...blankFunction(definition.name, frame.file),
      extent: [definition.first, definition.last]
    }));
    if (!this.bySpelling.get(frame.function)?.includes(defined)) this.spell(defined, frame.function);
  }
  /** A lambda, or a function that a macro defines. */
  addUndefined(spelling, file, lines) {
    const name = this.nameOf(spelling);
    const namesakes = ensure(this.undefinedByKey, name + lambdaNumbers(spelling), () => []);
    let found = namesakes.find((one) => one.file === file) ?? (isHeaderPath(file) ? namesakes[0] : void 0);
    if (!found) {
      found = blankFunction(name, file);
      namesakes.push(found);
    }
    if (!this.bySpelling.get(spelling)?.includes(found)) this.spell(found, spelling);
    for (const line of found.file === file ? lines.filter(Boolean) : [])
      found.extent = [Math.min(found.extent?.[0] ?? line, line), Math.max(found.extent?.[1] ?? line, line)];
  }
  spell(member, spelling) {
    this.functions.add(member);
    member.name = fullestName([member.name, this.nameOf(spelling)]);
    ensure(this.bySpelling, spelling, () => []).push(member);
  }
};
function fullestName(names) {
  return largest(names.toSorted(), ({ length }) => length) ?? "";
}
function blankFunction(name, file) {
  const counts = { costs: [], calls: 0, inlinedCalls: 0, outgoing: [] };
  return { name, file, extent: null, ...counts, hosts: /* @__PURE__ */ new Map(), digests: /* @__PURE__ */ new Set() };
}

// src/analysis/causes/library-calls.ts
var callerOf = (call) => `${call.object}\0${call.caller}`;
var calleeOf = (call) => `${call.calleeObject}\0${call.callee}`;
function chargeLibraryCalls(explanation, index) {
  const projectWork = /* @__PURE__ */ new Map();
  for (const block of explanation.blocks) {
    if (isProject(block.file)) addTo(projectWork, `${block.object}\0${block.function}`, sum(block.instructions));
  }
  const entries = [];
  const inner = [];
  for (const call of explanation.calls) {
    if (index.isFromProject(call) || index.isToProject(call)) addTo(projectWork, callerOf(call), call.instructions);
    if (!index.isToProject(call)) (index.isFromProject(call) ? entries : inner).push(call);
  }
  const onward = groupBy(inner, callerOf);
  const projectShare = projectShares(entries, onward, projectWork);
  const nameOf3 = memoize((callee) => entryName(callee, onward));
  for (const call of entries) {
    const instructions = Math.max(0, Math.round(call.instructions * (1 - (projectShare.get(calleeOf(call)) ?? 0))));
    const library = { name: nameOf3(calleeOf(call)), calls: call.count };
    index.ownerOf(call.caller, call)?.costs.push({ file: call.file, line: call.line, instructions, library });
  }
}
function projectShares(entries, onward, projectWork) {
  const incoming = groupBy([...entries, ...[...onward.values()].flat()], calleeOf);
  const entering = new Set(entries);
  const shares = /* @__PURE__ */ new Map();
  for (const cycle of cyclesCalleesFirst(entries.map(calleeOf), onward)) {
    const members = new Set(cycle);
    const fromOutside = cycle.flatMap((name) => incoming.get(name) ?? []).filter((call) => entering.has(call) || !members.has(callerOf(call)));
    const leaving = cycle.flatMap((name) => onward.get(name) ?? []).filter((call) => !members.has(calleeOf(call)));
    const counted = sum(cycle.map((name) => projectWork.get(name) ?? 0)) + sum(leaving.map((call) => call.instructions * (shares.get(calleeOf(call)) ?? 0)));
    const total = sum(fromOutside.map(({ instructions }) => instructions));
    for (const name of cycle) shares.set(name, total > 0 ? counted / total : 0);
  }
  return shares;
}
function cyclesCalleesFirst(roots, onward) {
  const cycles = [];
  const depths = /* @__PURE__ */ new Map();
  const stack = [];
  const visit = (name) => {
    const known = depths.get(name);
    if (known !== void 0) return known;
    const depth = stack.push(name) - 1;
    depths.set(name, depth);
    const lowest = (onward.get(name) ?? []).reduce((least, call) => Math.min(least, visit(calleeOf(call))), depth);
    if (lowest < depth) return lowest;
    cycles.push(stack.splice(depth));
    for (const member of cycles.at(-1) ?? []) depths.set(member, Infinity);
    return Infinity;
  };
  for (const root of roots) visit(root);
  return cycles;
}
function entryName(entry, onward) {
  let [object = "", symbol = ""] = entry.split("\0");
  for (let hops = 0; isUnnamed(symbol) && hops < 3; hops++) {
    const calls = (onward.get(`${object}\0${symbol}`) ?? []).filter(({ callee }) => !callee.startsWith("_dl_runtime"));
    const next = largest(calls, ({ count: count2 }) => count2);
    if (!next) break;
    [object, symbol] = [next.calleeObject, next.callee];
  }
  return isUnnamed(symbol) ? object.slice(object.lastIndexOf("/") + 1) : routineName(symbol);
}

// src/analysis/causes/lookups.ts
function isLookup(call) {
  return call?.callee === "_dl_fixup";
}
function withLookupsApart(profile) {
  const { tree = [], calls } = profile;
  const lookupAbove = [];
  const costs = /* @__PURE__ */ new Map();
  for (const node of tree) {
    const lookup = isLookup(calls[node.call]) ? node : lookupAbove[node.parent];
    lookupAbove.push(lookup);
    if (lookup) addTo(costs, lookup, node.own + node.foreign);
  }
  if (costs.size === 0) return profile;
  const lighter = [...calls];
  for (const [lookup, cost] of costs) {
    for (let above = tree[lookup.parent]; above; above = tree[above.parent]) {
      const call = lighter[above.call];
      if (call) lighter[above.call] = { ...call, instructions: call.instructions - cost };
    }
  }
  return { ...profile, calls: lighter, tree: tree.map((node) => costs.has(node) ? { ...node, parent: -1 } : node) };
}

// src/analysis/causes/attribute.ts
function attribute(record2, explanation, sources) {
  const profile = withLookupsApart(placedProfile(record2, explanation, sources));
  const index = new FunctionIndex(profile, sources);
  for (const block of profile.blocks) if (block.file !== LIBRARY) addCosts(block, index, profile);
  if (!explanation) return { profile, index, routines: /* @__PURE__ */ new Map() };
  const routines = profile.tree ? chargeByTree(profile, profile.tree, index) : /* @__PURE__ */ new Map();
  if (!profile.tree) chargeLibraryCalls(profile, index);
  for (const call of profile.calls) {
    const callee = call.calleeFile === LIBRARY ? void 0 : index.find(call.callee, call.calleeFile);
    const caller = index.ownerOf(call.caller, call);
    if (!callee || call.callee !== call.caller && index.chainOf(call.caller, call).includes(callee)) continue;
    callee.calls += call.count;
    const { file, line, count: count2, instructions } = call;
    caller?.outgoing.push({ caller, callee, file, line, count: count2, instructions });
  }
  addInlinedCalls(profile, index);
  return { profile, index, routines };
}
function addCosts(block, index, { disassembly }) {
  const { file, inlining } = block;
  let last;
  for (const [row, line] of block.lines.entries()) {
    const instructions = block.instructions[row] ?? 0;
    const events = block.events.length > 0 ? block.events.map((column) => column[row] ?? 0) : void 0;
    if (last?.line === line && !events) {
      last.instructions += instructions;
      continue;
    }
    last = { file, line, instructions };
    if (events) last.events = events;
    if (block.header !== void 0) last.library = { name: block.header, calls: null };
    index.ownerOf(block.function, { file, line, inlining })?.costs.push(last);
  }
  const chain = index.chainOf(block.function, { file, line: block.lines[0] ?? 0, inlining });
  const [host, owner] = [inlining?.callers.at(-1)?.function === block.function && chain[0], chain.at(-1)];
  if (host && host !== owner && owner) addTo(owner.hosts, host, sum(block.instructions));
  const digest2 = disassembly?.get(block.object)?.get(block.addresses[0] ?? -1)?.digest ?? "";
  for (const member of chain) member.digests.add(digest2);
}
function addInlinedCalls({ blocks, calls }, index) {
  const links = /* @__PURE__ */ new Map();
  const add = (symbol, code, line, instructions, runs) => {
    let callee = code.inlining && index.ownerOf(symbol, { file: code.file, line, inlining: code.inlining });
    for (const frame of code.inlining?.callers ?? []) {
      const [caller, { file, line: line2 }] = [index.at(frame), frame];
      if (callee && caller && caller !== callee) {
        const blank = { caller, callee, file, line: line2, count: runs, instructions: 0, isInlined: true };
        const link2 = ensure(
          ensure(links, callee, () => /* @__PURE__ */ new Map()),
          `${line2} ${file} ${symbol}`,
          () => blank
        );
        link2.instructions += instructions;
        link2.count = Math.min(link2.count, runs);
      }
      callee = caller;
    }
  };
  for (const block of blocks.filter(({ inlining }) => inlining)) {
    const fewest = block.instructions.reduce((least, count2) => Math.min(least, count2), Infinity);
    add(block.function, block, block.lines[0] ?? 0, sum(block.instructions), fewest);
  }
  for (const call of calls) add(call.caller, call, call.line, call.instructions, call.count);
  for (const link2 of [...links.values()].flatMap((its) => [...its.values()])) {
    link2.caller.outgoing.push(link2);
    link2.callee.inlinedCalls += link2.count;
  }
}

// src/analysis/causes/layout.ts
var REMNANT = 0.05;
function layoutSuspects(functions) {
  return costsByLine(functions, stringRoutinesIn(functions), changeInPrice);
}
function stringRoutinesIn(functions) {
  const charges = functions.flatMap(({ lines }) => lines.flatMap(({ library }) => library));
  const users = new Set(charges.filter(({ usesStringRoutines: usesStringRoutines2 }) => usesStringRoutines2).map(({ name }) => name));
  return (name) => isStringRoutine(name) || users.has(name);
}
function changeInPrice({ base, head, delta, calls }) {
  if (calls?.delta === 0) return delta ?? 0;
  if (!base || !head || !delta || !calls?.base || !calls.head) return 0;
  const ofCalls = (calls.head - calls.base) * Math.max(base / calls.base, head / calls.head);
  return Math.abs(ofCalls) <= REMNANT * Math.abs(delta) ? Math.trunc(delta - ofCalls) : 0;
}
function costsByLine(functions, isWanted, costOf) {
  const costs = /* @__PURE__ */ new Map();
  for (const row of functions) {
    for (const { file, line, library } of row.lines.filter(({ edited }) => !edited)) {
      for (const cost of library.filter(({ name }) => isWanted(name)).map(costOf)) {
        if (cost) addTo(costs, [row.name, file, line].join("\0"), cost);
      }
    }
  }
  return costs;
}
function layoutDeltaOf(rows) {
  const remaining = costsByLine(rows.plain, stringRoutinesIn(rows.usual), ({ delta }) => delta ?? 0);
  const vanished = [...layoutSuspects(rows.usual)].filter(
    ([key, delta]) => Math.abs(remaining.get(key) ?? 0) <= REMNANT * Math.abs(delta)
  );
  return sum(vanished.map(([, delta]) => delta));
}

// src/analysis/lines/moved-lines.ts
function editsIn(map) {
  const edited = memoize((side) => new Set(map.editedLines(side).map(placeKey)));
  return (side, place) => edited(side).has(placeKey(place));
}
function movedLines(amounts, map) {
  const rows = /* @__PURE__ */ new Map();
  const totals = () => mapSides(() => 0);
  for (const place of amounts.head) {
    const make = () => ({ places: { base: map.counterpart("head", place), head: place }, totals: totals() });
    ensure(rows, placeKey(place), make).totals.head += place.amount;
  }
  for (const place of amounts.base) {
    const head = map.counterpart("base", place);
    const make = () => ({ places: { base: place, head }, totals: totals() });
    ensure(rows, head ? placeKey(head) : `base ${placeKey(place)}`, make).totals.base += place.amount;
  }
  const isEdited = editsIn(map);
  const textOf3 = (side, place) => place?.line && map.sources[side](place.file)?.lineAt(place.line) || null;
  return [...rows.values()].filter(({ totals: totals2 }) => totals2.base !== totals2.head).map(({ places: { base, head }, totals: totals2 }) => ({
    file: head?.file ?? map.otherPath("base", base?.file ?? ""),
    line: head?.line ?? null,
    baseFile: base?.file ?? null,
    baseLine: base?.line ?? null,
    text: textOf3("head", head),
    baseText: textOf3("base", base),
    edited: !base || !head || isEdited("head", head),
    ...change(totals2.base, totals2.head)
  })).sort((a2, b2) => byMagnitude(a2, b2) || byText(a2.file, b2.file) || (a2.line ?? 0) - (b2.line ?? 0));
}

// src/analysis/causes/memory.ts
var MOST_LINES = 50;
var ALLOCATOR = /alloc|(str|mem)n?dup|^operator new/i;
var THICKEST_WRAPPER = 40;
function memoryLines(profiles, map) {
  const isEdited = editsIn(map);
  const amounts = mapSides((side) => {
    const isReplaced = (place) => isEdited(side, place) && map.counterpart(side, place) !== null;
    return amountsIn(profiles[side], (place) => isEdited(side, place), isReplaced);
  });
  const linesOf3 = (metric) => movedLines(
    mapSides((side) => amounts[side](metric)),
    map
  ).slice(0, MOST_LINES);
  return Object.fromEntries(MEMORY_METRICS.map((metric) => [metric, linesOf3(metric)]));
}
function amountsIn(profile, isEdited, isReplaced) {
  const { tree = [], calls } = profile;
  const isAllocator = memoize((symbol) => ALLOCATOR.test(unqualifiedName(symbol)));
  const askerOf = memoize((node) => {
    const steps = stepsTo(node, profile);
    const first = steps.findIndex((step2) => !isAllocator(step2.function) || isReplaced(step2));
    const last = steps.slice(first).find((step2) => !step2.isThin || isEdited(step2));
    return last && isEdited(last) ? last : steps.at(first);
  });
  const holderOf = (node) => {
    const call = calls[tree[node]?.call ?? -1];
    return (call && entryOf(call, profile)) ?? stepsTo(node, profile)[0];
  };
  return (metric) => tree.flatMap(({ memory }, node) => {
    const amount = memory?.[metric];
    const place = amount && (metric === "peakStackBytes" ? holderOf(node) : askerOf(node));
    return place ? { file: place.file, line: place.line, amount } : [];
  });
}
function stepsTo(node, { tree = [], calls }) {
  const steps = [];
  for (let at = tree[node]; at; at = tree[at.parent]) {
    const call = calls[at.call];
    if (!call || !isProject(call.file)) continue;
    const { own = 0, count: count2 = 0 } = tree[at.parent] ?? {};
    const { file, line, inlining, caller } = call;
    const frames = [{ file, line, function: inlining?.function ?? caller }, ...inlining?.callers ?? []];
    const isThin2 = (index) => index < frames.length - 1 || own <= THICKEST_WRAPPER * count2;
    steps.push(...frames.map((frame, index) => ({ ...frame, isThin: isThin2(index) })));
  }
  return steps.filter(({ line }) => line > 0);
}
function entryOf({ callee, calleeAddress, calleeObject }, { blocks }) {
  const own = blocks.filter((block2) => block2.function === callee && block2.object === calleeObject);
  const block = own.find(({ addresses }) => addresses.includes(calleeAddress)) ?? own.find(({ inlining }) => !inlining);
  if (!block || !isProject(block.file)) return void 0;
  const line = block.lines[Math.max(0, block.addresses.indexOf(calleeAddress))] ?? 0;
  return block.inlining?.callers.at(-1) ?? { file: block.file, line };
}

// src/analysis/causes/outside.ts
var START_UP = "start-up";
var RELOCATIONS = "relocations at start-up";
var LOOKUP = "symbol lookup";
var EXIT = "exit";
var LOADER = /^(_?dl_|do_lookup|check_match|elf_(machine|dynamic)|_+(libc_(init|setup)|tunable))/;
function outsideName(call, above) {
  if (above === EXIT || above === LOOKUP) return above;
  if (isLookup(call)) return LOOKUP;
  const { callee, calleeObject } = call;
  const library = calleeObject.slice(calleeObject.lastIndexOf("/") + 1);
  if (callee === "exit") return EXIT;
  if (above === RELOCATIONS || above === START_UP && /reloc/.test(callee)) return RELOCATIONS;
  if (above === START_UP || LOADER.test(callee) || /^ld[-.\d].*so/.test(library)) return START_UP;
  return /^\(below main\)$|^__libc_start/.test(callee) ? "libc.so.6" : library;
}
function outsideRows(paths, profiles) {
  const tops = [...paths[0]?.children.values() ?? []];
  const costs = mapSides((side) => {
    const totals = /* @__PURE__ */ new Map();
    for (const top of tops) if (typeof top.of === "string") addTo(totals, top.of, Math.round(top[side]));
    for (const { file, function: name, instructions } of tops.length > 0 ? [] : profiles[side].blocks)
      if (file === LIBRARY && LOADER.test(name)) addTo(totals, START_UP, sum(instructions));
    return totals;
  });
  return movedByName(costs);
}

// src/analysis/causes/pairing.ts
var LEAST_SHARED = 1 / 3;
function pairByName(functions, map) {
  const keyOf3 = (side) => (member) => `${unqualifiedName(member.name)}\0${map.pathOnHead(side, member.file)}`;
  const groups2 = mapSides((side) => groupBy(functions[side], keyOf3(side)));
  const sharesLines = (base, { extent }) => [...base.costs, ...base.outgoing].some((place) => {
    const line = place.file === base.file && map.counterpart("base", place)?.line;
    return line && extent && line >= extent[0] && line <= extent[1];
  });
  const isSame2 = (base, head) => base.name === head.name;
  const hasBareName = (...members) => members.some(({ name }) => !/[:(]/.test(name));
  const criteria = [
    (base, head) => (isSame2(base, head) || hasBareName(base, head)) && sharesLines(base, head),
    (base, head) => isSame2(base, head) && !isLambda(base)
  ];
  const partners = /* @__PURE__ */ new Map();
  for (const fits of criteria) {
    for (const [key, bases] of groups2.base) {
      const heads = groups2.head.get(key) ?? [];
      for (const base of bases.filter((one) => !partners.has(one))) {
        const at = heads.findIndex((head) => fits(base, head));
        if (at >= 0) partners.set(base, heads.splice(at, 1)[0]);
      }
    }
  }
  for (const [base, head] of partners) base.name = head.name = fullestName([base.name, head.name]);
  return [
    ...[...functions.base].map((base) => ({ base, head: partners.get(base) ?? null })),
    ...[...groups2.head.values()].flat().map((head) => ({ base: null, head }))
  ].map((pair) => ({ ...pair, paired: [], absorbed: [] }));
}
function nameOf({ base, head }) {
  return (head ?? base)?.name ?? "";
}
function hasSameInstructions(pair) {
  const { base, head } = mapSides((side) => [...pair[side]?.digests ?? []].sort());
  return head.length > 0 && !head.includes("") && base.join() === head.join();
}
function isLambda({ name }) {
  return name.includes("{lambda");
}
function pairByLines(pairs, map) {
  for (const side of SIDES) {
    const lone = pairs.filter((pair) => pair[side] && !pair[opposite(side)]);
    for (const [pair, sightings] of findSightings(lone, pairs, side, map)) {
      const member = pair[side];
      const telling = tellingCosts(member, side, map);
      const shared = telling.filter(({ line }) => sightings.has(line));
      if (instructionsIn(shared) < LEAST_SHARED * instructionsIn(telling)) continue;
      dissolve(member, side, sightings, map);
      pair[side] = null;
    }
  }
  joinRewritten(pairs, map);
  return pairs.filter(({ base, head }) => base || head);
}
function joinRewritten(pairs, map) {
  const moved = mapSides((side) => {
    const other = opposite(side);
    const hasLeft = ({ name, file }) => !map.sources[other](map.otherPath(side, file))?.definitions.some(
      (definition) => definition.kind === "function" && definition.name === unqualifiedName(name)
    );
    const lone = pairs.filter((pair) => !pair[other] && pair[side] && !isLambda(pair[side]) && hasLeft(pair[side]));
    return groupBy(lone, nameOf);
  });
  for (const [name, [old, another]] of moved.base) {
    const [fresh, rival] = moved.head.get(name) ?? [];
    if (old && fresh && !another && !rival) [fresh.base, old.base] = [old.base, null];
  }
}
function findSightings(lone, pairs, side, map) {
  const wanted = /* @__PURE__ */ new Map();
  for (const pair of lone) {
    for (const cost of tellingCosts(pair[side], side, map)) {
      const there = map.counterpart(side, cost);
      if (there)
        ensure(
          ensure(wanted, there.file, () => /* @__PURE__ */ new Map()),
          there.line,
          () => /* @__PURE__ */ new Map()
        ).set(pair, cost.line);
    }
  }
  const found = /* @__PURE__ */ new Map();
  for (const host of wanted.size > 0 ? pairs : []) {
    let alreadyThere;
    for (const cost of host[opposite(side)]?.costs ?? []) {
      for (const [pair, line] of wanted.get(cost.file)?.get(cost.line) ?? []) {
        alreadyThere ??= new Set(host[side]?.costs.map(placeKey));
        if (alreadyThere.has(placeKey({ file: pair[side]?.file ?? "", line }))) continue;
        addTo(
          ensure(
            ensure(found, pair, () => /* @__PURE__ */ new Map()),
            line,
            () => /* @__PURE__ */ new Map()
          ),
          host,
          cost.instructions
        );
      }
    }
  }
  return found;
}
function tellingCosts(member, side, map) {
  const source = map.sources[side](member.file);
  const name = unqualifiedName(member.name);
  const atHome = member.costs.filter(
    (cost) => cost.file === member.file && isProject(cost.file) && !isLibraryCall(cost)
  );
  const inside = atHome.filter(({ line }) => source?.definitionAt(line)?.name === name);
  return (inside.length > 0 ? inside : atHome).filter(
    ({ line }) => !/^\W*(return\w?|break|else)?\W*$/.test(source?.essenceAt(line) ?? "")
  );
}
function dissolve(member, side, sightings, map) {
  const overall = /* @__PURE__ */ new Map();
  for (const hosts of sightings.values()) for (const [host, weight] of hosts) addTo(overall, host, weight);
  for (const host of overall.keys()) {
    const other = host[opposite(side)];
    const isSame2 = side === "base" && !host.base && overall.size === 1 && (other.name === member.name || standsIn(other, member, sightings, map));
    const relation = isSame2 ? "renamed" : side === "head" || overall.size > 1 && !host.base ? "split" : "inlined";
    if (member.name !== other.name) host.paired.push({ name: member.name, relation });
    host[side] ??= {
      ...blankFunction(other.name, map.otherPath(opposite(side), other.file)),
      calls: isSame2 ? member.calls : 0,
      digests: isSame2 ? member.digests : /* @__PURE__ */ new Set()
    };
  }
  largest(overall, ([, weight]) => weight)?.[0].absorbed.push(member);
  for (const cost of member.costs) {
    const weights = cost.file === member.file && sightings.get(cost.line) || overall;
    const part = divider([...weights.values()]);
    for (const [index, host] of [...weights.keys()].entries()) {
      const { instructions, events, library } = cost;
      host[side]?.costs.push({
        ...cost,
        instructions: part(instructions, index),
        events: events?.map((count2) => part(count2, index)),
        library: library && { ...library, calls: library.calls === null ? null : part(library.calls, index) }
      });
    }
  }
}
function standsIn(head, base, sightings, map) {
  return [...sightings.keys()].some((line) => {
    const there = map.counterpart("base", { file: base.file, line });
    const definition = there && map.sources.head(there.file)?.definitionAt(there.line);
    return !definition || definition.name === unqualifiedName(head.name);
  });
}
function divider(weights) {
  const shares = [0];
  const total = sum(weights.map((weight) => weight || 1));
  for (const weight of weights) shares.push((shares.at(-1) ?? 0) + (weight || 1));
  const upTo = (amount, index) => Math.round(amount * ((shares[index] ?? 0) / total));
  return (amount, index) => upTo(amount, index + 1) - upTo(amount, index);
}

// src/analysis/causes/paths.ts
function pathsOf(sides, pairs) {
  if (SIDES.some((side) => sides[side] && !sides[side].profile.tree)) return [];
  const tree = new Tree(pairs);
  for (const side of SIDES) if (sides[side]) tree.add(side, sides[side]);
  return tree.paths;
}
function inclusiveCosts(paths, costOf = ({ base, head }) => ({ base, head })) {
  const costs = new Map(paths.map((path) => [path, costOf(path)]));
  for (const path of paths.toReversed()) {
    const [own, above] = [costs.get(path), path.parent && costs.get(path.parent)];
    if (own && above) for (const side of SIDES) above[side] += own[side];
  }
  return costs;
}
var Tree = class {
  root = { of: "", parent: null, children: /* @__PURE__ */ new Map(), base: 0, head: 0 };
  paths = [this.root];
  pairOf = /* @__PURE__ */ new Map();
  constructor(pairs) {
    for (const pair of pairs)
      for (const member of [pair.base, pair.head, ...pair.absorbed]) this.pairOf.set(member, pair);
  }
  add(side, attributed) {
    const { profile, index, routines } = attributed;
    const { calls, blocks, tree = [] } = profile;
    const calleeOf2 = (call) => call.calleeFile === LIBRARY ? void 0 : index.find(call.callee, call.calleeFile);
    const entersProject = calls.map((call) => index.isToProject(call));
    const kept = keptShares(blocks, tree, calls, entersProject);
    const chainOf = memoize((call) => index.chainOf(call.caller, call));
    const symbols = new Symbols(attributed);
    const reached = [];
    let counted = 0;
    for (const { parent, call: number, own, foreign } of tree) {
      const [call, above] = [calls[number], reached[parent] ?? this.root];
      const callee = call && calleeOf2(call);
      const site = call ? this.descend(above, chainOf(call)) : above;
      const routine = call && (routines.get(call) ?? this.outside(site, call));
      const path = callee ? this.descend(site, [callee]) : routine ? this.enterLibrary(site, routine) : site;
      reached.push(path);
      if (!call) continue;
      const inLibrary = callee ? 0 : foreign * (kept.get(call.callee) ?? 1);
      path[side] += inLibrary;
      counted += inLibrary;
      symbols.ran(call.callee, callee, path, own + foreign - inLibrary);
    }
    for (const { path = this.root, chain, instructions } of symbols.shares()) {
      this.descend(path, chain)[side] += instructions;
      counted += instructions;
    }
    this.root[side] += instructionsOf(blocks) - counted;
  }
  /** A function that calls itself, or a part of itself, is still the same node. A stub is no level either. */
  descend(from, chain) {
    const isStub2 = typeof from.of === "string" && from.of.endsWith(OWN_STUB);
    let path = isStub2 && chain.length > 0 && from.parent || from;
    for (const [depth, member] of chain.entries()) {
      const pair = this.pairOf.get(member);
      if (!pair || pair === path.of) continue;
      const isLauncher = depth === 0 && path.parent === this.root && /\.so\b|^$/.test(typeof path.of === "string" ? path.of : "-");
      path = this.child(isLauncher ? this.root : path, pair);
    }
    return path;
  }
  enterLibrary(site, name) {
    return this.child(site.parent === this.root && typeof site.of === "string" ? this.root : site, name);
  }
  /** The name for a library's call that no line of the project led to. */
  outside(site, call) {
    if (site !== this.root && (site.parent !== this.root || typeof site.of !== "string")) return void 0;
    return outsideName(call, String(site.of));
  }
  child(parent, of) {
    return ensure(parent.children, of, () => {
      const path = { of, parent, children: /* @__PURE__ */ new Map(), base: 0, head: 0 };
      this.paths.push(path);
      return path;
    });
  }
};
var Symbols = class {
  /** Static functions share names, so each is known by its function too. */
  all = /* @__PURE__ */ new Map();
  constructor({ profile, index }) {
    const chainOf = ({ function: symbol, file, lines, inlining }) => index.chainOf(symbol, { file, line: lines[0] ?? 0, inlining });
    const keyOf3 = memoize(({ name, extent }) => `${name} ${extent}`);
    const owned = profile.blocks.map((block) => ({ block, chain: chainOf(block) })).filter(({ chain }) => chain[0]);
    for (const [name, its] of groupBy(owned, ({ block }) => block.function)) {
      const byHost = groupBy(its, ({ chain }) => index.find(name, chain[0]?.file ?? ""));
      const symbols = [...byHost].map(([host, parts]) => {
        const same = groupBy(parts, ({ chain }) => chain.map(keyOf3).join());
        const merged = [...same.values()].map((twins) => ({
          chain: twins[0]?.chain ?? [],
          instructions: instructionsOf(twins.map(({ block }) => block))
        }));
        return [host, { parts: merged, paths: /* @__PURE__ */ new Map() }];
      });
      this.all.set(name, new Map(symbols));
    }
  }
  ran(name, host, path, instructions) {
    const symbol = this.all.get(name)?.get(host);
    if (symbol && instructions > 0) addTo(symbol.paths, path, instructions);
  }
  /** No call leads to a signal's handler, a thread or a benchmark's loop. Their instructions have no path. */
  *shares() {
    for (const { parts, paths } of [...this.all.values()].flatMap((symbols) => [...symbols.values()])) {
      const [total, reached] = [sum(parts.map(({ instructions }) => instructions)), sum(paths.values())];
      if (total > reached) paths.set(void 0, total - reached);
      for (const [path, amount] of paths) {
        for (const { chain, instructions } of parts)
          yield { path, chain, instructions: instructions * amount / Math.max(total, reached) };
      }
    }
  }
};

// src/analysis/figures/simulated.ts
var NOTABLE_SHARE = 0.02;
var LEAST_NOTABLE = 1e3;
function changesOf({ base, head }) {
  const measured = METRIC_NAMES.filter((name) => name in base || name in head);
  return Object.fromEntries(measured.map((name) => [name, change(base[name], head[name])]));
}
function simulatedChange(events, costs) {
  if (events.length === 1) return void 0;
  return changesOf(
    mapSides((side) => {
      const own = costs[side].filter((cost) => cost.events);
      const counts = events.map((_2, event) => sum(own.map((cost) => cost.events?.[event - 1] ?? cost.instructions)));
      return simulatedMetrics(events, counts);
    })
  );
}
function isNotable(row, deltas) {
  return ["estimatedCycles", "mispredictions"].some(
    (name) => Math.abs(row?.[name]?.delta ?? 0) >= Math.max(LEAST_NOTABLE, NOTABLE_SHARE * Math.abs(deltas[name] ?? 0))
  );
}

// src/analysis/causes/charges.ts
var deltaOf = ({ base, head }) => head - base;
function chargesOf(paths, suspects) {
  const parts = [];
  const unexplained = /* @__PURE__ */ new Map();
  for (const [holder, byAnchor] of partsByHolder(paths, suspects)) {
    const held = [...byAnchor].flatMap(([anchor, its]) => withoutMoves(anchor, [...its.values()]));
    netMergedCalls(held, suspects);
    for (const part of held) {
      part.edit ??= suspects.neighbourOf(holder) ?? null;
      if (part.edit) parts.push(part);
      else addTo(unexplained, holder, Math.round(part.delta));
    }
  }
  const caused = /* @__PURE__ */ new Map();
  for (const edit of suspects.edits) {
    const its = parts.filter((part) => part.edit === edit);
    const delta = Math.round(sum(its.map((part) => part.delta))) || 0;
    const most = largest(its, (part) => part.delta * Math.sign(delta));
    const end = largest(most?.paths ?? [], ({ path }) => deltaOf(path) * Math.sign(delta));
    caused.set(edit, { delta, path: delta && end ? stepsBetween(end.from, end.path) : [] });
  }
  return { caused, unexplained };
}
function partsByHolder(paths, { edits, isWrapper }) {
  const parts = /* @__PURE__ */ new Map();
  const above = /* @__PURE__ */ new Map();
  for (const path of paths) {
    let { anchor = null, nearest = null, caller = null } = above.get(path.parent) ?? {};
    const pair = typeof path.of === "string" ? null : path.of;
    if (pair && edits.has(pair)) [anchor, nearest] = [pair.base && pair.head ? pair : anchor, path];
    if (pair && !isWrapper(pair)) caller = pair;
    const holder = pair ?? caller;
    above.set(path, { anchor, nearest, caller });
    if (!holder || edits.has(holder) || deltaOf(path) === 0) continue;
    const edit = nearest?.of ?? null;
    const byEdit = ensure(
      ensure(parts, holder, () => /* @__PURE__ */ new Map()),
      anchor,
      () => /* @__PURE__ */ new Map()
    );
    const part = ensure(byEdit, edit, () => ({ edit, delta: 0, paths: [] }));
    part.delta += deltaOf(path);
    part.paths.push({ path, from: nearest });
  }
  return parts;
}
function withoutMoves(anchor, parts) {
  let left = sum(parts.map(({ delta }) => delta));
  const oneSided = parts.filter(({ edit, delta }) => edit !== anchor && delta * left > 0);
  const kept = oneSided.sort((a2, b2) => Math.abs(b2.delta) - Math.abs(a2.delta)).map((part) => {
    const delta = Math.sign(left) * Math.min(Math.abs(part.delta), Math.abs(left));
    left -= delta;
    return { ...part, delta };
  });
  return [...kept, { edit: anchor, delta: left, paths: parts.find(({ edit }) => edit === anchor)?.paths ?? [] }];
}
function netMergedCalls(parts, { neighbourOf }) {
  const loose = parts.find(({ edit }) => edit === null);
  if (!loose) return;
  const isBeside = (path, edit) => path !== null && (typeof path.of !== "string" && neighbourOf(path.of) === edit || isBeside(path.parent, edit));
  for (const part of parts) {
    if (part.delta * loose.delta >= 0 || !loose.paths.some(({ path }) => isBeside(path, part.edit))) continue;
    const moved = Math.sign(part.delta) * Math.min(Math.abs(part.delta), Math.abs(loose.delta));
    part.delta -= moved;
    loose.delta += moved;
  }
}
function stepsBetween(from, end) {
  const steps = [end.of];
  for (let path = end.parent; path && path !== from; path = path.parent) {
    if (!from && typeof steps[0] !== "string") break;
    steps.unshift(path.of);
  }
  return steps;
}

// src/analysis/causes/effects.ts
function effectsOf(pair, { markAt }, edited) {
  const all = mapSides((side) => pair[side]?.outgoing ?? []);
  const fromEdits = mapSides((side) => all[side].filter((call) => markAt(side, call) && !edited.has(call.callee)));
  const counts = mapSides(() => /* @__PURE__ */ new Map());
  for (const side of SIDES) for (const { callee, count: count2 } of fromEdits[side]) addTo(counts[side], callee.name, count2);
  const changed = new Set(pair.base?.calls === pair.head?.calls ? movedByName(counts).map(({ name }) => name) : []);
  return {
    ofChangedCalls: deltaOf2(mapSides((side) => fromEdits[side].filter(({ callee }) => changed.has(callee.name)))),
    belowEditedLines: deltaOf2(fromEdits),
    belowAnyLine: deltaOf2(all)
  };
}
function deltaOf2({ base, head }) {
  return instructionsIn(head) - instructionsIn(base);
}

// src/analysis/causes/line-rows.ts
var MOST_IDLE_LINES = 6;
var MOST_DEFINITION_LINES = 12;
function lineRows(pair, { lines: edited, markAt }, input) {
  const { map, deltas } = input;
  const lines = /* @__PURE__ */ new Map();
  for (const side of SIDES) {
    for (const cost of pair[side]?.costs ?? []) join22(lines, side, cost, map).costs[side].push(cost);
    for (const place of edited[side]) join22(lines, side, place, map);
  }
  const called = mapSides(() => /* @__PURE__ */ new Map());
  for (const side of SIDES)
    for (const call of pair[side]?.outgoing ?? [])
      if (call.callee !== call.caller) addTo(called[side], placeKey(call), call.instructions);
  const described = [...lines.values()].map((line) => {
    const marks = ["head", "base"].flatMap(
      (side) => line.places[side] && markAt(side, line.places[side]) || []
    );
    const outgoing = mapSides((side) => (line.places[side] && called[side].get(placeKey(line.places[side]))) ?? 0);
    const beneath = outgoing.head - outgoing.base;
    const row = {
      ...rowOf(line, input),
      edited: marks.length > 0,
      uses: marks.find(({ uses }) => uses)?.uses ?? null,
      ...marks.length > 0 && beneath !== 0 && { beneath }
    };
    const weak = marks.every((mark) => mark.weak && mark.causes[0]?.via !== "switch");
    const direct = marks.some((mark) => mark.direct);
    return {
      row,
      weak,
      direct,
      causes: marks.flatMap(({ causes: causes2 }) => causes2),
      outgoing: Math.abs(beneath),
      ran: Boolean(row.base || row.head || outgoing.base || outgoing.head)
    };
  });
  const editRan = described.some(({ row, ran }) => row.edited && ran);
  let idle = 0;
  const shown = described.filter(({ row, weak, direct, ran }) => {
    if (row.delta !== 0 || isNotable(row.metrics, deltas)) return true;
    if (!row.edited) return false;
    if (!weak && ran) return true;
    if (editRan && !direct) return false;
    return /\w/.test(`${row.text ?? ""}${row.baseText ?? ""}`) && idle++ < (weak ? 1 : MOST_IDLE_LINES);
  }).sort(
    (a2, b2) => Number(b2.row.edited) - Number(a2.row.edited) || byMagnitude(a2.row, b2.row) || b2.outgoing - a2.outgoing || Math.abs(b2.row.metrics?.estimatedCycles?.delta ?? 0) - Math.abs(a2.row.metrics?.estimatedCycles?.delta ?? 0) || byText(a2.row.file, b2.row.file) || (a2.row.line ?? a2.row.baseLine ?? 0) - (b2.row.line ?? b2.row.baseLine ?? 0)
  );
  const defined = new Map(lines);
  return shown.flatMap(({ row, causes: causes2 }) => [...definitionRows(causes2, defined, input), row]);
}
function definitionRows(causes2, seen, input) {
  const rows = [];
  for (const { name, side, lines } of causes2) {
    for (const place of lines.slice(0, MOST_DEFINITION_LINES)) {
      const before = seen.size;
      const line = join22(seen, side, place, input.map);
      if (seen.size > before) rows.push({ ...rowOf(line, input), edited: true, defines: name });
    }
  }
  return rows;
}
function join22(lines, side, { file, line }, map) {
  const places = {
    [side]: { file, line },
    [opposite(side)]: map.counterpart(side, { file, line })
  };
  const key = places.head ? placeKey(places.head) : `-${placeKey({ file, line })}`;
  return ensure(lines, key, () => ({ places, costs: { base: [], head: [] } }));
}
function rowOf({ places: { base, head }, costs }, { map, events }) {
  const textAt = (side, place) => place && !isHeader(place.file) ? map.sources[side](place.file)?.lineAt(place.line) ?? null : null;
  const metrics = simulatedChange(events, costs);
  return {
    file: head?.file ?? map.otherPath("base", base?.file ?? ""),
    line: head?.line ?? null,
    ...change(instructionsIn(costs.base), instructionsIn(costs.head)),
    baseFile: base?.file ?? null,
    baseLine: base?.line ?? null,
    text: textAt("head", head),
    baseText: textAt("base", base),
    edited: false,
    defines: null,
    uses: null,
    library: libraryCharges(costs),
    ...metrics && { metrics }
  };
}
function libraryCharges(costs) {
  if (!SIDES.some((side) => costs[side].some(({ library }) => library))) return [];
  const byName = mapSides(
    (side) => groupBy(
      costs[side].filter(({ library }) => library),
      ({ library }) => library?.name ?? ""
    )
  );
  return [.../* @__PURE__ */ new Set([...byName.base.keys(), ...byName.head.keys()])].sort().map((name) => {
    const { base, head } = mapSides((side) => byName[side].get(name) ?? []);
    const callsIn = (charges) => sum(charges.map(({ library }) => library?.calls ?? 0));
    const called = [...base, ...head].some(({ library }) => library?.calls !== null);
    return {
      name,
      ...change(instructionsIn(base), instructionsIn(head)),
      calls: called ? change(callsIn(base), callsIn(head)) : null,
      ...usesStringRoutines([...base, ...head]) && { usesStringRoutines: true }
    };
  }).sort(byMagnitude);
}

// src/analysis/causes/neighbours.ts
function neighbours(edits, redeclared, moveOf) {
  const guests = /* @__PURE__ */ new Map();
  for (const edit of edits) for (const symbol of symbolsOf2(edit)) ensure(guests, symbol, () => []).push(edit);
  return (pair) => {
    const beside = symbolsOf2(pair).flatMap((symbol) => guests.get(symbol) ?? []);
    return largest(beside.length > 0 ? beside : redeclared.get(pair) ?? [], moveOf);
  };
}
function symbolsOf2(pair) {
  return SIDES.flatMap((side) => pair[side] ? [pair[side], ...pair[side].hosts.keys()] : []);
}

// src/analysis/causes/signatures.ts
function redeclaredCallees(edits, paths, map) {
  const redeclared = new Set(edits.filter((edit) => isRetyped(edit) || hasNewSignature(edit, map)));
  const callees = /* @__PURE__ */ new Map();
  for (const { of: callee, parent } of paths) {
    if (typeof callee === "string" || !redeclared.has(callee)) continue;
    const caller = nearestFunction(parent);
    const isThroughLibrary = caller !== parent?.of;
    if (caller && (isThroughLibrary || !hasSameInstructions(caller))) ensure(callees, caller, () => []).push(callee);
  }
  return callees;
}
function nearestFunction(path) {
  return typeof path?.of === "string" ? nearestFunction(path.parent) : path?.of;
}
function isRetyped(pair) {
  const own = unqualifiedName(nameOf(pair));
  return pair.paired.some(({ name, relation }) => relation === "renamed" && unqualifiedName(name) === own);
}
function hasNewSignature(pair, map) {
  const { base, head } = mapSides((side) => {
    const member = pair[side];
    const source = member && map.sources[side](member.file);
    const definition = member?.extent && source?.functionAt(member.extent[0]);
    return source && definition ? squeeze(source.headOf(definition)) : null;
  });
  return head !== null && base !== head;
}

// src/analysis/causes/suspects.ts
var UNSUSPECTED = { kind: "none", lines: { base: [], head: [] }, editRan: false, markAt: () => void 0 };
function suspicionsOf(pairs, paths, change2) {
  const all = pairs.map((pair) => ({ pair, ...suspicionOf(pair, change2) }));
  const others = all.filter(({ kind }) => kind === "edit" || kind === "type");
  const symbolsOf3 = ({ head }) => [...head?.digests ?? []];
  const explained = new Set(others.flatMap(({ pair }) => symbolsOf3(pair)));
  const isExplained2 = (pair) => symbolsOf3(pair).some((symbol) => explained.has(symbol));
  const ofKind = (wanted) => all.flatMap(({ kind, pair }) => kind === wanted ? pair : []);
  const unexplained = ofKind("none").filter((pair) => !isExplained2(pair));
  const callees = redeclaredCallees([...ofKind("same-code"), ...ofKind("type").filter(isRetyped)], paths, change2.map);
  const costsItsCallers = new Set(unexplained.flatMap((pair) => callees.get(pair) ?? []));
  return all.map((one) => {
    if (costsItsCallers.has(one.pair)) return { ...one, kind: "edit" };
    if (one.kind !== "switch") return one;
    if (others.length === 0) return { ...one, kind: "edit" };
    const isLikely = hasChangedByItself(one.pair) && !isExplained2(one.pair);
    return { ...one, ...isLikely ? { kind: "type" } : UNSUSPECTED };
  });
}
function suspicionOf(pair, change2) {
  const markAt = (side, place) => change2.edits[side].at(place);
  const lines = mapSides((side) => editedLinesOf(pair[side], change2.edits[side]));
  const marks = SIDES.flatMap((side) => lines[side].flatMap((place) => markAt(side, place) ?? []));
  const editRan = SIDES.some((side) => placesOf(pair[side]).some((place) => markAt(side, place)?.weak === false));
  const suspected = (kind) => ({ kind, lines, editRan, markAt });
  if (editRan || marks.some(({ weak }) => !weak))
    return suspected(hasSameCode(pair, lines, change2) ? "same-code" : "edit");
  const readsEditedValue = marks.some(({ causes: causes2 }) => causes2.some(({ isValue }) => isValue));
  if (readsEditedValue && hasChangedByItself(pair) || marks.length > 0 && isRetyped(pair)) return suspected("type");
  if (marks.length === 0 || hasSameCode(pair, lines, change2)) return UNSUSPECTED;
  const routes = new Set(marks.map(({ causes: causes2 }) => causes2[0]?.via));
  if (routes.has(void 0) || routes.has("member") && hasChangedByItself(pair)) return suspected("type");
  return routes.has("switch") ? suspected("switch") : UNSUSPECTED;
}
function hasChangedByItself({ base, head }) {
  const changeIn = (isWanted) => Math.abs(instructionsIn(head?.costs.filter(isWanted) ?? []) - instructionsIn(base?.costs.filter(isWanted) ?? []));
  return base?.calls === head?.calls && changeIn(({ library }) => !library) > changeIn(({ library }) => library);
}
function placesOf(member) {
  return member ? [...member.costs, ...member.outgoing] : [];
}
function editedLinesOf(member, edits) {
  const groups2 = new Set(placesOf(member).map((place) => edits.around(place)));
  const [first, last] = member && isLambda(member) && member.extent || [0, Infinity];
  const isOutside = ({ file, line }) => file === member?.file && (line < first || line > last);
  return [...groups2].flatMap((places) => places ?? []).filter((place) => !isOutside(place));
}
function hasSameCode(pair, lines, { map, edits }) {
  if (!hasSameInstructions(pair)) return false;
  const usesData = (side) => lines[side].some((place) => edits[side].at(place)?.uses && !edits[side].at(place)?.weak);
  const literals = mapSides(
    (side) => lines[side].filter((place) => edits[side].at(place)?.direct).flatMap(({ file, line }) => literalsIn(map.sources[side](file)?.codeAt(line) ?? "")).join()
  );
  return !SIDES.some(usesData) && literals.base === literals.head;
}

// src/analysis/causes/wrappers.ts
var THICKEST = 30;
var DEEPEST = 4;
function passUpThroughWrappers(pairs, isEdited) {
  const membersOf = (pair) => SIDES.flatMap((side) => pair[side] ?? []);
  const incoming = groupBy(
    pairs.flatMap(membersOf).flatMap(({ outgoing }) => outgoing),
    ({ callee }) => callee
  );
  const passed = /* @__PURE__ */ new Set();
  for (let depth = 0; depth < DEEPEST; depth++) {
    for (const pair of pairs) {
      const wrappers = membersOf(pair);
      if (!wrappers.every((wrapper) => !passed.has(wrapper) && isThin(wrapper, passed))) continue;
      if (wrappers.length === 2 && isEdited(pair)) continue;
      const overhead = Math.max(...wrappers.map((wrapper) => overheadPerCall(wrapper, incoming.get(wrapper) ?? [])));
      const routines = new Set(wrappers.flatMap(libraryCosts).map(({ library }) => library?.name));
      for (const wrapper of wrappers) {
        const name = routines.size === 1 && [...routines][0] || qualifiedName(wrapper.name);
        passUp(wrapper, incoming.get(wrapper) ?? [], overhead, name);
        passed.add(wrapper);
      }
    }
  }
  return passed;
}
var callsOf = ({ calls, inlinedCalls }) => calls + inlinedCalls;
function isThin(candidate, wrappers) {
  if (callsOf(candidate) === 0 || !candidate.outgoing.every(({ callee }) => wrappers.has(callee))) return false;
  const library = libraryCosts(candidate);
  const own = instructionsIn(candidate.costs) - instructionsIn(library);
  const libraryCalls = sum(library.map((cost) => cost.library?.calls ?? 0));
  return libraryCalls > 0 && libraryCalls <= callsOf(candidate) && own <= THICKEST * callsOf(candidate);
}
function overheadPerCall(wrapper, incoming) {
  const calls = sum(incoming.map(({ count: count2 }) => count2));
  return calls && Math.max(0, Math.ceil((instructionsIn(incoming) - instructionsIn(libraryCosts(wrapper))) / calls));
}
function passUp(wrapper, incoming, overhead, name) {
  const charges = libraryCosts(wrapper);
  let left = instructionsIn(charges);
  let callsLeft = sum(charges.map(({ library }) => library?.calls ?? 0));
  const routine = { name, usesStringRoutines: usesStringRoutines(charges) };
  const callsEach = callsLeft / callsOf(wrapper);
  for (const { caller, file, line, count: count2, instructions } of incoming) {
    const passed = Math.min(left, Math.max(0, instructions - count2 * overhead));
    const calls = Math.min(callsLeft, Math.round(count2 * callsEach));
    caller.costs.push({ file, line, instructions: passed, library: { ...routine, calls } });
    left -= passed;
    callsLeft -= calls;
  }
  const site = largest(charges, ({ instructions }) => instructions);
  wrapper.costs = wrapper.costs.filter((cost) => !charges.includes(cost));
  if (site && left > 0) wrapper.costs.push({ ...site, instructions: left, library: { ...routine, calls: callsLeft } });
}
function libraryCosts({ costs }) {
  return costs.filter(isLibraryCall);
}

// src/analysis/causes/ranking.ts
var MOST_FUNCTIONS = 1e3;
function rankFunctions(input) {
  const { map, spread } = input;
  const wrappers = passUpThroughWrappers(
    input.pairs,
    (pair) => ["edit", "switch"].includes(suspicionOf(pair, input).kind)
  );
  const pairs = pairByLines(input.pairs, map);
  const paths = pathsOf(input.sides, pairs);
  const described = suspicionsOf(pairs, paths, input);
  const rows = new Map(described.map(({ pair, kind }) => [pair, rowOf2(pair, kind, input)]));
  const edited = described.filter(({ kind }) => kind === "edit").map(({ pair }) => pair);
  const charges = chargesOf(paths, {
    edits: new Set(edited),
    isWrapper: (pair) => SIDES.some((side) => pair[side] && wrappers.has(pair[side])),
    neighbourOf: neighbours(
      edited,
      redeclaredCallees(edited, paths, map),
      (pair) => Math.abs(rows.get(pair)?.delta ?? 0)
    )
  });
  const editedFunctions2 = new Set(edited.flatMap(({ base, head }) => [base, head]));
  const isDueToType = (pair) => hasChangedByItself(pair) || edited.length === 0 && pair.base?.calls === pair.head?.calls;
  const candidates = described.map((one) => {
    const row = { ...rows.get(one.pair), ...paths.length > 0 && chargesOn(one.pair, charges) };
    if (one.kind === "type" && row.unexplained && isDueToType(one.pair)) row.unexplained = 0;
    const effects = effectsOf(one.pair, one, editedFunctions2);
    const weight = Math.max(Math.abs(weightOf(row)), paths.length > 0 ? 0 : Math.abs(effects.ofChangedCalls));
    return { ...one, row, effects, weight, notable: isNotable(row.metrics, input.deltas) };
  });
  const hasMoved2 = ({ row, notable, kind }) => notable || (kind === "edit" ? Boolean(row.delta || Math.abs(row.caused ?? 0) > spread) : Math.abs(row.delta ?? 0) > spread);
  const moved = candidates.filter(hasMoved2);
  if (moved.length === 0 && !input.deltas.instructions) return { rows: [], paths };
  const quiet = candidates.filter((one) => one.kind === "edit" && !hasMoved2(one));
  const likely = quiet.filter(({ editRan, effects }) => editRan || effects.belowAnyLine !== 0);
  const noSuspect = likely.length === 0 && !moved.some(({ kind }) => kind === "edit");
  const ranked = [...moved, ...noSuspect ? quiet : likely].sort(byBlame).slice(0, MOST_FUNCTIONS);
  return { rows: ranked.map((one) => ({ ...one.row, lines: lineRows(one.pair, one, input) })), paths };
}
function rowOf2(pair, kind, { explained, events, map }) {
  const costs = mapSides((side) => pair[side]?.costs ?? []);
  const { name, file, hosts } = pair.head ?? pair.base;
  const metrics = simulatedChange(events, costs);
  const calls = change(pair.base?.calls ?? 0, pair.head?.calls ?? 0);
  const isInlined = SIDES.some((side) => pair[side]?.inlinedCalls) && !calls.base && !calls.head;
  return {
    name,
    file: pair.head ? file : map.otherPath("base", file),
    edited: kind !== "none",
    ...kind === "same-code" && { sameCode: true },
    ...change(instructionsIn(costs.base), instructionsIn(costs.head)),
    inlinedInto: [...new Set([...hosts].sort((a2, b2) => b2[1] - a2[1]).map(([host]) => host.name))],
    paired: pair.paired,
    calls: explained && !isInlined ? calls : null,
    ...metrics && { metrics },
    lines: []
  };
}
function chargesOn(pair, { caused, unexplained }) {
  const { delta = 0, path = [] } = caused.get(pair) ?? {};
  const steps = path.map((step2) => typeof step2 === "string" ? step2 : nameOf(step2));
  return { caused: delta, ...delta !== 0 && { path: steps }, unexplained: unexplained.get(pair) || 0 };
}
function tierOf({ kind, weight, notable }) {
  if (kind === "edit") return weight > 0 || notable ? 0 : 2;
  return kind === "type" ? 1 : 3;
}
function byBlame(a2, b2) {
  const larger = (measure) => Math.abs(measure(b2) ?? 0) - Math.abs(measure(a2) ?? 0);
  return tierOf(a2) - tierOf(b2) || larger(({ weight }) => weight) || larger(({ effects }) => effects.belowEditedLines) || larger(({ effects }) => effects.belowAnyLine) || larger(({ row }) => row.metrics?.estimatedCycles?.delta) || byText(a2.row.name, b2.row.name) || byText(a2.row.file, b2.row.file);
}

// src/source/classes.ts
var METHOD = /^[^(=[{]*(\((?!\s*\*)|\boperator\b)/;
var ATTRIBUTE = new RegExp(`\\[\\[.*?\\]\\]|\\b(alignas|_Alignas|__attribute__)\\s*${PARENTHESES.source}`, "g");
var UNFINISHED = /^(?!\s*#).*[^\s;:{}]\s*$/;
var POINTER_TO_FUNCTION = new RegExp(`${POINTER_NAME.source}[^;]*`, "g");
var TAKES_NO_ROOM = /^\s*(static|typedef|using|friend|template|public|private|protected)\b/;
function membersIn(code) {
  const declarators = code.replace(/=[^,;]*|<.*>/g, " ").replace(POINTER_TO_FUNCTION, " $1;");
  return declarators.match(/[A-Za-z_]\w*(?=\s*([;,[{]|:\s*\d))/g) ?? [];
}
function takesRoom(source, line) {
  if (source.declarationAt(line)?.kind !== "type") return false;
  const declaration = source.statementUpTo(line, UNFINISHED);
  return !TAKES_NO_ROOM.test(declaration) && !declaresMethod(declaration);
}
function declaresMethod(code) {
  return METHOD.test(withBareNames(code.replace(ATTRIBUTE, "")));
}
function isInHead(source, type, line) {
  return line <= type.first + countLineFeeds(source.headOf(type));
}
function namesForMethods(source, type, line) {
  if (!type.name) return { names: [], areParameters: false };
  const code = source.codeAt(line);
  if (isInHead(source, type, line)) return { names: code.match(/\w+(?=\s*=)/g) ?? [], areParameters: true };
  return { names: takesRoom(source, line) ? membersIn(code) : [], areParameters: false };
}
function classesThatSee(className, sources) {
  const [family2, withMethods] = [/* @__PURE__ */ new Set([className]), /* @__PURE__ */ new Set()];
  for (const name of family2) {
    for (const source of sources.filter(({ text }) => text.includes(name))) {
      for (const type of source.definitions.filter((one) => one.kind === "type" && one.name)) {
        if (basesOf(source, type).includes(name)) family2.add(type.name);
        if (type.name === name && hasMethods(source, type)) withMethods.add(name);
      }
    }
  }
  return [...withMethods];
}
function hasMethods(source, type) {
  return source.codeOf(type).some((code) => code.split(/[{;]/).some(declaresMethod));
}
function basesOf(source, type) {
  const [, list = ""] = withBareNames(source.headOf(type)).split(/\b(?:class|struct)\b[^:;]*:/);
  return list.match(/\w+/g) ?? [];
}
function classOfSpecialMemberAt(source, line) {
  const method = source.functionAt(line);
  const type = method?.first === line ? source.typesAround(line).at(-1) : void 0;
  return type && [type.name, `~${type.name}`, "operator="].includes(method?.name ?? "") ? type : void 0;
}
function isInMethodOf(source, line, classNames) {
  const method = source.functionAt(line);
  if (!method) return false;
  const qualified = new RegExp(`\\b(${classNames.join("|")})\\s*(<.*>)?\\s*::\\s*(~?\\w+\\s*\\(|operator\\b)`);
  return qualified.test(source.headOf(method)) || source.typesAround(line).some(({ name }) => classNames.includes(name));
}

// src/source/prototypes.ts
var NAME_BEFORE_A_DEFAULT = /^[^#(=]*?(\w+)\s*\([^()]*=/;
var IN_PARAMETERS = /[,(]\s*$/;
function functionWithDefaultAt(source, line) {
  const kind = source.definitionAt(line)?.kind;
  if (kind && kind !== "type" || !source.codeAt(line).includes("=")) return void 0;
  return NAME_BEFORE_A_DEFAULT.exec(source.statementUpTo(line, IN_PARAMETERS))?.[1];
}

// src/source/visibility.ts
import { basename as basename11 } from "node:path";
var includesByName = /* @__PURE__ */ new WeakMap();
var includesBySource = /* @__PURE__ */ new WeakMap();
function visibilityAmong(sources) {
  const placesOf2 = (file, line) => [
    { file, line },
    ...includersOf(file, sources).map(({ source, line: line2 }) => ({ file: source.path, line: line2 }))
  ];
  return ({ path }, { scope, line = Infinity }) => {
    if (scope === null || scope === path) return true;
    const uses = placesOf2(path, Infinity);
    return placesOf2(scope, line).some(
      (defined) => uses.some((use) => use.file === defined.file && use.line > defined.line)
    );
  };
}
function meansRival(use, macro, sources) {
  const hasRival = (spot) => spot.source.path !== macro.file && isDefinedJustAbove(spot, macro.name);
  if (hasRival(use)) return true;
  if (use.source.path === macro.file || includesAbove(use).some(({ name }) => name === basename11(macro.file)))
    return false;
  const includers = includersOf(use.source.path, sources);
  return includers.length > 0 && includers.every(hasRival);
}
function isDefinedJustAbove(spot, name) {
  const { source, line } = spot;
  const macro = source.definitions.findLast((one) => one.kind === "macro" && one.name === name && one.last < line);
  if (!macro || source.leavesBranch(macro.first, line)) return false;
  return includesAbove(spot).every((include) => include.line < macro.first);
}
function includesAbove({ source, line }) {
  return includesOf(source).filter((include) => include.line < line);
}
function includersOf(file, sources) {
  const includes = ensure(includesByName, sources, () => groupBy(sources.flatMap(includesOf), ({ name }) => name));
  return includes.get(basename11(file)) ?? [];
}
function includesOf(source) {
  return ensure(
    includesBySource,
    source,
    () => source.linesMatching(/#[ \t]*include\b/g).flatMap(
      (line) => includesIn(source.codeAt(line)).map((name) => ({ name: basename11(name.slice(1)), source, line }))
    )
  );
}

// src/analysis/lines/edited-names.ts
function identityOf({ name, scope, memberOf, macroIn }) {
  return `${name} ${scope} ${memberOf} ${macroIn}`;
}
function editedNames(map) {
  const names = /* @__PURE__ */ new Map();
  for (const side of ["head", "base"]) {
    for (const place of map.editedLines(side)) {
      const source = map.sources[side](place.file);
      const isOnOneSide = map.counterpart(side, place) === null;
      const definition = source && redefinedAt(source, place.line, isOnOneSide);
      if (!source || !definition || source.isNeverCompiled(place.line)) continue;
      const isFunction = definition.kind === "function";
      const isMacro = definition.kind === "macro";
      const reaches = {
        edited: isMacro && side === "head",
        unedited: isMacro || isOnBothSides(definition, place.file, side, map)
      };
      const setsValue = !isOnOneSide && takesRoom(source, place.line) && /[={]/.test(source.codeAt(place.line));
      for (const entry of namesDefinedAt(source, definition, place.line)) {
        const onHead = { ...entry, scope: entry.scope && map.pathOnHead(side, entry.scope) };
        const { causes: causes2 } = ensure(names, identityOf(onHead), () => ({ ...onHead, causes: [], reaches }));
        if (causes2.at(-1)?.side !== side) {
          const isValue = entry.name.startsWith(".") && setsValue;
          causes2.push({ name: entry.name.replace(".", ""), isFunction, isValue, side, lines: [] });
        }
        causes2.at(-1)?.lines.push(place);
      }
    }
  }
  return [...names.values()];
}
function isOnBothSides({ kind, name, first }, file, side, map) {
  if (map.counterpart(side, { file, line: first })) return true;
  const others = map.sources[opposite(side)](map.otherPath(side, file))?.definitions ?? [];
  return kind !== "function" && name !== "" && others.some((other) => other.kind === kind && other.name === name);
}
function redefinedAt(source, line, isAddedOrDeleted) {
  if (functionWithDefaultAt(source, line)) return void 0;
  const definition = isAddedOrDeleted && classOfSpecialMemberAt(source, line) || source.declarationAt(line);
  const isTracedElsewhere = definition?.kind === "function" && (!definition.isDissolved || isOperator(definition.name));
  return isTracedElsewhere ? void 0 : definition;
}
function namesDefinedAt(source, definition, line) {
  const { kind, name, alias, first, last } = definition;
  if (kind === "macro") return [{ name, scope: scopeOf(source.path), line: first, weak: false, macroIn: source.path }];
  const code = source.codeAt(line);
  const members = kind === "type" ? membersIn(code) : kind === "function" ? [name] : [];
  const isAliasMember = alias !== void 0 && isMember(source, definition);
  if (isAliasMember) members.push(alias);
  const names = kind === "enum" ? enumeratorsIn(code) : [name, isAliasMember ? "" : alias ?? ""];
  if (kind === "data" && first === last && !/[({"]/.test(code)) names.push(...membersIn(code));
  const scope = kind === "data" && !/\bstatic\b/.test(source.codeAt(first)) ? null : scopeOf(source.path);
  const forMethods = kind === "type" ? namesForMethods(source, definition, line) : null;
  return [
    ...[...new Set(names)].filter(Boolean).map((word) => ({ name: word, scope, line: first, weak: kind === "type" })),
    ...members.map((word) => ({ name: `.${word}`, scope, weak: true })),
    // A template's default matters only where it is relied on.
    ...forMethods?.names.map((word) => ({ name: word, scope, weak: forMethods.areParameters, memberOf: name })) ?? []
  ];
}
function enumeratorsIn(code) {
  return code.match(/(?<=(^|[{,])\s*)[A-Za-z_]\w*(?=\s*([=,}]|$))/g) ?? [];
}
function scopeOf(file) {
  return isHeaderPath(file) ? null : file;
}
function usesOf(names, sources, isWanted = (_source, _line) => true) {
  const canSee = visibilityAmong(sources);
  const seers = memoize((className) => classesThatSee(className, sources));
  const visible = names.filter(({ memberOf }) => !memberOf || seers(memberOf).length > 0);
  const byName = groupBy(visible, ({ name }) => name);
  const pattern = patternOf([...byName.keys()]);
  const likely = visible.length > 0 ? sources.filter(({ text }) => text.search(pattern) >= 0) : [];
  return likely.flatMap(
    (source) => source.linesMatching(pattern).flatMap((line) => {
      const used = (isWanted(source, line) ? namesIn(source.codeAt(line)) : []).flatMap((name) => byName.get(name) ?? []).filter((name) => canSee(source, name)).filter(({ name, macroIn: file }) => !file || !meansRival({ source, line }, { name, file }, sources)).filter(({ memberOf }) => !memberOf || isInMethodOf(source, line, seers(memberOf)));
      return used.length > 0 ? { source, line, used } : [];
    })
  );
}
function patternOf(names) {
  const kinds = [...groupBy(names, (name) => name.startsWith("."))];
  const choices = kinds.map(
    ([isMember2, its]) => `${isMember2 ? "[.>]" : "\\b"}(?:${its.join("|").replaceAll(".", "")})`
  );
  return new RegExp(`(?:${choices.join("|")})\\b`, "g");
}
function isMember(source, { kind, first, last }) {
  if (kind !== "type" || /\btypedef\b/.test(source.codeAt(first))) return false;
  return source.definitions.some((outer) => outer.kind === "type" && outer.first < first && last < outer.last);
}

// src/analysis/lines/moved-members.ts
function movedMembers(map) {
  return SIDES.toReversed().flatMap((side) => {
    const byType = groupBy(map.editedLines(side), ({ file, line }) => {
      const source = map.sources[side](file);
      return source && takesRoom(source, line) ? namedTypeAt(source, line) : void 0;
    });
    return [...byType].flatMap(([type, lines]) => {
      const { file, line } = lines[0];
      const source = map.sources[side](file);
      if (!source || !type || !map.counterpart(side, { file, line: type.first })) return [];
      const name = type.name || type.alias || "(unnamed)";
      const cause = { name, isFunction: false, via: "member", side, lines };
      return membersBelow(source, type, line).map((member) => ({
        ...member,
        scope: member.scope && map.pathOnHead(side, member.scope),
        causes: [cause],
        weak: true,
        reaches: { edited: false, unedited: true }
      }));
    });
  });
}
function namedTypeAt(source, line) {
  const around = source.typesAround(line);
  return around.findLast(({ name }) => name) ?? around[0];
}
function membersBelow(source, type, line) {
  return Array.from({ length: type.last - line - 1 }, (_2, index) => line + 1 + index).filter((below) => takesRoom(source, below)).flatMap((below) => namesDefinedAt(source, type, below)).filter(({ name, memberOf }) => name.startsWith(".") || memberOf);
}

// src/analysis/lines/operators.ts
function callersOfOperators(map, sources) {
  const [edited, canSee] = [editedOperators(map), visibilityAmong(sources)];
  return sources.flatMap((source) => {
    const seen = edited.filter((operator) => canSee(source, operator));
    const functions = seen.length > 0 ? source.definitions.filter(({ kind }) => kind === "function") : [];
    return functions.flatMap(({ first, last }) => {
      const called = operatorsIn(source.codeOf({ first, last }).join("\n"));
      const causes2 = seen.flatMap(({ cause }) => called.includes(cause.name) ? cause : []);
      return causes2.length > 0 ? { place: { file: source.path, line: first }, uses: null, causes: causes2 } : [];
    });
  });
}
function editedOperators(map) {
  return SIDES.toReversed().flatMap(
    (side) => [...groupBy(map.editedLines(side), ({ file, line }) => map.sources[side](file)?.functionAt(line))].flatMap(
      ([definition, lines]) => {
        if (!definition?.isDissolved || !isOperator(definition.name)) return [];
        const cause = { name: definition.name, isFunction: true, via: "switch", side, lines };
        return { scope: scopeOf(map.pathOnHead(side, lines[0]?.file ?? "")), cause };
      }
    )
  );
}

// src/analysis/lines/switches.ts
var UNDEFINED_NAME = /^\s*#\s*undef\s+(\w+)/g;
var DECLARED_FUNCTION = /^\s*#.*|\b(\w+)\s*\(/g;
function switchedBy(map, sources, edited) {
  return new Search(map, sources).from(edited);
}
var Search = class {
  constructor(map, sources) {
    this.map = map;
    this.sources = sources;
  }
  map;
  sources;
  found = { names: [], lines: [] };
  seen = /* @__PURE__ */ new Set();
  definitionsByName = memoize((source) => groupBy(source.definitions, nameOf2));
  from(edited) {
    this.findDefinitions(this.namedByEdits(DECLARED_FUNCTION));
    const undefinedNames = this.namedByEdits(UNDEFINED_NAME);
    this.found.names.push(...undefinedNames, ...this.withEditedDefaults());
    let macros = [...edited.filter(({ weak }) => !weak), ...undefinedNames, ...this.underEditedConditions()];
    while (macros.length > 0) macros = this.underConditionsThatTest(macros);
    return this.found;
  }
  /** By the edited lines that are outside all definitions. */
  namedByEdits(pattern) {
    return SIDES.toReversed().flatMap(
      (side) => this.map.editedLines(side).flatMap((place) => {
        const source = this.map.sources[side](place.file);
        if (!source || source.definitionAt(place.line)) return [];
        const file = this.map.pathOnHead(side, place.file);
        return [...source.codeAt(place.line).matchAll(pattern)].flatMap(
          ([, name]) => name ? switched(name, file, [{ name, isFunction: false, side, lines: [place] }]) : []
        );
      })
    );
  }
  /** A default argument is compiled into the callers. */
  withEditedDefaults() {
    return this.map.editedLines("head").flatMap((place) => {
      const source = this.map.sources.head(place.file);
      const name = source && functionWithDefaultAt(source, place.line);
      if (!name) return [];
      const cause = { name, isFunction: false, side: "head", lines: [place] };
      return [name, `.${name}`].map((spelling) => switched(spelling, place.file, [cause]));
    });
  }
  findDefinitions(functions) {
    for (const { source, line, used } of usesOf(functions, this.sources)) {
      const definition = source.functionAt(line);
      const causes2 = used.flatMap(({ name, causes: causes3 }) => name === definition?.name ? causes3 : []);
      if (definition && causes2.length > 0) this.addLine(source, definition.first, null, causes2);
    }
  }
  underEditedConditions() {
    const conditionalAt = ({ file, line }) => this.map.sources.head(file)?.conditionalAt(line);
    return [...groupBy(this.map.editedLines("head"), conditionalAt)].flatMap(([conditional, lines]) => {
      const source = this.map.sources.head(lines[0]?.file ?? "");
      if (!source || !conditional) return [];
      return this.under(source, conditional, null, (name) => [{ name, isFunction: false, side: "head", lines }]);
    });
  }
  underConditionsThatTest(macros) {
    const conditions = usesOf(macros, this.sources, (source, line) => source.conditionalAt(line) !== void 0);
    return conditions.flatMap(({ source, line, used }) => {
      const [{ name }, causes2] = [used[0], used.flatMap((one) => one.causes)];
      if (source.functionAt(line)) this.addLine(source, line, name, causes2);
      return this.under(source, source.conditionalAt(line), name, () => causes2);
    });
  }
  /** Returns the macros in it, which further conditions may test. */
  under(source, conditional, tested, causesOf) {
    if (this.seen.has(conditional)) return [];
    this.seen.add(conditional);
    return source.definitions.filter((definition) => holds(conditional, definition.first) && nameOf2(definition)).flatMap((definition) => {
      const name = nameOf2(definition);
      const entry = switched(name, source.path, causesOf(name));
      const hasRival = this.definitionsByName(source).get(name)?.length !== 1;
      if (hasRival && definition.kind === "function") this.addLine(source, definition.first, tested, entry.causes);
      else if (hasRival) this.found.names.push(entry);
      return definition.kind === "macro" ? entry : [];
    });
  }
  addLine({ path }, line, uses, causes2) {
    this.found.lines.push({ place: { file: path, line }, uses, causes: causes2 });
  }
};
function nameOf2({ name, alias = "" }) {
  return name || alias;
}
function switched(name, file, causes2) {
  const reaches = { edited: false, unedited: true };
  return { name, scope: scopeOf(file), causes: causes2.map((one) => ({ ...one, via: "switch" })), weak: true, reaches };
}

// src/analysis/lines/edits.ts
var MOST_ROUNDS2 = 6;
var Edits = class {
  constructor(map, side, files, edited) {
    this.map = map;
    this.side = side;
    for (const place of map.editedLines(side)) this.markAt(place).direct = true;
    const sources = files.flatMap((file) => map.sources[side](file) ?? []);
    this.follow(edited, sources, /* @__PURE__ */ new Set());
    if (side === "base") return;
    this.follow(movedMembers(map), sources, new Set(this.linesByFunction.keys()));
    const [marked, switched2] = [new Set(this.linesByFunction.keys()), switchedBy(map, sources, edited)];
    for (const { place, ...reason } of [...switched2.lines, ...callersOfOperators(map, sources)])
      if (!marked.has(this.definitionAt(place)))
        Object.assign(this.markAt(place), reason, { weak: true });
    this.follow(switched2.names, sources, marked);
  }
  map;
  side;
  marks = /* @__PURE__ */ new Map();
  linesByFunction = /* @__PURE__ */ new Map();
  spread = /* @__PURE__ */ new Set();
  at({ file, line }) {
    return this.marks.get(file)?.get(line);
  }
  /** All marked lines of the source function that this line is in. */
  around(place) {
    const definition = this.marks.has(place.file) ? this.definitionAt(place) : void 0;
    return definition && this.linesByFunction.get(definition);
  }
  /** The functions that have marked lines, less those that only name a changed type. */
  functions() {
    return [...this.linesByFunction].map(([definition, places]) => ({ definition, places: places.filter((place) => !this.at(place)?.weak) })).filter(({ places }) => places.length > 0);
  }
  follow(start2, sources, passedOver) {
    const isWanted = (source, line) => {
      const definition = source.definitionAt(line);
      return definition !== void 0 && !passedOver.has(definition);
    };
    let names = start2;
    for (let round = 0; round < MOST_ROUNDS2 && names.length > 0; round++) {
      const known = new Set(names.map(identityOf));
      const reaching = names.filter(({ reaches }) => reaches.edited || reaches.unedited);
      names = usesOf(reaching, sources, isWanted).flatMap(({ source, line, used }) => this.markUse(source, line, used)).filter((name) => !known.has(identityOf(name)));
    }
  }
  /** Returns the names that the line defines in terms of these, and so have changed too. */
  markUse(source, line, names) {
    const [place, definition] = [{ file: source.path, line }, source.definitionAt(line)];
    const used = names.filter(({ name, weak }) => name !== definition.name || weak && definition.kind !== "macro").filter(({ reaches }) => this.at(place)?.direct ? reaches.edited : reaches.unedited).sort((a2, b2) => Number(a2.weak) - Number(b2.weak));
    const [first] = used;
    if (!first) return [];
    const causes2 = used.filter(({ weak }) => weak === first.weak).flatMap((entry) => entry.causes);
    if (definition.kind === "function") {
      const mark = this.markAt(place);
      const uses = causes2[0]?.via === "member" ? causes2[0].name : first.name.replace(".", "");
      if (mark.uses === null || mark.weak && !first.weak)
        Object.assign(mark, { uses, causes: causes2, weak: first.weak && !mark.direct });
      return [];
    }
    const derived = this.spreadTo(source, definition, line, first.weak);
    return derived.map((entry) => ({ ...entry, causes: causes2, weak: entry.weak || first.weak, reaches: first.reaches }));
  }
  spreadTo(source, definition, line, fromType) {
    if (fromType && definition.kind !== "macro")
      return namesDefinedAt(source, definition, line).filter(({ memberOf }) => memberOf);
    const declaration = placeKey({ file: source.path, line: definition.kind === "type" ? line : definition.first });
    if (this.spread.has(declaration)) return [];
    this.spread.add(declaration);
    return namesDefinedAt(source, definition, line);
  }
  markAt(place) {
    return ensure(
      ensure(this.marks, place.file, () => /* @__PURE__ */ new Map()),
      place.line,
      () => {
        const definition = this.definitionAt(place);
        if (definition?.kind === "function") ensure(this.linesByFunction, definition, () => []).push(place);
        return { direct: false, uses: null, causes: [], weak: false };
      }
    );
  }
  definitionAt({ file, line }) {
    return this.map.sources[this.side](file)?.definitionAt(line);
  }
};

// src/analysis/lines/version.ts
var Version = class {
  constructor(source) {
    this.source = source;
    const size = source.lineCount + 1;
    this.partnerVersions = new Array(size);
    this.partnerNumbers = new Int32Array(size);
    this.edited = new Uint8Array(size);
    this.settled = new Uint8Array(size);
    this.unchanged = new Uint8Array(size);
  }
  source;
  partnerVersions;
  partnerNumbers;
  edited;
  /** Lines of a definition that was compared with its other version, which overrules git. */
  settled;
  /** Lines whose code the other side has too, though they may have no partner there. */
  unchanged;
  partnerOf(number) {
    const version = this.partnerVersions[number];
    return version ? { version, number: this.partnerNumbers[number] ?? 0 } : null;
  }
  isFree(number) {
    return this.partnerVersions[number] === void 0 && !this.unchanged[number];
  }
  markUnchanged(number) {
    this.unchanged[number] = 1;
    this.edited[number] = 0;
  }
  link(number, version, otherNumber) {
    this.partnerVersions[number] = version;
    this.partnerNumbers[number] = otherNumber;
    version.partnerVersions[otherNumber] = this;
    version.partnerNumbers[otherNumber] = number;
  }
  /** The lines that hold code and are not yet accounted for. */
  freeLines(first = 1, last = this.source.lineCount) {
    const lines = [];
    for (let number = first; number <= last; number++) {
      const essence = this.isFree(number) ? this.source.essenceAt(number) : "";
      if (essence) lines.push({ version: this, number, essence });
    }
    return lines;
  }
  /** The nearest line with code after (`step` 1) or before (-1) this one. */
  nextCodeLine(number, step2) {
    for (let next = number + step2; next >= 1 && next <= this.source.lineCount; next += step2) {
      if (this.source.codeAt(next).trim()) return next;
    }
    return null;
  }
};
function link(base, head, { edited }) {
  base.version.link(base.number, head.version, head.number);
  base.version.edited[base.number] = head.version.edited[head.number] = Number(edited);
}

// src/analysis/lines/rewrapping.ts
function matchIfRewrapped(base, head) {
  if (textOf2(base) !== textOf2(head)) return false;
  for (const { version, number } of [...base, ...head]) version.markUnchanged(number);
  const [baseLines, headLines] = [byOffset(base), byOffset(head)];
  const headStretches = stretchesOf(headLines, baseLines);
  for (const [at, stretch] of stretchesOf(baseLines, headLines).entries()) {
    for (const [index, line] of stretch.entries()) {
      const partner = headStretches[at]?.[index];
      if (partner) link(line, partner, { edited: false });
    }
  }
  return true;
}
function textOf2(lines) {
  return lines.map(({ essence }) => essence).join("");
}
function byOffset(lines) {
  const found = /* @__PURE__ */ new Map();
  let offset = 0;
  for (const line of lines) {
    found.set(offset, line);
    offset += line.essence.length;
  }
  return found;
}
function stretchesOf(lines, others) {
  const stretches = [];
  for (const [offset, line] of lines) {
    if (others.has(offset)) stretches.push([]);
    stretches.at(-1)?.push(line);
  }
  return stretches;
}

// src/analysis/lines/align.ts
var MOST_EDITS = 2e3;
function alignLines(base, head) {
  if (base.length === 0 || head.length === 0 || matchIfRewrapped(base, head)) return;
  const essences = (lines) => lines.map(({ essence }) => essence);
  let [baseIndex, headIndex] = [0, 0];
  for (const { added, removed, count: count2 } of diffArrays(essences(base), essences(head), { maxEditLength: MOST_EDITS }) ?? []) {
    for (let step2 = 0; step2 < count2; step2++) {
      const baseLine = added ? void 0 : base[baseIndex++];
      const headLine = removed ? void 0 : head[headIndex++];
      if (baseLine && headLine) link(baseLine, headLine, { edited: false });
    }
  }
}
function alignDefinitions(pairs) {
  const touched = mapSides((side) => pairs.flatMap((pair) => touchedDefinitions(pair, side)));
  const nameOf3 = ({ definition }) => `${definition.kind} ${definition.name}`;
  const heads = groupBy(touched.head, nameOf3);
  const matches = /* @__PURE__ */ new Map();
  const criteria = [
    (base, head) => base.pair === head.pair && base.essence === head.essence,
    (base, head) => base.pair === head.pair,
    (base, head) => base.essence === head.essence,
    (base) => heads.get(nameOf3(base))?.length === 1
  ];
  for (const fits of criteria) {
    for (const base of touched.base) {
      const candidates = matches.has(base) ? [] : heads.get(nameOf3(base)) ?? [];
      const index = candidates.findIndex((head) => fits(base, head));
      if (index >= 0) matches.set(base, candidates.splice(index, 1)[0]);
    }
  }
  const length = ({ definition }) => definition.last - definition.first;
  const innerFirst = [...matches].sort(([a2], [b2]) => length(a2) - length(b2));
  for (const [base, head] of innerFirst) alignLines(settle(base), settle(head));
}
function settle({ version, definition: { first, last } }) {
  const lines = version.freeLines(first, last).filter(({ number }) => !version.settled[number]);
  version.settled.fill(1, first, last + 1);
  return lines;
}
function touchedDefinitions(pair, side) {
  const version = pair[side];
  if (!version) return [];
  const changed = new Uint8Array(version.source.lineCount + 2).fill(pair.base && pair.head ? 0 : 1);
  for (const range of pair.ranges) {
    const [after, count2] = side === "base" ? [range.baseAfter, range.removed] : [range.headAfter, range.added];
    changed.fill(1, after, after + count2 + 2);
  }
  return version.source.definitions.filter(({ name, isHeadless }) => name !== "" && !isHeadless).filter(({ first, last }) => changed.subarray(first, last + 1).includes(1)).map((definition) => {
    const lines = version.freeLines(definition.first, definition.last);
    return { pair, version, definition, essence: lines.map(({ essence }) => essence).join("") };
  });
}

// src/analysis/lines/leftovers.ts
var SMALLEST_MOVE = 20;
var MOST_CANDIDATES2 = 20;
var LEAST_SIMILARITY = 0.4;
var LOOK_AHEAD = 30;
function matchMovedBlocks({ base, head }) {
  const places = groupBy(head.keys(), (index) => head[index]?.essence);
  const blockAt = (from, to) => {
    const block = [];
    for (let step2 = 0; ; step2++) {
      const [source, target] = [base[from + step2], head[to + step2]];
      if (!source || !target || source.essence !== target.essence || !target.version.isFree(target.number))
        return block;
      if (step2 > 0 && !(follows(source, base[from + step2 - 1]) && follows(target, head[to + step2 - 1]))) return block;
      block.push([source, target]);
    }
  };
  for (let index = 0; index < base.length; index++) {
    const candidates = places.get(base[index]?.essence)?.slice(0, MOST_CANDIDATES2) ?? [];
    const block = largest(
      candidates.map((to) => blockAt(index, to)),
      ({ length }) => length
    ) ?? [];
    if (sum(block.map(([{ essence }]) => essence.replace(/\W/g, "").length)) < SMALLEST_MOVE) continue;
    for (const [source, target] of block) link(source, target, { edited: isSettled(source) && isSettled(target) });
    index += block.length - 1;
  }
}
function matchReplacedLines({ base, head }) {
  const runs = runsOf(head);
  const byFirst = new Map(runs.map((run) => [keyOf(run[0]), run]));
  const byLast = new Map(runs.map((run) => [keyOf(run.at(-1)), run]));
  for (const removed of runsOf(base)) {
    const [first, last] = [removed[0], removed.at(-1)];
    if (!first || !last) continue;
    const candidates = [byFirst.get(keyOf(across(first, -1))), byLast.get(keyOf(across(last, 1)))];
    if (first.version.source.definitionAt(first.number)?.first === first.number) candidates.reverse();
    const added = candidates.find((run) => run?.every(({ version, number }) => version.isFree(number)));
    if (added) replace(removed, added);
  }
}
function replace(removed, added) {
  if (matchIfRewrapped(removed, added)) return;
  const inOrder = removed.length === added.length && removed.length <= 3;
  let next = 0;
  for (const [index, line] of removed.entries()) {
    const ahead = added.slice(next, next + (inOrder ? 1 : LOOK_AHEAD));
    const best = largest(ahead, (other) => similarity(line, other));
    if (!best) return;
    const score = similarity(line, best);
    const betterRival = removed.slice(index + 1, index + 4).some((rival) => similarity(rival, best) > score);
    if (!inOrder && (score < LEAST_SIMILARITY || betterRival)) continue;
    link(line, best, { edited: true });
    next += ahead.indexOf(best) + 1;
  }
}
function similarity(a2, b2) {
  const [ours, theirs] = [a2, b2].map(({ version, number }) => new Set(version.source.codeAt(number).match(/\w+/g)));
  if (!ours?.size || !theirs?.size) return 0;
  return 2 * [...ours].filter((word) => theirs.has(word)).length / (ours.size + theirs.size);
}
function across({ version, number }, step2) {
  const partner = version.partnerOf(version.nextCodeLine(number, step2) ?? 0);
  const opposite2 = partner?.version.nextCodeLine(partner.number, step2 === 1 ? -1 : 1);
  return partner && opposite2 ? { version: partner.version, number: opposite2 } : void 0;
}
function runsOf(lines) {
  const runs = [];
  for (const [index, line] of lines.entries()) {
    if (follows(line, lines[index - 1])) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs;
}
function follows(line, previous) {
  return previous?.version === line.version && line.version.nextCodeLine(line.number, -1) === previous.number;
}
function isSettled({ version, number }) {
  return version.settled[number] === 1;
}
function keyOf(line) {
  return line ? `${line.number} ${line.version.source.path}` : "";
}

// src/analysis/lines/line-map.ts
var LineMap = class {
  constructor(diffs, sources) {
    this.sources = sources;
    const pairs = diffs.map((diff) => this.add(diff));
    alignDefinitions(pairs);
    for (const pair of pairs) followGit(pair);
    const free = () => mapSides((side) => [...this.versions[side].values()].flatMap((version) => version.freeLines()));
    const left = free();
    for (const side of SIDES) for (const { version, number } of left[side]) version.edited[number] = 1;
    matchMovedBlocks(left);
    matchReplacedLines(free());
  }
  sources;
  versions = mapSides(() => /* @__PURE__ */ new Map());
  renames = mapSides(() => /* @__PURE__ */ new Map());
  /** The same line on the other side; null if it was added or deleted. */
  counterpart(side, place) {
    const version = this.versions[side].get(place.file);
    if (!version) return place;
    if (place.line === 0) return { file: this.otherPath(side, place.file), line: 0 };
    const partner = version.partnerOf(place.line);
    return partner && { file: partner.version.source.path, line: partner.number };
  }
  otherPath(side, path) {
    return this.renames[side].get(path) ?? path;
  }
  pathOnHead(side, path) {
    return side === "head" ? path : this.otherPath(side, path);
  }
  editedLines(side) {
    const places = [];
    for (const [file, { edited }] of this.versions[side]) {
      for (let line = edited.indexOf(1); line >= 0; line = edited.indexOf(1, line + 1)) places.push({ file, line });
    }
    return places;
  }
  add({ basePath, headPath, ranges }) {
    const paths = { base: basePath, head: headPath };
    const versions = mapSides((side) => {
      const path = paths[side];
      const source = path === null ? null : this.sources[side](path);
      if (!source) return null;
      const version = new Version(source);
      this.versions[side].set(source.path, version);
      this.renames[side].set(source.path, paths[opposite(side)] ?? source.path);
      return version;
    });
    return { ...versions, ranges };
  }
};
function followGit({ base, head, ranges }) {
  if (!base || !head) return;
  const end = {
    baseAfter: base.source.lineCount,
    headAfter: head.source.lineCount,
    removed: 0,
    added: 0
  };
  let line = 1;
  for (const { baseAfter, headAfter, removed, added } of [...ranges, end]) {
    for (; line <= baseAfter; line++) {
      const other = line + headAfter - baseAfter;
      const same = base.source.codeAt(line) === head.source.codeAt(other);
      if (same && !base.settled[line] && !head.settled[other]) base.link(line, head, other);
    }
    line += removed;
    alignLines(
      base.freeLines(baseAfter + 1, baseAfter + removed).filter(({ number }) => !base.settled[number]),
      head.freeLines(headAfter + 1, headAfter + added).filter(({ number }) => !head.settled[number])
    );
  }
}

// src/analysis/figures/components.ts
var import_picomatch4 = __toESM(require_picomatch2(), 1);
var REST = "other";
function componentRows(components, sides, directory) {
  if (components.length === 0) return [];
  const totals = mapSides((side) => sides[side] && totalsOf(components, sides[side], directory));
  const names = [.../* @__PURE__ */ new Set([...components.map(({ name }) => name), REST])];
  const { base, head } = totals;
  return names.map((name) => ({ name, ...change(base && (base.get(name) ?? 0), head && (head.get(name) ?? 0)) }));
}
function namesLibrary(components, objects) {
  return [...objects].some((object) => components.some(({ patterns }) => matchesLibrary(patterns, object)));
}
function totalsOf(components, { profile, explanation }, directory) {
  const matchers = components.map(({ patterns }) => {
    const paths = patterns.flatMap((pattern) => readingsOf(pattern, directory)).map((path) => path.replace(/^\.\/|\/$/g, ""));
    return (0, import_picomatch4.default)(
      paths.flatMap((path) => [path, `${path}/**`]),
      { dot: true }
    );
  });
  const byFile = memoize((file) => isProject(file) ? matchers.findIndex((matches) => matches(file)) : -1);
  const byObject = memoize(
    (object) => components.findIndex(({ patterns }) => matchesLibrary(patterns, object))
  );
  const blocks = explanation?.blocks.some(({ object }) => byObject(object) >= 0) ? explanation.blocks : profile.blocks;
  const totals = /* @__PURE__ */ new Map();
  for (const block of blocks) {
    const claims = [block.header === void 0 ? byFile(block.file) : -1, byObject(block.object)].filter(
      (index) => index >= 0
    );
    const component = components[Math.min(...claims)];
    if (component) addTo(totals, component.name, sum(block.instructions));
  }
  addTo(totals, REST, instructionsOf(profile.blocks) - sum(totals.values()));
  return totals;
}
function matchesLibrary(patterns, object) {
  const file = object.slice(object.lastIndexOf("/") + 1);
  if (!isSharedLibrary(file)) return false;
  const stem = withoutVersion(file).replace(/\.so$/, "");
  const sonames = file.split(".").map((_2, index, parts) => parts.slice(0, index + 1).join("."));
  const names = patterns.filter((pattern) => !pattern.includes("/") && !pattern.startsWith("**"));
  return names.length > 0 && [stem, `${stem}.so`, ...sonames].some((name) => import_picomatch4.default.isMatch(name, names));
}

// src/analysis/figures/instability.ts
var MOST_LINES2 = 10;
function spreadOf(repeats2) {
  const totals = repeats2.map(({ blocks }) => instructionsOf(blocks));
  return totals.length > 0 ? Math.max(...totals) - Math.min(...totals) : 0;
}
function instabilityOf(repeats2, traces2) {
  if (!SIDES.some((side) => spreadOf(repeats2[side]) > 0)) return null;
  const ranges = mapSides((side) => ({
    ...rangesOf(repeats2[side].map(profileMetrics)),
    ...traces2[side].length > 1 && rangesOf(traces2[side])
  }));
  return { ranges, lines: varyingLines(spreadOf(repeats2.head) > 0 ? repeats2.head : repeats2.base) };
}
function rangesOf(runs) {
  const measured = METRIC_NAMES.filter((name) => runs[0]?.[name] !== void 0);
  const rangeOf = (values) => ({ min: Math.min(...values), max: Math.max(...values) });
  return Object.fromEntries(measured.map((name) => [name, rangeOf(runs.map((run) => run[name] ?? 0))]));
}
function varyingLines(runs) {
  const counts = /* @__PURE__ */ new Map();
  for (const [run, { blocks }] of runs.entries()) {
    for (const block of blocks) {
      const own2 = isProject(block.file);
      const name = own2 ? functionName(block.function) : routineName(block.function);
      for (const [row, line] of block.lines.entries()) {
        const key = [own2 ? block.file : LIBRARY, own2 ? line : 0, name].join("\0");
        addTo(
          ensure(counts, key, () => /* @__PURE__ */ new Map()),
          run,
          block.instructions[row] ?? 0
        );
      }
    }
  }
  const varying = [...counts].flatMap(([key, byRun]) => {
    const values = runs.map((_2, run) => byRun.get(run) ?? 0);
    const spread = Math.max(...values) - Math.min(...values);
    const [file = "", line, name = ""] = key.split("\0");
    return spread > 0 ? [{ file, line: Number(line), function: name, spread }] : [];
  });
  const own = varying.filter(({ file }) => file !== LIBRARY);
  return (own.length > 0 ? own : varying).sort((a2, b2) => b2.spread - a2.spread || byText(a2.file, b2.file) || a2.line - b2.line).slice(0, MOST_LINES2);
}

// src/analysis/figures/overview.ts
var MOST_ROWS = 5e3;
var MOST_LIBRARY_ROWS = 30;
var MOST_CALLS = 2e4;
var keyOf2 = (name, file) => `${name}\0${file}`;
function profileRows(sides, headPath) {
  const rows = /* @__PURE__ */ new Map();
  const rowFor = (name, file) => ensure(rows, keyOf2(name, file), () => ({ name, file, line: null, base: 0, head: 0 }));
  for (const side of SIDES) {
    const measured = sides[side];
    if (!measured) continue;
    for (const { name, file, costs, extent } of measured.index.functions) {
      const own = costs.filter((cost) => !isLibraryCall(cost));
      const row = rowFor(name, headPath(side, file));
      row[side] += instructionsIn(own);
      row.extent = { base: null, head: null, ...row.extent, [side]: extent };
      const lines = /* @__PURE__ */ new Map();
      for (const cost of side === "head" ? own : []) if (cost.file === file) addTo(lines, cost.line, cost.instructions);
      row.line = largest(lines, ([, instructions]) => instructions)?.[0] ?? row.line;
      for (const { library } of costs) if (library?.calls) rowFor(library.name, null);
    }
    for (const [name, instructions] of libraryCosts2(measured)) rowFor(name, null)[side] += instructions;
  }
  return [...rows.values()].sort((a2, b2) => Math.max(b2.base, b2.head) - Math.max(a2.base, a2.head) || byText(a2.name, b2.name)).slice(0, MOST_ROWS).map(({ base, head, ...row }) => ({ ...row, ...change(sides.base && base, head) }));
}
function movedLibraries(sides) {
  return movedByName(mapSides((side) => libraryCosts2(sides[side]))).slice(0, MOST_LIBRARY_ROWS);
}
function libraryCosts2({ profile, index }) {
  const costs = /* @__PURE__ */ new Map();
  const nameOf3 = memoize(routineName);
  for (const block of profile.blocks) {
    const foreign = block.file === LIBRARY || !isProject(block.file) && !index.find(block.function, block.file);
    if (foreign) addTo(costs, nameOf3(block.function), sum(block.instructions));
  }
  return costs;
}
function callRows(sides, headPath) {
  const rows = /* @__PURE__ */ new Map();
  const add = (side, ends, calls, instructions) => {
    const keys = [keyOf2(ends.caller, ends.callerFile), keyOf2(ends.callee, ends.calleeFile)];
    const row = ensure(rows, keys.join("\0"), () => ({
      ends,
      calls: mapSides(() => 0),
      instructions: mapSides(() => 0)
    }));
    Object.assign(row.ends, ends);
    row.calls[side] += calls;
    row.instructions[side] += instructions;
  };
  for (const side of SIDES) {
    for (const { name, file, costs, outgoing } of sides[side]?.index.functions ?? []) {
      const from = { caller: name, callerFile: headPath(side, file) };
      for (const { callee, count: count2, instructions, isInlined } of outgoing) {
        const ends = { ...from, callee: callee.name, calleeFile: headPath(side, callee.file) };
        add(side, isInlined ? { ...ends, inlined: true } : ends, isInlined ? 0 : count2, instructions);
      }
      for (const { library, instructions } of costs) {
        if (library && library.calls !== null)
          add(side, { ...from, callee: library.name, calleeFile: null }, library.calls, instructions);
      }
    }
  }
  const asChange = ({ base, head }) => change(sides.base && base, head);
  return [...rows.values()].sort(
    (a2, b2) => Math.max(b2.instructions.base, b2.instructions.head) - Math.max(a2.instructions.base, a2.instructions.head)
  ).slice(0, MOST_CALLS).map(({ ends, calls, instructions }) => ({
    ...ends,
    calls: asChange(calls),
    instructions: asChange(instructions)
  }));
}

// src/analysis/figures/sampled.ts
var STANDARD_ERRORS = 4;
var LEAST_NOISE = 0.02;
var LEAST_MEMORY_NOISE = 256 * 1024;
function sampledMetrics(samples) {
  return forEach(samples, (values, metric) => metric === "peakMemoryBytes" ? Math.max(...values) : mean(values));
}
function noiseOf(sides) {
  return forEach(sides.head, (_2, metric) => {
    const all = SIDES.map((side) => sides[side][metric] ?? []).filter(({ length }) => length > 0);
    if (metric === "peakMemoryBytes") {
      return Math.max(LEAST_MEMORY_NOISE, ...all.map((values) => Math.max(...values) - Math.min(...values)));
    }
    const standardError = Math.sqrt(sum(all.map((values) => deviation(values) ** 2 / values.length)));
    const whole = METRICS[metric].unit === "seconds" ? "wallSeconds" : metric;
    return Math.max(STANDARD_ERRORS * standardError, LEAST_NOISE * mean(sides.base[whole] ?? sides.head[whole] ?? [0]));
  });
}
function timingOf(sides) {
  const [base, head] = SIDES.map((side) => summarise(sides[side].wallSeconds ?? []));
  if (!head) return null;
  if (!base) return { base: null, head, noiseSeconds: 0, significant: false };
  const noiseSeconds = noiseOf(sides).wallSeconds ?? 0;
  return { base, head, noiseSeconds, significant: Math.abs(head.mean - base.mean) > noiseSeconds };
}
function forEach(samples, figure) {
  const sampled = METRIC_NAMES.filter((metric) => samples[metric]?.length);
  return Object.fromEntries(sampled.map((metric) => [metric, figure(samples[metric] ?? [], metric)]));
}
function summarise(times) {
  if (times.length === 0) return null;
  const [min, max] = [Math.min(...times), Math.max(...times)];
  return { runs: times.length, mean: mean(times), deviation: deviation(times), min, max };
}
function deviation(values) {
  const average = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - average) ** 2)) / Math.max(1, values.length - 1));
}
function mean(values) {
  return sum(values) / values.length;
}

// src/analysis/figures/tree.ts
var MOST_NODES = 4e3;
function callTreeOf(paths, nameOf3) {
  const inclusive = inclusiveCosts(paths);
  const moves = inclusiveCosts(paths, ({ base, head }) => ({ base: 0, head: Math.abs(head - base) }));
  const [root] = paths;
  const sizeOf3 = (path) => {
    const { base = 0, head = 0 } = (path && inclusive.get(path)) ?? {};
    return Math.max(base, head);
  };
  const moveOf = (path) => (path && moves.get(path)?.head) ?? 0;
  const shareOf = (path) => Math.max(sizeOf3(path) / (sizeOf3(root) || 1), moveOf(path) / (moveOf(root) || 1));
  const ranked = paths.filter((path) => path === root || sizeOf3(path) >= 0.5).map((path) => ({ path, share: shareOf(path) }));
  const kept = new Set(
    ranked.sort((a2, b2) => b2.share - a2.share).slice(0, MOST_NODES).map(({ path }) => path)
  );
  const tree = { frames: [], frame: [], parent: [], base: [], head: [] };
  const [nodes, frames] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  for (const path of paths) {
    const parent = nodes.get(path.parent) ?? -1;
    const node = kept.has(path) ? tree.parent.push(parent) - 1 : parent;
    if (node !== parent) tree.frame.push(ensure(frames, path.of, () => tree.frames.push(nameOf3(path.of)) - 1));
    nodes.set(path, node);
    for (const side of SIDES) tree[side][node] = (tree[side][node] ?? 0) + path[side];
  }
  return { ...tree, base: rounded(tree.base), head: rounded(tree.head) };
}
function rounded(values) {
  const whole = values.map((value) => Math.max(0, Math.round(value)));
  const largest2 = whole.indexOf(Math.max(...whole));
  whole[largest2] = (whole[largest2] ?? 0) + Math.round(sum(values)) - sum(whole);
  return whole;
}
function withInclusiveCosts(rows, paths, nameOf3) {
  const totals = /* @__PURE__ */ new Map();
  for (const [path, costs] of inclusiveCosts(paths)) {
    let above = path.parent;
    while (above && above.of !== path.of) above = above.parent;
    const total = ensure(totals, path.of, () => ({ base: 0, head: 0 }));
    for (const side of above ? [] : SIDES) total[side] += costs[side];
  }
  const byKey = new Map([...totals].map(([of, total]) => [keyOf2(nameOf3(of).name, nameOf3(of).file), total]));
  return rows.map((row) => {
    const total = byKey.get(keyOf2(row.name, row.file));
    return total ? { ...row, inclusive: change(row.base === null ? null : Math.round(total.base), Math.round(total.head)) } : row;
  });
}

// src/analysis/figures/workload.ts
function describeCode(sources, diffs, files) {
  let known;
  const derive = () => {
    const map = new LineMap(diffs, sources);
    const names = editedNames(map);
    return { map, edits: mapSides((side) => new Edits(map, side, files[side], names)) };
  };
  return { sources, diffs, change: () => known ??= derive() };
}
function blankReport(workload, variant, status) {
  const { family: family2, params, run, within: within2, case: its } = workload;
  const nothing = change(null, null);
  return {
    name: reportedName(workload.name, variant),
    family: family2,
    params,
    variant,
    command: run,
    within: within2,
    ...its && { suite: its.suite, case: its.name, harness: its.harness },
    status,
    metrics: { instructions: nothing, ownInstructions: nothing },
    perUnit: {},
    perSecond: {},
    components: [],
    spread: 0,
    instability: null,
    layoutDelta: 0,
    overhead: null,
    timing: null,
    explained: false,
    functions: [],
    other: nothing,
    libraries: [],
    profile: [],
    calls: [],
    trend: [],
    listing: { base: [], head: [] }
  };
}
function compareWorkload({
  workload,
  variant,
  plan
}, sides, code) {
  const { base, head } = sides;
  const blank = blankReport(workload, variant, base ? "compared" : "new");
  const metrics = { ...blank.metrics, ...changesOf(mapSides((side) => metricsOf(sides[side]))) };
  const explained = head.explanation !== null && base?.explanation !== null;
  const attributed = mapSides((side) => {
    const measured = sides[side];
    return measured && attribute(measured.profile, explained ? measured.explanation : null, code.sources[side]);
  });
  const renames = new Map(code.diffs.map(({ basePath, headPath: headPath2 }) => [basePath, headPath2]));
  const headPath = (side, file) => side === "base" && renames.get(file) || file;
  const both = attributed.base && attributed.head && { base: attributed.base, head: attributed.head };
  const pairs = pairByName(
    mapSides((side) => attributed[side]?.index.functions ?? []),
    code.change().map
  );
  const hottest = profileRows(attributed, headPath);
  const calls = callRows(attributed, headPath);
  const repeats2 = mapSides((side) => sides[side]?.repeats ?? []);
  const samples = mapSides((side) => sides[side]?.samples ?? {});
  const spread = Math.max(spreadOf(repeats2.base), spreadOf(repeats2.head));
  const { rows: functions, paths } = both && base?.profile !== head.profile ? rank(both, pairs, metrics, code, { spread, explained }) : { rows: [], paths: pathsOf(attributed, pairs) };
  const nameOf3 = (of) => {
    if (typeof of === "string") return { name: of, file: null };
    const side = of.head ? "head" : "base";
    return { name: of[side]?.name ?? "", file: headPath(side, of[side]?.file ?? "") };
  };
  const units = mapSides((side) => sides[side]?.units ?? workload.units);
  const rest = (side) => {
    const total = metrics.instructions[side];
    return total === null ? null : total - sum(functions.map((row) => row[side] ?? 0));
  };
  return {
    ...blank,
    metrics,
    perUnit: perUnit(units, metrics.instructions, (instructions, units2) => instructions / units2),
    perSecond: metrics.wallSeconds ? perUnit(units, metrics.wallSeconds, (seconds, units2) => units2 / seconds) : {},
    components: componentRows(plan.components, sides, plan.directory),
    spread,
    instability: instabilityOf(
      repeats2,
      mapSides((side) => sides[side]?.memory?.all ?? [])
    ),
    layoutDelta: base ? layoutDelta({ base, head }, functions, metrics, code) : 0,
    timing: timingOf(samples),
    ...Object.keys(head.samples).length > 0 && { noise: noiseOf(samples) },
    explained,
    functions: head.explanation?.lacksCallCounts ? functions.map((row) => ({ ...row, calls: null })) : functions,
    other: change(rest("base"), rest("head")),
    ...both && {
      outside: outsideRows(
        paths,
        mapSides((side) => both[side].profile)
      )
    },
    libraries: both ? movedLibraries(both) : [],
    profile: withInclusiveCosts(hottest, paths, nameOf3),
    calls,
    ...paths.length > 0 && { tree: callTreeOf(paths, nameOf3) },
    ...SIDES.some((side) => attributed[side]?.profile.tree?.some(({ isCut }) => isCut)) && { pathsCut: true },
    ...base?.memory && head.memory && MEMORY_METRICS.some((name) => metrics[name]?.delta) && {
      memory: memoryLines({ base: base.memory.record, head: head.memory.record }, code.change().map)
    },
    listing: mapSides((side) => attributed[side] ? listingOf(attributed[side].profile, code.sources[side]) : [])
  };
}
function rank(sides, pairs, metrics, code, options) {
  const deltas = Object.fromEntries(Object.entries(metrics).map(([name, { delta }]) => [name, delta ?? 0]));
  return rankFunctions({ ...code.change(), ...options, sides, pairs, events: sides.head.profile.events, deltas });
}
function layoutDelta({ base, head }, usual, metrics, code) {
  if (!base.plainExplanation || !head.plainExplanation) return 0;
  const plain = {
    base: attribute(base.profile, base.plainExplanation, code.sources.base),
    head: attribute(head.profile, head.plainExplanation, code.sources.head)
  };
  const pairs = pairByName(
    mapSides((side) => plain[side].index.functions),
    code.change().map
  );
  return layoutDeltaOf({ usual, plain: rank(plain, pairs, metrics, code, { spread: 0, explained: true }).rows });
}
function metricsOf(measurement) {
  if (!measurement) return {};
  const { profile, memory, samples } = measurement;
  return { ...profileMetrics(profile), ...memory && memoryMetrics(memory.record), ...sampledMetrics(samples) };
}
function perUnit(units, total, rate) {
  const on = (side, unit) => {
    const [figure, count2] = [total[side], units[side][unit]];
    return count2 ? figure && rate(figure, count2) : null;
  };
  return Object.fromEntries(Object.keys(units.head).map((unit) => [unit, change(on("base", unit), on("head", unit))]));
}

// src/binary/demangle.ts
async function demanglerOf(symbols) {
  const mangled = [...new Set(symbols)].filter((symbol) => /^_[ZR]/.test(symbol));
  if (mangled.length === 0) return (symbol) => symbol;
  const plain = (await capture("c++filt", ["--no-verbose"], { input: `${mangled.join("\n")}
` })).split("\n");
  const names = new Map(mangled.map((symbol, index) => [symbol, plain[index]]));
  return (symbol) => names.get(symbol) ?? symbol;
}

// src/binary/line-table.ts
var ENTRY = /^(?:(\S+(?: +\S+)*?) +(\d+|-) +(0x[\da-f]+|0)(?= |$).*|(CU: )?(\S.*):(?:\[\+\+\])?$)/gm;
function readLineTable(binary, receive) {
  let [unit, heading] = [0, ""];
  return dump(binary, "decodedline", (piece) => {
    for (const { 1: file = "", 2: line, 3: at, 4: opensUnit, 5: title } of piece.matchAll(ENTRY)) {
      if (opensUnit) unit++;
      if (title) heading = title;
      else if (line === "-") receive({ line: null, address: Number(at) });
      else {
        const name = file.slice(file.lastIndexOf("/") + 1);
        const path = heading.endsWith(`/${file}`) ? heading : file;
        receive({ unit, name, path, line: Number(line), address: Number(at) });
      }
    }
  });
}
async function lineTableOf(binary, isWanted = (_2) => true) {
  const rows = [];
  const isWhole = await readLineTable(binary, (row) => row.line !== null && isWanted(row) && rows.push(row));
  return isWhole ? rows : [];
}

// src/binary/dwarf.ts
var FRAME = /^(.+)\n(.+):(\d+|\?)(?: \(discriminator \d+\))?$/gm;
var FUNCTION_ENTRY = /^ <\d+><([\da-f]+)>: Abbrev Number: \d+ \(DW_TAG_subprogram\)\n((?: {3,}<.*\n)+)/gm;
var NAME = /DW_AT_name\s*:(?: \(.*?\):?)* (operator\W+?(?= ?<\w|$)|[^<\n]+)/m;
async function framesAt(binary, addresses, prefix = "") {
  const frames = /* @__PURE__ */ new Map();
  if (addresses.length === 0) return frames;
  const keep = textKeeper();
  const frameOf2 = memoizeText(
    (name) => memoize((file) => memoize((line) => ({ function: name, file, line })))
  );
  const framesIn = memoizeText(
    (text) => Array.from(
      text.matchAll(FRAME),
      ({ 1: name = "", 2: file = "", 3: line }) => frameOf2(name)(keep(file))(Number(line) || 0)
    )
  );
  const input = addresses.map((address) => `${address.toString(16)}
`).join("");
  const command = [`${prefix}addr2line`, "--addresses", "--functions", "--inlines", "-e"];
  const isWhole = await readRecords(command, binary, { input, separator: "\n0x" }, (piece) => {
    const parts = piece.split(/^(0x[\da-f]+)\n/m);
    for (let at = 1; at < parts.length; at += 2) frames.set(Number(parts[at]), framesIn(parts[at + 1] ?? ""));
  });
  if (!isWhole) return /* @__PURE__ */ new Map();
  const distinct2 = [...new Set([...new Set(frames.values())].flat())];
  const demangle = await demanglerOf(distinct2.map((frame) => frame.function));
  for (const frame of distinct2) frame.function = demangle(frame.function);
  return frames;
}
async function extentOf(binary, frame) {
  const name = unqualifiedName(frame.function);
  const [table, entries] = await Promise.all([lineTableOf(binary), entriesOf(binary, [name])]);
  const addresses = new Set(table.map(({ address }) => address));
  const declared = entries.flatMap(({ line }) => line || []);
  const first = Math.max(0, ...declared.filter((line) => line <= frame.line));
  const next = Math.min(...declared.filter((line) => line > frame.line));
  const lines = [...(await framesAt(binary, [...addresses])).values()].flat().filter((other) => other.function === frame.function && other.file === frame.file).map(({ line }) => line).filter((line) => line > 0 && line >= first && line < next).sort((a2, b2) => a2 - b2);
  const [lowest, last] = [lines[0], lines.at(-1)];
  return lowest && last ? [first || lowest, last] : null;
}
async function inlinedAmong(binary, names) {
  return (await entriesOf(binary, names)).filter(({ isInlined }) => isInlined);
}
async function entriesOf(binary, names) {
  const named = /* @__PURE__ */ new Map();
  const pointing = [];
  await dump(binary, "info", (piece) => {
    for (const { 1: offset, 2: attributes = "" } of piece.matchAll(FUNCTION_ENTRY)) {
      const written = NAME.exec(attributes)?.[1];
      const entry = {
        name: names.find((name) => name === written),
        line: Number(/DW_AT_decl_line.* (\w+)$/m.exec(attributes)?.[1]) || 0,
        isInlined: attributes.includes("DW_AT_inline")
      };
      const target = Number(/DW_AT_specification.*<(0x\w+)>/.exec(attributes)?.[1]);
      if (entry.name) named.set(Number(`0x${offset}`), entry);
      else if (target) pointing.push({ ...entry, target });
    }
  });
  const defined = pointing.map(({ target, ...entry }) => {
    const { name, line = 0 } = named.get(target) ?? {};
    return { ...entry, name, line: entry.line || line };
  });
  return [...named.values(), ...defined.filter(({ name }) => name)];
}

// src/build/diff.ts
import { join as join23 } from "node:path";

// src/source/git-diff.ts
function parseDiff(output) {
  const files = [];
  const header = /(?:^|\n)(?:diff --git \S*\/(\d+) \S*\/(\d+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)/g;
  for (const [, base, head, baseStart, removed = "1", headStart, added = "1"] of output.matchAll(header)) {
    if (base !== void 0) files.push({ base: Number(base), head: Number(head), ranges: [] });
    else {
      const baseAfter = Number(baseStart) - Number(removed !== "0");
      const headAfter = Number(headStart) - Number(added !== "0");
      files.at(-1)?.ranges.push({ baseAfter, removed: Number(removed), headAfter, added: Number(added) });
    }
  }
  return files;
}

// src/build/diff.ts
var OPTIONS = [
  "--no-index",
  "--text",
  "--unified=0",
  "--histogram",
  "--find-renames",
  "-l0",
  "--no-color",
  "--no-ext-diff"
];
async function diffSources(sources, paths, scratch) {
  const changed = paths.filter((path) => sources.base(path)?.text !== sources.head(path)?.text);
  if (changed.length === 0) return [];
  const folder = OwnedFolder.at(scratch);
  for (const side of SIDES) {
    folder.makeFolder(side);
    for (const [index, path] of changed.entries()) {
      const source = sources[side](path);
      if (source) folder.write(join23(side, String(index)), source.text);
    }
  }
  const env = {
    GIT_DIR: "/dev/null",
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_DIFF_OPTS: void 0
  };
  const { status, stdout, stderr } = await finish("git", ["diff", ...OPTIONS, ...SIDES], { cwd: scratch, env });
  if (status !== 1) throw new HotlineError(`Git could not compare the two sides: ${stderr.trim()}`);
  const pathOn2 = (side, index) => sources[side](changed[index] ?? "")?.path ?? null;
  return parseDiff(stdout.toString("latin1")).map(({ base, head, ranges }) => ({
    basePath: pathOn2("base", base),
    headPath: pathOn2("head", head),
    ranges
  }));
}

// src/source/extents.ts
var PUNCTUATION = new RegExp(`${LITERAL}|[(){};]`, "g");
function withCompiledFunctions(source, compiled) {
  const strays = compiled.filter(({ name, line }) => line > 0 && source.functionAt(line)?.name !== name);
  const found = [...groupBy(strays, ({ name }) => name)].flatMap(([name, its]) => {
    const declared = declarationsOf(source, name).filter((one) => its.some(({ line }) => holds(one, line)));
    const rest = its.map(({ line }) => line).filter((line) => !source.functionAt(line));
    const lines = rest.filter((line) => !declared.some((one) => holds(one, line))).sort((a2, b2) => a2 - b2);
    return [...declared, ...headless(source, name, lines)];
  });
  const isMisread = ({ kind, first }) => found.some((one) => holds(one, first) && (kind === "data" || kind === "type" && !one.isHeadless));
  const all = [...source.definitions.filter((definition) => !isMisread(definition)), ...found];
  return all.sort((a2, b2) => a2.first - b2.first || b2.last - a2.last);
}
function headless(source, name, lines) {
  const parts = groupBy(lines, (line) => source.definitionAt(line)?.kind === "type" ? line : 0);
  return [...parts.values()].map((part) => {
    const [first = 0, last = 0] = [part[0], part.at(-1)];
    return { kind: "function", name, first, last, isHeadless: true };
  });
}
function declarationsOf(source, name) {
  if (!/^~?\w+$/.test(name)) return [];
  return source.linesMatching(new RegExp(`(?<![\\w.>])${name}\\s*\\(`, "g")).flatMap((first) => {
    const last = endOfBody(source, first, source.codeAt(first).indexOf(name));
    return last ? { kind: "function", name, first, last } : [];
  });
}
function endOfBody(source, first, column) {
  let [parentheses, braces] = [0, 0];
  for (let line = first; line <= source.lineCount; line++) {
    const code = source.codeAt(line).slice(line === first ? column : 0);
    for (const token of code.match(PUNCTUATION) ?? []) {
      parentheses += Number(token === "(") - Number(token === ")");
      if (parentheses < 0 || braces === 0 && parentheses === 0 && ";}".includes(token)) return null;
      if (parentheses > 0) continue;
      braces += Number(token === "{") - Number(token === "}");
      if (token === "}" && braces === 0) return line;
    }
  }
  return null;
}

// src/pipeline/dissolved.ts
function linesThatRan(counts) {
  const ran = /* @__PURE__ */ new Map();
  const ranIn = (file) => ensure(ran, file, () => /* @__PURE__ */ new Set());
  for (const [file, lines] of counts.flatMap(({ recording }) => [...recording.lines])) {
    const its = ranIn(file);
    for (const line of lines) its.add(line);
  }
  const binaries3 = new Set(counts.flatMap(({ binaries: binaries4 }) => [...binaries4?.values() ?? []]));
  const stacks = [...new Set([...binaries3].flatMap(({ frames }) => [...new Set(frames.values())]))];
  const counted = stacks.filter(([innermost]) => innermost && ran.get(innermost.file)?.has(innermost.line));
  for (const { file, line } of counted.flat()) ranIn(file).add(line);
  return ran;
}
function loadedBy(counts, built) {
  return ownObjects(built, [...new Set(counts.flatMap(({ run }) => run.objects))]);
}
async function dissolvedAmong(functions, built, counts) {
  if (functions.length === 0) return [];
  const texts = [...linesThatRan(counts)].flatMap(
    ([file, lines]) => [...lines].map((line) => built.source.text(file)?.codeAt(line) ?? "")
  );
  const called = new Set(texts.flatMap((text) => [...text.match(/\w+(?=\s*[(<])/g) ?? [], ...operatorsIn(text)]));
  const names = functions.map(({ name }) => name).filter((name) => called.has(name));
  const binaries3 = names.length > 0 ? loadedBy(counts, built) : [];
  const inlined = (await Promise.all(binaries3.map((binary) => inlinedAmong(binary, names)))).flat();
  return functions.filter(
    (one) => inlined.some(({ name, line }) => name === one.name && holds(one, line) && !hasTwin(one.name, line, built))
  );
}
function hasTwin(name, line, { source }) {
  const naming = source.compiled.map(source.text).filter((text) => text?.text.includes(name));
  return naming.filter((text) => text?.functionAt(line)?.name === name).length > 1;
}

// src/pipeline/code.ts
var NEAR = 200;
function sourceOf2(built, records) {
  const ran = records.flatMap(({ recording }) => [...recording.lines.keys()]);
  const binaries3 = loadedBy(records, built);
  return {
    text: built.source.text,
    files: [.../* @__PURE__ */ new Set([...built.source.compiled, ...ran.filter(isProject)])],
    compiledNear: (edits) => compiledLines(built, binaries3, edits),
    dissolvedAmong: (functions) => dissolvedAmong(functions, built, records)
  };
}
async function codeOf({ stage }, sides) {
  const texts = sharedTexts(sides);
  const files = mapSides((side) => sides[side]?.files ?? []);
  const paths = [.../* @__PURE__ */ new Set([...files.base, ...files.head])].sort();
  const diffs = sides.base ? await diffSources(texts, paths, stage.newFolder("diff")) : [];
  const asCompiled = (side) => compiledSources(texts[side], sides[side], editsOn(side, diffs));
  const [base, head] = await Promise.all([asCompiled("base"), asCompiled("head")]);
  return describeCode({ base, head }, diffs, files);
}
async function compiledSources(texts, side, edits) {
  const compiled = await side?.compiledNear(edits);
  const withoutCode = [...edits].flatMap(([path, lines]) => {
    const functions = new Set(lines.flatMap((line) => texts(path)?.functionAt(line) ?? []));
    return [...functions].filter((one) => !compiled?.get(path)?.some(({ line }) => holds(one, line)));
  });
  const dissolved = new Set(await side?.dissolvedAmong?.(withoutCode));
  return memoize((path) => {
    const source = texts(path);
    if (!source || !edits.has(path)) return source;
    const definitions = withCompiledFunctions(source, compiled?.get(path) ?? []);
    return source.withDefinitions(definitions.map((one) => dissolved.has(one) ? { ...one, isDissolved: true } : one));
  });
}
function sharedTexts({ base, head }) {
  const onBase = (path) => {
    const [before, after] = [base?.text(path) ?? null, head.text(path)];
    return before?.text === after?.text ? after : before;
  };
  return { base: memoize(onBase), head: head.text };
}
function editsOn(side, diffs) {
  const edits = diffs.flatMap(({ basePath, headPath, ranges }) => {
    const paths = { base: basePath, head: headPath };
    const lines = ranges.flatMap(({ baseAfter, removed, headAfter, added }) => {
      const [after, count2] = side === "base" ? [baseAfter, removed] : [headAfter, added];
      return Array.from({ length: count2 + 1 }, (_2, offset) => after + offset);
    });
    return paths[side] === null ? [] : [[paths[side], lines]];
  });
  return new Map(edits);
}
async function compiledLines({ source }, binaries3, edits) {
  const stretchOf = (line) => Math.floor(line / NEAR);
  const near = /* @__PURE__ */ new Map();
  for (const [file, lines] of edits) {
    const stretches = ensure(near, basename12(file), () => /* @__PURE__ */ new Set());
    for (const line of lines) for (const offset of [-NEAR, 0, NEAR]) stretches.add(stretchOf(line + offset));
  }
  const found = /* @__PURE__ */ new Map();
  const nameOf3 = memoize(unqualifiedName);
  for (const binary of edits.size > 0 ? binaries3 : []) {
    const rows = await lineTableOf(binary, ({ name, line }) => near.get(name)?.has(stretchOf(line)) ?? false);
    const stacks = await framesAt(binary, [...new Set(rows.map(({ address }) => address))]);
    for (const frame of [...stacks.values()].flat()) {
      const file = source.nameFile(frame.file);
      if (edits.has(file)) ensure(found, file, () => []).push({ name: nameOf3(frame.function), line: frame.line });
    }
  }
  return found;
}

// src/pipeline/gather.ts
import { setTimeout as sleep4 } from "node:timers/promises";

// src/engines/valgrind/launch.ts
import { join as join24 } from "node:path";
import { setTimeout as sleep3 } from "node:timers/promises";

// src/engines/callgrind/dumps.ts
import { once } from "node:events";
import { readdirSync as readdirSync5 } from "node:fs";
import { Worker } from "node:worker_threads";
var RENAMER = `
const { renameSync, watch } = require("node:fs");
const { parentPort, workerData: folder } = require("node:worker_threads");
let count = 0;
watch(folder, (_, name) => {
  try {
    if (/^\\d+\\.\\d+$/.test(name)) renameSync(folder + "/" + name, folder + "/" + parseInt(name) + "-" + ++count);
  } catch {}
});
parentPort.postMessage("watching");
`;
async function keepDumps(folder, needed) {
  if (!needed) return async () => {
  };
  const worker = new Worker(RENAMER, { eval: true, workerData: folder, execArgv: [] });
  await once(worker, "message");
  return () => worker.terminate();
}
function profilesByProcess(folder) {
  const order = (name) => {
    const [, mark, number] = /^\d+([-.])(\d+)$/.exec(name) ?? [];
    return mark === void 0 ? 2 ** 41 : Number(number) + (mark === "." ? 2 ** 40 : 0);
  };
  return groupBy(
    readdirSync5(folder).sort((a2, b2) => order(a2) - order(b2)),
    (name) => Number.parseInt(name, 10)
  );
}

// src/engines/valgrind/log/system-calls.ts
var anyOf = (...groups2) => new RegExp(`^(${groups2.join(" ").replaceAll(" ", "|")})$`);
var CLOCKS = anyOf("time times gettimeofday clock_gettime(64)? getrusage setitimer timer_create alarm");
var CHANCE = anyOf("getrandom getpid getppid gettid getcpu sysinfo clone3? v?fork perf_event_open");
var CHANNELS = anyOf("bind connect sendto shmget semget msgget mq_open io_uring_setup");
var CHANGES = /^(creat|(sym)?link|mkdir|mknod|rename|rmdir|truncate|unlink|[fl]?ch(mod|own)|f?utime)/;
var TWO_PATHS = /^(rename|(sym)?link)/;
var BY_PATH = anyOf(
  "open(at)? creat access faccessat2? (new)?l?stat(64|x|fs|fs64)? (new)?fstatat(64)? readlink(at)? execve chdir",
  "mkdir(at)? mknod(at)? rmdir (un)?link(at)? rename(at2?)? truncate chmod l?chown fch(mod|own)at2? f?utime\\w*"
);
var SELF_CONTAINED = anyOf(
  "brk mmap2? munmap mprotect mremap madvise mun?lock\\w* mlock\\w* msync mincore membarrier memfd_create mbind",
  "p?(read|write)(64|v2?)? close(_range)? l?lseek (new)?fstat(64|fs)? fcntl(64)? ioctl dup[23]? pipe2? getdents(64)?",
  "f(data)?sync ftruncate(64)? fallocate fadvise64\\w* readahead flock fchmod fchown sendfile(64)? splice copy_file_range",
  "p?poll p?select6? epoll_\\w+ eventfd2? timerfd_\\w+ signalfd4? socket(pair)? recv(from|msg) shutdown",
  "exit(_group)? clone3? v?fork wait(4|id) t?g?kill futex\\w* rseq (arch_)?prctl personality umask pause (new)?uname",
  "rt_sig\\w+ sigaltstack sched_\\w+ (clock_)?nanosleep clock_get\\w+ timer_\\w+ times? alarm sysinfo prlimit64 perf_event_open",
  "get(?!xattr)\\w+ set(_tid_address|_robust_list|_mempolicy|itimer|pgid|sid|rlimit|priority)"
);

// src/engines/valgrind/log/trace-records.ts
var EXIT_NUMBERS = [231, 94, 252];
var ROUTINE = /(?:SYSCALL\[[\d,]+\]\((?!231\)|94\)|252\))\d+\) (?:\.\.\. \[async\]|sys_(?:p?read|p?write|lseek|futex)\w* \([^()\n]*\)(?:\[sync\])?) --> (?:\[async\] \.\.\.|\w+\(\w+\)) \n)+/g;
var MESSAGE = /([=-])\1(\d+)\1\1 (.*)|( {3}(?:clone\(fork\)|v?fork): process .*)/;
var BETWEEN_CALLS = new RegExp(
  [
    /\[sync\]| --> (?:\[[\w-]+\] )?(?:\.\.\. )?|(?:Success|Failure)\(0x[\da-f]+\) ?|NoWriteResult ?/,
    /(?=SYSCALL\[\d+,\d+\])/,
    /(?<=SYSCALL\[\d+,\d+\]\( *\d+\) )(?!\.\.\. \[async\])/,
    /(?<=[ (]\))(?=[a-z]\w+(?:\[\S+\])? ?\()/
  ].map(({ source }) => source).join("|")
);
var CALLER = /^SYSCALL\[(\d+),\d+\]\( *(\d+)\) $/;
var CALL = /^(?:sys_)?([a-z]\w+)(?:\[\S+\])? ?\((.*)\) *$/;
function* recordsIn(text) {
  for (const line of text.replace(ROUTINE, "\n").split("\n")) {
    const message = MESSAGE.exec(line);
    for (const piece of line.slice(0, message?.index).split(BETWEEN_CALLS)) {
      const [, pid, number] = CALLER.exec(piece) ?? [];
      const [, name, args = ""] = CALL.exec(piece) ?? [];
      if (pid) yield { kind: "caller", pid: Number(pid), number: Number(number) };
      else if (name) yield { kind: "call", name, args };
      else if (piece && !piece.startsWith("SYSCALL[")) yield { kind: "message", pid: null, text: piece };
    }
    if (message) yield { kind: "message", pid: Number(message[2]) || null, text: message[3] ?? message[4] ?? "" };
  }
}

// src/engines/valgrind/log/trace.ts
var WRITE_FLAGS = 579;
var NAMELESS_FILE = 4194304;
var CURRENT_DIRECTORY = /^(-100|4294967196|18446744073709551516)$/;
var ALLOCATOR_SEED = /, 8, 1 $/;
var PATH_ARGUMENT = new RegExp(
  [
    /(?:(?<directory>-?\d+), )?/,
    /0x[\da-f]+ ?\((?<path>.*?)\)/,
    /(?=(?:, (?:-?\d+|0x[\da-f]+))*(?:, 0x[\da-f]+ ?\(| ?$))/,
    /(?=, (?<flags>\d+)|)/
  ].map(({ source }) => source).join(""),
  "g"
);
var COMPLAINT = /^[Vv]algrind: |^vex: |^(Cache|Call)grind: |^Hotline: |Valgrind's memory management|--max-threads|Stack overflow in thread|stack size used|debug info|unhandled dwarf|INTERNAL ERROR|segment overflow/;
var VALGRIND_TOOL = /\/valgrind\/[\w-]+-linux$/;
var MOST_COMPLAINTS = 12;
var SHORTAGES2 = { "1c": "disk", "7a": "disk", c: "memory", "17": "limit", "18": "limit" };
var TraceReader = class {
  constructor(isOwnObject) {
    this.isOwnObject = isOwnObject;
  }
  isOwnObject;
  known = {
    processes: /* @__PURE__ */ new Map(),
    objects: /* @__PURE__ */ new Set(),
    paths: /* @__PURE__ */ new Set(),
    opened: /* @__PURE__ */ new Set(),
    written: /* @__PURE__ */ new Set(),
    moved: /* @__PURE__ */ new Set(),
    directories: [],
    spawns: false,
    restarts: false,
    startsValgrind: false,
    opaque: false,
    communicates: false,
    unknownInstruction: null,
    complaints: [],
    shortage: null
  };
  rest = "";
  /** System calls that were announced, less those that could be read. */
  unread = 0;
  /** Processes that announced their exit, but not yet its status. */
  exiting = [];
  /** How often each system call was made, less the times that the tracer said it served only the harness. */
  calls = /* @__PURE__ */ new Map();
  complaintGoesOn = false;
  get trace() {
    const { known } = this;
    const shortage = known.opened.has("/dev/full") ? null : known.shortage;
    const called = (names) => [...this.calls].some(([name, times]) => times !== 0 && names.test(name));
    const opaque = known.opaque || this.unread !== 0;
    return { ...known, shortage, opaque, readsClock: called(CLOCKS), mayVary: called(CHANCE) };
  }
  read(chunk) {
    const text = this.rest + chunk;
    const end = text.lastIndexOf("\n") + 1;
    this.rest = text.slice(end);
    for (const [, number = ""] of text.matchAll(/Failure\(0x(1c|7a|c|17|18)\)/g)) {
      if (this.known.shortage !== "disk") this.known.shortage = SHORTAGES2[number] ?? null;
    }
    for (const record2 of recordsIn(text.slice(0, end))) {
      if (record2.kind === "message") this.readMessage(record2.pid, record2.text);
      else if (record2.kind === "call") this.readSystemCall(record2.name, record2.args);
      else {
        this.unread++;
        this.exiting = this.exiting.filter((pid) => pid !== record2.pid);
        if (EXIT_NUMBERS.includes(record2.number)) this.exiting.push(record2.pid);
      }
    }
  }
  readMessage(pid, message) {
    const { known } = this;
    const [, parent, child] = /fork\)?: process (\d+) created child (\d+)/.exec(message) ?? [];
    if (child) this.fork(Number(parent), Number(child));
    known.unknownInstruction ??= /unhandled instruction(?: bytes:)? (.*)/.exec(message)?.[1]?.trim() ?? null;
    if (/^WARNING: unhandled \S+ syscall/.test(message)) this.unread--;
    this.readComplaint(message.trim());
    if (pid === null) return;
    const traced = this.process(pid);
    const after = (prefix) => message.startsWith(prefix) ? message.slice(prefix.length) : null;
    const object = after("Reading syms from ");
    if (object) known.objects.add(object);
    if (object && this.isOwnObject(object)) traced.own = true;
    const excused = after("The harness's own ");
    if (excused) addTo(this.calls, excused, -1);
    const command = after("Command: ");
    if (command && traced.own) known.spawns = true;
    if (command && !traced.own) traced.command = command;
    if (/^Dump to .*\/\d+\.\d+$/.test(message)) traced.dumps++;
    if (!traced.own) traced.dumpsBeforeOwn = traced.dumps;
    traced.signal ??= after("Process terminating with default action of signal ")?.match(/SIG\w+/)?.[0] ?? null;
    if (traced.signal) traced.stack.push(.../^ +(?:at|by) 0x\w+: (.*)/.exec(message)?.slice(1) ?? []);
  }
  readComplaint(line) {
    const { complaints } = this.known;
    if (line.includes("stack size used") && !complaints.some((said) => said.startsWith("Stack overflow"))) return;
    const isPart = line !== "" && (this.complaintGoesOn || COMPLAINT.test(line) && !/^(Command: |--)/.test(line));
    this.complaintGoesOn = isPart && line.endsWith(":");
    if (isPart && complaints.length < MOST_COMPLAINTS && !complaints.includes(line)) complaints.push(line);
  }
  fork(parent, child) {
    const { own, command } = this.process(parent);
    const traced = Object.assign(this.process(child), { parent, startedByOwn: own });
    traced.command ||= command;
    if (own) this.known.spawns = true;
  }
  readSystemCall(name, args) {
    const { known } = this;
    this.unread--;
    const exiting = name === "exit_group" ? this.exiting.pop() : void 0;
    if (exiting) this.process(exiting).status = Number.parseInt(args, 10) & 255;
    if (name !== "getrandom" || !ALLOCATOR_SEED.test(args)) addTo(this.calls, name, 1);
    if (CHANNELS.test(name)) known.communicates = true;
    if (!BY_PATH.test(name) && !SELF_CONTAINED.test(name) && name !== "unimplemented") known.opaque = true;
    if (BY_PATH.test(name) || /0x[\da-f]+ ?\(/.test(args)) this.readPaths(name, args);
  }
  /** A path is written `0xADDRESS(path)`, unescaped, after the descriptor of the directory that it is relative to. */
  readPaths(name, args) {
    const trace3 = this.known;
    const named = [...args.matchAll(PATH_ARGUMENT)];
    if (named.length !== (TWO_PATHS.test(name) ? 2 : 1)) trace3.opaque = true;
    for (const [, directory, path, flags] of named) {
      if (!path || path === "(null)") continue;
      if (directory && !path.startsWith("/") && !CURRENT_DIRECTORY.test(directory)) trace3.opaque = true;
      if (path.includes("\uFFFD")) trace3.opaque = true;
      trace3.paths.add(path);
      const opens = name.startsWith("open");
      if (opens) trace3.opened.add(path);
      const writes = Number(flags) & WRITE_FLAGS && !(Number(flags) & NAMELESS_FILE);
      if (opens ? writes : CHANGES.test(name)) trace3.written.add(path);
      if (name.startsWith("rename")) trace3.moved.add(path);
      if (name === "execve" && /^\/proc\/(self|\d+)\/exe$/.test(path)) trace3.restarts = true;
      if (name === "execve" && VALGRIND_TOOL.test(path)) trace3.startsValgrind = true;
      if (name === "chdir") trace3.directories.push(path);
    }
  }
  process(pid) {
    const blank = {
      parent: null,
      own: false,
      startedByOwn: false,
      command: "",
      dumps: 0,
      dumpsBeforeOwn: 0,
      status: null,
      signal: null,
      stack: []
    };
    return ensure(this.known.processes, pid, () => blank);
  }
};

// src/engines/valgrind/launch.ts
var LAST_WORDS_MS = 5e3;
var CACHES = ["--I1=32768,8,64", "--D1=32768,8,64", "--LL=8388608,16,64"];
function simulationOptions(metrics) {
  const yesOrNo = (group) => metrics.includes(group) ? "yes" : "no";
  return [
    `--cache-sim=${yesOrNo("cache")}`,
    `--branch-sim=${yesOrNo("branches")}`,
    ...metrics.includes("cache") ? CACHES : []
  ];
}
function optionsOf({ name, path = name, options }, plan) {
  return [
    "--command-line-only=yes",
    `--tool=${path}`,
    // With chasing on, the second half of `a && b` is counted even where it never ran.
    "--vex-guest-chase=no",
    "--trace-children=yes",
    "--vgdb=no",
    ...options,
    ...plan.valgrindOptions ?? []
  ];
}
async function runValgrind({ stage, plan }, launch, { command, env, tool, stdin }) {
  const folder = stage.newFolder("run");
  const profiles = stage.home.makeFolder(join24(folder, "profiles"));
  const log = join24(folder, VALGRIND_LOG);
  const reader = new TraceReader((path) => isInside(stage.path, path));
  const pipe = await Fifo.make(log, (text) => reader.read(text));
  const stopKeeping = await keepDumps(profiles, tool.name === "callgrind");
  const results = tool.framework ? join24(folder, tool.framework.results) : null;
  const escaped = (path) => path.replaceAll("%", "%%");
  const logging = [
    "-v",
    "--trace-syscalls=yes",
    "--fullpath-after=",
    `--log-file=${escaped(log)}`,
    `--${tool.name}-out-file=${escaped(profiles)}/%p`,
    ...results ? [`--results-file=${results}`] : []
  ];
  const argv = ["env", "-i", ...env, requireProgram("valgrind"), ...optionsOf(tool, plan), ...logging, ...command.argv];
  const began = Date.now();
  const deadline = began + plan.timeoutSeconds * 1e3;
  try {
    const ending = await supervise({
      ...launch(argv, command.cwd),
      stdin,
      stdout: join24(folder, "stdout"),
      stderr: join24(folder, "stderr"),
      results: tool.framework && join24(folder, "descriptor"),
      timeoutSeconds: plan.timeoutSeconds,
      awaitStragglers: true
    });
    while (pipe.drain()) {
      if (ending.status === 0 && Date.now() > deadline) ending.timedOut = true;
      if (!succeeded(ending)) killStrays({ isOwnFile: (path) => path === log });
      if (Date.now() > deadline + LAST_WORDS_MS) break;
      await sleep3(1);
    }
    reader.read("\n");
    const ofTurns = tool.turns && Array.from({ length: tool.turns }, (_2, turn) => `${results}.turn-${turn}`);
    return { began, ending, trace: reader.trace, folder, results: ofTurns || (results ? [results] : null) };
  } finally {
    pipe.close();
    await stopKeeping();
  }
}

// src/engines/valgrind/run.ts
import { availableParallelism } from "node:os";

// src/stage/shared-tree.ts
var open = /* @__PURE__ */ new WeakMap();
async function shareTree(snapshot, jobs, task) {
  const party = open.get(snapshot) ?? startParty(snapshot, jobs);
  const [result, outcome] = await Promise.all([party.join(task), party.outcome]);
  const hadCompany = outcome.size > 1;
  return result && !(hadCompany && outcome.wasWritten) ? { ...result, hadCompany } : null;
}
function startParty(snapshot, jobs) {
  const { stage } = snapshot;
  const limit = pLimit(jobs);
  const members = [];
  const state = { size: 0, wasWritten: false };
  let admit = () => {
  };
  const admitted = new Promise((resolve7) => {
    admit = resolve7;
  });
  const host = async (launch) => {
    admit(launch);
    while (members.length > 0) await allEnded(members.splice(0)).catch(() => {
    });
    open.delete(snapshot);
  };
  const outcome = stage.gate.shared(
    () => snapshot.lend(
      (folder) => stage.visit(folder, host),
      () => {
        state.wasWritten = true;
      }
    )
  ).finally(() => open.get(snapshot) === party && open.delete(snapshot)).then(() => state);
  const party = {
    outcome,
    join(task) {
      const member = admitted.then(
        (launch) => limit(async () => {
          if (state.wasWritten) return null;
          state.size++;
          const result = await task(launch);
          state.wasWritten ||= result.mayHaveWritten;
          return result;
        })
      );
      members.push(member);
      return member;
    }
  };
  open.set(snapshot, party);
  return party;
}

// src/engines/valgrind/collect.ts
import { existsSync as existsSync5, readFileSync as readFileSync8 } from "node:fs";
import { join as join25 } from "node:path";

// src/engines/target/expectation.ts
function judge(expectation, status, output) {
  const { fails = false, skipStatus, passing = [], failing = [], skipping = [] } = expectation;
  const isIn = (pattern) => unlessItFails(() => new RegExp(pattern, "s").test(output)) ?? false;
  if (status === skipStatus || skipping.some(isIn)) return "skipped";
  const hasPassed = (passing.length > 0 ? passing.some(isIn) : status === 0) && !failing.some(isIn);
  if (hasPassed !== fails) return "passed";
  if (fails) return { problem: "passed, though it is expected to fail" };
  return { problem: status === 0 ? "wrote what its test counts as a failure" : void 0 };
}

// src/engines/valgrind/crash.ts
import { basename as basename13 } from "node:path";
var FRAME2 = /^(?<name>.+?) \((?:(?<path>\/.*|[^()]*):(?<line>\d+)|in (?<object>\/.*))\)$/;
function crashOf(lines, nameFile) {
  const has = (name) => lines.some((line) => name.test(line));
  const isPassedOn = has(/^(raise|gsignal|kill) /) && !has(/^abort /);
  const frames = [...new Set(isPassedOn ? [] : lines)].flatMap((text) => {
    const { name = "???", path, line, object = "" } = FRAME2.exec(text)?.groups ?? {};
    const isOwn = path !== void 0 && isProject(nameFile(path));
    const place = path ? `${isOwn ? nameFile(path) : basename13(path)}:${line}` : basename13(object);
    return name === "???" ? [] : { name, place, isOwn };
  });
  const own = frames.find(({ isOwn }) => isOwn);
  const shown = frames.map(({ name, place }) => `  ${name} (${place})`);
  return {
    // To run fast, valgrind notes only the first line of each stretch without a branch.
    site: own ? ` in ${quoted(own.name)}, near ${quoted(own.place)}` : "",
    stack: shown.length > 0 ? ["The stack, innermost first:", ...shown].join("\n") : ""
  };
}

// src/engines/valgrind/diagnose.ts
var TRAP = /^0xF 0xB\b/;
var SANITIZER = /\b([AT]San|(Address|Leak|Memory|Thread)Sanitizer)\b/;
var USUAL_THREADS = 500;
var MIB = 2 ** 20;
var INSTRUCTION_SETS = {
  x64: { lacking: "AVX-512 and SHA", flag: "-march=x86-64-v3" },
  arm64: { lacking: "SVE and pointer authentication", flag: "-march=armv8-a" }
};
function diagnose({ trace: trace3, signal, output, command }, { valgrindOptions = [] }, build, arch = process.arch) {
  const said = trace3.complaints.join("\n");
  const given = (name) => Number(valgrindOptions.findLast((option) => option.startsWith(`${name}=`))?.split("=")[1]) || void 0;
  const raise = (name, value) => {
    const options = [...valgrindOptions.filter((option) => !option.startsWith(`${name}=`)), `${name}=${value}`];
    return `\`--valgrind-options "${options.join(" ")}"\``;
  };
  if (/--max-threads/.test(said)) {
    const limit = given("--max-threads") ?? USUAL_THREADS;
    const problem = `went past valgrind's limit of ${limit} threads`;
    return { problem, advice: `Raise it with ${raise("--max-threads", 4 * limit)}.` };
  }
  if (signal === "SIGSEGV" && /Stack overflow in thread #1:/.test(said)) {
    const size = Number(/stack size used in this run was (\d+)/.exec(said)?.[1] ?? 16 * MIB);
    const advice = `Valgrind fixes the main stack's size when it starts, and allows ${Math.round(size / MIB)} MiB here, whatever \`ulimit -s\` says later. If the program needs more, pass ${raise("--main-stacksize", 8 * size)}.`;
    return { problem: "overflowed its stack", advice };
  }
  if (signal === "SIGILL" && trace3.unknownInstruction && !TRAP.test(trace3.unknownInstruction)) {
    return { advice: adviceOnInstruction(trace3.unknownInstruction, build, arch) };
  }
  if (SANITIZER.test(output ?? "") || [...trace3.objects].some((path) => /\/lib[at]san\./.test(path))) {
    return { advice: `${NO_SANITIZERS} ${adviceOnSanitizer(build)}` };
  }
  if (/debuginfo reader|unhandled dwarf/.test(said) && /Giving up|can't recover/.test(said)) {
    const advice = "Compile that file with `-gdwarf-4`, through the `cc` on `PATH`, or use a newer valgrind.";
    return { problem: "has debug information that valgrind cannot read", advice };
  }
  if (/^valgrind: (Unknown|Bad) option/m.test(`${said}
${output}`)) {
    return {
      problem: "did not start, as valgrind refused an option",
      advice: "Correct `valgrind-options`. They go to each of valgrind's tools that Hotline runs."
    };
  }
  if (trace3.restarts) {
    return {
      problem: "tried to start itself again as `/proc/self/exe`",
      advice: "Under valgrind that path leads to valgrind. Start `argv[0]`, or the path that `readlink` gives for it."
    };
  }
  if (trace3.startsValgrind) {
    return {
      problem: "started valgrind, which cannot run under valgrind",
      advice: "Name the program itself, or have the script leave valgrind out. If a variable does that, give it with `--env`."
    };
  }
  const tool = signal && [command.split(" ")[0] ?? "", ...trace3.objects].find(isUutils);
  if (tool) {
    const advice = `It ran \`${tool}\`, which is not GNU's and can crash under valgrind. Call such tools by name, not by path, and start a script as \`bash SCRIPT\`, not through \`#!/usr/bin/env\`. GNU's are in the package \`gnu-coreutils\`.`;
    return { advice };
  }
  if (/impossible|INTERNAL ERROR|Assertion|VG_N_SEGMENTS/.test(said)) {
    return {
      problem: "made valgrind give up",
      advice: "Its own words are above. Try a newer valgrind, or an option that it names, through `valgrind-options`."
    };
  }
  return null;
}
function adviceOnInstruction(bytes, build, arch) {
  const { lacking, flag } = INSTRUCTION_SETS[arch] ?? {};
  const flags = flag && flagAdvice(build, flag);
  const fix = flags ? `Replace \`-march=native\` with an older processor, as in ${flags}.` : `Look for a \`-m\` option, a \`target\` attribute or assembly that asks for it. ${SHIM_ADVICE}`;
  return `Valgrind does not know the instruction \`${bytes}\`${lacking ? `; it lacks ${lacking}, among others` : ""}. ${fix}`;
}
function isUutils(path) {
  return /\/cargo\/bin\/coreutils\/|\/bin\/(uu-)?coreutils$/.test(path) || gnuTwinOf(path) !== null;
}

// src/engines/valgrind/collect.ts
var CRASHES = /^SIG(SEGV|ABRT|ILL|BUS|FPE|TRAP|SYS|XFSZ|XCPU)$/;
var OUTPUT_KEPT = 1 << 14;
async function collectRun(context, built, workload, execution) {
  const { ending, trace: trace3, folder, results } = execution;
  const files = ["stdout", "stderr"].map((name) => join25(folder, name));
  const { side } = built;
  const { env, run: command } = workload;
  const { site, stack } = crashOf(fatalCrash(trace3)?.stack ?? [], built.source.nameFile);
  const output = tailOf(context, [...files.map(endOf), trace3.complaints.join("\n"), stack], env);
  const { shortage } = trace3;
  const attempt3 = { what: `The workload on ${side}`, command, output, ending, env, shortage, site };
  const shown = { command, output };
  const explain = (failing, signal) => diagnose({ trace: trace3, signal, output, command: failing }, context.plan, built.build) ?? {
    advice: adviceOnMissing(context, built.snapshot.tree, attempt3, [...trace3.paths]) ?? usualAdvice(built, signal)
  };
  refuseInstalledBinaries(built, [...trace3.objects]);
  const judgement = judgementOf(workload, ending, files);
  if (judgement === "skipped") throw refusal("test-skipped", { side });
  let failure2;
  if (judgement !== "passed" || trace3.shortage === "disk") {
    const { advice, problem = judgement === "passed" ? void 0 : judgement.problem } = explain(
      command,
      signalOf(ending)
    );
    const error = failed(context, attempt3, advice, problem);
    if (!results || !isOfCommit(error)) throw error;
    failure2 = error.failure;
  }
  const hasCrashed = failure2 !== void 0 && (ending.signal !== null || CRASHES.test(signalOf(ending) ?? ""));
  const [root] = trace3.processes.values();
  const profiles = profilesByProcess(join25(folder, "profiles"));
  const hiddenFailures = [];
  const parts = [];
  for (const [pid, traced] of hasCrashed ? [] : trace3.processes) {
    const { command: its, signal, status, dumps } = traced;
    const inherited = isStartedByOwn(trace3, traced);
    const isCounted = traced.own || inherited;
    const crashed = CRASHES.test(signal ?? "");
    if (signal && crashed && !inherited)
      throw refusal("inner-crash", { side, program: its, signal, site, ...explain(its, signal) }, shown);
    const lostItsReader = (signal ?? signalOf({ status, signal: null })) === "SIGPIPE";
    if (lostItsReader && traced.own && !inherited) throw refusal("lost-reader", { side, program: its }, shown);
    const names = profiles.get(pid) ?? [];
    const contents = isCounted ? names.map((name) => readFileSync8(join25(folder, "profiles", name))) : [];
    const hasEnded = names.at(-1) === String(pid);
    if (isCounted && (!hasEnded || !contents.at(-1)?.length || names.length <= dumps)) {
      const diagnosis = diagnose({ trace: trace3, signal, output, command: its }, context.plan, built.build);
      throw refusal("no-count", { side, program: its, ...diagnosis }, shown);
    }
    const how = signal ? `ended by ${signal}` : status ? `exited with status ${status}` : hasEnded ? null : "was killed";
    if (how && traced !== root && (isCounted || !lostItsReader)) {
      hiddenFailures.push({ command: its, how, expected: inherited, crashed });
    }
    parts.push(...contents.slice(inherited ? 0 : traced.dumpsBeforeOwn));
  }
  const { objects, spawns, readsClock, mayVary } = trace3;
  if (parts.length === 0 && !failure2) {
    const advice = await adviceOnNoOwnCode(built, workload, [...objects]);
    throw refusal("no-own-code", { side, advice, isCase: Boolean(workload.case) }, shown);
  }
  const outputOf = (file = "") => ({
    digest: digestFile(file),
    start: Object.keys(env).length > 0 ? "" : readStart(file, OUTPUT_KEPT).toString()
  });
  return {
    parts,
    objects: [...objects],
    spawns,
    readsClock,
    mayVary,
    hiddenFailures,
    outputs: { stdout: outputOf(files[0]), stderr: outputOf(files[1]) },
    ...results && {
      results: results.map((file) => existsSync5(file) ? readFileSync8(file, "latin1") : null),
      failure: failure2,
      hasCrashed
    }
  };
}
function judgementOf(workload, ending, outputs) {
  const expectation = workload.case?.expectation;
  if (!expectation || ending.status === null || ending.timedOut)
    return succeeded(ending) ? "passed" : { problem: void 0 };
  return judge(expectation, ending.status, outputs.map((file) => readFileSync8(file, "utf8")).join(""));
}
function fatalCrash(trace3) {
  return [...trace3.processes.values()].find((one) => CRASHES.test(one.signal ?? "") && !isStartedByOwn(trace3, one));
}
function isStartedByOwn(trace3, { startedByOwn, parent }) {
  const above = parent === null ? void 0 : trace3.processes.get(parent);
  return startedByOwn || above !== void 0 && isStartedByOwn(trace3, above);
}
function usualAdvice({ build }, signal) {
  return signal ? `Find the fault by running it under \`valgrind\`, built with \`${build.flags || "-g"}\`.` : "Run the command in a clean checkout, and if it passes, under `valgrind --tool=none`. A workload gets only the variables that `--env` names, and must exit with 0.";
}

// src/engines/valgrind/inputs.ts
import { basename as basename14, dirname as dirname11, isAbsolute as isAbsolute3, join as join26 } from "node:path";
var HARMLESS = /^\/(dev\/(null|zero|full|tty|std(in|out|err)|fd\/\d+)|proc\/self\/(exe|fd\/\d+))$/;
var OWN_STATE = /^\/(dev\/u?random|proc\/self\/maps)$/;
var MACHINE_FACTS = /^\/(proc\/(filesystems|sys\/[\w/]+)|sys\/(devices\/system\/cpu|fs\/selinux|kernel\/mm)[\w/]*)$/;
var PROCESSORS = /^\/sys\/devices\/system\/cpu\//;
var MOST_DIRECTORIES = 32;
function footprintOf(trace3, snapshot, cwd, known, ignored) {
  const directories = /* @__PURE__ */ new Set([cwd]);
  const readings2 = (path) => isAbsolute3(path) ? [path] : [...directories].map((from) => `${from}/${path}`);
  const resolved = (paths) => [...paths].flatMap(readings2).map((path) => snapshot.resolve(path));
  for (const path of trace3.directories) {
    if (directories.size <= MOST_DIRECTORIES) for (const directory of resolved([path])) directories.add(directory);
  }
  const written = resolved(trace3.written).filter(
    (path) => !isInside(snapshot.stage.path, path) && !HARMLESS.test(path)
  );
  const reachesOutside = trace3.communicates || written.length > 0;
  const movesFolder = resolved(trace3.moved).some((path) => lookAt(snapshot.parked(path))?.isDirectory());
  const used = [.../* @__PURE__ */ new Set([...known, ...trace3.objects, ...trace3.paths])].flatMap(
    (path) => readings2(path).map((reading) => ({ path: reading, opened: trace3.opened.has(path), at: snapshot.resolve(reading) }))
  );
  const kept = used.filter(({ at }) => !HARMLESS.test(at) && !OWN_STATE.test(at) && !ignored?.test(at));
  const examinable = kept.filter(({ at }) => isExaminable(snapshot, at));
  const isTraced = !trace3.opaque && !movesFolder && directories.size <= MOST_DIRECTORIES;
  return {
    inputs: examinable.map(({ path, opened }) => ({ path, opened })),
    complete: isTraced && !reachesOutside && examinable.length === kept.length,
    written,
    writesToStage: trace3.opaque || resolved(trace3.written).some((path) => isInside(snapshot.stage.path, path)),
    reachesOutside,
    readsSystemState: used.some(
      ({ at }) => isKernelPath(at) && ![HARMLESS, PROCESSORS, ignored].some((it) => it?.test(at))
    )
  };
}
function isExaminable(snapshot, path) {
  if (isKernelPath(path)) return MACHINE_FACTS.test(path);
  const stats = lookAt(snapshot.parked(path));
  return !stats || stats.isFile() || stats.isDirectory();
}
function examiner(snapshot) {
  return ({ path, opened }) => {
    const link2 = snapshot.parked(join26(snapshot.resolve(dirname11(path)), basename14(path)));
    const resolved = snapshot.resolve(path);
    const file = snapshot.parked(resolved);
    const stats = lookAt(file);
    const state = [resolved, lookAt(link2)?.isSymbolicLink() && targetOf(link2), stats?.mode];
    try {
      if (stats?.isFile()) state.push(rememberedDigest(file));
      if (stats?.isDirectory() && opened) {
        const names = entriesIn(file).map(([name, entry]) => [name, entry.isDirectory(), entry.isFile()].join());
        state.push(names.sort().join("/"));
      }
    } catch {
      state.push("unreadable");
    }
    return digest(JSON.stringify(state)).slice(0, 32);
  };
}

// src/engines/valgrind/lost-lines.ts
var CXX_FUNCTION = /.\(/;
var binaries = /* @__PURE__ */ new WeakMap();
async function lostLinesOf({ blocks }, { run, snapshot }, built) {
  const names = blocks.flatMap(
    ({ file, lines, function: name }) => file === LIBRARY && lines[0] === 0 && CXX_FUNCTION.test(name) ? name : []
  );
  const found = /* @__PURE__ */ new Map();
  if (names.length === 0) return found;
  const own = run.objects.filter((path) => built.source.ownPath(path) !== null).map((path) => snapshot.parked(path));
  for (const binary of own.filter(isBinary)) {
    for (const [name, { file, line }] of await startsOf(names, binary, built)) {
      if (built.source.nameFile(file) !== LIBRARY) found.set(name, { file: built.source.nameFile(file), line });
    }
  }
  return found;
}
async function startsOf(names, binary, built) {
  const byDigest = ensure(binaries, built, () => /* @__PURE__ */ new Map());
  const starts = ensure(byDigest, rememberedDigest(binary), () => ({
    addresses: symbolsOf(binary).then((symbols) => new Map(symbols.map(({ name, address }) => [name, address]))),
    places: /* @__PURE__ */ new Map()
  }));
  const addresses = await starts.addresses;
  const unknown = names.flatMap((name) => addresses.get(name) ?? []).filter((address) => !starts.places.has(address));
  for (const [address, [innermost]] of await framesAt(binary, unknown)) starts.places.set(address, innermost);
  return names.flatMap((name) => {
    const place = starts.places.get(addresses.get(name) ?? -1);
    return place?.line ? [[name, place]] : [];
  });
}

// src/binary/disassembly.ts
import { createHash } from "node:crypto";
var MARGIN = 1 << 16;
var LARGEST_GAP = 1 << 19;
var SYMBOL = /^[\da-f]+ <(.*)>:$/m;
var TARGET = /(\s+(?:#|\/\/) )?\b[\da-f]+ <(.+?)([+-]0x[\da-f]+)?>$/;
async function disassemble(binary, addresses) {
  const instructions = /* @__PURE__ */ new Map();
  const read = readerInto(instructions, new Set(addresses));
  for (const [start2, stop] of rangesAround(addresses)) {
    const range = [`--start-address=${start2}`, `--stop-address=${stop}`];
    const command = ["objdump", "--disassemble", "--no-show-raw-insn", "--demangle", ...range];
    if (!await readRecords(command, binary, { separator: "\n\n" }, read)) return /* @__PURE__ */ new Map();
  }
  return instructions;
}
function rangesAround(addresses) {
  const ranges = [];
  for (const address of addresses.toSorted((a2, b2) => a2 - b2)) {
    const last = ranges.at(-1);
    if (last && address - last[1] < LARGEST_GAP) last[1] = address + MARGIN;
    else ranges.push([Math.max(0, address - MARGIN), address + MARGIN]);
  }
  return ranges;
}
function readerInto(instructions, wanted) {
  const fullName = memoizeText(functionName);
  const shortName = memoizeText((symbol) => qualifiedName(symbol.replace(/@plt$/, "")));
  const tidy = memoizeText((text) => text.replace(/\s+/g, " "));
  const readSymbol = (symbol, body) => {
    const rows = rowsIn(body);
    if (!rows.some(({ at }) => wanted.has(at))) return;
    const exact = (target, offset) => (target === symbol ? "" : fullName(target)) + offset;
    const short = (target, offset) => target === symbol && offset ? "\u2026" : shortName(target);
    const code = rows.slice(0, rows.findLastIndex(({ text }) => !/\bnop|^xchg +%ax,%ax|^int3|^udf/.test(text)) + 1);
    const isWhole = !/\+0x[\da-f]+$/.test(symbol) && (rows.at(-1)?.at ?? 0) - (rows[0]?.at ?? 0) < MARGIN - 16;
    const hash = createHash("sha256").update(code.map(({ text }) => withoutAddresses(text, exact)).join("\n"));
    const digest2 = isWhole ? hash.digest("hex").slice(0, 16) : "";
    for (const { at, text } of rows) {
      if (wanted.has(at)) instructions.set(at, { text: tidy(withoutAddresses(text, short)), digest: digest2 });
    }
  };
  return (piece) => {
    const parts = piece.split(SYMBOL);
    for (let at = 1; at < parts.length; at += 2) readSymbol(parts[at] ?? "", parts[at + 1] ?? "");
  };
}
function rowsIn(body) {
  const rows = [];
  for (const line of body.split("\n")) {
    const colon = line.indexOf(":	");
    if (colon > 0) rows.push({ at: Number.parseInt(line, 16), text: line.slice(colon + 2) });
  }
  return rows;
}
function withoutAddresses(text, nameOf3) {
  const found = text.endsWith(">") && TARGET.exec(text);
  if (!found) return text.trimEnd();
  const [, comment, symbol = "", offset = ""] = found;
  const [before, name] = [text.slice(0, found.index), nameOf3(symbol, offset)];
  return comment ? before.replace(/-?0x[\da-f]+(?=\(%rip\))/, () => name) : before + name;
}

// src/build/readings.ts
async function readOnce({ store, source }, binary, { question, read, isWorthKeeping }) {
  if (!store) return read(source.nameFile);
  const key = JSON.stringify([VERSION, ...[requireProgram("objdump"), binary].map(rememberedDigest), question]);
  const stored = store.findReading(key);
  if (stored && [...stored.names].every(([path, name]) => source.nameFile(path) === name)) return stored.value;
  const names = /* @__PURE__ */ new Map();
  const value = await read((path) => ensure(names, path, () => source.nameFile(path)));
  if (faultsSoFar().length === 0 && isWorthKeeping(value)) store.addReading(key, { names, value });
  return value;
}

// src/engines/valgrind/machine-code.ts
var MANY_ADDRESSES = 2e3;
var NO_FRAMES = [];
var binaries2 = /* @__PURE__ */ new WeakMap();
var OwnAddresses = class {
  symbols = /* @__PURE__ */ new Set();
  /** By binary, and then by address. A call from a project's line has no symbol here, as it is wanted in any case. */
  ran = /* @__PURE__ */ new Map();
  add({ blocks, calls }) {
    const ranIn = (object) => ensure(this.ran, object, () => /* @__PURE__ */ new Map());
    for (const { file, function: symbol, object, addresses } of blocks.filter(
      ({ addresses: addresses2 }) => addresses2.length > 0
    )) {
      if (file !== LIBRARY) this.symbols.add(symbol);
      const ran = ranIn(object);
      for (const address of addresses) if (!ran.has(address)) ran.set(address, symbol);
    }
    for (const { file, object, address } of calls) if (isProject(file)) ranIn(object).set(address, null);
  }
  async lookUp(snapshot, built) {
    const found = /* @__PURE__ */ new Map();
    for (const [object, ran] of this.ran) {
      const own = [];
      for (const [address, symbol] of ran) if (symbol === null || this.symbols.has(symbol)) own.push(address);
      const file = snapshot.parked(object);
      if (own.length > 0 && isBinary(file)) found.set(object, await lookUp2(file, own, built));
    }
    return found;
  }
};
function lookUp2(file, addresses, built) {
  const byDigest = ensure(binaries2, built, () => /* @__PURE__ */ new Map());
  const content = rememberedDigest(file);
  const before = byDigest.get(content) ?? Promise.resolve({ frames: /* @__PURE__ */ new Map(), instructions: /* @__PURE__ */ new Map() });
  const after = before.then(async (known) => {
    const unknown = addresses.filter((address) => !known.frames.has(address));
    if (unknown.length === 0) return known;
    const { frames, instructions } = await readOnce(built, file, {
      question: digest(unknown.join()),
      read: (nameFile) => readAt(file, unknown, nameFile),
      isWorthKeeping: () => unknown.length > MANY_ADDRESSES
    });
    if (known.frames.size === 0) return { frames, instructions };
    for (const [address, instruction] of instructions) known.instructions.set(address, instruction);
    for (const [address, its] of frames) known.frames.set(address, its);
    return known;
  });
  byDigest.set(content, after);
  return after;
}
async function readAt(file, addresses, nameFile) {
  const [frames, instructions] = await Promise.all([framesAt(file, addresses), disassemble(file, addresses)]);
  const withName = memoize((frame) => ({ ...frame, file: nameFile(frame.file) }));
  const named = memoize((its) => its[0]?.file === "??" ? NO_FRAMES : its.map(withName));
  for (const [address, its] of frames) frames.set(address, named(its));
  return { frames, instructions };
}

// src/engines/valgrind/recordings.ts
var recordings = /* @__PURE__ */ new WeakMap();
async function readRun(run, target, { name, isPartial }, snapshot) {
  const { built, workload } = target;
  const reading = ensure(
    recordings,
    run,
    () => recordWithLostLines({ parts: run.parts, divisor: 1 }, target, name, { run, snapshot })
  );
  const recording = await reading;
  if (!isPartial && !(run.spawns && name === "cachegrind") && ![...recording.lines.keys()].some(isProject)) {
    const advice = await adviceOnNoOwnCode(built, workload, run.objects);
    const isCase = Boolean(workload.case);
    throw refusal("no-own-code", { side: built.side, advice, isCase }, { command: workload.run });
  }
  if (name === "cachegrind") return { recording, binaries: null };
  const addresses = new OwnAddresses();
  addresses.add(profileOf(recording));
  return { recording, binaries: await addresses.lookUp(snapshot, built) };
}
async function recordWithLostLines(written, target, tool, origin) {
  const recording = record(written, target, tool);
  const lostLines = await lostLinesOf(profileOf(recording), origin, target.built);
  return lostLines.size > 0 ? record({ ...written, lostLines }, target, tool) : recording;
}
function record(written, { built, label }, tool) {
  return recordingOf(written, built.source.nameFile, (part) => `${tool}.out.${part} of ${label}`);
}

// src/engines/valgrind/surroundings.ts
import { dirname as dirname12 } from "node:path";
var CLOCK_LAG_MS = 20;
function surroundingsOf({ snapshot, setup }, states, { began = Infinity, written = [] } = {}) {
  const to = Date.now();
  const surroundings = /* @__PURE__ */ new Map();
  let readsSetup = false;
  for (const [input, state] of states) {
    const path = snapshot.resolve(input.path);
    if (isInside(dirname12(snapshot.stage.home.root), path) || isKernelPath(path)) continue;
    const stats = lookAt(path);
    if (stats?.isDirectory() && !input.opened) continue;
    if (setup && changedDuring(stats ? path : dirname12(path), { from: setup.began - CLOCK_LAG_MS, to }))
      readsSetup = true;
    else if (!written.includes(path) && !stats?.isDirectory()) {
      surroundings.set(path, changedDuring(path, { from: began, to }) ? null : stats ? state : "");
    }
  }
  return { surroundings, readsSetup };
}
function changedDuring(path, { from, to }) {
  const { ctimeMs = 0 } = lookAt(path) ?? {};
  return ctimeMs >= from && ctimeMs <= to + CLOCK_LAG_MS;
}

// src/engines/valgrind/run.ts
var VERBS = {
  count: "Counting",
  trace: "Explaining",
  repeat: "Repeating",
  layout: "Testing the data layout of",
  time: "Timing"
};
var NEVER_STORED = () => {
};
function runTool(target, request, tool) {
  return runAndRead(target, request, tool, (run, snapshot) => readRun(run, target, tool, snapshot));
}
async function runAndRead(target, request, tool, read) {
  const { context, workload, pins, habits } = target;
  const { stage, plan } = context;
  const preloads = request.purpose === "layout" ? [await plainStringsLibrary(context)] : [];
  const env = workloadEnvironment(stage, workload, [...pins, ...preloads]);
  const mayShareTree = plan.jobs > 1 && workload.setup === null && !await stage.canOverlap;
  for (let isRetry = false; ; isRetry = true) {
    const withOthers = mayShareTree && !isRetry && !habits.writesToTree ? "same-tree" : "own-tree";
    const job = { target, request, tool, env, company: habits.reachesOutside ? "alone" : withOthers };
    const count2 = await target.withTree(
      (snapshot) => job.company === "alone" ? stage.gate.alone(() => attempt2(job, snapshot, read)) : attempt2(job, snapshot, read)
    );
    if (count2) return count2;
  }
}
async function attempt2(job, snapshot, read) {
  const { target, request, tool, env, company } = job;
  const { context, workload, built, habits } = target;
  const { stage, plan, toolchain } = context;
  const examine = examiner(snapshot);
  const store = request.purpose === "repeat" || workload.metrics.includes("time") ? null : context.store;
  const lookUp3 = async () => {
    const prepared2 = await target.setUp(snapshot);
    const { argv, cwd, stdin } = prepared2.command;
    const key2 = digest(
      JSON.stringify([VERSION, toolchain, availableParallelism(), argv, cwd, stdin, env, optionsOf(tool, plan)])
    );
    const stored2 = store?.find(key2, examine);
    return { prepared: prepared2, key: key2, stored: stored2 && { ...stored2, ...surroundingsOf(prepared2, stored2.inputs) } };
  };
  const { prepared, key, stored } = await (workload.setup === null || company === "alone" ? lookUp3() : stage.gate.alone(lookUp3));
  if (stored) {
    context.runs.reused++;
    const { run, surroundings, discard } = stored;
    const conclude2 = ({ repeats: repeats2 }) => repeats2 ? void 0 : discard();
    return {
      tool: tool.name,
      run,
      surroundings,
      period: null,
      conclude: conclude2,
      ...await read(run, snapshot)
    };
  }
  const made = await execute(job, prepared);
  if (!made) return null;
  const { execution, footprint, hadCompany } = made;
  try {
    const states = footprint.inputs.map((input) => [input, examine(input)]);
    const { surroundings, readsSetup } = surroundingsOf(prepared, states, {
      began: execution.began,
      written: footprint.written
    });
    habits.sharesInput ||= readsSetup || prepared.setup !== null && execution.trace.opaque;
    const metSetup = habits.sharesInput && prepared.setup?.number !== stage.setups;
    if (company !== "alone" && !execution.ending.timedOut && (metSetup || footprint.reachesOutside && hadCompany)) {
      habits.reachesOutside = true;
      return null;
    }
    const run = await collectRun(context, built, workload, execution);
    run.mayVary ||= footprint.readsSystemState || !footprint.complete;
    run.mayHaveWritten = footprint.writesToStage;
    const isKnown = footprint.complete && [...surroundings.values()].every((state) => state !== null);
    const conclude2 = storingIn(isKnown ? store : null, key, states, run);
    const period = { from: execution.began, to: Date.now() };
    return { tool: tool.name, run, surroundings, period, conclude: conclude2, ...await read(run, snapshot) };
  } finally {
    stage.home.remove(execution.folder);
  }
}
function storingIn(store, ...entry) {
  return store ? ({ repeats: repeats2 }) => repeats2 ? store.add(...entry) : void 0 : NEVER_STORED;
}
async function execute({ target, request, tool, env, company }, { snapshot, command }) {
  const { context, habits, label } = target;
  const { stage } = context;
  const run = async (launch) => {
    const execution = await step(
      context,
      `${VERBS[request.purpose]} ${label}`,
      () => runValgrind(context, launch, { command, env, tool, stdin: snapshot.parked(command.stdin) })
    );
    context.runs.made++;
    const known = [...command.searched, command.stdin];
    const footprint = footprintOf(execution.trace, snapshot, command.cwd, known, tool.framework?.looksAt);
    habits.writesToTree ||= footprint.writesToStage;
    return { execution, footprint, mayHaveWritten: footprint.writesToStage };
  };
  if (company === "same-tree") return shareTree(snapshot, context.plan.jobs, run);
  const inOwnTree = () => snapshot.lend((folder) => stage.visit(folder, run));
  const made = await (company === "alone" ? inOwnTree() : stage.gate.shared(inOwnTree));
  return { ...made, hadCompany: await stage.canOverlap };
}

// src/engines/cachegrind/cachegrind.ts
var cachegrind = (target, request) => runTool(target, request, { name: "cachegrind", options: simulationOptions(target.workload.metrics) });

// src/engines/regions/inlined.ts
async function refuseInlined(names, outside, counted, built) {
  const demangle = await demanglerOf(names);
  for (const [object, addresses] of outside) {
    const binary = built.snapshot.parked(object);
    const inlined = await copiesAt(binary, addresses);
    for (const typed of names) {
      const copies = await copiesOf(demangle(typed), inlined, counted, built);
      if (!copies[0]) continue;
      const { frame, host } = copies[0];
      const hosts = [...new Set(copies.map((copy) => functionName(copy.host)))].sort();
      const extent = frame.function === host ? null : await extentOf(binary, frame);
      const place = `${built.source.nameFile(frame.file)}:${[...new Set(extent ?? [frame.line])].join("-")}`;
      throw refusal("region-inlined", { side: built.side, name: typed, hosts, partly: counted !== null, place });
    }
  }
}
async function copiesAt(binary, addresses) {
  const stacks = new Set((await framesAt(binary, [...addresses, ...addresses])).values());
  return [...stacks].flatMap(
    (frames) => frames.slice(0, -1).map((frame) => ({ frame, host: frames.at(-1)?.function ?? "" }))
  );
}
async function copiesOf(name, all, counted, built) {
  const [short, unscoped] = [unqualifiedName(name), functionName(name).replace(/^(\w+::)+|\(.*/g, "")];
  const bare = unscoped.startsWith(`${short}<`) ? unscoped : short;
  const definitionOf = ({ file, line }) => built.source.text(built.source.nameFile(file))?.functionAt(line);
  const suspects = all.filter(
    ({ frame, host }) => isNamed(frame.function, name) || (frame.function === host || isNamed(frame.function, bare)) && definitionOf(frame)?.name === short
  );
  if (suspects.length === 0) return [];
  if (!counted)
    return suspects.filter(({ frame }) => isNamed(frame.function, name) || !isInOtherClass(frame, name, built));
  const definitions = new Set((await outermostFrames(name, counted, built)).map(definitionOf));
  return suspects.filter(({ frame }) => isNamed(frame.function, name) || definitions.has(definitionOf(frame)));
}
function isInOtherClass({ file, line }, name, { source }) {
  const wanted = qualifiedName(name).split("::").at(-2);
  const its = source.text(source.nameFile(file))?.typesAround(line).at(-1)?.name;
  return Boolean(wanted && its && its !== wanted);
}
async function outermostFrames(name, { recording }, { snapshot }) {
  const blocks = profileOf(recording).blocks.filter((block) => isNamed(block.function, name));
  const frames = [];
  for (const [object, its] of groupBy(blocks, (block) => block.object)) {
    const addresses = its.flatMap((block) => block.addresses);
    for (const stack of (await framesAt(snapshot.parked(object), addresses)).values()) frames.push(...stack.slice(-1));
  }
  return frames;
}

// src/engines/callgrind/executions.ts
function executionsIn(blocks) {
  const executions = /* @__PURE__ */ new Map();
  for (const { object, addresses, instructions } of blocks.filter(({ file }) => file !== LIBRARY)) {
    const counts = ensure(executions, object, () => /* @__PURE__ */ new Map());
    for (const [at, address] of addresses.entries()) addTo(counts, address, instructions[at] ?? 0);
  }
  return executions;
}
function uncounted(ran, counted = /* @__PURE__ */ new Map()) {
  return new Map(
    [...ran].map(([object, counts]) => [
      object,
      [...counts].flatMap(([address, count2]) => count2 > (counted.get(object)?.get(address) ?? 0) ? address : [])
    ])
  );
}

// src/engines/regions/resolve.ts
async function resolveRegions(names, { ran, objects, code }, built) {
  const [demangle, find] = await Promise.all([demanglerOf(names), regionFinder(ran, objects, built)]);
  const symbols = [];
  for (const typed of names) {
    const found = find(demangle(typed));
    if (found.length === 0) {
      await refuseInlined([typed], code(), null, built);
      throw refusal("region-never-ran", { side: built.side, name: typed, ran: [...new Set(ran.map(qualifiedName))] });
    }
    symbols.push(...found);
  }
  return [...new Set(symbols)].sort();
}
async function regionFinder(ran, objects, built) {
  const [own, foreign] = await Promise.all([
    Promise.all(ownObjects(built, objects).map((binary) => symbolsOf(binary))),
    Promise.all(foreignObjects(built, objects).map((binary) => symbolsOf(binary, ["--dynamic"])))
  ]);
  const resolvers = new Set(aliasesIn([...own, ...foreign], (symbol) => symbol.isIndirect));
  return (name) => {
    const isChosen = isIndirect(name, own.flat(), foreign.flat());
    const working = isChosen ? ran.filter((symbol) => !resolvers.has(withoutVersion2(symbol))) : ran;
    const named = working.filter((symbol) => isNamed(symbol, name));
    if (named.length > 0) return named;
    const versions = working.filter(
      (symbol) => routineName(symbol) === name || isChosen && symbol.startsWith(`${name}.`)
    );
    if (versions.length > 0) return versions;
    if (isChosen) throw refusal("region-indirect", { side: built.side, name });
    return aliasesIn(own, (symbol) => isNamed(symbol.name, name)).filter((alias) => ran.includes(alias));
  };
}
function isIndirect(name, own, foreign) {
  const symbols = own.some((symbol) => symbol.name === name) ? own : [...own, ...foreign];
  return symbols.some((symbol) => symbol.isIndirect && isNamed(symbol.name, name));
}
function aliasesIn(tables, isWanted) {
  return tables.flatMap((symbols) => {
    const addresses = new Set(symbols.filter(isWanted).map(({ address }) => address));
    return symbols.filter(({ address }) => addresses.has(address)).map(({ name }) => withoutVersion2(name));
  });
}

// src/engines/callgrind/patterns.ts
function runsFor(symbols) {
  return symbols.some((symbol) => rivalOf(symbol, symbols)) ? symbols.map((symbol) => [symbol]) : [symbols];
}
function patternsFor(symbols, called) {
  return symbols.map((symbol) => {
    const pattern = symbol.replaceAll("*", "?");
    const glob = globOf(pattern);
    const twin = rivalOf(symbol, symbols) ?? called.find((other) => other !== symbol && glob.test(other));
    if (twin) throw refusal("region-has-twin", { symbol, twin, howToTrace: adviceOnTracer() });
    return pattern;
  });
}
function rivalOf(symbol, symbols) {
  const star = symbol.indexOf("*");
  const earlier = symbols.slice(0, symbols.indexOf(symbol));
  return star < 0 ? void 0 : earlier.find((other) => other.startsWith(symbol.slice(0, star)));
}

// src/engines/callgrind/toggles.ts
var MOST_NESTED = 4;
async function planToggles(within2, count2, built) {
  const whole = profileOf(count2.recording);
  const callees = new Map(
    [...groupBy(whole.calls, ({ caller }) => caller)].map(([caller, calls]) => [
      caller,
      calls.map(({ callee }) => callee)
    ])
  );
  const reach = (roots, barriers = /* @__PURE__ */ new Set()) => {
    const reached = new Set(roots);
    for (const symbol of reached)
      if (!barriers.has(symbol)) for (const callee of callees.get(symbol) ?? []) reached.add(callee);
    return reached;
  };
  const ran = [...new Set(whole.blocks.map((block) => block.function))];
  const survey = { ran, objects: count2.run.objects, code: () => uncounted(executionsIn(whole.blocks)) };
  const symbols = new Set(await resolveRegions(within2, survey, built));
  const called = new Set(whole.calls.map(({ callee }) => callee));
  const outside = reach(
    ran.filter((symbol) => !called.has(symbol)),
    symbols
  );
  const reachable = [...symbols].filter((symbol) => outside.has(symbol));
  const entries = (reachable.length > 0 ? reachable : [...symbols]).sort();
  const nests = entries.some((symbol) => entries.some((other) => other !== symbol && reach([symbol]).has(other)));
  const { runs, divisor } = nests ? planForNested(entries) : { runs: runsFor(entries), divisor: 1 };
  const exposed = executionsIn(whole.blocks.filter((one) => outside.has(one.function) && !symbols.has(one.function)));
  return { runs: runs.map((toggles) => patternsFor(toggles, [...called])), divisor, entries, exposed };
}
function refuseUncounted(entries, counts) {
  const blocks = counts.flatMap(({ recording }) => profileOf(recording).blocks);
  const counted = new Set(blocks.map((block) => functionName(block.function)));
  const name = entries.map(functionName).find((entry) => !counted.has(entry));
  if (name) throw refusal("region-uncounted", { name, howToTrace: adviceOnTracer() });
}
function planForNested(entries) {
  if (entries.length > MOST_NESTED) throw refusal("regions-nest", { most: MOST_NESTED, howToTrace: adviceOnTracer() });
  const subsets = Array.from(
    { length: 2 ** entries.length - 1 },
    (_2, index) => entries.filter((_3, bit) => index + 1 & 1 << bit)
  );
  return { runs: subsets, divisor: 2 ** (entries.length - 1) };
}

// src/engines/callgrind/callgrind.ts
var SPAWNERS = ["_Fork", "fork", "vfork", "execve", "execveat", "fexecve", "posix_spawn*"];
var MISREADS_JUMPS = process.arch === "arm64";
var plans = /* @__PURE__ */ new WeakMap();
var callgrind = async (target, request) => {
  const count2 = target.workload.within.length > 0 ? await countRegions(target, request) : await runTool(target, request, toolFor(target, request));
  return { ...count2, hasPhantomCalls: MISREADS_JUMPS };
};
function toolFor({ workload }, { engine }, toggles = []) {
  const options = [
    ...simulationOptions(engine === "callgrind" ? workload.metrics : []),
    "--skip-plt=no",
    "--dump-instr=yes",
    ...SPAWNERS.map((spawner) => `--dump-before=${spawner}`),
    ...toggles.map((pattern) => `--toggle-collect=${pattern}`)
  ];
  return { name: "callgrind", options, isPartial: toggles.length > 0 };
}
async function countRegions(target, request) {
  const { workload, built } = target;
  if (MISREADS_JUMPS)
    throw refusal("regions-need-tracer", { simulates: request.engine === "callgrind", howToTrace: adviceOnTracer() });
  const known = plans.get(target);
  const plan = known ?? await planFor(target, request);
  const counts = await allEnded(
    plan.runs.map((toggles) => runTool(target, request, toolFor(target, request, toggles)))
  );
  const count2 = sumOf(counts, plan.divisor, target);
  if (!known) {
    const outside = uncounted(plan.exposed, executionsIn(profileOf(count2.recording).blocks));
    await refuseInlined(workload.within, outside, count2, built);
  }
  refuseUncounted(plan.entries, counts);
  plans.set(target, plan);
  return count2;
}
async function planFor(target, request) {
  const whole = { ...request, purpose: "trace", engine: "tracer" };
  const count2 = await runTool(target, whole, toolFor(target, whole));
  count2.conclude({ repeats: true });
  return planToggles(target.workload.within, count2, target.built);
}
function sumOf(counts, divisor, target) {
  const last = counts.at(-1);
  if (counts.length === 1) return last;
  const lostLines = new Map(counts.flatMap(({ recording }) => [...recording.lostLines ?? []]));
  return {
    ...last,
    // Several runs are no profile to open.
    run: { ...last.run, parts: [] },
    recording: record({ parts: counts.flatMap(({ run }) => run.parts), divisor, lostLines }, target, "callgrind"),
    binaries: new Map(counts.flatMap(({ binaries: binaries3 }) => [...binaries3 ?? []])),
    conclude: (verdict) => {
      for (const { conclude: conclude2 } of counts) conclude2(verdict);
    }
  };
}

// src/engines/hyperfine/hyperfine.ts
var OPTIONS2 = ["--shell=none", "--runs=1", "--show-output", "--export-json"];
var hyperfine = async (target) => {
  const { result, peakMemoryBytes } = await observe(target, (argv, file) => [
    requireProgram("hyperfine"),
    ...OPTIONS2,
    file,
    argv.map((word) => quote(word) || "''").join(" ")
  ]);
  const [{ mean: mean2, user, system }] = JSON.parse(result).results;
  return { metrics: { wallSeconds: mean2, userSeconds: user, systemSeconds: system, peakMemoryBytes } };
};

// src/engines/tracer/tracer.ts
var regions = /* @__PURE__ */ new WeakMap();
var tracer = async (target, request) => {
  const { tool } = await installTracer();
  if (tool === null) return callgrind(target, request);
  return trace(target, request, tool).catch((error) => {
    if (error instanceof MeasurementError && error.failure.output?.includes("failed to start tool"))
      return callgrind(target, request);
    throw error;
  });
};
async function trace(target, request, path) {
  const { context, workload, built } = target;
  const within2 = (names) => {
    const options = [`--own-folder=${context.stage.path}/`, ...names.map((name) => `--region=${name}`)];
    return runTool(target, request, { name: "hotline", path, options, isPartial: names.length > 0 });
  };
  const known = regions.get(target);
  const count2 = await within2(known ?? workload.within);
  if (known || workload.within.length === 0) return count2;
  const ran = count2.recording.regions?.functions ?? /* @__PURE__ */ new Map();
  const survey = { ran: [...ran.keys()], objects: count2.run.objects, code: () => outsideOf(count2) };
  const wanted = await resolveRegions(workload.within, survey, built);
  const isRight = [...ran].every(([symbol, isRegion]) => isRegion === wanted.includes(symbol));
  regions.set(target, isRight ? workload.within : wanted);
  const final = isRight ? count2 : await within2(wanted);
  await refuseInlined(workload.within, outsideOf(final), final, built);
  if (isRight) return count2;
  return {
    ...final,
    conclude: (verdict) => {
      for (const { conclude: conclude2 } of [count2, final]) conclude2(verdict);
    }
  };
}
function outsideOf({ recording }) {
  return recording.regions?.outside ?? /* @__PURE__ */ new Map();
}

// src/engines/engines.ts
var ENGINES = { cachegrind, tracer, callgrind, hyperfine, perf };

// src/model/run.ts
var STREAMS = ["stdout", "stderr"];

// src/pipeline/next-runs.ts
var TOTALS = ["instructions", "ownInstructions"];
var UNSTABLE_RUNS = 5;
var CLOCK_TICK_MS = 1050;
var FEWEST_ROUNDS = 10;
var MOST_ROUNDS3 = 30;
var ENOUGH_SECONDS = 1;
function nextRuns(evidence, question) {
  if (evidence.failure || evidence.isLeftOut) return [];
  for (const rule of [count, trace2, vouch, settleDoubt, watchMemory, isolate, confirm, testLayout, time]) {
    const requests = rule(evidence, question);
    if (requests.length === 0) continue;
    return evidence.company === "left" ? requests.map((request) => ({ ...request, isAlone: true })) : requests;
  }
  return [];
}
function isExplained(evidence, { plan }) {
  const { sides } = evidence;
  if (plan.explain === "always" || sides.some((side) => runFor(evidence, side, "layout"))) return true;
  if (plan.explain === "auto" && (sides.length === 1 || hasMoved(evidence))) return true;
  return namesLibrary(
    plan.components,
    sides.flatMap((side) => recordOf(evidence, side).run.objects)
  );
}
function hasMemory(evidence, question) {
  return isMemoryWanted(evidence, question) && evidence.sides.every((side) => watchersOf(evidence, side).length > 0);
}
function isMemoryWanted(evidence, { plan }) {
  if (evidence.workload.metrics.includes("memory") || countingEngine(evidence) === "tracer") return true;
  return plan.explain !== "never" && evidence.binariesDiffer || isExplained(evidence, { plan });
}
var count = (evidence, { plan: { explain } }) => {
  const { sides, baseFailures, workload } = evidence;
  const binariesDiffer = evidence.binariesDiffer && !workload.case;
  const engine = countingEngine(evidence);
  const counts = sides.filter((side) => countsOf(evidence, side).length === 0).map((side) => ({ side, purpose: "count", engine, number: side === "base" ? baseFailures.length : 0 }));
  const isLikely = explain === "always" || workload.metrics.includes("memory") || explain === "auto" && (binariesDiffer || sides.length === 1);
  return [...counts, ...isLikely ? traces(evidence) : []];
};
var trace2 = (evidence, question) => isMemoryWanted(evidence, question) ? traces(evidence) : [];
function traces(evidence) {
  if (evidence.traceFailure || countingEngine(evidence) !== "cachegrind") return [];
  const untraced = evidence.sides.filter((side) => !traceOf(evidence, side));
  return untraced.map((side) => ({ side, purpose: "trace", engine: "tracer", number: 0 }));
}
var vouch = (evidence, question) => {
  const { sides } = evidence;
  const moved = hasMoved(evidence);
  const digests = (stream) => sides.map((side) => recordOf(evidence, side).run.outputs[stream].digest);
  const outputsDiffer = STREAMS.some((stream) => new Set(digests(stream)).size > 1);
  return repeatsUpTo(evidence, (side) => {
    if (outputsDiffer || moved && !evidence.hasRepeated && isExplained(evidence, question)) return 2;
    const { run, period } = recordOf(evidence, side);
    return period && (run.readsClock || run.mayVary && (moved || sides.length === 1)) ? 2 : 1;
  });
};
var settleDoubt = (evidence, { arch }) => {
  if (!evidence.sides.some((side) => isInDoubt(evidence, side, arch))) return [];
  return evidence.sides.flatMap((side) => repeats(evidence, side, UNSTABLE_RUNS - countsOf(evidence, side).length));
};
var watchMemory = (evidence) => {
  const { workload, sides, traceFailure } = evidence;
  if (!workload.metrics.includes("memory") || traceFailure || countingEngine(evidence) === "tracer") return [];
  const length = sides.some((side) => isUnstable(evidence, side)) ? UNSTABLE_RUNS : 1;
  return sides.flatMap((side) => {
    const made = valgrindRuns(evidence, side).filter(({ request }) => request.purpose === "trace");
    if (made.some(({ tool }) => tool !== "hotline")) return [];
    const requests = Array.from(
      { length },
      (_2, number) => ({ side, purpose: "trace", engine: "tracer", number })
    );
    return requests.filter(({ number }) => !made.some(({ request }) => request.number === number));
  });
};
var isolate = (evidence, { assess }) => {
  const { company, sides, countsAlone } = evidence;
  if (company !== "untested" || !assess?.(evidence).isOverBudget) return [];
  const uncounted2 = sides.filter((side) => !countsAlone.some(({ request }) => request.side === side));
  return uncounted2.map((side) => ({ side, purpose: "count", engine: "tracer", number: 0, isAlone: true }));
};
var confirm = (evidence, { assess }) => {
  if (!assess?.(evidence).isOverBudget) return [];
  return repeatsUpTo(evidence, (side) => {
    const { mayVary, readsClock } = recordOf(evidence, side).run;
    return (mayVary || readsClock ? 3 : 2) - Number(evidence.hasRepeated);
  });
};
var testLayout = (evidence, { assess }) => {
  const untested = evidence.sides.filter((side) => !runFor(evidence, side, "layout"));
  if (evidence.sides.length === 1 || untested.length === 0 || evidence.traceFailure) return [];
  if (untested.length === evidence.sides.length && !assess?.(evidence).suspectsLayout) return [];
  const tests = untested.map((side) => ({ side, purpose: "layout", engine: "tracer", number: 0 }));
  return [...traces(evidence), ...tests];
};
var time = (evidence, { native = [] }) => {
  const { sides } = evidence;
  for (const engine of native) {
    const readings2 = sides.map((side2) => readingsOf2(evidence, side2, engine));
    const round = Math.min(...readings2.map(({ length }) => length));
    const spent = sum(
      readings2.flatMap((its) => its.slice(1, round)).map(({ metrics }) => metrics.wallSeconds ?? ENOUGH_SECONDS)
    );
    if (round > MOST_ROUNDS3 || round > FEWEST_ROUNDS && spent >= ENOUGH_SECONDS) continue;
    const side = (round % 2 ? sides : sides.toReversed()).find(
      (each) => readingsOf2(evidence, each, engine).length === round
    );
    if (side) return [{ side, purpose: "time", engine, number: round }];
  }
  return [];
};
function hasMoved(evidence) {
  const totals = evidence.sides.map((side) => recordOf(evidence, side).recording.totals);
  return TOTALS.some((name) => new Set(totals.map((its) => its[name])).size > 1);
}
function isInDoubt(evidence, side, arch) {
  const [record2, traced] = [recordOf(evidence, side), traceOf(evidence, side)];
  if (isUnstable(evidence, side) || !traced) return isUnstable(evidence, side);
  const allowed = traced.tool === "callgrind" ? (arch === "arm64" ? 8 : 3) * record2.run.parts.length : 0;
  return TOTALS.some(
    (name) => Math.abs((record2.recording.totals[name] ?? 0) - (traced.recording.totals[name] ?? 0)) > allowed
  );
}
function repeatsUpTo(evidence, wanted) {
  return evidence.sides.flatMap((side) => {
    const [first, ...others] = comparableRuns(evidence, side);
    const tick = nextTick(evidence, side);
    const independent = others.filter(({ period }) => !period || period.from >= tick);
    return repeats(evidence, side, wanted(side) - independent.length - Number(first !== void 0));
  });
}
function repeats(evidence, side, times) {
  const made = new Set(
    countsOf(evidence, side).map(({ request }) => request.purpose === "repeat" ? request.number : -1)
  );
  const numbers = Array.from({ length: made.size + times }, (_2, number) => number).filter(
    (number) => !made.has(number)
  );
  const [engine, notBefore] = [countingEngine(evidence), nextTick(evidence, side)];
  return numbers.slice(0, Math.max(0, times)).map((number) => ({ side, purpose: "repeat", engine, number, notBefore }));
}
function nextTick(evidence, side) {
  const [first] = countsOf(evidence, side);
  return first?.run.readsClock && first.period ? first.period.to + CLOCK_TICK_MS : 0;
}

// src/pipeline/gather.ts
async function gather(subject, question, news) {
  let { evidence } = subject;
  const underWay2 = /* @__PURE__ */ new Map();
  const follow = (name, pending) => {
    const done = pending.then((update) => {
      evidence = update(evidence);
      underWay2.delete(name);
    });
    underWay2.set(name, done);
  };
  if (news) follow("news", news);
  try {
    for (; ; ) {
      for (const request of nextRuns(evidence, question)) {
        const name = [request.side, request.purpose, request.engine, request.number, request.isAlone].join();
        if (!underWay2.has(name)) follow(name, perform(subject, request));
      }
      if (underWay2.size === 0) return evidence;
      await Promise.race(underWay2.values());
    }
  } finally {
    await Promise.allSettled(underWay2.values());
  }
}
async function perform({ targets, engine }, request) {
  try {
    while (Date.now() < (request.notBefore ?? 0)) await sleep4((request.notBefore ?? 0) - Date.now());
    const result = await (engine?.[request.side] ?? ENGINES[request.engine])(await targets[request.side](), request);
    return (evidence) => withSample(evidence, { ...result, request });
  } catch (error) {
    const failure2 = failureOf(error);
    return (evidence) => withFailure(evidence, request, { ...failure2, side: failure2.side ?? request.side }, blameOf(error));
  }
}

// src/pipeline/suites/framework-cases.ts
var import_dataloader = __toESM(require_dataloader(), 1);

// src/engines/tracer/case-recorder.ts
var CaseRecorder = class _CaseRecorder {
  constructor(suite) {
    this.suite = suite;
  }
  suite;
  static all = /* @__PURE__ */ new WeakMap();
  /** Of all its cases. */
  addresses = new OwnAddresses();
  known = /* @__PURE__ */ new Map();
  static of(suite) {
    return ensure(_CaseRecorder.all, suite, () => new _CaseRecorder(suite));
  }
  record(written, origin) {
    const key = [written.divisor, ...written.parts.map((part) => digest(costsIn(part)))].join();
    return ensure(this.known, key, async () => {
      const recording = await recordWithLostLines(written, this.suite, "hotline", origin);
      this.addresses.add(profileOf(recording));
      return recording;
    });
  }
};

// src/engines/tracer/suite.ts
var NO_OUTPUT = { digest: "", start: "" };
function withOptions(command, options) {
  return [command.trimEnd(), ...options.map((option) => quote(option))].join(" ");
}
function inHarness(name) {
  return name.replace(/ #\d+$/, "");
}
function runSuite(suite, request, framework, choice, title = suite.workload.name) {
  const resultsOf = ({ results, parts }) => withDistinctNames(framework.read(results?.[0] ?? "", windowsIn(parts)));
  const only = choice.only?.map(inHarness) ?? null;
  const options = framework.options(suite.workload.run, { ...choice, only });
  return runCases(suite, request, { framework, title, options, only: only ?? [], turns: [], resultsOf });
}
async function runCases(suite, request, pass) {
  const { context, workload } = suite;
  const { framework, only, turns } = pass;
  const { tool: path } = await installTracer();
  if (path === null) throw refusal("cases-need-tracer", { title: framework.title, howToTrace: adviceOnTracer() });
  const target = suite.with({
    name: pass.title,
    run: withOptions(workload.run, pass.options),
    // Or else the first case to call a library's function would pay for finding it.
    env: { LD_BIND_NOW: "1", ...workload.env }
  });
  const options = [
    `--own-folder=${context.stage.path}/`,
    ...framework.roles.map(([role, glob]) => `--role=${role}:${glob}`),
    ...(framework.code ?? []).map((glob) => `--harness-code=${glob}`),
    ...only.map((name) => `--only-case=${name}`),
    ...turns.flatMap(({ name, filter }) => [`--turn-case=${name}`, ...filter ? [`--turn-filter=${filter}`] : []])
  ];
  const tool = { name: "hotline", path, options, isPartial: true, framework, turns: turns.length };
  const { counted, uncounted: uncounted2, ...shared } = await runAndRead(
    target,
    request,
    tool,
    (run, snapshot) => readCases(suite, pass, run, snapshot)
  );
  const hasFailed = shared.run.failure || [...counted.values()].some((one) => one instanceof MeasurementError);
  const results = shared.run.results?.join("\n") ?? "";
  const conclude2 = hasFailed || hideSecrets(results, workload.env) !== results ? NEVER_STORED : shared.conclude;
  const cases = [...counted].map(
    ([name, one]) => [name, one instanceof MeasurementError ? one : { ...shared, ...one, conclude: conclude2 }]
  );
  return { cases: new Map(cases), uncounted: uncounted2 };
}
async function readCases(target, { framework, resultsOf }, run, snapshot) {
  const { built, context, workload } = target;
  const results = resultsOf(run);
  const failureOf2 = ({ name, error = "" }) => {
    const shown = { command: workload.run, output: tailOf(context, [error], workload.env) };
    return refusal("case-failed", { side: built.side, name, said: shown.output }, shown);
  };
  const failed2 = results.filter(({ error, failsRepeat }) => error !== void 0 || failsRepeat);
  const [last] = failed2.slice(-1);
  if (run.failure && (run.hasCrashed || !last)) {
    throw refusal("suite-failed", { failure: run.failure, name: last?.name, isRepeat: last?.failsRepeat });
  }
  const passed = results.filter(({ error, isSkipped }) => error === void 0 && !isSkipped);
  const recorder = CaseRecorder.of(target);
  const seen = passed.filter(({ windows }) => windows.length > 0);
  const counts = /* @__PURE__ */ new Map();
  for (const result of seen) counts.set(result.name, await countOf(recorder, { run, snapshot }, result));
  const files = [...counts.values()].flatMap(({ recording }) => [...recording.lines.keys()]);
  if (files.some((file) => framework.timerFiles?.test(file)) || passed.length > 0 && counts.size === 0)
    throw refusal("harness-inlined", { side: built.side, title: framework.title });
  const counted = results.flatMap((result) => {
    const one = result.error === void 0 ? counts.get(result.name) : failureOf2(result);
    return one ? [[result.name, one]] : [];
  });
  const uncounted2 = passed.map(({ name }) => name).filter((name) => !counts.has(name));
  return { counted: new Map(counted), uncounted: uncounted2, binaries: await recorder.addresses.lookUp(snapshot, built) };
}
async function countOf(recorder, origin, { windows, iterations = 1, units = {}, isFirstUse }) {
  const recording = await recorder.record(
    { parts: windows.flatMap((window) => window.parts), divisor: iterations },
    origin
  );
  return {
    recording,
    // What the program wrote and how its other processes ended cannot be told by case.
    run: {
      ...origin.run,
      parts: recording.parts,
      results: void 0,
      hiddenFailures: [],
      outputs: { stdout: NO_OUTPUT, stderr: NO_OUTPUT }
    },
    case: { units, isFirstUse, body: windows[0]?.body ?? null }
  };
}
function withDistinctNames(items) {
  const seen = /* @__PURE__ */ new Map();
  return items.map((item) => {
    addTo(seen, item.name, 1);
    return seen.get(item.name) === 1 ? item : { ...item, name: `${item.name} #${seen.get(item.name)}` };
  });
}

// src/engines/tracer/turns.ts
var ROOM_FOR_FILTER = "hotline_turn".padEnd(1e3, "_");
async function runInTurns(suite, request, framework, names) {
  const optionsFor = (only) => framework.options(suite.workload.run, { only, skip: [] });
  const usual = optionsFor(null);
  const turns = names.map(inHarness).map((name) => ({ name, filter: optionsFor([name])[usual.length] }));
  const title = `${suite.workload.name}/${names[0]}${names.length > 1 ? ` and ${names.length - 1} more` : ""}`;
  try {
    const { cases } = await runCases(suite, request, {
      framework,
      title,
      options: turns[0]?.filter ? [...usual, ROOM_FOR_FILTER] : usual,
      only: [ROOM_FOR_FILTER],
      turns,
      resultsOf: (run) => passedInTurns(run, framework, names)
    });
    const counts = names.map((name) => cases.get(name)).map((one) => one && "run" in one ? one : null);
    if (names.length === 1 || !counts.some((count2) => count2?.run.mayHaveWritten)) return counts;
    return (await Promise.all(names.map((name) => runInTurns(suite, request, framework, [name])))).flat();
  } catch (error) {
    if (error instanceof MeasurementError) return names.map(() => null);
    throw error;
  }
}
function passedInTurns({ parts, results = [] }, framework, names) {
  const windows = groupBy(windowsIn(parts), ({ turn }) => turn);
  return results.map((its, turn) => its === null ? [] : withDistinctNames(framework.read(its, windows.get(turn) ?? []))).flatMap((all, turn) => all.filter(({ name, error }) => name === names[turn] && error === void 0));
}

// src/pipeline/suites/framework-cases.ts
var BATCHES = { maxBatchSize: 200, batchScheduleFn: setImmediate };
async function casesOfFramework(target, frameworks, attempt3) {
  const [framework, ...others] = frameworks;
  const { workload, built } = target;
  const { side } = built;
  const runs = /* @__PURE__ */ new Map();
  const keyOf3 = ({ purpose, number }) => `${purpose} ${number}`;
  const together = (request) => ensure(runs, keyOf3(request), () => runSuite(target, request, framework, choiceOf(workload)));
  const queues = /* @__PURE__ */ new Map();
  const inTurn = (request, name) => {
    const queue = () => new import_dataloader.default((names) => runInTurns(target, request, framework, names), BATCHES);
    return ensure(queues, keyOf3(request), queue).load(name);
  };
  const alone = async (request, name) => await inTurn(request, name) ?? (await runSuite(target, request, framework, { only: [name], skip: [] }, `${workload.name}/${name}`)).cases.get(
    name
  );
  const first = await runSuite(
    target,
    { side, purpose: "count", engine: "tracer", number: attempt3 },
    framework,
    choiceOf(workload)
  );
  runs.set(keyOf3({ purpose: "count", number: 0 }), Promise.resolve(first));
  if (first.cases.size === 0 && others.length > 0) return casesOfFramework(target, others, attempt3);
  return {
    harness: framework.name,
    names: [...first.cases.keys()],
    uncounted: first.uncounted,
    workloadOf: (name) => caseOf(workload, name, framework.name, { sharesProcess: true }),
    targetOf: async () => target,
    engineOf: (name) => async (_2, request) => {
      const count2 = request.isAlone ? await alone(request, name) : (await together(request)).cases.get(name);
      if (!count2) throw refusal("case-vanished", { side, name }, { command: workload.run });
      if (count2 instanceof MeasurementError) throw count2;
      return count2;
    }
  };
}
function choiceOf({ name, cases }) {
  const { only, skip } = cases || { skip: [] };
  const isWhole = (pattern) => !/[*?]/.test(pattern);
  const named = only?.filter((pattern) => pattern.startsWith(`${name}/`)) ?? [];
  return {
    only: only?.every(isWhole) ? named.map((pattern) => pattern.slice(name.length + 1)) : null,
    skip: skip.filter(isWhole)
  };
}

// src/pipeline/suites/list-cases.ts
import { join as join28, relative as relative6, resolve as resolve6 } from "node:path";

// src/engines/target/aside.ts
import { readFileSync as readFileSync9 } from "node:fs";
import { join as join27 } from "node:path";
function runAside(context, { snapshot }, question) {
  const { stage, plan } = context;
  const { command, env, stdin = "/dev/null", timeoutSeconds = plan.timeoutSeconds, read } = question;
  const folder = stage.newFolder("aside");
  const files = { stdout: join27(folder, "stdout"), stderr: join27(folder, "stderr"), results: join27(folder, "results") };
  const argv = ["env", "-i", ...Object.entries(env).map((entry) => entry.join("=")), ...inShell(command)];
  const inCopy = async (copy) => {
    const job = { ...files, stdin: snapshot.parked(stdin), timeoutSeconds, awaitStragglers: false };
    const { ending, seconds } = await stage.visit(copy, async (launch) => {
      const began = Date.now();
      const ended = await supervise({ ...launch(argv, join27(stage.tree, plan.directory)), ...job });
      return { ending: ended, seconds: (Date.now() - began) / 1e3 };
    });
    const readFile = (path) => readFileSync9(path.replace(stage.path, copy), "utf8");
    return read({ ...files, ending, seconds, readFile });
  };
  return stage.gate.shared(() => snapshot.lend(inCopy)).finally(() => stage.home.removeTree(folder));
}

// src/pipeline/suites/list-cases.ts
async function casesOfList({ context, built, workload, label }, list) {
  const listed2 = await step(context, `Listing ${label}`, () => listTests(context, built, workload.run, list));
  const tests = new Map(listed2.filter(({ argv }) => argv.length > 0).map((test) => [test.name, test]));
  const workloadOf = (name) => {
    const test = tests.get(name);
    const directory = resolve6(join28(context.stage.tree, context.plan.directory), test.directory);
    const setup = [workload.setup ?? [], ...test.fixtures.map(scriptOf)].flat();
    return {
      ...caseOf(workload, name, list.name, { directory, expectation: test.expectation }),
      run: commandIn(directory, test.argv, context.stage.tree),
      setup: setup.length > 0 ? setup.join("\n") : null,
      env: { ...workload.env, ...test.env }
    };
  };
  return {
    harness: list.name,
    names: [...tests.keys()],
    uncounted: listed2.filter(({ name }) => !tests.has(name)).map(({ name }) => name),
    programOf: (name) => tests.get(name)?.argv[0] ?? "",
    workloadOf,
    targetOf: (name) => Target.of(context, built, workloadOf(name))
  };
}
function listTests(context, built, command, list) {
  const env = { PATH: process.env.PATH ?? "", HOME: process.env.HOME ?? "/", LC_ALL: "C.UTF-8" };
  return runAside(context, built, {
    command: withOptions(command, list.options),
    env,
    read({ ending, stdout, stderr, readFile }) {
      const tests = unlessItFails(() => list.read({ output: readWhole(stdout).toString(), env, readFile }));
      const key = ({ name, argv }) => [name, ...argv].join("\0");
      if (tests && (tests.length > 0 || ending.status === 0))
        return withDistinctNames(tests.sort((one, other) => byText(key(one), key(other))));
      const output = tailOf(context, [stdout, stderr].map(endOf), {});
      const attempt3 = { what: `${list.title} on ${built.side}`, command, output, ending, env: {} };
      const advice = `Check that the command runs the tests in a built checkout, and that it ends with ${list.title}'s own arguments.`;
      throw failed(context, attempt3, advice, "could not list its tests");
    }
  });
}
function commandIn(directory, [program = "", ...args], tree) {
  const path = isInside(tree, program) ? `./${relative6(directory, program)}` : program;
  return [path, ...args].map((word) => quote(word)).join(" ");
}
function scriptOf({ argv, directory, env, fixtures }) {
  const words = ["env", ...Object.entries(env).map((entry) => entry.join("=")), ...argv];
  const own = `(cd ${quote(directory)} && ${words.map((word) => quote(word)).join(" ")})`;
  return [...fixtures.map(scriptOf), own].join("\n");
}

// src/pipeline/suites/suites.ts
async function openSuite(context, building, workload) {
  const targets = lazily(async (side) => Target.of(context, await building[side], workload));
  const evidence = noEvidence(workload, building.base ? ["head", "base"] : ["head"]);
  const whole = { workload, subjects: [{ evidence, targets }], dropped: [], baseFailure: null, warnings: [] };
  try {
    const find = await finderOf(await targets.head());
    if (!find) return { ...whole, warnings: adviceOnHarness(await targets.head()) };
    const fromBase = async () => find(await targets.base(), 0).catch(orAgain(targets.base, find));
    const [head, base] = await Promise.allSettled([find(await targets.head(), 0), building.base && fromBase()]);
    if (head.status === "rejected") throw head.reason;
    if (base.status === "fulfilled") return suiteOf(context, workload, head.value, base.value);
    const baseFailure = { ...failureOf(base.reason), side: "base" };
    if (isOfCommit(base.reason)) return { ...suiteOf(context, workload, head.value, null), baseFailure };
    return { ...whole, subjects: [{ evidence: { ...evidence, failure: baseFailure }, targets }] };
  } catch (error) {
    const failure2 = { ...failureOf(error), side: "head" };
    return { ...whole, subjects: [{ evidence: { ...evidence, failure: failure2 }, targets }] };
  }
}
function orAgain(target, find) {
  return async (error) => isOfCommit(error) ? find(await target(), 1) : Promise.reject(error);
}
async function finderOf({ workload, recognised }) {
  const { cases, within: within2, metrics } = workload;
  if (!cases) return null;
  const list = listOf(workload);
  if (list) return (target) => casesOfList(target, list);
  const frameworks = cases.harness ? FRAMEWORKS.filter(({ name }) => name === cases.harness) : recognised.frameworks;
  const [first] = frameworks;
  if (!first && cases.isRequired) throw refusal("no-harness", {}, { command: workload.run });
  if (!first || within2.length > 0 && !cases.isRequired) return null;
  const refused = within2.length > 0 ? ["within"] : metrics.filter((group) => group !== "memory");
  if (refused.length > 0) throw refusal("not-by-case", { title: first.title, refused });
  return (target, attempt3) => casesOfFramework(target, frameworks, attempt3);
}
function adviceOnHarness({ workload, recognised }) {
  const { frameworks, isTimed } = recognised;
  const title = (listOf(workload) ?? frameworks[0])?.title;
  const isChosen = workload.cases !== void 0 || workload.within.length > 0;
  return title && !isChosen ? [warning("counted-whole", { title, isTimed })] : [];
}
function suiteOf({ plan }, workload, head, base) {
  const { only, skip, areAlone } = workload.cases || { skip: [] };
  const [wanted, unwanted] = [only?.map(globOf), skip.map(globOf)];
  const isChosen = (name) => (wanted?.some((glob) => glob.test(`${workload.name}/${name}`)) ?? true) && !unwanted.some((glob) => glob.test(name));
  const names = head.names.filter(isChosen);
  const isAskedFor = only?.every((pattern) => pattern.startsWith(`${workload.name}/`)) ?? true;
  if (names.length === 0 && isAskedFor && !base?.names.some((name) => only && isChosen(name))) {
    throw refusal("no-cases", { harness: head.harness, only, others: head.names }, { command: workload.run });
  }
  const programs = [...new Set(names.map((name) => head.programOf?.(name)))].sort((a2 = "", b2 = "") => byText(a2, b2));
  const isInShard = (index) => !plan.shard || !head.programOf || index % plan.shard.count === plan.shard.index - 1;
  const [onHead, onBase] = [new Set(head.names), new Set(base?.names)];
  const subjects = names.filter((name) => isInShard(programs.indexOf(head.programOf?.(name)))).map((name) => subjectOf(name, { head, base: onBase.has(name) ? base : null }, base !== null, areAlone));
  const dropped = [...onBase].filter((name) => !onHead.has(name) && isChosen(name) && isInShard(0));
  const uncounted2 = head.uncounted.filter(isChosen);
  return {
    workload,
    subjects,
    dropped: dropped.map((name) => caseOf(workload, name, head.harness)),
    baseFailure: null,
    warnings: uncounted2.length > 0 ? [warning("cases-left-out", { names: uncounted2 })] : []
  };
}
function subjectOf(name, cases, isCompared, isAlone = false) {
  const { head, base } = cases;
  const of = (side) => cases[side] ?? head;
  const engine = mapSides((side) => of(side).engineOf?.(name));
  return {
    evidence: {
      ...noEvidence(head.workloadOf(name), base ? ["head", "base"] : ["head"]),
      isAdded: isCompared && !base,
      ...isAlone && { company: "left" }
    },
    targets: lazily((side) => of(side).targetOf(name)),
    engine
  };
}
function lazily(make) {
  const once2 = memoize(make);
  return mapSides((side) => () => once2(side));
}

// src/pipeline/workload.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/pipeline/measurement.ts
function basisOf(evidence, side, plan) {
  const varies = evidence.sides.some((each) => isUnstable(evidence, each));
  const counts = countsOf(evidence, side);
  const watchers = hasMemory(evidence, { plan }) ? watchersOf(evidence, side).toSorted((a2, b2) => a2.request.number - b2.request.number) : [];
  const readings2 = readingsOf2(evidence, side).filter(({ request }) => request.number > 0);
  const sampled = METRIC_NAMES.map(
    (metric) => [metric, readings2.flatMap(({ metrics }) => metrics[metric] ?? [])]
  );
  return {
    record: recordOf(evidence, side),
    trace: isExplained(evidence, { plan }) ? traceOf(evidence, side) : void 0,
    layout: runFor(evidence, side, "layout"),
    watcher: medianOf(watchers, ({ recording }) => sum(Object.values(recording.memory))),
    repeats: varies && counts.length > 1 ? counts : [],
    watchers: varies ? watchers : [],
    samples: Object.fromEntries(sampled.filter(([, values]) => values.length > 0))
  };
}
function measurementOf({ record: record2, trace: trace3, layout, watcher, repeats: repeats2, watchers, samples }) {
  const explain = memoize((count2) => count2 ? explanationOf(count2) : null);
  const watched = explain(watcher);
  return {
    profile: profileOf(record2.recording),
    repeats: repeats2.map(({ recording }) => profileOf(recording)),
    explanation: explain(trace3),
    plainExplanation: explain(layout),
    memory: watched && { record: watched, all: watchers.map(({ recording }) => recording.memory) },
    samples,
    units: record2.case?.units
  };
}

// src/pipeline/workload.ts
var LAYOUT_SHARE = 0.1;
var LEAST_LAYOUT_DELTA = 1e3;
var WorkloadFigures = class {
  constructor(plan, build, code) {
    this.plan = plan;
    this.build = build;
    this.code = code;
  }
  plan;
  build;
  code;
  last = null;
  of(evidence) {
    const { plan, build, code, last } = this;
    const bases = {
      head: basisOf(evidence, "head", plan),
      base: evidence.sides.includes("base") ? basisOf(evidence, "base", plan) : null
    };
    if (last && isDeepStrictEqual2(last.bases, bases)) return last.report;
    const sides = { head: measurementOf(bases.head), base: bases.base && measurementOf(bases.base) };
    const { tool, case: its } = bases.head.record;
    const report = {
      ...compareWorkload({ workload: evidence.workload, variant: build.variant, plan }, sides, code),
      countedBy: tool,
      ...evidence.isAdded && { added: true },
      ...its?.isFirstUse && { firstUse: true }
    };
    this.last = { bases, report };
    return report;
  }
  assess(evidence, breaksOverhead) {
    const report = this.of(evidence);
    return {
      isOverBudget: breaksOverhead || this.isOver(report),
      suspectsLayout: this.suspectsLayout(report)
    };
  }
  isOver(report) {
    const mayDrift = this.plan.drift?.instructions && (report.metrics.instructions.delta ?? 0) > report.layoutDelta;
    return Boolean(mayDrift) || checkBudgets(this.plan, [report], []).some(({ broken }) => broken);
  }
  suspectsLayout(report) {
    const { explained, functions, libraries, metrics } = report;
    const routines = libraries.filter(({ name }) => isStringRoutine(name)).map(({ delta }) => delta ?? 0);
    const suspected = sum(explained ? layoutSuspects(functions).values() : routines);
    if (this.isOver(report) && !this.isOver({ ...report, layoutDelta: suspected })) return true;
    const least = Math.max(LEAST_LAYOUT_DELTA, LAYOUT_SHARE * Math.abs(metrics.instructions.delta ?? 0));
    return explained && Math.abs(suspected) >= least;
  }
};

// src/pipeline/measure.ts
async function measureBuilds(context, workloads, start2) {
  const { plan } = context;
  const question = { plan, arch: process.arch };
  const builds = await allEnded(
    plan.builds.map(
      (build) => countBuild(
        context,
        build,
        workloads.filter((workload) => runsOn(build, workload)),
        start2(build),
        question
      )
    )
  );
  const all = builds.flatMap((build) => build.workloads).filter(({ figures }) => figures !== null);
  const costly = withCostlyVariants(builds);
  await allEnded(
    all.map(async (one) => {
      const assess = (evidence) => one.figures.assess(evidence, costly.has(one));
      one.evidence = await gather(one, { ...question, assess });
    })
  );
  for (const one of all) one.evidence = await sampleNatively(context, one, question);
  conclude(all.map(({ evidence }) => evidence));
  return builds;
}
function conclude(all) {
  const verdicts = /* @__PURE__ */ new Map();
  for (const evidence of all.filter(hasFigures)) {
    for (const side of evidence.sides) {
      const repeats2 = !isUnstable(evidence, side);
      for (const run of [...valgrindRuns(evidence, side), ...evidence.countsAlone])
        verdicts.set(run.conclude, repeats2 && verdicts.get(run.conclude) !== false);
    }
  }
  for (const [tell, repeats2] of verdicts) tell({ repeats: repeats2 });
}
async function countBuild(context, build, workloads, building, question) {
  const ending = Promise.allSettled([building.head, building.base]);
  const count2 = async (subject) => {
    const news = ending.then(([head2, base2]) => {
      const built2 = head2.status === "fulfilled" && base2.status === "fulfilled" && base2.value;
      const binariesDiffer = built2 ? haveOtherCode({ base: built2, head: head2.value }, subject.evidence.workload) : false;
      return (evidence) => ({ ...evidence, binariesDiffer });
    });
    return { ...subject, evidence: await gather(subject, question, news) };
  };
  const suites = await allEnded(
    workloads.map(async (workload) => {
      const suite = await openSuite(context, building, workload);
      const early = suite.warnings.find(({ code: code2 }) => code2 === "counted-whole");
      const counting = () => allEnded(suite.subjects.map(count2));
      const subjects = await (early ? step(context, `${workload.name}: ${early.message}`, counting) : counting());
      return { ...suite, subjects };
    })
  );
  const counted = suites.flatMap(({ subjects }) => subjects);
  const [head, base] = await ending;
  const error = [head, base].find((side) => side.status === "rejected")?.reason;
  const failure2 = error ? failureOf(error) : null;
  if (head.status === "rejected" || error && !isOfCommit(error)) {
    return { build, sides: null, failure: failure2, suites, workloads: counted.map((one) => ({ ...one, figures: null })) };
  }
  const built = { head: head.value, base: base.status === "fulfilled" ? base.value : null };
  const all = counted.map(({ evidence }) => evidence);
  const code = await codeOf(context, {
    base: built.base && sourceOf2(built.base, recordsOn("base", all)),
    head: sourceOf2(built.head, recordsOn("head", all))
  });
  const measured = counted.map(({ evidence, ...one }) => ({
    ...one,
    evidence: { ...evidence, binariesDiffer: evidence.binariesDiffer || hasRunOtherCode(evidence, built) },
    figures: new WorkloadFigures(context.plan, build, code)
  }));
  return { build, sides: { ...built, code }, failure: failure2, suites, workloads: measured };
}
function hasRunOtherCode(evidence, { base, head }) {
  if (!base || !hasFigures(evidence) || !evidence.sides.includes("base")) return false;
  const loaded = recordOf(evidence, "head").run.objects.flatMap((path) => head.source.ownPath(path) ?? []);
  return differIn({ base, head }, loaded);
}
function withCostlyVariants([usual, ...variants]) {
  const headOf = (one) => one?.figures && hasFigures(one.evidence) ? totalOf(recordOf(one.evidence, "head")) : null;
  const pairs = variants.flatMap(
    ({ build: { maxOverhead }, workloads }) => workloads.flatMap((its) => {
      const plain = maxOverhead && usual?.workloads.find(({ evidence }) => evidence.workload.name === its.evidence.workload.name);
      return plain && maxOverhead && excessOver(maxOverhead, change(headOf(plain), headOf(its))) > 0 ? [plain, its] : [];
    })
  );
  return new Set(pairs);
}
async function sampleNatively(context, { evidence, targets }, question) {
  const { metrics, name } = evidence.workload;
  const hasEngine = {
    cachegrind: false,
    tracer: false,
    hyperfine: true,
    perf: metrics.includes("counters") && await hasCounters()
  };
  const native = enginesFor(metrics).filter((engine) => hasEngine[engine]);
  if (native.length === 0 || !hasFigures(evidence)) return evidence;
  const all = await Promise.all(SIDES.filter((side) => evidence.sides.includes(side)).map((side) => targets[side]()));
  const label = `Timing ${reportedName(name, all[0]?.built.build.variant ?? null)}`;
  return step(context, label, () => gather({ targets, evidence }, { ...question, native })).finally(
    () => allEnded(all.map((target) => target.release()))
  );
}

// src/analysis/lines/source-files.ts
function sourceFiles(listings, diffs, sources, map) {
  const wanted = /* @__PURE__ */ new Map();
  for (const side of SIDES) {
    const changed = new Map(diffs.map((diff) => [pathOn(side, diff), diff]));
    for (const { file } of listings.flatMap((listing) => listing[side])) {
      const diff = changed.get(file) ?? { basePath: sources.base && file, headPath: file, ranges: [] };
      wanted.set(`${diff.basePath}\0${diff.headPath}`, diff);
    }
  }
  return [...wanted.values()].map(({ basePath, headPath, ranges: coarse }) => {
    const base = basePath === null ? null : sources.base?.(basePath);
    const partnerOf = (line) => {
      const partner = basePath === null ? null : map.counterpart("base", { file: basePath, line });
      return partner?.file === headPath ? partner.line : null;
    };
    const ranges = coarse.flatMap((range) => refined(range, partnerOf));
    const hunks = ranges.map(({ baseAfter, removed, headAfter, added }) => ({
      after: headAfter,
      added,
      removed: Array.from({ length: removed }, (_2, index) => base?.lineAt(baseAfter + index + 1) ?? "")
    }));
    const moved = ranges.length > 0 ? movedLines2(ranges, base?.lineCount ?? 0, partnerOf) : [];
    const text = headPath !== null && sources.head?.(headPath)?.text || "";
    return { basePath, headPath, text, hunks, ...moved.length > 0 && { moved } };
  });
}
function refined(range, partnerOf) {
  const [baseEnd, headEnd] = [range.baseAfter + range.removed, range.headAfter + range.added];
  const starts = [{ baseAfter: range.baseAfter, headAfter: range.headAfter }];
  let taken = range.headAfter;
  for (let line = range.baseAfter + 1; line <= baseEnd; line++) {
    const [partner, start2 = range] = [partnerOf(line), starts.at(-1)];
    if (partner === null || partner <= taken || partner > headEnd) continue;
    taken = partner;
    if (line - start2.baseAfter !== partner - start2.headAfter)
      starts.push({ baseAfter: line - 1, headAfter: partner - 1 });
  }
  return starts.map((start2, index) => {
    const { baseAfter = baseEnd, headAfter = headEnd } = starts[index + 1] ?? {};
    return { ...start2, removed: baseAfter - start2.baseAfter, added: headAfter - start2.headAfter };
  });
}
function movedLines2(ranges, length, partnerOf) {
  const moved = [];
  let line = 1;
  const passUntil = (last, shift2, lastAcross) => {
    for (; line <= last; line++) {
      const partner = partnerOf(line);
      if (partner !== null && (partner !== line + shift2 || partner > lastAcross)) moved.push([line, partner]);
    }
  };
  let shift = 0;
  for (const { baseAfter, removed, headAfter, added } of ranges) {
    passUntil(baseAfter + removed, headAfter - baseAfter, headAfter + added);
    shift = headAfter + added - baseAfter - removed;
  }
  passUntil(length, shift, Infinity);
  return moved;
}
function pathOn(side, diff) {
  return side === "base" ? diff.basePath : diff.headPath;
}

// node_modules/@dagrejs/graphlib/dist/graphlib.esm.js
var H = Object.defineProperty;
var x = (s2, e4) => {
  for (var t2 in e4) H(s2, t2, { get: e4[t2], enumerable: true });
};
var p2 = class {
  constructor(e4) {
    this._isDirected = true;
    this._isMultigraph = false;
    this._isCompound = false;
    this._nodes = /* @__PURE__ */ Object.create(null);
    this._in = /* @__PURE__ */ Object.create(null);
    this._preds = /* @__PURE__ */ Object.create(null);
    this._out = /* @__PURE__ */ Object.create(null);
    this._sucs = /* @__PURE__ */ Object.create(null);
    this._edgeObjs = /* @__PURE__ */ Object.create(null);
    this._edgeLabels = /* @__PURE__ */ Object.create(null);
    this._nodeCount = 0;
    this._edgeCount = 0;
    this._defaultNodeLabelFn = () => {
    };
    this._defaultEdgeLabelFn = () => {
    };
    e4 && (this._isDirected = "directed" in e4 ? e4.directed : true, this._isMultigraph = "multigraph" in e4 ? e4.multigraph : false, this._isCompound = "compound" in e4 ? e4.compound : false), this._isCompound && (this._parent = /* @__PURE__ */ Object.create(null), this._children = /* @__PURE__ */ Object.create(null), this._children["\0"] = /* @__PURE__ */ Object.create(null));
  }
  isDirected() {
    return this._isDirected;
  }
  isMultigraph() {
    return this._isMultigraph;
  }
  isCompound() {
    return this._isCompound;
  }
  setGraph(e4) {
    return this._label = e4, this;
  }
  graph() {
    return this._label;
  }
  setDefaultNodeLabel(e4) {
    return typeof e4 != "function" ? this._defaultNodeLabelFn = () => e4 : this._defaultNodeLabelFn = e4, this;
  }
  nodeCount() {
    return this._nodeCount;
  }
  nodes() {
    return Object.keys(this._nodes);
  }
  sources() {
    return this.nodes().filter((e4) => this.inEdges(e4).length === 0);
  }
  sinks() {
    return this.nodes().filter((e4) => this.outEdges(e4).length === 0);
  }
  setNodes(e4, t2) {
    let i2 = arguments.length > 1;
    return e4.forEach((n2) => {
      i2 ? this.setNode(n2, t2) : this.setNode(n2);
    }), this;
  }
  setNode(e4, t2) {
    return e4 in this._nodes ? (arguments.length > 1 && (this._nodes[e4] = t2), this) : (this._nodes[e4] = arguments.length > 1 ? t2 : this._defaultNodeLabelFn(e4), this._isCompound && (this._parent[e4] = "\0", this._children[e4] = /* @__PURE__ */ Object.create(null), this._children["\0"][e4] = true), this._in[e4] = /* @__PURE__ */ Object.create(null), this._preds[e4] = /* @__PURE__ */ Object.create(null), this._out[e4] = /* @__PURE__ */ Object.create(null), this._sucs[e4] = /* @__PURE__ */ Object.create(null), ++this._nodeCount, this);
  }
  node(e4) {
    return this._nodes[e4];
  }
  hasNode(e4) {
    return e4 in this._nodes;
  }
  removeNode(e4) {
    if (e4 in this._nodes) {
      let t2 = (i2) => this.removeEdge(this._edgeObjs[i2]);
      delete this._nodes[e4], this._isCompound && (this._removeFromParentsChildList(e4), delete this._parent[e4], this.children(e4).forEach((i2) => {
        this.setParent(i2);
      }), delete this._children[e4]), Object.keys(this._in[e4]).forEach(t2), delete this._in[e4], delete this._preds[e4], Object.keys(this._out[e4]).forEach(t2), delete this._out[e4], delete this._sucs[e4], --this._nodeCount;
    }
    return this;
  }
  setParent(e4, t2) {
    if (!this._isCompound) throw new Error("Cannot set parent in a non-compound graph");
    if (e4 += "", t2 === void 0) t2 = "\0";
    else {
      t2 += "";
      for (let i2 = t2; i2 !== void 0; i2 = this.parent(i2)) if (i2 === e4) throw new Error("Setting " + t2 + " as parent of " + e4 + " would create a cycle");
      this.setNode(t2);
    }
    return this.setNode(e4), this._removeFromParentsChildList(e4), this._parent[e4] = t2, this._children[t2][e4] = true, this;
  }
  parent(e4) {
    if (this._isCompound) {
      let t2 = this._parent[e4];
      if (t2 !== "\0") return t2;
    }
  }
  children(e4 = "\0") {
    if (this._isCompound) {
      let t2 = this._children[e4];
      if (t2) return Object.keys(t2);
    } else {
      if (e4 === "\0") return this.nodes();
      if (this.hasNode(e4)) return [];
    }
    return [];
  }
  predecessors(e4) {
    let t2 = this._preds[e4];
    if (t2) return Object.keys(t2);
  }
  successors(e4) {
    let t2 = this._sucs[e4];
    if (t2) return Object.keys(t2);
  }
  neighbors(e4) {
    let t2 = this.predecessors(e4);
    if (t2) {
      let i2 = new Set(t2), n2 = this.successors(e4);
      if (n2) for (let r2 of n2) i2.add(r2);
      return Array.from(i2.values());
    }
  }
  isLeaf(e4) {
    var i2;
    let t2;
    return this.isDirected() ? t2 = this.successors(e4) : t2 = this.neighbors(e4), ((i2 = t2 == null ? void 0 : t2.length) != null ? i2 : 0) === 0;
  }
  filterNodes(e4) {
    let t2 = new this.constructor({ directed: this._isDirected, multigraph: this._isMultigraph, compound: this._isCompound });
    t2.setGraph(this.graph()), Object.entries(this._nodes).forEach(([r2, o2]) => {
      e4(r2) && t2.setNode(r2, o2);
    }), Object.values(this._edgeObjs).forEach((r2) => {
      t2.hasNode(r2.v) && t2.hasNode(r2.w) && t2.setEdge(r2, this.edge(r2));
    });
    let i2 = /* @__PURE__ */ Object.create(null), n2 = (r2) => {
      let o2 = this.parent(r2);
      return o2 == null || t2.hasNode(o2) ? (i2[r2] = o2, o2) : o2 in i2 ? i2[o2] : n2(o2);
    };
    return this._isCompound && t2.nodes().forEach((r2) => t2.setParent(r2, n2(r2))), t2;
  }
  setDefaultEdgeLabel(e4) {
    return typeof e4 != "function" ? this._defaultEdgeLabelFn = () => e4 : this._defaultEdgeLabelFn = e4, this;
  }
  edgeCount() {
    return this._edgeCount;
  }
  edges() {
    return Object.values(this._edgeObjs);
  }
  setPath(e4, t2) {
    if (e4.length === 0) return this;
    let i2 = arguments.length > 1;
    return e4.reduce((n2, r2) => (i2 ? this.setEdge(n2, r2, t2) : this.setEdge(n2, r2), r2)), this;
  }
  setEdge(e4, t2, i2, n2) {
    let r2, o2, d2, h2, a2 = false;
    typeof e4 == "object" && e4 !== null && "v" in e4 ? (r2 = e4.v, o2 = e4.w, d2 = e4.name, arguments.length === 2 && (h2 = t2, a2 = true)) : (r2 = e4, o2 = t2, d2 = n2, arguments.length > 2 && (h2 = i2, a2 = true)), r2 = "" + r2, o2 = "" + o2, d2 !== void 0 && (d2 = "" + d2);
    let c2 = _(this._isDirected, r2, o2, d2);
    if (c2 in this._edgeLabels) return a2 && (this._edgeLabels[c2] = h2), this;
    if (d2 !== void 0 && !this._isMultigraph) throw new Error("Cannot set a named edge when isMultigraph = false");
    this.setNode(r2), this.setNode(o2), this._edgeLabels[c2] = a2 ? h2 : this._defaultEdgeLabelFn(r2, o2, d2);
    let u2 = Y(this._isDirected, r2, o2, d2);
    return r2 = u2.v, o2 = u2.w, Object.freeze(u2), this._edgeObjs[c2] = u2, k(this._preds[o2], r2), k(this._sucs[r2], o2), this._in[o2][c2] = u2, this._out[r2][c2] = u2, this._edgeCount++, this;
  }
  edge(e4, t2, i2) {
    let n2 = arguments.length === 1 ? G(this._isDirected, e4) : _(this._isDirected, e4, t2, i2);
    return this._edgeLabels[n2];
  }
  edgeAsObj(e4, t2, i2) {
    let n2 = arguments.length === 1 ? this.edge(e4) : this.edge(e4, t2, i2);
    return typeof n2 != "object" || n2 === null ? { label: n2 } : n2;
  }
  hasEdge(e4, t2, i2) {
    return (arguments.length === 1 ? G(this._isDirected, e4) : _(this._isDirected, e4, t2, i2)) in this._edgeLabels;
  }
  removeEdge(e4, t2, i2) {
    let n2 = arguments.length === 1 ? G(this._isDirected, e4) : _(this._isDirected, e4, t2, i2), r2 = this._edgeObjs[n2];
    if (r2) {
      let o2 = r2.v, d2 = r2.w;
      delete this._edgeLabels[n2], delete this._edgeObjs[n2], P(this._preds[d2], o2), P(this._sucs[o2], d2), delete this._in[d2][n2], delete this._out[o2][n2], this._edgeCount--;
    }
    return this;
  }
  inEdges(e4, t2) {
    return this.isDirected() ? this.filterEdges(this._in[e4], e4, t2) : this.nodeEdges(e4, t2);
  }
  outEdges(e4, t2) {
    return this.isDirected() ? this.filterEdges(this._out[e4], e4, t2) : this.nodeEdges(e4, t2);
  }
  nodeEdges(e4, t2) {
    if (e4 in this._nodes) return this.filterEdges(Object.assign(/* @__PURE__ */ Object.create(null), this._in[e4], this._out[e4]), e4, t2);
  }
  _removeFromParentsChildList(e4) {
    delete this._children[this._parent[e4]][e4];
  }
  filterEdges(e4, t2, i2) {
    if (!e4) return;
    let n2 = Object.values(e4);
    return i2 == null ? n2 : n2.filter((r2) => r2.v === t2 && r2.w === i2 || r2.v === i2 && r2.w === t2);
  }
};
function k(s2, e4) {
  s2[e4] ? s2[e4]++ : s2[e4] = 1;
}
function P(s2, e4) {
  s2[e4] !== void 0 && !--s2[e4] && delete s2[e4];
}
function _(s2, e4, t2, i2) {
  let n2 = "" + e4, r2 = "" + t2;
  if (!s2 && n2 > r2) {
    let o2 = n2;
    n2 = r2, r2 = o2;
  }
  return n2 + "" + r2 + "" + (i2 === void 0 ? "\0" : i2);
}
function Y(s2, e4, t2, i2) {
  let n2 = "" + e4, r2 = "" + t2;
  if (!s2 && n2 > r2) {
    let d2 = n2;
    n2 = r2, r2 = d2;
  }
  let o2 = { v: n2, w: r2 };
  return i2 != null && (o2.name = i2), o2;
}
function G(s2, e4) {
  return _(s2, e4.v, e4.w, e4.name);
}
var j = {};
x(j, { read: () => q, write: () => K });
function K(s2) {
  let e4 = { options: { directed: s2.isDirected(), multigraph: s2.isMultigraph(), compound: s2.isCompound() }, nodes: Q(s2), edges: $(s2) }, t2 = s2.graph();
  return t2 !== void 0 && (e4.value = structuredClone(t2)), e4;
}
function Q(s2) {
  return s2.nodes().map((e4) => {
    let t2 = s2.node(e4), i2 = s2.parent(e4), n2 = { v: e4 };
    return t2 !== void 0 && (n2.value = t2), i2 !== void 0 && (n2.parent = i2), n2;
  });
}
function $(s2) {
  return s2.edges().map((e4) => {
    let t2 = s2.edge(e4), i2 = { v: e4.v, w: e4.w };
    return e4.name !== void 0 && (i2.name = e4.name), t2 !== void 0 && (i2.value = t2), i2;
  });
}
function q(s2) {
  let e4 = new p2(s2.options);
  return s2.value !== void 0 && e4.setGraph(s2.value), s2.nodes.forEach((t2) => {
    e4.setNode(t2.v, t2.value), t2.parent != null && e4.setParent(t2.v, t2.parent);
  }), s2.edges.forEach((t2) => {
    e4.setEdge({ v: t2.v, w: t2.w, name: t2.name }, t2.value);
  }), e4;
}
var v = {};
x(v, { CycleException: () => f2, bellmanFord: () => m2, components: () => I, dijkstra: () => E, dijkstraAll: () => R, findCycles: () => S, floydWarshall: () => A, isAcyclic: () => T, postorder: () => M, preorder: () => V, prim: () => J, shortestPaths: () => U, tarjan: () => y, topsort: () => w });
var B = () => 1;
function m2(s2, e4, t2, i2) {
  return X(s2, String(e4), t2 || B, i2 || function(n2) {
    var r2;
    return (r2 = s2.outEdges(n2)) != null ? r2 : [];
  });
}
function X(s2, e4, t2, i2) {
  let n2 = /* @__PURE__ */ Object.create(null), r2, o2 = 0, d2 = s2.nodes(), h2 = function(u2, g) {
    let l2 = u2.v === g ? u2.w : u2.v, N = n2[g], O = n2[l2];
    if (!N || !O) return;
    let F = t2(u2);
    N.distance + F < O.distance && (n2[l2] = { distance: N.distance + F, predecessor: g }, r2 = true);
  }, a2 = function() {
    d2.forEach(function(u2) {
      i2(u2).forEach(function(g) {
        h2(g, u2);
      });
    });
  };
  d2.forEach(function(u2) {
    let g = u2 === e4 ? 0 : Number.POSITIVE_INFINITY;
    n2[u2] = { distance: g, predecessor: "" };
  });
  let c2 = d2.length;
  for (let u2 = 1; u2 < c2 && (r2 = false, o2++, a2(), !!r2); u2++) ;
  if (o2 === c2 - 1 && (r2 = false, a2(), r2)) throw new Error("The graph contains a negative weight cycle");
  return n2;
}
function I(s2) {
  let e4 = /* @__PURE__ */ new Set(), t2 = [], i2;
  function n2(r2) {
    var o2, d2;
    e4.has(r2) || (e4.add(r2), i2.push(r2), (o2 = s2.successors(r2)) == null || o2.forEach(n2), (d2 = s2.predecessors(r2)) == null || d2.forEach(n2));
  }
  return s2.nodes().forEach(function(r2) {
    i2 = [], n2(r2), i2.length && t2.push(i2);
  }), t2;
}
var b = class {
  constructor() {
    this._arr = [];
    this._keyIndices = /* @__PURE__ */ new Map();
  }
  size() {
    return this._arr.length;
  }
  keys() {
    return this._arr.map((e4) => e4.key);
  }
  has(e4) {
    return this._keyIndices.has(String(e4));
  }
  priority(e4) {
    let t2 = this._keyIndices.get(String(e4));
    if (t2 !== void 0) return this._arr[t2].priority;
  }
  min() {
    if (this.size() === 0) throw new Error("Queue underflow");
    return this._arr[0].key;
  }
  add(e4, t2) {
    let i2 = this._keyIndices, n2 = String(e4);
    if (!i2.has(n2)) {
      let r2 = this._arr, o2 = r2.length;
      return i2.set(n2, o2), r2.push({ key: n2, priority: t2 }), this._decrease(o2), true;
    }
    return false;
  }
  removeMin() {
    if (this.size() === 0) throw new Error("Queue underflow");
    this._swap(0, this._arr.length - 1);
    let e4 = this._arr.pop();
    return this._keyIndices.delete(e4.key), this._heapify(0), e4.key;
  }
  decrease(e4, t2) {
    let i2 = this._keyIndices.get(String(e4));
    if (i2 === void 0) throw new Error(`Key not found: ${e4}`);
    let n2 = this._arr[i2].priority;
    if (t2 > n2) throw new Error(`New priority is greater than current priority. Key: ${e4} Old: ${n2} New: ${t2}`);
    this._arr[i2].priority = t2, this._decrease(i2);
  }
  _heapify(e4) {
    let t2 = this._arr, i2 = 2 * e4, n2 = i2 + 1, r2 = e4;
    i2 < t2.length && (r2 = t2[i2].priority < t2[r2].priority ? i2 : r2, n2 < t2.length && (r2 = t2[n2].priority < t2[r2].priority ? n2 : r2), r2 !== e4 && (this._swap(e4, r2), this._heapify(r2)));
  }
  _decrease(e4) {
    let t2 = this._arr, i2 = t2[e4].priority, n2;
    for (; e4 !== 0 && (n2 = e4 >> 1, !(t2[n2].priority < i2)); ) this._swap(e4, n2), e4 = n2;
  }
  _swap(e4, t2) {
    let i2 = this._arr, n2 = this._keyIndices, r2 = i2[e4], o2 = i2[t2];
    i2[e4] = o2, i2[t2] = r2, n2.set(o2.key, e4), n2.set(r2.key, t2);
  }
};
var Z = () => 1;
function E(s2, e4, t2, i2) {
  let n2 = function(r2) {
    var o2;
    return (o2 = s2.outEdges(r2)) != null ? o2 : [];
  };
  return ee(s2, String(e4), t2 || Z, i2 || n2);
}
function ee(s2, e4, t2, i2) {
  let n2 = /* @__PURE__ */ Object.create(null), r2 = new b(), o2, d2, h2 = function(a2) {
    let c2 = a2.v !== o2 ? a2.v : a2.w, u2 = n2[c2];
    if (!u2) return;
    let g = t2(a2), l2 = d2.distance + g;
    if (g < 0) throw new Error("dijkstra does not allow negative edge weights. Bad edge: " + a2 + " Weight: " + g);
    l2 < u2.distance && (u2.distance = l2, u2.predecessor = o2, r2.decrease(c2, l2));
  };
  for (s2.nodes().forEach(function(a2) {
    let c2 = a2 === e4 ? 0 : Number.POSITIVE_INFINITY;
    n2[a2] = { distance: c2, predecessor: "" }, r2.add(a2, c2);
  }); r2.size() > 0; ) {
    o2 = r2.removeMin();
    let a2 = n2[o2];
    if (!a2 || a2.distance === Number.POSITIVE_INFINITY) break;
    d2 = a2, i2(o2).forEach(h2);
  }
  return n2;
}
function R(s2, e4, t2) {
  return s2.nodes().reduce(function(i2, n2) {
    return i2[n2] = E(s2, n2, e4, t2), i2;
  }, /* @__PURE__ */ Object.create(null));
}
function y(s2) {
  return C(s2, (e4, t2) => {
    var i2;
    (i2 = s2.successors(t2)) == null || i2.forEach((n2) => e4(n2));
  });
}
function D(s2) {
  return C(s2, (e4, t2, i2) => {
    var n2;
    (n2 = s2.nodeEdges(t2)) == null || n2.forEach((r2) => {
      r2 !== i2 && e4(r2.v === t2 ? r2.w : r2.v, r2);
    });
  });
}
function C(s2, e4) {
  let t2 = 0, i2 = [], n2 = /* @__PURE__ */ new Map(), r2 = [];
  function o2(d2, h2) {
    let a2 = { onStack: true, lowlink: t2, index: t2++ };
    if (n2.set(d2, a2), i2.push(d2), e4((c2, u2) => {
      if (n2.has(c2)) {
        let g = n2.get(c2);
        g != null && g.onStack && (a2.lowlink = Math.min(a2.lowlink, g.index));
      } else {
        o2(c2, u2);
        let g = n2.get(c2);
        g && (a2.lowlink = Math.min(a2.lowlink, g.lowlink));
      }
    }, d2, h2), a2.lowlink === a2.index) {
      let c2 = [], u2;
      do {
        u2 = i2.pop();
        let g = n2.get(u2);
        g && (g.onStack = false), c2.push(u2);
      } while (d2 !== u2);
      r2.push(c2);
    }
  }
  return s2.nodes().forEach(function(d2) {
    n2.has(d2) || o2(d2);
  }), r2;
}
function S(s2) {
  let e4;
  return s2.isDirected() ? e4 = y(s2) : e4 = D(s2), e4.filter(function(t2) {
    var n2;
    let i2 = t2[0];
    return i2 ? t2.length > 1 || t2.length === 1 && ((n2 = s2.outEdges(i2, i2)) != null ? n2 : []).length > 0 : false;
  });
}
var te = () => 1;
function A(s2, e4, t2) {
  return re(s2, e4 || te, t2 || function(i2) {
    var n2;
    return (n2 = s2.outEdges(i2)) != null ? n2 : [];
  });
}
function re(s2, e4, t2) {
  let i2 = /* @__PURE__ */ Object.create(null), n2 = s2.nodes();
  return n2.forEach(function(r2) {
    let o2 = /* @__PURE__ */ Object.create(null);
    i2[r2] = o2, o2[r2] = { distance: 0, predecessor: "" }, n2.forEach(function(d2) {
      r2 !== d2 && (o2[d2] = { distance: Number.POSITIVE_INFINITY, predecessor: "" });
    }), t2(r2).forEach(function(d2) {
      let h2 = d2.v === r2 ? d2.w : d2.v, a2 = e4(d2), c2 = o2[h2];
      (!c2 || a2 < c2.distance) && (o2[h2] = { distance: a2, predecessor: r2 });
    });
  }), n2.forEach(function(r2) {
    let o2 = i2[r2];
    o2 && n2.forEach(function(d2) {
      let h2 = i2[d2];
      h2 && n2.forEach(function(a2) {
        let c2 = h2[r2], u2 = o2[a2], g = h2[a2];
        if (c2 && u2 && g) {
          let l2 = c2.distance + u2.distance;
          l2 < g.distance && (g.distance = l2, g.predecessor = u2.predecessor);
        }
      });
    });
  }), i2;
}
var f2 = class extends Error {
  constructor(e4) {
    super(e4), this.name = "CycleException";
  }
};
function w(s2) {
  let e4 = /* @__PURE__ */ new Set(), t2 = /* @__PURE__ */ new Set(), i2 = [];
  function n2(r2) {
    var o2;
    if (t2.has(r2)) throw new f2();
    e4.has(r2) || (t2.add(r2), e4.add(r2), (o2 = s2.predecessors(r2)) == null || o2.forEach(n2), t2.delete(r2), i2.push(r2));
  }
  if (s2.sinks().forEach(n2), e4.size !== s2.nodeCount()) throw new f2();
  return i2;
}
function T(s2) {
  if (s2.isDirected()) {
    try {
      w(s2);
    } catch (e4) {
      if (e4 instanceof f2) return false;
      throw e4;
    }
    return true;
  }
  return ne(s2);
}
function ne(s2) {
  let e4 = /* @__PURE__ */ new Set();
  function t2(i2, n2) {
    var r2;
    e4.add(i2);
    for (let o2 of (r2 = s2.nodeEdges(i2)) != null ? r2 : []) {
      if (o2 === n2) continue;
      let d2 = o2.v === i2 ? o2.w : o2.v;
      if (e4.has(d2) || t2(d2, o2)) return true;
    }
    return false;
  }
  for (let i2 of s2.nodes()) if (!e4.has(i2) && t2(i2)) return false;
  return true;
}
function W(s2, e4, t2, i2, n2) {
  Array.isArray(e4) || (e4 = [e4]);
  let r2 = ((d2) => {
    var h2;
    return (h2 = s2.isDirected() ? s2.successors(d2) : s2.neighbors(d2)) != null ? h2 : [];
  }), o2 = /* @__PURE__ */ new Set();
  return e4.forEach(function(d2) {
    if (!s2.hasNode(d2)) throw new Error("Graph does not have node: " + d2);
    n2 = ie(d2, t2 === "post", o2, r2, i2, n2);
  }), n2;
}
function ie(s2, e4, t2, i2, n2, r2) {
  if (t2.has(s2)) return r2;
  let o2 = [], d2 = (h2) => {
    t2.add(h2), e4 || (r2 = n2(r2, h2)), o2.push({ node: h2, neighbors: i2(h2), next: 0 });
  };
  for (d2(s2); o2.length > 0; ) {
    let h2 = o2[o2.length - 1];
    if (h2.next < h2.neighbors.length) {
      let a2 = h2.neighbors[h2.next++];
      t2.has(a2) || d2(a2);
    } else o2.pop(), e4 && (r2 = n2(r2, h2.node));
  }
  return r2;
}
function L(s2, e4, t2) {
  return W(s2, e4, t2, function(i2, n2) {
    return i2.push(n2), i2;
  }, []);
}
function M(s2, e4) {
  return L(s2, e4, "post");
}
function V(s2, e4) {
  return L(s2, e4, "pre");
}
function J(s2, e4) {
  var a2;
  let t2 = new p2({ directed: false }), i2 = /* @__PURE__ */ new Map(), n2 = new b(), r2;
  function o2(c2) {
    let u2 = c2.v === r2 ? c2.w : c2.v, g = n2.priority(u2);
    if (g !== void 0) {
      let l2 = e4(c2);
      l2 < g && (i2.set(u2, r2), n2.decrease(u2, l2));
    }
  }
  if (s2.nodeCount() === 0) return t2;
  s2.nodes().forEach(function(c2) {
    n2.add(c2, Number.POSITIVE_INFINITY), t2.setNode(c2);
  });
  let d2 = s2.nodes()[0];
  d2 !== void 0 && n2.decrease(d2, 0);
  let h2 = false;
  for (; n2.size() > 0; ) {
    if (r2 = n2.removeMin(), i2.has(r2)) t2.setEdge(r2, i2.get(r2));
    else {
      if (h2) throw new Error("Input graph is not connected: " + s2);
      h2 = true;
    }
    (a2 = s2.nodeEdges(r2)) == null || a2.forEach(o2);
  }
  return t2;
}
function U(s2, e4, t2, i2) {
  return se(s2, e4, t2, i2 != null ? i2 : ((n2) => {
    var r2;
    return (r2 = s2.outEdges(n2)) != null ? r2 : [];
  }));
}
function se(s2, e4, t2, i2) {
  if (t2 === void 0) return E(s2, e4, t2, i2);
  let n2 = false, r2 = s2.nodes();
  for (let o2 = 0; o2 < r2.length; o2++) {
    let d2 = r2[o2];
    if (d2 === void 0) continue;
    let h2 = i2(d2);
    for (let a2 = 0; a2 < h2.length; a2++) {
      let c2 = h2[a2];
      c2 && t2(c2) < 0 && (n2 = true);
    }
    if (n2) return m2(s2, e4, t2, i2);
  }
  return E(s2, e4, t2, i2);
}

// src/analysis/sizes/stack.ts
var MOST_NAMED = 20;
var framesOf = ({ routines }) => routines.filter(({ file, frame }) => file !== null && frame !== null);
var largestOf = (routines = []) => largest(routines, ({ frame }) => frame ?? 0);
function frameRows({ base, head }, renames) {
  const [before, now] = [base ? framesOf(base) : [], framesOf(head)];
  const most = largestOf(now);
  if (!most) return {};
  const row = (name, was, is) => ({
    name,
    ...is?.isDynamic && { dynamic: true },
    ...change(was?.frame, is?.frame)
  });
  const earlier = groupBy(before, ({ name }) => renames.get(name) ?? name);
  const rows = [...groupBy(now, ({ name }) => name)].flatMap(([name, namesakes]) => {
    const byFile = groupBy(namesakes, ({ file }) => file);
    return [...byFile].map(([file, its]) => {
      const inFile = earlier.get(name)?.filter((routine) => routine.file === file);
      const was = largestOf(inFile?.length ? inFile : earlier.get(name));
      return row(byFile.size > 1 ? `${name} (${file})` : name, was, largestOf(its));
    });
  });
  const grown = ({ base: was, head: is }) => change(was ?? 0, is);
  const frames = rows.filter(({ delta }) => delta !== 0).sort((a2, b2) => byMagnitude(grown(a2), grown(b2)) || byText(a2.name, b2.name));
  return { ...base && { frames }, largestFrame: row(most.name, largestOf(before), most) };
}
function deepestPath({ base, head }) {
  if (framesOf(head).length === 0) return {};
  const { deepest, recursive } = explore(head.routines);
  const path = [];
  for (let step2 = deepest; step2; step2 = step2.next) path.push(step2.routine.name);
  const named = (routines) => [...new Set(routines.filter(({ file }) => file !== null).map(({ name }) => name))].sort(byText).slice(0, MOST_NAMED);
  const unbounded = {
    recursion: named(recursive),
    pointers: named(head.routines.filter(({ callsPointer }) => callsPointer)),
    dynamic: named(head.routines.filter(({ isDynamic }) => isDynamic))
  };
  return { deepest: { path, unbounded, ...change(base && explore(base.routines).deepest?.bytes, deepest?.bytes) } };
}
function explore(routines) {
  const graph = new p2();
  for (const [index, { calls, jumps }] of routines.entries()) {
    graph.setNode(String(index));
    for (const callee of [...calls, ...jumps]) graph.setEdge(String(index), String(callee));
  }
  const paths = /* @__PURE__ */ new Map();
  const pathFrom = (routine, index) => {
    const through = (callees, held) => callees.flatMap((callee) => {
      const next = callee === index ? void 0 : paths.get(callee);
      return next ? { bytes: held + next.bytes, routine, next } : [];
    });
    const alone = { bytes: routine.frame ?? 0, routine, next: void 0 };
    return largest([alone, ...through(routine.calls, alone.bytes), ...through(routine.jumps, 0)], ({ bytes }) => bytes) ?? alone;
  };
  const recursive = [];
  for (const component of v.tarjan(graph)) {
    const members = new Map(component.map((node) => [Number(node), routines[Number(node)]]));
    const isCycle = [...members.values()].some(({ calls }) => calls.some((callee) => members.has(callee)));
    if (isCycle) recursive.push(...members.values());
    for (let round = Math.min(members.size, 2); round > 0; round--) {
      const found = [...members].map(([index, routine]) => [index, pathFrom(routine, index)]);
      for (const [index, path] of found) paths.set(index, path);
    }
  }
  const own = [...paths.values()].filter(({ routine }) => routine.file !== null);
  return { deepest: largest(own.toReversed(), ({ bytes }) => bytes), recursive };
}

// src/analysis/sizes/symbols.ts
var MOST_PAIRS = 25e4;
var LEAST_LIKENESS = 0.5;
var LEAST_TELLING_SIZE = 32;
function renamedSymbols(sides, map) {
  const onlyOn = (side) => new Set([...sides[side].symbols.keys()].filter((name) => !sides[opposite(side)].symbols.has(name)));
  const [gone, added] = [onlyOn("base"), onlyOn("head")];
  const renames = /* @__PURE__ */ new Map();
  const pair = (base, head) => {
    if (gone.has(base) && added.delete(head) && gone.delete(base)) renames.set(base, head);
  };
  const bytesOf2 = (side, name) => sides[side].symbols.get(name)?.bytes ?? 0;
  const definitions = (side, name) => sides[side].anatomy?.definitions.get(name);
  const atLine = groupBy(added, (name) => JSON.stringify(definitions("head", name)));
  for (const name of gone) {
    const place = definitions("base", name);
    const now = place && map?.counterpart("base", place);
    const [only, ...others] = now && atLine.get(JSON.stringify({ file: now.file, line: now.line })) || [];
    if (only && others.length === 0) pair(name, only);
  }
  if (gone.size * added.size > MOST_PAIRS) return renames;
  const candidates = [...gone].flatMap(
    (base) => [...added].flatMap((head) => {
      const likeness = bytesOf2("base", base) === bytesOf2("head", head) ? likenessOf(base, head) : 0;
      return likeness >= LEAST_LIKENESS ? { base, head, likeness } : [];
    })
  );
  for (const { base, head } of candidates.sort((a2, b2) => b2.likeness - a2.likeness)) pair(base, head);
  const keyOf3 = (side) => (name) => `${bytesOf2(side, name)} ${definitions(side, name)?.file}`;
  const alike = groupBy(added, keyOf3("head"));
  for (const [key, [base = "", ...others]] of groupBy(gone, keyOf3("base"))) {
    const [head, ...rivals] = alike.get(key) ?? [];
    if (head && others.length + rivals.length === 0 && bytesOf2("base", base) >= LEAST_TELLING_SIZE) pair(base, head);
  }
  return renames;
}
function likenessOf(one, other) {
  const pairsIn = (name) => new Set(Array.from(name, (_2, index) => name.slice(index, index + 2)));
  const [its, theirs] = [pairsIn(one), pairsIn(other)];
  return 2 * [...its].filter((letters) => theirs.has(letters)).length / (its.size + theirs.size);
}
function symbolRows({ base, head }, renames) {
  const baseNames = new Map([...renames].map(([before, now]) => [now, before]));
  const names = /* @__PURE__ */ new Set([...head.symbols.keys(), ...[...base.symbols.keys()].filter((name) => !renames.has(name))]);
  const rows = [...names].map((name) => {
    const baseName = baseNames.get(name);
    const [before, now] = [base.symbols.get(baseName ?? name), head.symbols.get(name)];
    const hasMoved2 = before && now && before.ram > 0 !== now.ram > 0;
    return {
      name,
      ...baseName && { baseName },
      ...hasMoved2 && { ram: now.ram - before.ram },
      ...change(before?.bytes ?? 0, now?.bytes ?? 0)
    };
  });
  const weighed = ({ delta, ram = 0 }) => change(0, Math.max(Math.abs(delta ?? 0), Math.abs(ram)));
  return rows.filter(({ delta, ram }) => delta || ram).sort((a2, b2) => byMagnitude(weighed(a2), weighed(b2)) || byText(a2.name, b2.name));
}

// src/analysis/sizes/size-report.ts
var MOST_ROWS2 = 500;
var LEAST_SHARE = 1e-3;
function sizeReport(path, variant, sides, mapOf2) {
  const { base, head } = sides;
  const figure = (of) => change(base && of(base), head && of(head));
  const target = (head ?? base)?.target;
  const regions2 = regionRows(sides);
  const both = base?.anatomy && head?.anatomy && { base: base.anatomy, head: head.anatomy };
  const renames = base && head ? renamedSymbols({ base, head }, both && mapOf2()) : /* @__PURE__ */ new Map();
  const alone = !base && head?.anatomy && { base: null, head: head.anatomy };
  const known = both || alone;
  return {
    path,
    variant,
    text: figure(({ text }) => text),
    data: figure(({ data }) => data),
    bss: figure(({ bss }) => bss),
    total: figure(({ text, data, bss }) => text + data + bss),
    flash: figure(({ flash }) => flash),
    ram: figure(({ ram }) => ram),
    ...target && { target },
    ...regions2.length > 0 && { regions: regions2 },
    sections: base && head ? movedByName({ base: sectionSizes(base), head: sectionSizes(head) }) : [],
    symbols: base && head ? symbolRows({ base, head }, renames).slice(0, MOST_ROWS2) : [],
    ...both && causes(both, mapOf2()),
    ...known && {
      files: fileRows(known, renames, (file) => mapOf2().otherPath("base", file)),
      ...frameRows(known, renames),
      ...deepestPath(known)
    }
  };
}
function sectionSizes({ sections }) {
  const sizes = /* @__PURE__ */ new Map();
  for (const { name, size } of sections) addTo(sizes, name.replace(/\._Z.*/, ""), size);
  return sizes;
}
function regionRows({ base, head }) {
  const useOf = (size, name) => size && (size.regions.find((region) => region.name === name)?.used ?? 0);
  return uniqueBy([...head?.regions ?? [], ...base?.regions ?? []], ({ name }) => name).map(({ name, length }) => ({ name, length, ...change(useOf(base, name), useOf(head, name)) })).filter((region) => region.base || region.head);
}
function causes(sides, map) {
  const lines = movedLines(
    mapSides((side) => sides[side].lines),
    map
  );
  const rest = lines.splice(MOST_ROWS2);
  const parts = mapSides((side) => new Map(sides[side].parts).set("other lines", sum(rest.map((line) => line[side]))));
  const types = movedByName(mapSides((side) => sides[side].types)).filter(({ base, head }) => base && head);
  return { lines, parts: movedByName(parts), types: types.slice(0, MOST_ROWS2) };
}
function fileRows({ base, head }, renames, pathOnHead) {
  const before = /* @__PURE__ */ new Map();
  for (const [file, symbols] of base?.files ?? []) {
    before.set(pathOnHead(file), new Map([...symbols].map(([name, bytes]) => [renames.get(name) ?? name, bytes])));
  }
  const least = LEAST_SHARE * sum(head.lines.map(({ amount }) => amount));
  const bySize = (a2, b2) => (b2.head ?? 0) - (a2.head ?? 0) || byText(a2.name, b2.name);
  const files = [.../* @__PURE__ */ new Set([...head.files.keys(), ...before.keys()])].map((name) => {
    const [was = /* @__PURE__ */ new Map(), now = /* @__PURE__ */ new Map()] = [before.get(name), head.files.get(name)];
    const symbols = [.../* @__PURE__ */ new Set([...now.keys(), ...was.keys()])].map((symbol) => ({ name: symbol, ...change(base && (was.get(symbol) ?? 0), now.get(symbol) ?? 0) })).filter((symbol) => symbol.delta || (symbol.head ?? 0) >= least);
    return {
      name,
      ...change(base && sum(was.values()), sum(now.values())),
      symbols: symbols.sort(bySize).slice(0, MOST_ROWS2)
    };
  });
  return files.sort(bySize);
}

// src/build/footprint.ts
import { basename as basename18 } from "node:path";

// src/binary/size/size.ts
import { basename as basename17, join as join29 } from "node:path";

// src/binary/size/bytes.ts
var NO_LINE = "code and data with no line";
var CONSTANTS = "strings and constants";
var PADDING = "padding";
var TABLES = [
  [/^\.(rel[ar]?|got|plt|iplt)(\.|$)/, "relocations"],
  [/^\.(eh_frame|gcc_except_table|ARM\.ex|sframe)/, "unwind tables"],
  [/^\.(dyn|gnu\.(hash|version)|hash|interp|note)/, "tables for the loader"],
  [/heap|stack/i, "reserved heap and stack"]
];
function bytesOf(image, { symbols, spans, linked }, nameFile) {
  const lines = /* @__PURE__ */ new Map();
  const files = /* @__PURE__ */ new Map();
  const parts = /* @__PURE__ */ new Map();
  const partOf = partNamer(image.sections);
  const partsBySection = new Map(linked.sections.map((section) => [section.name, partOf(section)]));
  for (const section of image.sections) if (!section.isFiller) addTo(parts, partOf(section), section.size);
  let next = 0;
  for (const { name, address, size, section, isFunction, definition } of symbols) {
    const charge = (path, line, bytes) => {
      const file = nameFile(path);
      if (file === LIBRARY) {
        addTo(parts, NO_LINE, bytes);
        return;
      }
      addTo(
        ensure(lines, file, () => /* @__PURE__ */ new Map()),
        line,
        bytes
      );
      addTo(
        ensure(files, file, () => /* @__PURE__ */ new Map()),
        name,
        bytes
      );
    };
    addTo(parts, partsBySection.get(section) ?? PADDING, -size);
    let at = address;
    const end = address + size;
    while (isFunction && (spans[next]?.end ?? Infinity) <= address) next++;
    let covered = 0;
    for (let index = next, span = spans[index]; isFunction && span && span.start < end; span = spans[++index]) {
      const bytes = Math.min(span.end, end) - Math.max(span.start, at);
      if (bytes <= 0) continue;
      charge(span.source.path, span.line, bytes);
      covered += bytes;
      at = Math.min(span.end, end);
    }
    if (covered < size) charge(definition?.file ?? LIBRARY, definition?.line ?? 0, size - covered);
  }
  const amounts = [...lines].flatMap(([file, its]) => Array.from(its, ([line, amount]) => ({ file, line, amount })));
  const total = image.text + image.data + image.bss;
  addTo(parts, PADDING, total - sum(parts.values()) - sum(amounts.map(({ amount }) => amount)));
  return { lines: amounts, parts, files };
}
function partNamer(sections) {
  const hasConstantsInCode = !sections.some(({ name }) => /rodata/.test(name));
  return ({ name, isCode, loadAddress }) => {
    const table = TABLES.find(([pattern]) => pattern.test(name) && !/^\.(text|s?r?o?data|s?bss)/.test(name));
    if (table) return table[1];
    if (isCode) return hasConstantsInCode ? `${CONSTANTS} among the code` : PADDING;
    return loadAddress === null || /^\.s?data/.test(name) ? PADDING : CONSTANTS;
  };
}

// src/binary/size/headers.ts
import { basename as basename15 } from "node:path";
var OPTIONS3 = ["--file-headers", "--section-headers", "--wide"];
var SECTION = /^ *\d+ (\S+) +([\da-f]+) +([\da-f]+) +([\da-f]+) +[\da-f]+ +2\*\*\d+ +(.*)/gm;
var FOREIGN_MEMBER = /objdump: (.+): file format not recognized/g;
var UNKNOWN = "architecture: UNKNOWN!";
async function headersOf(file, otherPrefixes) {
  const own = await capture("objdump", [...OPTIONS3, file], { env: OFFLINE }).catch((error) => {
    const members = Array.from(error.message.matchAll(FOREIGN_MEMBER), ([, name = ""]) => basename15(name));
    throw members.length > 0 ? refusal("foreign-members", { archive: basename15(file), members }) : error;
  });
  for (const prefix of own.includes(UNKNOWN) ? otherPrefixes() : []) {
    const output = await attempt(`${prefix}objdump`, [...OPTIONS3, file], { env: OFFLINE });
    if (output && !output.includes(UNKNOWN)) return parseHeaders(output, file, prefix);
  }
  return parseHeaders(own, file, "");
}
function parseHeaders(output, file, prefix) {
  const hex = (digits = "") => Number.parseInt(digits, 16);
  const sections = Array.from(output.matchAll(SECTION), ([, name = "", size, address, loadAddress, flags = ""]) => ({
    name,
    size: hex(size),
    address: hex(address),
    loadAddress: hex(loadAddress),
    flags: flags.split(", ")
  }));
  const architecture = /^architecture: ([^,]+)/m.exec(output)?.[1]?.replace("UNKNOWN!", "unknown") ?? process.arch;
  return { file, prefix, architecture, isLinked: /^[A-Z_, ]*\b(EXEC_P|DYNAMIC)\b/m.test(output), sections };
}

// src/binary/size/image.ts
var OWN_ARCHITECTURES = { x64: "i386", arm64: "aarch64" };
var ELSEWHERE2 = /^\.(eeprom|fuse|lock|signature|user_signatures)$/;
var RESERVE = /heap|stack/i;
var SLACK = 256;
async function imageOf({ file, prefix, architecture, sections: all }, map) {
  const regions2 = parseRegions(map);
  const isOwn = architecture.startsWith(OWN_ARCHITECTURES[process.arch] ?? "") || architecture === process.arch;
  const loaded = all.filter(({ flags, size }) => flags.includes("ALLOC") && size > 0).map((one) => sectionOf(one, regions2));
  const fillers = fillersOf(loaded, regions2);
  const sections = loaded.map((section) => ({ ...section, isFiller: fillers.includes(section) }));
  const counted = sections.filter(({ isFiller }) => !isFiller);
  const { text, data, bss } = parseSize(
    await capture(`${prefix}size`, ["--format=berkeley", "--radix=10", "--common", file])
  );
  const common = text + data + bss - sizeOf(loaded);
  const onChip = counted.filter(({ name }) => !ELSEWHERE2.test(name));
  return {
    text,
    data,
    bss: bss - sizeOf(fillers),
    flash: sizeOf(onChip.filter(({ loadAddress, isInRam }) => loadAddress !== null || !isInRam)),
    ram: sizeOf(onChip.filter(({ isInRam }) => isInRam)) + common,
    target: isOwn ? null : architecture,
    sections,
    regions: regions2.map((region) => ({
      name: region.name,
      length: region.length,
      used: sizeOf(within(region, counted))
    }))
  };
}
var sizeOf = (sections) => sum(sections.map(({ size }) => size));
function holds2({ origin, length }, address) {
  return address !== null && address >= origin && address < origin + length;
}
function within(region, sections) {
  return sections.filter(({ address, loadAddress }) => holds2(region, address) || holds2(region, loadAddress));
}
function sectionOf({ name, size, address, loadAddress, flags }, regions2) {
  const hasContents = flags.includes("CONTENTS");
  const isWritable = !flags.includes("READONLY") && !regions2.find((region) => holds2(region, address))?.isReadOnly;
  return {
    name,
    size,
    address,
    loadAddress: hasContents ? loadAddress : null,
    isCode: flags.includes("CODE"),
    isInRam: isWritable || hasContents && loadAddress !== address,
    isFiller: false
  };
}
function fillersOf(sections, regions2) {
  const full = regions2.filter((region) => sizeOf(within(region, sections)) > region.length - SLACK);
  const groups2 = regions2.length > 0 ? full.map((region) => within(region, sections)) : [sections];
  return groups2.flatMap((group) => {
    const reserves = group.filter(
      ({ name, loadAddress, isInRam }) => isInRam && loadAddress === null && RESERVE.test(name)
    );
    const odd = reserves.filter(({ size }) => size % 256 !== 0);
    return largest(odd.length > 0 ? odd : reserves, ({ size }) => size) ?? [];
  });
}
function parseSize(output) {
  const rows = [...output.matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)\s/gm)];
  const column = (index) => sum(rows.map((row) => Number(row[index])));
  return { text: column(1), data: column(2), bss: column(3) };
}
function parseRegions(map) {
  const table = /^Memory Configuration\n\n(.*?)\n\n/ms.exec(map)?.[1] ?? "";
  const rows = table.matchAll(/^([^\s*]+)\s+(0x[\da-f]+) +(0x[\da-f]+) *([a-z]*)/gm);
  return Array.from(rows, ([, name = "", origin, length, rights = ""]) => ({
    name,
    origin: Number(origin),
    length: Number(length),
    isReadOnly: rights !== "" && !rights.includes("w")
  }));
}

// src/binary/size/frames.ts
var FRAME_POINTERS = {
  rsp: ["rbp", "exp"],
  esp: ["ebp", "exp"],
  r13: ["r7", "r11"],
  sp: ["x29", "s0"]
};
var ENTRY2 = /^([\da-f]+) [\da-f]+ [\da-f]+ (?:CIE|FDE cie=([\da-f]+) pc=([\da-f]+)).*\n((?:.+\n?)*)|^Contents of/gm;
var ROW = /^([\da-f]+) +(\w+)(?:\+(\d+))?(.*)/gm;
function parseUnwinding(output) {
  const frames = /* @__PURE__ */ new Map();
  const starts = /* @__PURE__ */ new Map();
  for (const [, offset, common, address = "", table = ""] of output.matchAll(ENTRY2)) {
    if (offset === void 0) continue;
    const rows = [...table.matchAll(ROW)];
    if (common === void 0) {
      starts.set(offset, { register: rows[0]?.[2] ?? "", bytes: Number(rows[0]?.[3] ?? 0) });
      continue;
    }
    const { register = "", bytes = 0 } = starts.get(common) ?? {};
    const switched2 = rows.find(([, , base = ""]) => FRAME_POINTERS[register]?.includes(base));
    const saved = switched2 ? Array.from(table.matchAll(/ c-(\d+)/g), ([, depth]) => Number(depth)) : [];
    frames.set(Number.parseInt(address, 16), {
      bytes: [...rows.map(([, , , depth = 0]) => Number(depth)), ...saved].reduce((a2, b2) => Math.max(a2, b2), bytes),
      pointerFrom: switched2 ? Number.parseInt(switched2[1] ?? "", 16) : null
    });
  }
  return frames;
}

// src/binary/size/routines.ts
var ROW2 = /^ *([\da-f]+):\t(?:notrack |bnd )?((?:r?call|e?icall|r?j|b|[ct]bn?z|(?:sub|add|mov)\S*\s+(?:sp,|[$%]\w+,%[re]sp)).*)/gm;
var LABEL = /^([\da-f]+) <(.+)>:$/gm;
var CALL2 = /^(r?call[lq]?|blx?(eq|ne|cs|cc|mi|pl|hi|ls|ge|lt|gt|le)?|jal|jalr)\s/;
var BRANCH = /^(r?j\w*|b(?!ic|fi|fc|fx|t|s)[\w.]*|[ct]bn?z)\s/;
var TARGET2 = /\b(?:0x)?([\da-f]+) <([^+-]+?)(@plt)?>$/;
var POINTER_CALL = /^(call[lq]?\s+\*[^@]*|blx\w*\s+(r\d+|ip|sl|fp|lr)|blr\s.*|jalr\s[^<]*|e?icall\s*)$/;
var POINTER_JUMP = /^(jmp[lq]?\s+\*[^@,]*|bx\w*\s+(r\d+|ip|sl|fp)|br\s.*|jr\s[^<]*)$/;
var BEFORE_OTHER_JUMP = /^(add|pop\s+\{r\d\}|lw\s)/;
var FIXED_GROWTH = /^(?:sub[lq]?\s+\$(\w+),%[re]sp|sub[w.]*\s+sp, (?:sp, )?#(\w+)(, lsl #12)?|addi?\s+sp,sp,-(\d+))/;
var DYNAMIC_GROWTH = /^(sub[lq]?\s+%\w+,%[re]sp|sub[w.]*\s+sp, ?sp, ?[a-z]|mov\s+sp, r[0-6]$)/;
async function routinesOf(headers, functions, nameFile) {
  const tables = [];
  const [disassembly, hasTables] = await Promise.all([
    disassemblyOf(headers),
    dump(headers.file, "frames-interp", (piece) => tables.push(piece))
  ]);
  if (!disassembly) return [];
  const unwinding = parseUnwinding(hasTables ? tables.join("") : "");
  const { rows, labels } = disassembly;
  const indexOf = calleeFinder(functions, labels);
  const thunks = new Set(rows.filter(({ text }) => /^bx\s+r\d/.test(text)).map(({ address }) => address));
  const callsThunk = (text) => thunks.size > 0 && thunks.has(Number.parseInt(/^bl\s+(\w+) <.*\+/.exec(text)?.[1] ?? "", 16));
  let next = 0;
  return functions.map(({ name, address, size, definition }) => {
    while ((rows[next]?.address ?? Infinity) < address) next++;
    const first = next;
    while ((rows[next]?.address ?? Infinity) < address + size) next++;
    const code = rows.slice(first, next);
    const direct = code.filter(({ text }) => text.endsWith(">") && !text.includes("+0x"));
    const targets = (kind) => [
      ...new Set(direct.flatMap(({ text }) => kind(text) ? indexOf(text) ?? [] : []))
    ];
    const source = nameFile(definition?.file ?? LIBRARY);
    return {
      name,
      file: source === LIBRARY ? null : source,
      ...frameOf(unwinding.get(address), code),
      callsPointer: code.some(({ text, usesPointer }) => usesPointer || callsThunk(text)),
      calls: targets((text) => CALL2.test(text)),
      jumps: targets((text) => !CALL2.test(text) && BRANCH.test(text)).filter(
        (to) => functions[to]?.address !== address
      )
    };
  });
}
async function disassemblyOf({ file, prefix }) {
  const rows = [];
  const labels = /* @__PURE__ */ new Map();
  const command = [`${prefix}objdump`, "--disassemble", "--no-show-raw-insn"];
  const isWhole = await readRecords(command, file, { separator: "\n\n" }, (piece) => {
    for (const { 1: at = "", 2: name = "" } of piece.matchAll(LABEL)) labels.set(name, Number.parseInt(at, 16));
    for (const { 1: at = "", 2: text = "", index } of piece.matchAll(ROW2))
      rows.push({ address: Number.parseInt(at, 16), text, usesPointer: goesThroughPointer(text, piece, index) });
  });
  return isWhole ? { rows: rows.sort((a2, b2) => a2.address - b2.address), labels } : null;
}
function calleeFinder(functions, labels) {
  const indices = new Map(functions.map(({ address }, index) => [address, index]));
  return (text) => {
    const [, address = "", name = "", isStub2] = TARGET2.exec(text) ?? [];
    return indices.get(isStub2 ? labels.get(name) ?? -1 : Number.parseInt(address, 16));
  };
}
function goesThroughPointer(text, disassembly, index) {
  const before = () => disassembly.slice(disassembly.lastIndexOf(":	", index) + 2, index);
  return POINTER_CALL.test(text) || POINTER_JUMP.test(text) && !BEFORE_OTHER_JUMP.test(before());
}
function frameOf(unwinding, code) {
  const { bytes = null, pointerFrom = null } = unwinding ?? {};
  if (bytes === null || pointerFrom === null) return { frame: bytes, isDynamic: false };
  const rest = code.filter(({ address }) => address >= pointerFrom).map(({ text }) => text);
  const end = rest.findIndex((text) => CALL2.test(text) || BRANCH.test(text));
  const growths = rest.slice(0, end < 0 ? void 0 : end).map((text) => {
    const [, x86, arm, isShifted, riscv] = FIXED_GROWTH.exec(text) ?? [];
    return Number(x86 ?? arm ?? riscv ?? 0) * (isShifted ? 4096 : 1);
  });
  return { frame: bytes + sum(growths), isDynamic: rest.some((text) => DYNAMIC_GROWTH.test(text)) };
}

// src/binary/size/spans.ts
import { basename as basename16 } from "node:path";
async function spansOf({ file, prefix }) {
  const spans = await readSpans(file);
  const sources = [...new Set(spans.map(({ source }) => source))];
  const frames = await framesAt(
    file,
    sources.map(({ sample = 0 }) => sample),
    prefix
  );
  for (const source of sources) {
    const path = frames.get(source.sample ?? 0)?.[0]?.file ?? "";
    if (basename16(path) === source.name) source.path = path;
  }
  return spans.sort((a2, b2) => a2.start - b2.start);
}
async function readSpans(file) {
  const spans = [];
  const sourcesOf = memoize((_unit) => /* @__PURE__ */ new Map());
  let open2;
  let isDiscarded = false;
  const isWhole = await readLineTable(file, (row) => {
    const { address } = row;
    if (!open2) isDiscarded = address === 0;
    else if (address > open2.start && !isDiscarded) {
      open2.end = address;
      open2.source.sample ??= open2.start;
      spans.push(open2);
    }
    if (row.line === null) open2 = void 0;
    else {
      const source = ensure(sourcesOf(row.unit), row.path, () => ({ name: row.name, path: LIBRARY }));
      open2 = { start: address, end: address, line: row.line, source };
    }
  });
  return isWhole ? spans : [];
}

// src/binary/size/symbols.ts
var ROW3 = /^(.+?) *\|([\da-f]{8,})\| *(\S*) *\| *(\S*)\|([\da-f]{8,})\|[^|]*\|(\S+)(?:\t(.+):(\d+))?/gm;
async function sizedSymbolsOf({ file, prefix }, ...options) {
  const command = [`${prefix}nm`, "--format=sysv", "--demangle", "--defined-only", ...options];
  const rows = (await readText(command, file)).matchAll(ROW3);
  return Array.from(rows, ([, name = "", address = "", kind = "", type, size = "", section = "", path, line]) => ({
    // A static variable inside a function is `name.N`, and N changes when another is added.
    name: functionName(name).replace(/\.\d+$/, ""),
    address: Number.parseInt(address, 16),
    size: Number.parseInt(size, 16),
    section,
    isFunction: type === "FUNC",
    isLocal: /[bdrt]/.test(kind),
    definition: path ? { file: path, line: Number(line) } : null
  })).sort((a2, b2) => a2.address - b2.address || Number(a2.isLocal) - Number(b2.isLocal));
}
function sizesByName(symbols, sections) {
  const inRam = /* @__PURE__ */ new Set(["*COM*", ...sections.filter(({ isInRam }) => isInRam).map(({ name }) => name)]);
  const sizes = /* @__PURE__ */ new Map();
  for (const { name, size, section } of uniqueBy(symbols, ({ address, size: size2, name: name2 }) => `${address} ${size2} ${name2}`)) {
    const total = ensure(sizes, name, () => ({ bytes: 0, ram: 0 }));
    total.bytes += size;
    if (inRam.has(section)) total.ram += size;
  }
  return sizes;
}

// src/binary/size/types.ts
var ENTRY3 = /^ <(\d+)><([\da-f]+)>: Abbrev Number: \d+ \(DW_TAG_(namespace|typedef|(?:structure|class|union)_type)\)\n((?: {3,}<.*\n)*)/gm;
var MOST_BYTES_READ_DEEP = 1 << 20;
async function typesOf({ file, sections }) {
  const outermost = await entriesOf2(file, 2);
  if (!outermost.some(({ tag, name = "" }) => tag === "namespace" && !isReserved(name))) return sizesOf(outermost);
  const bytes = sections.find(({ name }) => name === ".debug_info")?.size ?? 0;
  return sizesOf(await entriesOf2(file, bytes > MOST_BYTES_READ_DEEP ? 3 : 5));
}
async function entriesOf2(file, deepest) {
  const entries = [];
  const keep = textKeeper();
  const read = (piece) => {
    for (const { 1: depth, 2: offset = "", 3: tag = "", 4: attributes = "" } of piece.matchAll(ENTRY3)) {
      const name = /DW_AT_name\s*:(?: \([\w :,]*\):?)* (.+)/.exec(attributes)?.[1];
      const size = Number(/DW_AT_byte_size.* (\w+)$/m.exec(attributes)?.[1] ?? 0);
      const type = /DW_AT_type.*<0x(\w+)>/.exec(attributes)?.[1] ?? "";
      entries.push({ depth: Number(depth), offset, tag: keep(tag), name: name && keep(name), size, type });
    }
  };
  return await dump(file, "info", read, `--dwarf-depth=${deepest}`) ? entries : [];
}
function sizesOf(entries) {
  const sizes = /* @__PURE__ */ new Map();
  const unnamed = /* @__PURE__ */ new Map();
  const aliases = [];
  const keep = (name, size = 0) => size > (sizes.get(name) ?? 0) && sizes.set(name, size);
  const scopes = [];
  for (const { depth, offset, tag, name, size, type } of entries) {
    const outer = depth - 1;
    if (scopes.length < outer) continue;
    scopes.length = outer;
    const qualified = [...scopes, name].filter(Boolean).join("::");
    if (tag !== "typedef") scopes.push(name ?? "");
    if (isReserved(qualified) || tag === "namespace") continue;
    if (tag === "typedef") aliases.push([qualified, type]);
    else if (name) keep(qualified, size);
    else unnamed.set(offset, size);
  }
  for (const [name, type] of aliases) keep(name, unnamed.get(type));
  return sizes;
}
function isReserved(name) {
  return /^(std(::|$)|__)/.test(name);
}

// src/binary/size/size.ts
var DEPTHS = ["totals", "symbols", "anatomy"];
var WITH_LINES = "--line-numbers";
var SCRIPT = "stand-ins.ld";
var LINK_ANYTHING = [
  ...["--unresolved-symbols=ignore-all", "--allow-multiple-definition", "--noinhibit-exec", "--no-relax"],
  ...["--entry=0", "--whole-archive"]
];
async function sizeOf2(file, depth, { prefixes, map, nameFile }) {
  const headers = await headersOf(file, prefixes);
  const image = await imageOf(headers, map);
  const listing = depth === "totals" ? [] : sizedSymbolsOf(headers, ...depth === "anatomy" ? [WITH_LINES] : []);
  const readCopy = async (copy) => anatomyOf(copy, sizedSymbolsOf(copy, WITH_LINES), { image, linked: await imageOf(copy, "") }, nameFile);
  const read = () => headers.isLinked ? anatomyOf(headers, listing, { image, linked: image }, nameFile) : whenLinked(headers, readCopy);
  const [symbols, anatomy] = await Promise.all([listing, depth === "anatomy" ? read() : null]);
  return { ...image, symbols: sizesByName(symbols, image.sections), anatomy };
}
async function whenLinked(headers, read) {
  const { file, prefix, architecture } = headers;
  return OwnedFolder.scratch(async (scratch) => {
    const output = join29(scratch.root, basename17(file));
    const standIns = (await hiddenImportsOf(file)).map((name) => `PROVIDE("${name}" = 0);
`);
    scratch.write(SCRIPT, standIns.join(""));
    const inputs = standIns.length > 0 ? [file, join29(scratch.root, SCRIPT)] : [file];
    const place = architecture.startsWith("avr") ? ["-Ttext=0x100"] : [];
    const emulations = (await attempt(`${prefix}ld`, ["-V"]))?.match(/(?<=^ {3})\w+$/gm) ?? [];
    for (const choice of [[], ...emulations.map((name) => ["-m", name])]) {
      const said = await attempt(`${prefix}ld`, [...choice, ...place, ...LINK_ANYTHING, ...inputs, "-o", output]);
      const linked = said !== null && isBinary(output) && await headersOf(output, () => [prefix]);
      if (linked && family(linked.architecture) === family(architecture)) return read(linked);
    }
    return null;
  });
}
var family = (architecture) => architecture.replace(/^(arm|avr).*/, "$1");
async function anatomyOf(headers, all, { image, linked }, nameFile) {
  const listing = Promise.resolve(all).then(withoutOverlaps);
  const functions = listing.then((symbols2) => symbols2.filter(({ isFunction }) => isFunction));
  const [symbols, spans, routines, types] = await Promise.all([
    listing,
    spansOf(headers),
    functions.then((found) => routinesOf(headers, found, nameFile)),
    typesOf(headers)
  ]);
  const definitions = symbols.flatMap(({ name, definition }) => {
    const file = nameFile(definition?.file ?? LIBRARY);
    return definition && file !== LIBRARY ? [[name, { file, line: definition.line }]] : [];
  });
  return {
    ...bytesOf(image, { symbols, spans, linked }, nameFile),
    definitions: new Map(definitions),
    routines,
    types
  };
}
function withoutOverlaps(symbols) {
  const ends = /* @__PURE__ */ new Map();
  return symbols.filter(({ address, size, section }) => {
    if (address < (ends.get(section) ?? 0) || section.startsWith("*")) return false;
    ends.set(section, address + size);
    return true;
  });
}

// src/build/footprint.ts
var MANY_LINES = 1e3;
var readings = /* @__PURE__ */ new WeakMap();
async function footprintOf2(built, path, depth) {
  const file = fileOf(built, path);
  if (!file) return null;
  const known = readings.get(built) ?? /* @__PURE__ */ new Map();
  const last = known.get(file);
  if (last && DEPTHS.indexOf(last.depth) >= DEPTHS.indexOf(depth)) return last.size;
  const prefixes = () => binutilsPrefixes(built.build.cc);
  const map = mapOf(built, file);
  const size = readOnce(built, file, {
    question: [depth, digest(map)],
    // A copy, as each name in it would keep alive all the output that it was cut from.
    read: async (nameFile) => structuredClone(await sizeOf2(file, depth, { prefixes, map, nameFile })),
    // Firmware is small, and is read with other binutils.
    isWorthKeeping: ({ target, anatomy }) => !target && anatomy !== null && anatomy.lines.length > MANY_LINES
  });
  readings.set(built, known.set(file, { depth, size }));
  return size;
}
function mapOf({ compiles, snapshot }, file) {
  const parked = (path) => snapshot.parked(snapshot.resolve(path));
  const links = compiles.flatMap(({ output, map }) => output && map ? { output, map } : []);
  const link2 = links.findLast(({ output }) => parked(output) === file) ?? links.findLast(({ output }) => basename18(output) === basename18(file));
  return link2 && lookAt(parked(link2.map))?.isFile() ? String(readWhole(parked(link2.map))) : "";
}

// src/pipeline/last-run.ts
var NOT_TRACED = "The last run did not trace it, as it had not moved. `hotline measure` always does.";
function requireSameSettings({ builds }, series) {
  if (builds.some(({ variant, series: its }) => series.sizes.get(variant) === its)) return;
  throw new HotlineError(
    "The last run had another build, toolchain or `from-head` files, so its counts cannot be compared. Give the same settings, or start again with `hotline measure`."
  );
}
async function keptOf({ build: { variant }, sides, workloads }, sizes, series) {
  if (!sides) return null;
  const { head } = sides;
  const all = workloads.map(({ evidence }) => evidence).filter(hasFigures);
  const { files, text } = sourceOf2(head, recordsOn("head", all));
  const kept = all.map(({ workload, samples }) => {
    const name = reportedName(workload.name, variant);
    return [name, { series: series.workloads.get(series.keyOf(name)), samples: samples.head.map(asData) }];
  });
  return {
    variant,
    series: series.sizes.get(variant),
    sources: new Map(files.flatMap((path) => text(path) ? [[path, text(path)?.text ?? ""]] : [])),
    sourceSize: head.source.size(),
    sizes: await sizesOf2(head, sizes),
    workloads: new Map(kept)
  };
}
function asData(sample) {
  if (!("run" in sample)) return sample;
  const { conclude: _2, ...count2 } = sample;
  return count2;
}
async function sizesOf2(built, sizes) {
  const all = /* @__PURE__ */ new Map();
  for (const { path, total } of sizes) {
    const size = total.head !== null && await footprintOf2(built, path, "symbols");
    if (size) all.set(path, size);
  }
  return all;
}
async function againstLastRun(context, measured, lastRun, series) {
  const { build, sides } = measured;
  const last = lastRun.builds.find(
    (one) => one.variant === build.variant && one.series === series.sizes.get(build.variant)
  );
  if (!sides) return measured;
  const subjects = measured.workloads.map((one) => {
    const name = reportedName(one.evidence.workload.name, build.variant);
    const kept = last?.workloads.get(name);
    const isSame2 = kept?.series === series.workloads.get(series.keyOf(name));
    return { ...one, evidence: withBase(one.evidence, kept && isSame2 ? kept.samples : []) };
  });
  const all = subjects.map(({ evidence }) => evidence);
  const base = last ? sourceOfLastRun(last) : null;
  const code = await codeOf(context, { base, head: sourceOf2(sides.head, recordsOn("head", all)) });
  const workloads = subjects.map((one) => ({ ...one, figures: new WorkloadFigures(context.plan, build, code) }));
  return { ...measured, sides: { ...sides, code, last }, workloads };
}
function sourceOfLastRun({ sources, workloads }) {
  const samples = [...workloads.values()].flatMap((workload) => workload.samples);
  const binaries3 = new Set(
    samples.flatMap((sample) => "run" in sample ? [...sample.binaries?.values() ?? []] : [])
  );
  const linesIn = (path) => [...new Set([...binaries3].flatMap(({ frames }) => [...frames.values()]))].flatMap((frames) => frames.filter(({ file }) => file === path)).map((frame) => ({ name: unqualifiedName(frame.function), line: frame.line }));
  return {
    text: memoize((path) => sources.has(path) ? new SourceText(path, sources.get(path) ?? "") : null),
    files: [...sources.keys()],
    compiledNear: async (edits) => new Map([...edits.keys()].map((path) => [path, linesIn(path)]))
  };
}
function withBase(evidence, kept) {
  if (!hasFigures(evidence)) return evidence;
  const samples = kept.filter(({ request }) => Boolean(request.isAlone) === (evidence.company === "left") && request.purpose !== "layout").map((sample) => ({ ...sample, conclude: () => {
  }, request: { ...sample.request, side: "base" } }));
  const joined = samples.reduce(withSample, { ...evidence, sides: ["head", "base"] });
  if (joined.restarts > evidence.restarts || joined.sides.some((side) => countsOf(joined, side).length === 0)) {
    const message = "The last run has no count of it with the same settings and inputs.";
    return { ...evidence, baseFailures: [failure(message)] };
  }
  const isTraced = traceOf(joined, "base") || !traceOf(joined, "head");
  return isTraced ? joined : { ...joined, traceFailure: failure(NOT_TRACED) };
}
async function sizesSince(last, { head, code }, sizes) {
  const now = await sizesOf2(head, sizes);
  return [...now].map(
    ([path, size]) => sizeReport(path, last.variant, { base: last.sizes.get(path) ?? null, head: size }, () => code.change().map)
  );
}

// src/pipeline/reach.ts
import { basename as basename19, join as join30, normalize as normalize2 } from "node:path";
function hasAnyOf(lines, [first, last]) {
  for (let line = first; lines && line <= last; line++) if (lines.has(line)) return true;
  return false;
}
async function reachedFunctions(edited, built, counts) {
  if (edited.length === 0) return [];
  const ran = linesThatRan(counts);
  const isIn = (lines, { first, last, branches }) => branches.length > 0 ? branches.some((range) => hasAnyOf(lines, range)) : hasAnyOf(lines, [first, last]);
  const haveRun = new Set(edited.filter((one) => hasAnyOf(ran.get(one.file), [one.first, one.last])));
  const compiled = new Set(edited.filter((one) => isIn(ran.get(one.file), one)));
  const loaded = loadedBy(counts, built);
  const others = built.files.filter((path) => !path.endsWith(".o")).map((path) => join30(built.snapshot.tree, path));
  const names = new Set(edited.map(({ file }) => basename19(file)));
  const filesAt = meaningAmong([...built.source.compiled, ...ran.keys(), ...edited.map(({ file }) => file)]);
  for (const binary of /* @__PURE__ */ new Set([...loaded, ...others])) {
    if (compiled.size === edited.length && !(loaded.includes(binary) && haveRun.size < edited.length)) break;
    if (!isBinary(binary)) continue;
    const rows = await (loaded.includes(binary) ? lineTableOf(binary) : notingFaults(() => lineTableOf(binary)));
    const present = linesOf2(
      rows.filter(({ name }) => names.has(name)),
      filesAt
    );
    const { owners, folded } = sharedInstructions(loaded.includes(binary) ? rows : [], ran, filesAt);
    for (const one of edited) {
      const has = (lines) => hasAnyOf(lines.get(one.file), [one.first, one.last]);
      if (isIn(present.get(one.file), one)) compiled.add(one);
      if (has(folded) && !has(owners)) haveRun.add(one);
    }
  }
  const unseen = edited.filter((one) => !compiled.has(one) && one.branches.length === 0 && !isOperator(one.name));
  for (const one of await dissolvedAmong(unseen, built, counts)) for (const set of [compiled, haveRun]) set.add(one);
  return edited.filter((one) => compiled.has(one)).map((one) => ({ name: one.name, file: one.file, line: one.first, hasRun: haveRun.has(one) }));
}
function meaningAmong(files) {
  const partsOf = (path) => normalize2(path.replace(/^<|>$/g, "")).split("/").reverse();
  const byName = groupBy(new Set(files), (file) => partsOf(file)[0]);
  return memoize((path) => {
    const parts = partsOf(path);
    const shared = (file) => [...partsOf(file), null].findIndex((part, at) => part !== parts[at]);
    const namesakes = byName.get(parts[0]) ?? [];
    const most = Math.max(...namesakes.map(shared));
    return namesakes.filter((file) => shared(file) === most);
  });
}
function linesOf2(rows, filesAt) {
  const lines = /* @__PURE__ */ new Map();
  for (const { path, line } of rows) for (const file of filesAt(path)) ensure(lines, file, () => /* @__PURE__ */ new Set()).add(line);
  return lines;
}
function sharedInstructions(rows, ran, filesAt) {
  const [owners, folded] = [[], []];
  for (const row of rows.toReversed()) {
    const last = owners.at(-1);
    if (row.address !== last?.address) owners.push(row);
    else if (filesAt(last.path).some((file) => ran.get(file)?.has(last.line))) folded.push(row);
  }
  return { owners: linesOf2(owners, filesAt), folded: linesOf2(folded, filesAt) };
}

// src/analysis/sizes/binaries.ts
import { basename as basename20 } from "node:path";
var LEAST_LIKENESS2 = 0.5;
function pairBinaries({ base, head }) {
  const gone = new Set(base.filter((path) => !head.includes(path)));
  const pairs = head.map((path) => {
    const partner = base.includes(path) ? path : [...gone].find((old) => withoutVersion(old) === withoutVersion(path));
    gone.delete(partner ?? "");
    return { base: partner ?? null, head: path };
  });
  return [...pairs, ...[...gone].map((path) => ({ base: path, head: null }))];
}
function pairRenamed({ base, head }) {
  const kindOf = (path) => /\.(so|a|o)$/.exec(withoutVersion(path))?.[1] ?? "program";
  const candidates = [...head].flatMap(
    ([path, symbols]) => [...base].filter(([old]) => kindOf(old) === kindOf(path)).map(([old, before]) => {
      const shared = [...symbols].filter((name) => before.has(name)).length;
      const likeness = shared / Math.max(1, Math.min(symbols.size, before.size));
      return { base: old, head: path, shared, likeness: likeness + Number(basename20(old) === basename20(path)) };
    })
  );
  const pairs = [];
  for (const { base: base2, head: head2, likeness } of candidates.sort((a2, b2) => b2.likeness - a2.likeness || b2.shared - a2.shared)) {
    if (likeness > LEAST_LIKENESS2 && !pairs.some((pair) => pair.base === base2 || pair.head === head2))
      pairs.push({ base: base2, head: head2 });
  }
  return pairs;
}

// src/pipeline/sizes.ts
async function compareSizes(plan, builds, objects) {
  const { base, head } = builds;
  const runs = mapSides(
    (side) => objects[side].map((run) => run.flatMap((path) => builds[side]?.source.ownPath(path) ?? []))
  );
  const ran = [...new Set([...runs.base, ...runs.head].flat())];
  const binaries3 = mapSides((side) => builds[side] ? binariesOf(builds[side], plan, ran) : []);
  await allEnded(
    [head, ...base ? [base] : []].map((built) => {
      const files = [...binaries3[built.side], ...runs[built.side].flat()].flatMap((path) => fileOf(built, path) ?? []);
      return refuseStaleObjects(built, [...new Set(files)]);
    })
  );
  const loaders = base ? await addOneSidedLibraries({ base, head }, binaries3, runs) : /* @__PURE__ */ new Map();
  const pairs = base ? await withRenames({ base, head }, pairBinaries(binaries3)) : pairBinaries(binaries3);
  const nameOf3 = (pair) => pair.head ?? pair.base ?? "";
  const sizes = [];
  for (const pair of pairs) {
    const side = pair.head === null ? "base" : "head";
    const its = pair.base !== null && pair.head !== null ? [] : loaders.get(`${side} ${nameOf3(pair)}`) ?? [];
    const loadedBy2 = pairs.filter((other) => other.base && other.head && its.includes(other[side] ?? "")).map(nameOf3);
    sizes.push({
      ...sizeReport(
        nameOf3(pair),
        head.build.variant,
        await measureSizes(plan, builds, pair),
        () => builds.code.change().map
      ),
      ...pair.base && pair.head && pair.base !== pair.head && { basePath: pair.base },
      ...loadedBy2.length > 0 && { loadedBy: loadedBy2 }
    });
  }
  return sizes.sort((a2, b2) => byText(a2.path, b2.path));
}
async function measureSizes(plan, builds, paths) {
  const depth = depthFor(plan, builds, paths);
  const [base = null, head = null] = await Promise.all(
    SIDES.map((side) => builds[side] && paths[side] !== null ? footprintOf2(builds[side], paths[side], depth) : null)
  );
  return { base, head };
}
function depthFor(plan, builds, paths) {
  if (sizeLimitOf(plan, "stackFrame", builds.head.build.variant)) return "anatomy";
  if (!builds.base) return plan.explain === "never" ? "totals" : "anatomy";
  const files = SIDES.flatMap((side) => builds[side] && paths[side] && fileOf(builds[side], paths[side]) || []);
  return new Set(files.map(rememberedDigest)).size > 1 ? "anatomy" : "totals";
}
async function addOneSidedLibraries(builds, binaries3, runs) {
  const loaders = /* @__PURE__ */ new Map();
  for (const side of SIDES) {
    const built = builds[side];
    if (!built.files.some((path) => isSharedLibrary(path) && isOnlyOn(side, builds, path))) continue;
    for (const [binary, libraries] of await librariesOf(built, [...binaries3[side]], runs[side])) {
      for (const library of libraries.filter((path) => isOnlyOn(side, builds, path))) {
        const listed2 = binaries3[side].find((path) => isSame(built, path, library));
        if (!listed2) binaries3[side].push(library);
        const key = `${side} ${listed2 ?? library}`;
        loaders.set(key, [...loaders.get(key) ?? [], binary]);
      }
    }
  }
  return loaders;
}
async function withRenames(builds, pairs) {
  const added = pairs.flatMap(({ base, head }) => base === null && head ? head : []);
  if (added.length === 0) return pairs;
  const dropped = pairs.flatMap(({ base, head }) => head === null && base ? base : []);
  const isListed = (path) => pairs.some(({ base }) => base && isSame(builds.base, base, path));
  const candidates = { head: added, base: [...dropped, ...vanishedBinaries(builds).filter((path) => !isListed(path))] };
  const symbols = mapSides(() => /* @__PURE__ */ new Map());
  for (const side of candidates.base.length > 0 ? SIDES : []) {
    for (const path of candidates[side]) symbols[side].set(path, await symbolNamesOf(builds[side], path));
  }
  const renamed = pairRenamed(symbols);
  const isRenamed = (pair) => renamed.some(({ base, head }) => base === pair.base || head === pair.head);
  return [...pairs.filter((pair) => !isRenamed(pair)), ...renamed];
}
function uncheckedSizes(builds, sizes) {
  const filesOf = ({ path, basePath = path }) => [builds.base && fileOf(builds.base, basePath), builds.head && fileOf(builds.head, path)].flatMap(
    (file) => file ?? []
  );
  return sizes.filter((size) => filesOf(size).some(awaitsLinking)).map((size) => warning("size-unchecked", { binary: sizeName(size) }));
}
function uncheckedFrames(plan, sizes) {
  return sizes.filter(({ variant }) => isSet(sizeLimitOf(plan, "stackFrame", variant))).filter(({ total, largestFrame }) => total.head !== null && !largestFrame).map((size) => warning("budget-unchecked", { binary: sizeName(size) }));
}

// src/analysis/report-warnings.ts
var LEAST_CYCLES_CHANGE = 1;
var LEAST_LEFT_OUT = 5e3;
var LEFT_OUT_SHARE = 1e-3;
var LEAST_OWN_SHARE = 0.05;
var LEAST_OWN_INSTRUCTIONS = 5e4;
var THREAD_ROUTINE = /thread|futex|lll_|nptl|clone|_tls|stack|arena|sched/;
function reportWarnings(report, workload, leftOut) {
  const { metrics, layoutDelta: layoutDelta2, libraries, timing } = report;
  const unmeasured = METRIC_NAMES.filter((metric) => workload.budgets[metric] && !metrics[metric]);
  const routines = libraries.map(({ name }) => name).filter(isStringRoutine);
  const isMuch = leftOut >= Math.max(LEAST_LEFT_OUT, LEFT_OUT_SHARE * (metrics.instructions.head ?? 0));
  return [
    unstable(report, workload),
    unmeasured.length > 0 && warning("budget-unchecked", { metrics: unmeasured }),
    layoutDelta2 !== 0 && warning("data-layout", { delta: layoutDelta2, routines }),
    disagreement(report, "estimatedCycles"),
    timing?.significant && disagreement(report, "wallSeconds"),
    isMuch && warning("threads-left-out", { instructions: leftOut, isCase: Boolean(workload.case) }),
    littleOwnCode(report)
  ].flatMap((found) => found || []);
}
function littleOwnCode({ metrics, within: within2, case: name }) {
  const [own, total] = [metrics.ownInstructions.head ?? 0, metrics.instructions.head ?? 0];
  const isLittle = own < Math.min(LEAST_OWN_SHARE * total, LEAST_OWN_INSTRUCTIONS);
  return isLittle && within2.length === 0 && name === void 0 ? warning("little-own-code", { own, total }) : null;
}
function unstable({ instability, spread }, { pin }) {
  if (!instability) return null;
  const { ranges, lines } = instability;
  const [first = null, second] = SIDES.filter(
    (side) => ranges[side].instructions?.min !== ranges[side].instructions?.max
  );
  return warning("unstable", {
    spread,
    places: lines.map((line) => line.file ? `${line.file}:${line.line}` : line.function),
    alone: ranges.base.instructions && !second ? first : null,
    onlyThreads: lines.length > 0 && lines.every(({ file, function: name }) => !file && THREAD_ROUTINE.test(name)),
    pins: pin
  });
}
function disagreement({ metrics }, metric) {
  const [instructions, other] = [percentOf(metrics.instructions), metrics[metric] && percentOf(metrics[metric])];
  if (instructions === null || !other || Math.abs(other) < LEAST_CYCLES_CHANGE) return null;
  return instructions / other >= 0.1 ? null : warning("metrics-disagree", { instructions, metric, other });
}

// src/analysis/run-warnings.ts
function outputWarnings(runs) {
  for (const stream of STREAMS) {
    const [base, head] = [runs.base, runs.head].map((side) => side.map(({ outputs }) => outputs[stream]));
    if (!base?.[0] || !head?.[0] || base[0].digest === head[0].digest) continue;
    if ([base, head].some((side) => new Set(side.map(({ digest: digest2 }) => digest2)).size > 1)) continue;
    return [
      warning("output-differs", {
        stream,
        first: firstDifference(base[0].start.split("\n"), head[0].start.split("\n"))
      })
    ];
  }
  return [];
}
function firstDifference(base, head) {
  const index = (base.length > head.length ? base : head).findIndex((_2, line) => base[line] !== head[line]);
  if (index < 0 || /[\0\uFFFD]/.test(`${base[index]}${head[index]}`)) return null;
  return { line: index + 1, base: base[index] ?? "", head: head[index] ?? "" };
}
function hiddenFailureWarnings(runs, command) {
  const { base, head } = runs;
  const beyondBase = (run) => base.map((old) => without(old.hiddenFailures, run.hiddenFailures)).sort((a2, b2) => a2.length - b2.length)[0] ?? [];
  const added = head.flatMap(beyondBase);
  const fatal = added.find(({ crashed, expected }) => crashed || !expected);
  if (fatal) throw refusal("new-hidden-failure", fatal, { command });
  const unexpected = (side) => side.flatMap((run) => run.hiddenFailures).find(({ expected }) => !expected);
  const [onHead, onBase] = [unexpected(head), unexpected(base)];
  const hidden = added[0] ?? onHead ?? onBase;
  if (!hidden) return [];
  return [warning("hidden-failure", { ...hidden, alone: added[0] ? "head" : onHead ? null : "base" })];
}
function without(known, failures) {
  const [unused, left] = [new Set(known), new Set(failures)];
  for (const nameOf3 of [(command) => command, (command) => command.split(" ")[0]]) {
    for (const failure2 of left) {
      const twin = [...unused].find(
        ({ command, how }) => how === failure2.how && nameOf3(command) === nameOf3(failure2.command)
      );
      if (twin && unused.delete(twin)) left.delete(failure2);
    }
  }
  return [...left];
}

// src/pipeline/per-byte.ts
var SHARE_OF_TOTAL = 0.1;
var SHARE_OF_CHANGE = 0.2;
var LEAST_COST = 1e3;
async function perByteWarnings(evidence, report, builds) {
  const { head, delta } = report.metrics.instructions;
  if (process.arch !== "x64" || delta === 0) return [];
  const traces2 = evidence.sides.map((side) => traceOf(evidence, side));
  const rounds = traces2.every((trace3) => trace3?.tool === "hotline") ? mapSides(
    (side) => traces2[evidence.sides.indexOf(side)]?.recording.rounds?.filter(({ file }) => file !== LIBRARY) ?? []
  ) : null;
  const totals = mapSides((side) => sum(rounds?.[side].map(({ count: count2 }) => count2) ?? []));
  const added = totals.head - totals.base;
  const least = Math.max(LEAST_COST, delta === null ? SHARE_OF_TOTAL * (head ?? 0) : SHARE_OF_CHANGE * Math.abs(delta));
  if (rounds && Math.abs(added) < least) return [];
  const found = rounds ? mostMoved(rounds, added > 0 ? "head" : "base") : await findOnHotLines(evidence, report, builds);
  if (!found) return [];
  const rest = rounds && (delta ?? head ?? 0) - added;
  return [warning("counted-per-byte", { ...found, build: builds.head.build, rest, isChange: delta !== null })];
}
function mostMoved(rounds, side) {
  const isSame2 = (one) => rounds[opposite(side)].some(({ file, count: count2 }) => file === one.file && count2 === one.count);
  const most = largest(rounds[side], (one) => isSame2(one) ? 0 : one.count);
  return most ? { ...most, side } : null;
}
async function findOnHotLines(evidence, report, builds) {
  for (const side of evidence.sides) {
    const record2 = recordOf(evidence, side);
    const built = builds[side];
    const found = built && await findRepeated(record2, built, hotLines(record2, side, report));
    if (found) return { ...found, side };
  }
  return null;
}
function hotLines(record2, side, { functions, metrics }) {
  const { blocks } = profileOf(record2.recording);
  const least = (amount) => Math.max(LEAST_COST, Math.abs(amount));
  if (metrics.instructions.delta === null) {
    const costs = /* @__PURE__ */ new Map();
    for (const { file, lines, instructions } of blocks.filter((block) => isProject(block.file))) {
      for (const [row, line] of lines.entries()) addTo(costs, placeKey({ file, line }), instructions[row] ?? 0);
    }
    const threshold2 = least(SHARE_OF_TOTAL * instructionsOf(blocks));
    return new Set([...costs].filter(([, cost]) => cost >= threshold2).map(([key]) => key));
  }
  const threshold = least(SHARE_OF_CHANGE * metrics.instructions.delta);
  const moved = functions.flatMap(({ lines }) => lines).filter(
    ({ delta, library }) => Math.abs((delta ?? 0) - sum(library.map((charge) => charge.calls ? charge.delta ?? 0 : 0))) >= threshold
  );
  const onHead = side === "head";
  return new Set(
    moved.map(
      (row) => placeKey(
        onHead ? { file: row.file, line: row.line ?? 0 } : { file: row.baseFile ?? "", line: row.baseLine ?? 0 }
      )
    )
  );
}
async function findRepeated(record2, built, hot) {
  if (hot.size === 0) return null;
  const files = new Set([...hot].map((key) => key.slice(key.indexOf(" ") + 1)));
  const hosts = profileOf(record2.recording).blocks.filter(
    ({ file, lines }) => files.has(file) && lines.some((line) => hot.has(placeKey({ file, line })))
  );
  const names = new Set(hosts.map((block) => block.function));
  for (const binary of ownObjects(built, record2.run.objects)) {
    const symbols = (await symbolsOf(binary)).filter(({ name }) => names.has(name));
    const repeated = new Map(
      (await Promise.all(symbols.map((symbol) => repeatedInstructionsIn(binary, symbol)))).flatMap((found) => [
        ...found
      ])
    );
    for (const [address, frames] of await framesAt(binary, [...repeated.keys()])) {
      const place = frames.map(({ file, line }) => ({ file: built.source.nameFile(file), line })).find(({ file }) => isProject(file));
      if (place && hot.has(placeKey(place))) return { ...place, instruction: repeated.get(address) ?? "" };
    }
  }
  return null;
}

// src/pipeline/workload-result.ts
async function workloadResult(context, measured, builds) {
  const { evidence, figures } = measured;
  const { variant } = builds.head.build;
  const workload = reportedName(evidence.workload.name, variant);
  if (evidence.isLeftOut) {
    const wasCounted = evidence.samples.base.length > 0;
    return { workloads: wasCounted ? [blankReport(evidence.workload, variant, "removed")] : [] };
  }
  const failed2 = (failure2) => ({
    workloads: [blankReport(evidence.workload, variant, "failed")],
    errors: failure2 ? [{ ...failure2, workload }] : []
  });
  if (evidence.failure || !figures) return failed2(evidence.failure);
  const report = figures.of(evidence);
  const warnings = await warningsOf(evidence, report, builds).catch(failureOf);
  if (!Array.isArray(warnings)) return failed2(warnings);
  const missing = (builds.base ?? builds.last) && report.status === "new" ? evidence.baseFailures.at(-1) : null;
  const lack = missing ? withoutBaseline(context.plan, missing, workload, !builds.base) : {};
  return {
    workloads: [report],
    profiles: rawProfiles(context, evidence, report),
    errors: lack.errors,
    warnings: [
      ...[...warnings, ...companyWarnings(context.plan, evidence, report)].map(
        (one) => one.code === "counters-unavailable" ? one : { ...one, workload }
      ),
      ...lack.warnings ?? []
    ]
  };
}
function withoutBaseline(plan, failure2, workload, isLastRun = false) {
  if (plan.requireBaseline) return { errors: [{ ...failure2, workload }] };
  return { warnings: [{ ...warning("no-baseline", { ...plan, failure: failure2, isLastRun }), workload }] };
}
function companyWarnings(plan, { company }, report) {
  if (company === "none" || company === "harmless") return [];
  const isOver = checkBudgets(plan, [report], []).some(({ broken }) => broken);
  if (company === "left") return isOver ? [] : [warning("case-counted-alone", {})];
  return isOver ? [warning("case-not-alone", { isLastRun: company === "untested" })] : [];
}
async function warningsOf(evidence, report, builds) {
  const { workload, sides, traceFailure } = evidence;
  const runs = mapSides((side) => sides.includes(side) ? comparableRuns(evidence, side).map(({ run }) => run) : []);
  const leftOut = Math.max(...sides.map((side) => recordOf(evidence, side).recording.regions?.leftOut ?? 0));
  return [
    ...reportWarnings(report, workload, leftOut),
    ...hiddenFailureWarnings(runs, workload.run),
    ...writtenByBuild(evidence, builds).slice(0, 1).map((path) => warning("shared-input", { path })),
    ...outputWarnings(runs),
    ...await perByteWarnings(evidence, report, builds),
    ...traceFailure ? [warning("not-explained", traceFailure)] : [],
    ...workload.metrics.includes("counters") && !report.metrics.cycles ? [warning("counters-unavailable", {})] : []
  ];
}
function writtenByBuild(evidence, { base }) {
  if (!base || !evidence.sides.includes("base")) return [];
  const paths = [...recordOf(evidence, "base").surroundings.keys()];
  return paths.filter((path) => !/^\/(etc|usr|lib\w*|var\/lib)\//.test(path) && changedDuring(path, base.period));
}
function rawProfiles({ stage }, evidence, { name, explained }) {
  const tree = Buffer.from(`${stage.tree}/`).toString("latin1");
  const withRelativePaths = (part) => Buffer.from(Buffer.from(part).toString("latin1").replaceAll(tree, ""), "latin1");
  return evidence.sides.toReversed().flatMap((side) => {
    const kept = /* @__PURE__ */ new Set([recordOf(evidence, side), explained ? traceOf(evidence, side) : void 0]);
    return [...kept].flatMap((count2) => {
      if (!count2?.run.parts.length) return [];
      const tool = count2.tool === "cachegrind" ? count2.tool : "callgrind";
      return { workload: name, side, tool, parts: count2.run.parts.map(withRelativePaths) };
    });
  });
}

// src/pipeline/suites/suite-result.ts
var TEST_SOURCE = /(?<![a-z])test|tests?[./]|bench/i;
async function suiteResult(plan, suite, measured, { base, head }, edited) {
  const { variant } = head.build;
  const workload = reportedName(suite.workload.name, variant);
  const cases = measured.filter((evidence) => evidence.workload.case?.suite === suite.workload.name);
  const leftOut = cases.flatMap((evidence) => evidence.isLeftOut ? evidence.workload.case?.name ?? [] : []);
  const isEmpty = cases.length > 0 && leftOut.length === cases.length && !plan.shard;
  const own = [...suite.warnings, ...leftOut.length > 0 ? [warning("cases-left-out", { names: leftOut })] : []];
  const { warnings = [], errors = [] } = suite.baseFailure && base ? withoutBaseline(plan, suite.baseFailure, workload) : {};
  const direct = edited.filter(({ isDirect }) => isDirect);
  const moved = direct.length > 0 ? cases.filter((evidence) => hasFigures(evidence) && hasMoved(evidence)) : [];
  const holders = listOf(suite.workload) ? editedTests(moved, direct) : await editedBodies(moved, direct, head);
  const edits = holders.map(([evidence, { file, first }]) => ({
    ...warning("case-edited", { file, line: first }),
    workload: reportedName(evidence.workload.name, variant)
  }));
  return {
    workloads: suite.dropped.map((one) => blankReport(one, variant, "removed")),
    warnings: [...own.map((one) => ({ ...one, workload })), ...warnings, ...edits],
    errors: isEmpty ? [{ ...refusal("no-counted-cases", {}).failure, workload }] : errors
  };
}
async function editedBodies(cases, edited, built) {
  const bodies = cases.flatMap((evidence) => {
    const body = recordOf(evidence, "head").case?.body;
    return body ? { ...body, evidence } : [];
  });
  const found = [];
  for (const [object, its] of groupBy(bodies, (body) => body.object)) {
    const addresses = its.map(({ address }) => address);
    const frames = await framesAt(built.snapshot.parked(object), addresses);
    for (const { evidence, address } of its) {
      const { file = "", line = 0 } = frames.get(address)?.at(-1) ?? {};
      const holder = edited.find((one) => one.file === built.source.nameFile(file) && holds(one, line));
      if (holder) found.push([evidence, holder]);
    }
  }
  return found;
}
function editedTests(cases, edited) {
  const ofTests = edited.filter(({ file }) => TEST_SOURCE.test(file));
  return cases.flatMap((evidence) => {
    const { lines } = recordOf(evidence, "head").recording;
    const holder = ofTests.find((one) => lines.get(one.file)?.some((line) => holds(one, line)));
    return holder ? [[evidence, holder]] : [];
  });
}

// src/pipeline/results.ts
async function resultOf3(context, { build, sides, failure: failure2, suites, workloads }) {
  const { plan } = context;
  const [baseSize = sides?.last?.sourceSize, headSize] = SIDES.map((side) => sides?.[side]?.source.size());
  const result = {
    workloads: [],
    sizes: [],
    source: { lines: change(baseSize?.lines, headSize?.lines), bytes: change(baseSize?.bytes, headSize?.bytes) },
    warnings: [],
    errors: failure2 && (plan.requireBaseline || !sides) ? [failure2] : [],
    sources: [],
    profiles: []
  };
  const all = workloads.map(({ evidence }) => evidence);
  if (!sides)
    return { ...result, workloads: suites.map(({ workload }) => blankReport(workload, build.variant, "failed")) };
  const records = mapSides((side) => recordsOn(side, all));
  const ran = mapSides((side) => [...new Set(records[side].map(({ run }) => run.objects))]);
  const [sizes, guarded] = await Promise.all([
    compareSizes(plan, sides, ran).catch((error) => {
      result.errors.push(failureOf(error));
      return [];
    }),
    buildWarnings(sides.head, plan, [...new Set(ran.head.flat())])
  ]);
  const hasBase = Boolean(sides.base ?? sides.last);
  const edited = hasBase && sides.code.diffs.length > 0 ? editedFunctions(sides.code.change()) : [];
  const findings = [];
  for (const measured of workloads) findings.push(await workloadResult(context, measured, sides));
  for (const suite of suites) findings.push(await suiteResult(plan, suite, all, sides, edited));
  result.workloads = findings.flatMap((found) => found.workloads ?? []);
  result.profiles = findings.flatMap((found) => found.profiles ?? []);
  result.warnings = findings.flatMap((found) => found.warnings ?? []);
  result.errors.push(...findings.flatMap((found) => found.errors ?? []));
  if (hasBase && records.head.length > 0 && result.errors.length === 0) {
    const traces2 = all.filter(hasFigures).flatMap((evidence) => traceOf(evidence, "head") ?? []);
    result.reached = await reachedFunctions(edited, sides.head, [.../* @__PURE__ */ new Set([...records.head, ...traces2])]);
  }
  if (failure2 && !plan.requireBaseline) result.warnings.push(warning("no-baseline", { ...plan, failure: failure2 }));
  const { diffs, sources } = sides.code;
  const listings = result.workloads.map(({ listing }) => listing);
  return {
    ...result,
    sizes: sides.last ? await sizesSince(sides.last, sides, sizes) : sizes,
    warnings: [
      ...result.warnings,
      ...guarded,
      ...uncheckedSizes(sides, sizes),
      ...uncheckedFrames(plan, sizes),
      ...faultsSoFar().map((fault) => warning("tool-failed", fault))
    ],
    sources: sourceFiles(
      listings,
      diffs,
      { base: hasBase ? sources.base : null, head: sources.head },
      sides.code.change().map
    )
  };
}

export {
  checkBudgets,
  excessOver,
  check,
  findCompiler,
  splitFlags,
  describeToolchain,
  requireVersion,
  requireLinux,
  describeCompiler,
  adviceOnTracer,
  installTracer,
  expectedTracer,
  ctest,
  meson,
  recognise,
  listOf,
  RunStore,
  refusal,
  findMatches,
  requiredBinaries,
  fromHeadDigest,
  allEnded,
  lockDirectory,
  Stage,
  canMountPrivately,
  prepareTrees,
  notingFaults,
  faultsSoFar,
  succeeded,
  hasCompilerError,
  flagToAllow,
  signalOf,
  libraryEnvironment,
  adviceOnDependency,
  namesOutsidePath,
  mayShareFiles,
  buildSide,
  shimsOf,
  awaitsLinking,
  blankReport,
  hasFigures,
  recordOf,
  requireSameSettings,
  keptOf,
  againstLastRun,
  hasCounters,
  programsOf,
  shebangOf,
  Target,
  withOptions,
  runAside,
  listTests,
  measureBuilds,
  LEAST_OWN_SHARE,
  resultOf3 as resultOf
};
