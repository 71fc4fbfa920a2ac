import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  bisect
} from "./chunk-GVCBTPRU.js";
import "./chunk-T2JJW5DP.js";
import "./chunk-SALVUBG2.js";
import "./chunk-RGF5ZVWT.js";
import "./chunk-TEEGZTNS.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-P52U3RCF.js";
import "./chunk-TDRFMM4E.js";
import "./chunk-NYXKWW7M.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-5J63GRXD.js";
import "./chunk-HBGPM2A7.js";
import "./chunk-SXMKGVJR.js";
import "./chunk-I4H5FBYA.js";
import "./chunk-URO7H7OS.js";
import "./chunk-EJFZR5NZ.js";
import "./chunk-O2RAOB43.js";
import "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-AOSYDMUZ.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";
export {
  bisect
};
