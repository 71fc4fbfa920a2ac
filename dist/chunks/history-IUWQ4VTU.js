import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  history
} from "./chunk-5QT7RTVM.js";
import "./chunk-5HTBL5WA.js";
import "./chunk-MDL7UHRE.js";
import "./chunk-R54GV3G6.js";
import "./chunk-GEGHNXIK.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-EYDIMBL5.js";
import "./chunk-MDEWWX7G.js";
import "./chunk-SQUTKXUP.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-AMLDCGXQ.js";
import "./chunk-JYASF27I.js";
import "./chunk-7YIRXYVA.js";
import "./chunk-DXCDM3LF.js";
import "./chunk-EEALDZ24.js";
import "./chunk-E5A46ERP.js";
import "./chunk-U7PSGNUS.js";
import "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import "./chunk-LK2PAMFW.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-XCGSEF5F.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  history
};
