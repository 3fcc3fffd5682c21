// Lists, dates and the names of languages come from Intl. In Armenian they hold no Latin word,
// so an "and" that is glued on in code shows.
for (const name of ["ListFormat", "DisplayNames", "DateTimeFormat"]) {
  Intl[name] = new Proxy(Intl[name], { construct: (Format, [, options]) => new Format("hy", options) });
}
