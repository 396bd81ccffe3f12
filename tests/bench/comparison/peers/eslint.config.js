// The linters are the browser client's, so linting needs none of the peers installed.

import { createRequire } from "node:module";
import { URL } from "node:url";

const require = createRequire(new URL("../../../../frontends/web/", import.meta.url));

export default [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: { console: "readonly" } } },
];
