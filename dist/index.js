import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-MUUKMBAU.js";
import {
  merge
} from "./chunks/chunk-MUATPASZ.js";
import {
  history
} from "./chunks/chunk-5QT7RTVM.js";
import "./chunks/chunk-5HTBL5WA.js";
import {
  bisect
} from "./chunks/chunk-SELQ2IUB.js";
import {
  compare
} from "./chunks/chunk-EAJW6KCT.js";
import "./chunks/chunk-MDL7UHRE.js";
import "./chunks/chunk-R54GV3G6.js";
import "./chunks/chunk-GEGHNXIK.js";
import "./chunks/chunk-XYFQFR2J.js";
import "./chunks/chunk-EYDIMBL5.js";
import "./chunks/chunk-MDEWWX7G.js";
import "./chunks/chunk-SQUTKXUP.js";
import "./chunks/chunk-XPOBXEV5.js";
import {
  readReport
} from "./chunks/chunk-3RH75YR3.js";
import {
  renderText
} from "./chunks/chunk-RRWO4HWO.js";
import "./chunks/chunk-TOBGS4BO.js";
import "./chunks/chunk-AMLDCGXQ.js";
import {
  resolvePlan
} from "./chunks/chunk-JYASF27I.js";
import "./chunks/chunk-7YIRXYVA.js";
import "./chunks/chunk-DXCDM3LF.js";
import "./chunks/chunk-EEALDZ24.js";
import {
  VERSION
} from "./chunks/chunk-E5A46ERP.js";
import "./chunks/chunk-U7PSGNUS.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-ZCZBQN6T.js";
import {
  renderHtml
} from "./chunks/chunk-JEECNQML.js";
import "./chunks/chunk-RTQSWHH4.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-6PMFQQOM.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-HBCA2UGA.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-LK2PAMFW.js";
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
} from "./chunks/chunk-XCGSEF5F.js";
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
