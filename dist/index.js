import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-ADWVHCG3.js";
import {
  merge
} from "./chunks/chunk-P4FBP6JD.js";
import {
  history
} from "./chunks/chunk-EAHHACYY.js";
import "./chunks/chunk-HQEM3CG4.js";
import {
  bisect
} from "./chunks/chunk-GVCBTPRU.js";
import {
  compare
} from "./chunks/chunk-T2JJW5DP.js";
import "./chunks/chunk-SALVUBG2.js";
import "./chunks/chunk-RGF5ZVWT.js";
import "./chunks/chunk-TEEGZTNS.js";
import "./chunks/chunk-XYFQFR2J.js";
import "./chunks/chunk-P52U3RCF.js";
import "./chunks/chunk-TDRFMM4E.js";
import "./chunks/chunk-NYXKWW7M.js";
import "./chunks/chunk-XPOBXEV5.js";
import {
  readReport
} from "./chunks/chunk-IXFRPZK6.js";
import {
  renderText
} from "./chunks/chunk-TGXOT7UR.js";
import "./chunks/chunk-7PYWV3F7.js";
import "./chunks/chunk-5J63GRXD.js";
import {
  resolvePlan
} from "./chunks/chunk-HBGPM2A7.js";
import "./chunks/chunk-SXMKGVJR.js";
import "./chunks/chunk-I4H5FBYA.js";
import "./chunks/chunk-URO7H7OS.js";
import {
  VERSION
} from "./chunks/chunk-EJFZR5NZ.js";
import "./chunks/chunk-O2RAOB43.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-LUHP4U6I.js";
import {
  renderHtml
} from "./chunks/chunk-O5ZDQZZH.js";
import "./chunks/chunk-7TEWU7YJ.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-22VX2AX4.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-UYJAVDCH.js";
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
