import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  merge
} from "./chunk-JDHJGY6Q.js";
import "./chunk-N4TBKFMH.js";
import "./chunk-VIMHP5ZC.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-BBDQMXMT.js";
import "./chunk-HDFODDCV.js";
import "./chunk-W4WBTPG7.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-T7NTVVDK.js";
import "./chunk-AOSYDMUZ.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-PY6L3PD3.js";
import "./chunk-MOQ22KMB.js";
export {
  merge
};
