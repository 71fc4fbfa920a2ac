import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  collectGarbageEarly
} from "./chunk-WL7IHGDI.js";
import "./chunk-MOQ22KMB.js";
export {
  collectGarbageEarly
};
