import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  bisect
} from "./chunk-YABFKUSX.js";
import "./chunk-PAP7YQRT.js";
import "./chunk-54K7O7FZ.js";
import "./chunk-4NYCXNIL.js";
import "./chunk-ECO5VAKS.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-5R6MDYMG.js";
import "./chunk-3FW2VA5M.js";
import "./chunk-GYRSZWO6.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-3QO5S67T.js";
import "./chunk-7C5ZV4BQ.js";
import "./chunk-DEQP4PT3.js";
import "./chunk-LWXA7R2T.js";
import "./chunk-HFJE5E5Z.js";
import "./chunk-TLW3TKZ4.js";
import "./chunk-U7PSGNUS.js";
import "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AE3YP4P2.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-HQBUM3QX.js";
import "./chunk-FJUZGOP4.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-NGCTKUMF.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  bisect
};
