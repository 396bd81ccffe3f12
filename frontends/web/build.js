// Fills the folder that the server serves: node build.js MODULE.wasm FOLDER
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { argv } from "node:process";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const ASSETS = join(HERE, "../assets");
/** Those whose pictures Nook cuts into jigsaws. */
const CUT_FOLDERS = ["jigsaws", "mementos"];
const CREDITED = [
  "preact",
  "@fontsource/eb-garamond",
  "@fontsource/dancing-script",
  "@fontsource/opendyslexic",
];

/** @param {string} ending */
async function artFiles(ending) {
  const files = [];
  for (const entry of await readdir(join(ASSETS, "art"), { withFileTypes: true })) {
    const folder = join(ASSETS, "art", entry.name);
    const names = entry.isDirectory() ? await readdir(folder) : [];
    files.push(...names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name)));
  }
  return files;
}

/** Every folder's notes on its pictures, as the text of one list. */
async function gatherNotes() {
  /** @type {unknown[]} */
  const lists = [];
  for (const file of await artFiles("notes.json")) {
    try {
      lists.push(JSON.parse(await readFile(file, "utf8")));
    } catch (cause) {
      throw new Error(`${file} cannot be read as JSON. ${String(cause)}`);
    }
  }
  return JSON.stringify(lists.flat());
}

/**
 * The names of the pictures in these folders, in their order.
 * @param {unknown} folders
 */
async function picturesIn(folders) {
  const files = await artFiles(".svg");
  return [folders]
    .flat()
    .flatMap((folder) => files.filter((file) => basename(dirname(file)) === folder))
    .map((file) => basename(file, ".svg"));
}

/**
 * Copies every picture into one folder, and lists each with its viewBox.
 * @param {string} folder
 */
async function gatherPictures(folder) {
  /** @type {Record<string, number[]>} */
  const viewBoxes = {};
  await mkdir(folder);
  for (const file of await artFiles(".svg")) {
    const name = basename(file, ".svg");
    const picture = await readFile(file, "utf8");
    const viewBox = /viewBox="([^"]+)"/.exec(picture)?.[1];
    if (viewBox === undefined || name in viewBoxes) {
      throw new Error(`${file} has no viewBox, or another picture has its name.`);
    }
    const [, , width, height] = (viewBoxes[name] = viewBox.split(/[ ,]+/).map(Number));
    // An older Firefox draws a picture on a canvas only if it has a size of its own.
    const isCut = CUT_FOLDERS.includes(basename(dirname(file)));
    const size = isCut ? `width="${String(width)}" height="${String(height)}" ` : "";
    await writeFile(join(folder, basename(file)), picture.replace("viewBox=", `${size}viewBox=`));
  }
  return viewBoxes;
}

/** @param {string} file */
async function writeLicences(file) {
  const notices = CREDITED.map(async (name) => {
    const licence = await readFile(join(HERE, "node_modules", name, "LICENSE"), "utf8");
    return `${name}\n\n${licence}`;
  });
  await writeFile(file, (await Promise.all(notices)).join("\n\n"));
}

const [, , module, folder] = argv;
if (module === undefined || folder === undefined) {
  throw new Error("Usage: node build.js MODULE.wasm FOLDER");
}
await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
const trialsFolders = await readFile(join(ASSETS, "trials_art.json"), "utf8");
await build({
  absWorkingDir: HERE,
  entryPoints: { main: "src/main.tsx", style: "styles/all.css" },
  outdir: folder,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome90", "firefox88", "safari15"],
  define: {
    VIEW_BOXES: JSON.stringify(await gatherPictures(join(folder, "art"))),
    TRIALS_PICTURES: JSON.stringify(await picturesIn(JSON.parse(trialsFolders))),
    NOOK_PICTURES: JSON.stringify(await picturesIn(["nook", "jigsaws"])),
    CATALOGUE: await gatherNotes(),
  },
  external: ["/static/*"],
  loader: { ".woff2": "file" },
  assetNames: "fonts/[name]",
  logLevel: "warning",
});
await cp(module, join(folder, "escape.wasm"));
await cp(join(HERE, "index.html"), join(folder, "index.html"));
await cp(join(ASSETS, "sound/rendered"), join(folder, "sound/rendered"), { recursive: true });
await writeLicences(join(folder, "licences.txt"));
