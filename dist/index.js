import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  measure
} from "./chunks/chunk-Z7IAHSFG.js";
import {
  merge
} from "./chunks/chunk-3B27R56H.js";
import {
  history
} from "./chunks/chunk-KTJBVMWJ.js";
import "./chunks/chunk-5HTBL5WA.js";
import {
  bisect
} from "./chunks/chunk-PXSL7CGH.js";
import {
  compare
} from "./chunks/chunk-BWSOY7YT.js";
import "./chunks/chunk-NTVP2EED.js";
import "./chunks/chunk-4DOYTPRB.js";
import "./chunks/chunk-ZRVTN3N4.js";
import "./chunks/chunk-XYFQFR2J.js";
import "./chunks/chunk-GASB77W7.js";
import "./chunks/chunk-XKDQDQTM.js";
import "./chunks/chunk-SQUTKXUP.js";
import "./chunks/chunk-XPOBXEV5.js";
import {
  readReport
} from "./chunks/chunk-3RH75YR3.js";
import {
  renderText
} from "./chunks/chunk-TOU4DALU.js";
import "./chunks/chunk-35LTTBMT.js";
import "./chunks/chunk-HLBGMZBX.js";
import {
  resolvePlan
} from "./chunks/chunk-HFI3WA3K.js";
import "./chunks/chunk-7YIRXYVA.js";
import "./chunks/chunk-NGK27D4M.js";
import "./chunks/chunk-KOREV2B4.js";
import {
  VERSION
} from "./chunks/chunk-E5A46ERP.js";
import "./chunks/chunk-U7PSGNUS.js";
import "./chunks/chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunks/chunk-JOCPV3BU.js";
import {
  renderHtml
} from "./chunks/chunk-55ECXL7V.js";
import "./chunks/chunk-NW2WRWNG.js";
import "./chunks/chunk-SQJFXRXV.js";
import {
  headline,
  renderMarkdown
} from "./chunks/chunk-CZV633SA.js";
import "./chunks/chunk-MMOLIC4V.js";
import "./chunks/chunk-WFM7OVPU.js";
import "./chunks/chunk-AO3YYM4D.js";
import "./chunks/chunk-BG76LHKF.js";
import "./chunks/chunk-EPGR2Z2Q.js";
import "./chunks/chunk-I2ZXZJQD.js";
import "./chunks/chunk-MSFWEX4O.js";
import "./chunks/chunk-4DNYDTL7.js";
import "./chunks/chunk-FVMYYQIV.js";
import "./chunks/chunk-FLSK67DD.js";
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
