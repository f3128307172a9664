import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(js.configs.recommended, typescript.configs.strict, {
  languageOptions: { globals: { ...globals.browser, ...globals.node } },
});
