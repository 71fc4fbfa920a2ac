import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-LEVXJ3JP.js";
import {
  history
} from "./chunks/chunk-5HAMRQ64.js";
import "./chunks/chunk-5HTBL5WA.js";
import {
  bisect
} from "./chunks/chunk-YQDC5KSY.js";
import {
  compare
} from "./chunks/chunk-7B2P5GU3.js";
import "./chunks/chunk-5SLJS7ST.js";
import "./chunks/chunk-YSKV54M2.js";
import "./chunks/chunk-XYFQFR2J.js";
import {
  renderText
} from "./chunks/chunk-CLU77NRK.js";
import "./chunks/chunk-DZ7BUWRK.js";
import "./chunks/chunk-4Y5X6Z2D.js";
import "./chunks/chunk-OX4NSGJQ.js";
import "./chunks/chunk-AZGCVJRR.js";
import {
  resolvePlan
} from "./chunks/chunk-FBF57EBN.js";
import "./chunks/chunk-DEQP4PT3.js";
import "./chunks/chunk-LWXA7R2T.js";
import "./chunks/chunk-U7PSGNUS.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-GVPTYZ3D.js";
import {
  renderHtml
} from "./chunks/chunk-WV7ONUG7.js";
import "./chunks/chunk-GSOGVQDG.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-RVIGNZTN.js";
import "./chunks/chunk-SA2RADDQ.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-AE3YP4P2.js";
import "./chunks/chunk-GMYF7LPL.js";
import {
  EXIT_STATUS
} from "./chunks/chunk-NGCTKUMF.js";
import {
  merge
} from "./chunks/chunk-NICAAU5F.js";
import {
  readReport
} from "./chunks/chunk-RQPSM236.js";
import "./chunks/chunk-GULKRSY2.js";
import "./chunks/chunk-YO5AQEP5.js";
import "./chunks/chunk-XPOBXEV5.js";
import "./chunks/chunk-OIIWKQA4.js";
import {
  VERSION
} from "./chunks/chunk-TLW3TKZ4.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-I2ZXZJQD.js";
import "./chunks/chunk-PXO7GPPD.js";
import "./chunks/chunk-3DECWFWA.js";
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
