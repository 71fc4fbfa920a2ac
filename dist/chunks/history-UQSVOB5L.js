import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  history
} from "./chunk-TZOFLAIX.js";
import "./chunk-HQEM3CG4.js";
import "./chunk-BG5KARC6.js";
import "./chunk-VBPG4BHO.js";
import "./chunk-QSPGCG62.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-MZZK2W6Z.js";
import "./chunk-N4TBKFMH.js";
import "./chunk-VIMHP5ZC.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-CYZWEQWT.js";
import "./chunk-RRJMIYRP.js";
import "./chunk-SWMIPHMP.js";
import "./chunk-I4H5FBYA.js";
import "./chunk-HDFODDCV.js";
import "./chunk-W4WBTPG7.js";
import "./chunk-64SNSUFG.js";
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
import "./chunk-PY6L3PD3.js";
import "./chunk-MOQ22KMB.js";
export {
  history
};
