import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-JLHOK353.js";
import {
  merge
} from "./chunks/chunk-XD2QP2HB.js";
import {
  history
} from "./chunks/chunk-GXZSNSX4.js";
import "./chunks/chunk-HQEM3CG4.js";
import {
  bisect
} from "./chunks/chunk-QUILF5OC.js";
import {
  compare
} from "./chunks/chunk-47IZCDE2.js";
import "./chunks/chunk-3IS2YKNH.js";
import "./chunks/chunk-M5HJD7DT.js";
import "./chunks/chunk-TEEGZTNS.js";
import "./chunks/chunk-XYFQFR2J.js";
import "./chunks/chunk-P52U3RCF.js";
import "./chunks/chunk-TDRFMM4E.js";
import "./chunks/chunk-ASRRGTRD.js";
import "./chunks/chunk-XPOBXEV5.js";
import {
  readReport
} from "./chunks/chunk-IXFRPZK6.js";
import {
  renderText
} from "./chunks/chunk-SYBUOIO2.js";
import "./chunks/chunk-COQFVIGW.js";
import "./chunks/chunk-BRU3Z3UX.js";
import {
  resolvePlan
} from "./chunks/chunk-HBGPM2A7.js";
import "./chunks/chunk-7LBRK2R3.js";
import "./chunks/chunk-I4H5FBYA.js";
import "./chunks/chunk-URO7H7OS.js";
import {
  VERSION
} from "./chunks/chunk-OQX254DP.js";
import "./chunks/chunk-O2RAOB43.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-6HTYFZ3B.js";
import {
  renderHtml
} from "./chunks/chunk-HEWCHKVR.js";
import "./chunks/chunk-7TEWU7YJ.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-EW3UBUVL.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-Y7XE5UGG.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-AGC7S6NN.js";
import "./chunks/chunk-I2ZXZJQD.js";
import "./chunks/chunk-KOU3D366.js";
import "./chunks/chunk-CSXVO7SX.js";
import "./chunks/chunk-AOSYDMUZ.js";
import "./chunks/chunk-FVMYYQIV.js";
import "./chunks/chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunks/chunk-K2324SU3.js";
import "./chunks/chunk-2RYURBZW.js";
import {
  EXIT_STATUS
} from "./chunks/chunk-S4DYVDKI.js";
import "./chunks/chunk-CRB4V5JH.js";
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
