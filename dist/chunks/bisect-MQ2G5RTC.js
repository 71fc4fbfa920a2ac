import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  bisect
} from "./chunk-PXSL7CGH.js";
import "./chunk-BWSOY7YT.js";
import "./chunk-NTVP2EED.js";
import "./chunk-4DOYTPRB.js";
import "./chunk-ZRVTN3N4.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-GASB77W7.js";
import "./chunk-XKDQDQTM.js";
import "./chunk-SQUTKXUP.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-HLBGMZBX.js";
import "./chunk-HFI3WA3K.js";
import "./chunk-7YIRXYVA.js";
import "./chunk-NGK27D4M.js";
import "./chunk-KOREV2B4.js";
import "./chunk-E5A46ERP.js";
import "./chunk-U7PSGNUS.js";
import "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import "./chunk-EPGR2Z2Q.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-4DNYDTL7.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-FLSK67DD.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-XCGSEF5F.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  bisect
};
