import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-FGS64XIN.js";
import {
  merge
} from "./chunks/chunk-JDHJGY6Q.js";
import {
  history
} from "./chunks/chunk-TZOFLAIX.js";
import "./chunks/chunk-HQEM3CG4.js";
import {
  bisect
} from "./chunks/chunk-QAK6NWTP.js";
import {
  compare
} from "./chunks/chunk-MVVWD2TI.js";
import "./chunks/chunk-BG5KARC6.js";
import "./chunks/chunk-VBPG4BHO.js";
import "./chunks/chunk-QSPGCG62.js";
import "./chunks/chunk-XYFQFR2J.js";
import "./chunks/chunk-MZZK2W6Z.js";
import "./chunks/chunk-N4TBKFMH.js";
import "./chunks/chunk-VIMHP5ZC.js";
import "./chunks/chunk-XPOBXEV5.js";
import {
  readReport
} from "./chunks/chunk-BBDQMXMT.js";
import {
  renderText
} from "./chunks/chunk-D7XM32J2.js";
import "./chunks/chunk-VLAGHHCS.js";
import "./chunks/chunk-CYZWEQWT.js";
import {
  resolvePlan
} from "./chunks/chunk-RRJMIYRP.js";
import "./chunks/chunk-SWMIPHMP.js";
import "./chunks/chunk-I4H5FBYA.js";
import "./chunks/chunk-HDFODDCV.js";
import {
  VERSION
} from "./chunks/chunk-W4WBTPG7.js";
import "./chunks/chunk-64SNSUFG.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-N7NDH5T7.js";
import {
  renderHtml
} from "./chunks/chunk-FR2AI4ZD.js";
import "./chunks/chunk-7TEWU7YJ.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-LBETDOPD.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-NU3362O6.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-AGC7S6NN.js";
import "./chunks/chunk-I2ZXZJQD.js";
import "./chunks/chunk-T7NTVVDK.js";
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
import "./chunks/chunk-PY6L3PD3.js";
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
