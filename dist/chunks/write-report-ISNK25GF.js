import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  writeReport
} from "./chunk-I74X7SLC.js";
import "./chunk-HC2W554L.js";
import "./chunk-GSOGVQDG.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-C7WFGIGD.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-7I6FZB2A.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AE3YP4P2.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-BZ5D7MEB.js";
import "./chunk-HQBUM3QX.js";
import "./chunk-FJUZGOP4.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-NGCTKUMF.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  writeReport
};
