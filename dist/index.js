import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-2X5F2O6N.js";
import {
  merge
} from "./chunks/chunk-COMVF5DZ.js";
import {
  history
} from "./chunks/chunk-QZWSZZB5.js";
import "./chunks/chunk-5HTBL5WA.js";
import {
  bisect
} from "./chunks/chunk-YABFKUSX.js";
import {
  compare
} from "./chunks/chunk-PAP7YQRT.js";
import "./chunks/chunk-54K7O7FZ.js";
import "./chunks/chunk-4NYCXNIL.js";
import "./chunks/chunk-ECO5VAKS.js";
import "./chunks/chunk-XYFQFR2J.js";
import "./chunks/chunk-5R6MDYMG.js";
import "./chunks/chunk-3FW2VA5M.js";
import "./chunks/chunk-GYRSZWO6.js";
import "./chunks/chunk-XPOBXEV5.js";
import {
  readReport
} from "./chunks/chunk-DNDC2C6S.js";
import {
  renderText
} from "./chunks/chunk-VAW4IRQ2.js";
import "./chunks/chunk-Y6KH2Y3T.js";
import "./chunks/chunk-3QO5S67T.js";
import {
  resolvePlan
} from "./chunks/chunk-7C5ZV4BQ.js";
import "./chunks/chunk-DEQP4PT3.js";
import "./chunks/chunk-LWXA7R2T.js";
import "./chunks/chunk-HFJE5E5Z.js";
import {
  VERSION
} from "./chunks/chunk-TLW3TKZ4.js";
import "./chunks/chunk-U7PSGNUS.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-I74X7SLC.js";
import {
  renderHtml
} from "./chunks/chunk-HC2W554L.js";
import "./chunks/chunk-GSOGVQDG.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-C7WFGIGD.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-7I6FZB2A.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-AE3YP4P2.js";
import "./chunks/chunk-I2ZXZJQD.js";
import "./chunks/chunk-BZ5D7MEB.js";
import "./chunks/chunk-HQBUM3QX.js";
import "./chunks/chunk-FJUZGOP4.js";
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
