// Writes the bundle, its type declarations and the licences of what it holds: node scripts/bundle.mjs [DIR]
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { pageAssets } from "./page-assets.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

export async function bundle(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["src/cli.ts", "src/action.ts", "src/index.ts"],
    outdir,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    loader: { ".awk": "text", ".c": "text", ".sh": "text" },
    plugins: [pageAssets],
    legalComments: "none",
    metafile: true,
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module";\nconst require = makeRequire(import.meta.url);',
    },
  });
  writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
  return Object.keys(metafile.inputs);
}

function licences(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(root, folder, file), "utf8").trim() : ""}\n`;
  });
  return [...new Set(notices)].sort().join(`\n${"-".repeat(80)}\n\n`);
}

/** Only the declarations that the library's entry leads to. */
function writeTypes(folder) {
  const all = mkdtempSync(join(tmpdir(), "hotline-types-"));
  const options = ["--declaration", "--emitDeclarationOnly", "--outDir", all];
  execFileSync(join(root, "node_modules/.bin/tsc"), options, { cwd: root, stdio: "inherit" });
  const needed = new Set(["index.d.ts"]);
  for (const path of needed) {
    cpSync(join(all, path), join(folder, path));
    for (const [, name] of readFileSync(join(all, path), "utf8").matchAll(/"(\.[^"]+)\.js"/g)) {
      needed.add(join(dirname(path), `${name}.d.ts`));
    }
  }
  rmSync(all, { recursive: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const outdir = resolve(process.argv[2] ?? join(root, "dist"));
  writeFileSync(join(outdir, "LICENSES.txt"), licences(await bundle(outdir)));
  writeTypes(join(outdir, "types"));
}
