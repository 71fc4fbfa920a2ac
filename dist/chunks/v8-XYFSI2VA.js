import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  tuneV8
} from "./chunk-AH5TGKKQ.js";
import "./chunk-MOQ22KMB.js";
export {
  tuneV8
};
