import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  merge
} from "./chunk-Z637QCCS.js";
import "./chunk-PIIAQW2B.js";
import "./chunk-JC5RDATX.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-JEH3YFNI.js";
import "./chunk-DXVHK6UG.js";
import "./chunk-TLW3TKZ4.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-VXKEA6T5.js";
import "./chunk-TEO36G6G.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  merge
};
