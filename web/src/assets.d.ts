/** What the build turns an imported file into. */

declare module "*.css";

/** A data: address. */
declare module "*.png" {
  const address: string;
  export default address;
}

declare module "*.xlsx" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare const VERSION: string;
