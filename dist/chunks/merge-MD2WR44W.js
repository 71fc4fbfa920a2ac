import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  merge
} from "./chunk-P4FBP6JD.js";
import "./chunk-TDRFMM4E.js";
import "./chunk-NYXKWW7M.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-IXFRPZK6.js";
import "./chunk-URO7H7OS.js";
import "./chunk-EJFZR5NZ.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-KOU3D366.js";
import "./chunk-AOSYDMUZ.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";
export {
  merge
};
