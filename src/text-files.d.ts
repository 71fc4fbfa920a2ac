// The bundler embeds these files as strings.
declare module "*.c" {
  const text: string;
  export default text;
}
declare module "*.awk" {
  const text: string;
  export default text;
}
declare module "*.sh" {
  const text: string;
  export default text;
}

// The script and the style sheet of report.html, each bundled for a browser.
declare module "*?page" {
  export const text: string;
  /** As a content security policy names it. */
  export const hash: string;
}
