import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  merge
} from "./chunk-COMVF5DZ.js";
import "./chunk-3FW2VA5M.js";
import "./chunk-GYRSZWO6.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-DNDC2C6S.js";
import "./chunk-HFJE5E5Z.js";
import "./chunk-TLW3TKZ4.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-BZ5D7MEB.js";
import "./chunk-FJUZGOP4.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  merge
};
