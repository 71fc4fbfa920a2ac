import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/model/profile.ts
var LIBRARY = "";
function placeKey({ file, line }) {
  return `${line} ${file}`;
}
function isHeader(file) {
  return file.startsWith("<");
}
function isProject(file) {
  return file !== LIBRARY && !isHeader(file);
}
function isStringRoutine(routine) {
  return /^(str|stp|w?mem|rawmem|bcmp$|wcs(n?(len|cmp)|r?chr|cpy)$)/.test(routine) && !/^(strto|strftime|strerror|memalign)/.test(routine);
}
function instructionsOf(blocks) {
  let total = 0;
  for (const { instructions } of blocks) for (const count of instructions) total += count;
  return total;
}
function ownInstructionsOf(blocks) {
  return instructionsOf(blocks.filter(({ file }) => file !== LIBRARY));
}
function instructionsIn(costs) {
  return costs.reduce((total, { instructions }) => total + instructions, 0);
}

export {
  LIBRARY,
  placeKey,
  isHeader,
  isProject,
  isStringRoutine,
  instructionsOf,
  ownInstructionsOf,
  instructionsIn
};
