import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-TGQSPQGV.js";
import {
  merge
} from "./chunks/chunk-Z637QCCS.js";
import {
  history
} from "./chunks/chunk-IKRBKXSM.js";
import "./chunks/chunk-5HTBL5WA.js";
import {
  bisect
} from "./chunks/chunk-4YN6AF5X.js";
import {
  compare
} from "./chunks/chunk-XPHJJ6Y3.js";
import "./chunks/chunk-Y2KJWJCL.js";
import "./chunks/chunk-HAHXHWTT.js";
import "./chunks/chunk-SQEMABKU.js";
import "./chunks/chunk-XYFQFR2J.js";
import "./chunks/chunk-3T3LB532.js";
import "./chunks/chunk-PIIAQW2B.js";
import "./chunks/chunk-JC5RDATX.js";
import "./chunks/chunk-XPOBXEV5.js";
import {
  readReport
} from "./chunks/chunk-JEH3YFNI.js";
import {
  renderText
} from "./chunks/chunk-UNHJUCD5.js";
import "./chunks/chunk-5NJJJAQZ.js";
import "./chunks/chunk-FY4AHMT7.js";
import {
  resolvePlan
} from "./chunks/chunk-FJDV4DO3.js";
import "./chunks/chunk-DEQP4PT3.js";
import "./chunks/chunk-LWXA7R2T.js";
import "./chunks/chunk-DXVHK6UG.js";
import {
  VERSION
} from "./chunks/chunk-TLW3TKZ4.js";
import "./chunks/chunk-U7PSGNUS.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-267XBFTY.js";
import {
  renderHtml
} from "./chunks/chunk-PDZ6BD3G.js";
import "./chunks/chunk-GSOGVQDG.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-V4MNDRNE.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-FITNFIS7.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-AE3YP4P2.js";
import "./chunks/chunk-I2ZXZJQD.js";
import "./chunks/chunk-VXKEA6T5.js";
import "./chunks/chunk-ZFCSMW4L.js";
import "./chunks/chunk-TEO36G6G.js";
import {
  HotlineError
} from "./chunks/chunk-K2324SU3.js";
import "./chunks/chunk-2RYURBZW.js";
import {
  EXIT_STATUS
} from "./chunks/chunk-NGCTKUMF.js";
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
