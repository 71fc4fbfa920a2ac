import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  byText,
  groupBy
} from "./chunk-Q2GDFJVG.js";
import {
  isTestList,
  reportedName
} from "./chunk-CRB4V5JH.js";

// src/analysis/order.ts
function placesIn(names) {
  const places = new Map(names.map((name, place) => [name, place]));
  return (name) => name == null ? -1 : places.get(name) ?? names.length;
}
function workloadOrder(planned, workloads) {
  const cases = groupBy(workloads, ({ suite, variant }) => suite && reportedName(suite, variant));
  const namesOf = (its = []) => {
    const names = its.map(({ name }) => name);
    return isTestList(its[0]?.harness) ? names.sort(byText) : names;
  };
  return placesIn(planned.flatMap((name) => [name, ...namesOf(cases.get(name))]));
}

export {
  placesIn,
  workloadOrder
};
