import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-QZQPPIM3.js";
import {
  merge
} from "./chunks/chunk-AIJAXXTD.js";
import {
  history
} from "./chunks/chunk-SDJ6QTKV.js";
import "./chunks/chunk-HQEM3CG4.js";
import {
  bisect
} from "./chunks/chunk-IECQ5WPL.js";
import {
  compare
} from "./chunks/chunk-DGUUH2SJ.js";
import "./chunks/chunk-S2TXON7Y.js";
import "./chunks/chunk-6QX64MEG.js";
import "./chunks/chunk-GEGHNXIK.js";
import "./chunks/chunk-XYFQFR2J.js";
import "./chunks/chunk-EYDIMBL5.js";
import "./chunks/chunk-MDEWWX7G.js";
import "./chunks/chunk-VIMHP5ZC.js";
import "./chunks/chunk-XPOBXEV5.js";
import {
  readReport
} from "./chunks/chunk-YVI22UKS.js";
import {
  renderText
} from "./chunks/chunk-XTCSPKI5.js";
import "./chunks/chunk-OL3ZZVLU.js";
import "./chunks/chunk-AL4YZ3UR.js";
import {
  resolvePlan
} from "./chunks/chunk-NP2WVN73.js";
import "./chunks/chunk-LXWGZMMG.js";
import "./chunks/chunk-I4H5FBYA.js";
import "./chunks/chunk-KYL7LQOE.js";
import {
  VERSION
} from "./chunks/chunk-W4WBTPG7.js";
import "./chunks/chunk-CQM7RM3L.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-ULSXE6X2.js";
import {
  renderHtml
} from "./chunks/chunk-MRMO3GQX.js";
import "./chunks/chunk-7TEWU7YJ.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-FYETRJSN.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-2IELKNQ3.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-AGC7S6NN.js";
import "./chunks/chunk-I2ZXZJQD.js";
import "./chunks/chunk-MSFWEX4O.js";
import "./chunks/chunk-CSXVO7SX.js";
import "./chunks/chunk-VF6CJ34X.js";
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
