#!/usr/bin/env node
import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/cli.ts
process.on("uncaughtException", (error) => {
  const fault = "syscall" in Object(error) ? error.message : `a fault of its own. Please report it with this:
${error?.stack ?? error}`;
  try {
    process.stderr.write(`Hotline failed: ${fault}
`);
  } finally {
    process.exit(2);
  }
});
var { main } = await import("./chunks/main-S3DE7BGU.js");
await main();
