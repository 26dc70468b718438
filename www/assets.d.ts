// Imports that the build scripts resolve.

declare module "inline:*" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

/** The function that the page's whole script is wrapped in. */
declare const wholeScript: () => void;

declare module "*.zst" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** It is only handed on to the user's code. */
declare module "lodash";
