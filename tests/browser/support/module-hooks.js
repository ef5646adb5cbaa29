/** Node would take the page's files for CommonJS: no package.json stands above them. */
export function load(url, context, next) {
  return next(url, url.includes("/server/web/page/") ? { ...context, format: "module" } : context);
}
