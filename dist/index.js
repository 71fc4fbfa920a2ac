import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-BUXGA76M.js";
import {
  history
} from "./chunks/chunk-6LSGMFQI.js";
import "./chunks/chunk-5HTBL5WA.js";
import {
  bisect
} from "./chunks/chunk-NXTMOTQ4.js";
import {
  compare
} from "./chunks/chunk-62Q66ALQ.js";
import "./chunks/chunk-GPAF4GGT.js";
import "./chunks/chunk-SQEMABKU.js";
import "./chunks/chunk-XYFQFR2J.js";
import {
  renderText
} from "./chunks/chunk-OARLSGXS.js";
import "./chunks/chunk-5NJJJAQZ.js";
import "./chunks/chunk-CYT5B5DD.js";
import "./chunks/chunk-3T3LB532.js";
import "./chunks/chunk-TF6ISO64.js";
import {
  resolvePlan
} from "./chunks/chunk-BPGTTRUP.js";
import "./chunks/chunk-DEQP4PT3.js";
import "./chunks/chunk-LWXA7R2T.js";
import "./chunks/chunk-U7PSGNUS.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-JATKU7LY.js";
import {
  renderHtml
} from "./chunks/chunk-H4IGSNPX.js";
import "./chunks/chunk-GSOGVQDG.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-ILJVVLWF.js";
import "./chunks/chunk-FITNFIS7.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-AE3YP4P2.js";
import "./chunks/chunk-ZFCSMW4L.js";
import {
  EXIT_STATUS
} from "./chunks/chunk-NGCTKUMF.js";
import {
  merge
} from "./chunks/chunk-35BDCRRK.js";
import {
  readReport
} from "./chunks/chunk-JEH3YFNI.js";
import "./chunks/chunk-PIIAQW2B.js";
import "./chunks/chunk-JC5RDATX.js";
import "./chunks/chunk-XPOBXEV5.js";
import "./chunks/chunk-DXVHK6UG.js";
import {
  VERSION
} from "./chunks/chunk-TLW3TKZ4.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-I2ZXZJQD.js";
import "./chunks/chunk-VXKEA6T5.js";
import "./chunks/chunk-TEO36G6G.js";
import {
  HotlineError
} from "./chunks/chunk-K2324SU3.js";
import "./chunks/chunk-2RYURBZW.js";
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
