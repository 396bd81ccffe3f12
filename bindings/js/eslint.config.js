import client from "../../frontends/web/eslint.config.js";

const typescript = client.find(({ plugins }) => plugins?.["@typescript-eslint"]);

// The tests pass wrong types on purpose, so they get only the rules that need no types.
const untyped = typescript.plugins["@typescript-eslint"].configs["flat/disable-type-checked"];

export default [...client, { ...untyped, files: ["tests/**"] }];
