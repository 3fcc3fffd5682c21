// Lists, dates and the names of languages come from Intl. In Armenian they hold no Latin word,
// so an "and" that is glued on in code shows.
for (const name of ["ListFormat", "DisplayNames"]) {
  Intl[name] = new Proxy(Intl[name], { construct: (Format, [, options]) => new Format("hy", options) });
}
const writeDate = Date.prototype.toLocaleString;
Date.prototype.toLocaleString = function (_locales, options) {
  return writeDate.call(this, "hy", options);
};
