import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  Repository
} from "./chunk-I4H5FBYA.js";
import {
  OwnedFolder
} from "./chunk-AGC7S6NN.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";

// src/github/checkout.ts
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
async function openCheckout(path, scratch) {
  if (existsSync(path)) trustCheckout(path, scratch);
  if (existsSync(join(path, ".git"))) return Repository.open(path);
  throw new HotlineError(
    `There is no git checkout in \`${path}\`. Put \`actions/checkout\` before this step, and repeat its \`path\` as \`checkout-path\`. In a container, install git first: without it, that action downloads an archive.`
  );
}
function trustCheckout(path, scratch) {
  if (statSync(path).uid === process.getuid?.()) return;
  const usual = process.env.GIT_CONFIG_GLOBAL ?? join(homedir(), ".gitconfig");
  const config = `[include]
path = ${JSON.stringify(usual)}
[safe]
directory = *
`;
  process.env.GIT_CONFIG_GLOBAL = OwnedFolder.at(scratch).write("gitconfig", config);
}

export {
  openCheckout,
  trustCheckout
};
