import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-S7SPFIGM.js";
import {
  merge
} from "./chunks/chunk-ZF7ZYXRE.js";
import {
  history
} from "./chunks/chunk-FCV5NPA4.js";
import "./chunks/chunk-5HTBL5WA.js";
import {
  bisect
} from "./chunks/chunk-FFKTR4IW.js";
import {
  compare
} from "./chunks/chunk-DCI6GC6K.js";
import "./chunks/chunk-GN5A5CX3.js";
import "./chunks/chunk-P45WPMWN.js";
import "./chunks/chunk-GEGHNXIK.js";
import "./chunks/chunk-XYFQFR2J.js";
import "./chunks/chunk-EYDIMBL5.js";
import "./chunks/chunk-MDEWWX7G.js";
import "./chunks/chunk-SQUTKXUP.js";
import "./chunks/chunk-XPOBXEV5.js";
import {
  readReport
} from "./chunks/chunk-YVI22UKS.js";
import {
  renderText
} from "./chunks/chunk-VFUWTKR4.js";
import "./chunks/chunk-TOBGS4BO.js";
import "./chunks/chunk-ONQIUYSF.js";
import {
  resolvePlan
} from "./chunks/chunk-NP2WVN73.js";
import "./chunks/chunk-JM7OBKCC.js";
import "./chunks/chunk-I4H5FBYA.js";
import "./chunks/chunk-DEEK2N4F.js";
import {
  VERSION
} from "./chunks/chunk-E5A46ERP.js";
import "./chunks/chunk-CQM7RM3L.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-DRBPPHD5.js";
import {
  renderHtml
} from "./chunks/chunk-IFT6WF2C.js";
import "./chunks/chunk-7TEWU7YJ.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-RE7773AV.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-HBCA2UGA.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-AGC7S6NN.js";
import "./chunks/chunk-I2ZXZJQD.js";
import "./chunks/chunk-MSFWEX4O.js";
import "./chunks/chunk-CSXVO7SX.js";
import "./chunks/chunk-FVMYYQIV.js";
import "./chunks/chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunks/chunk-K2324SU3.js";
import "./chunks/chunk-2RYURBZW.js";
import {
  EXIT_STATUS
} from "./chunks/chunk-S4DYVDKI.js";
import "./chunks/chunk-UKDG5CVE.js";
import "./chunks/chunk-MOQ22KMB.js";
export {
  EXIT_STATUS,
  HotlineError,
  VERSION,
  bisect,
  compare,
  headline,
  history,
  measure,
  merge,
  readReport,
  renderHtml,
  renderMarkdown,
  renderText,
  resolvePlan,
  writeReport
};
