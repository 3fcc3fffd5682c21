// The page around an HTML book, and its look on a screen and on paper.
import { escapeHtml } from "./html-file.ts";

export const STYLE = `
:root{color-scheme:light dark;--ink:#26211b;--soft:#5c5246;--accent:#8a3b1e;--rule:#d6cbb8;--paper:#fdfaf3}
@media screen and (prefers-color-scheme:dark){:root{--ink:#ebe4d7;--soft:#bdb3a2;--accent:#e2a878;--rule:#4c453b;--paper:#1e1b17}}
body{max-width:36rem;margin:0 auto;padding:0 1.25rem 4rem;background:var(--paper);color:var(--ink);font:1.1rem/1.55 "Iowan Old Style",Charter,"Palatino Linotype",Palatino,Georgia,serif;overflow-wrap:anywhere;orphans:2;widows:2}
header{display:flex;flex-direction:column;justify-content:center;box-sizing:border-box;min-height:min(70vh,34rem);margin:1.25rem 0 2.5rem;padding:2rem 1.2rem;border:4px double var(--rule);text-align:center}
h1,h2,h3{font-weight:400;line-height:1.2;text-align:center;text-wrap:balance;break-after:avoid}
h1{margin:4rem 0 1.6rem;font-size:1.75em}
header h1{margin:0 0 1rem;font-size:2.4em}
h1::after{content:"";display:block;width:3rem;margin:1.1rem auto 0;border-top:2px solid var(--accent)}
header .line{margin:.2rem 0;font-size:.9em}
h2,h3{margin:2.6rem 0 1rem;color:var(--accent);font-size:1.2em;font-variant:small-caps;letter-spacing:.04em}
hr{margin:2rem 0;border:0;color:var(--accent);text-align:center;break-after:avoid}
hr::after{content:"* * *";letter-spacing:.3em}
hr:has(+h2){display:none}
body>.line:last-child:has(>em){margin-top:3rem;text-align:center;break-before:avoid}
a{color:inherit}
.line,.item,.small{margin:1rem 0;color:var(--soft)}
.line:has(+blockquote){break-after:avoid}
header+blockquote{font-style:italic;text-align:center}
.item{display:list-item;margin-inline-start:1.2rem}
.small{font-size:.8em}
strong{color:var(--ink);font-weight:inherit;font-variant:small-caps;letter-spacing:.02em}
blockquote{margin:1rem 0;white-space:pre-wrap}
blockquote strong{font-weight:700;font-variant:normal;letter-spacing:0}
.speech{display:flex;gap:.8rem;margin:1.1rem 0;break-inside:avoid}
.speech>div{flex:1;min-width:0}
.speech .line,.speech blockquote{margin:0}
.speech .line{font-size:.92em}
.speech .line strong{color:var(--accent);font-weight:700}
.indented{margin:-.6rem 0 1.1rem .5rem;padding-inline-start:.9rem;border-inline-start:1px solid var(--rule);break-before:avoid}
.indented+.indented{margin-top:-1.1rem;padding-top:.5rem}
.indented>*{margin-block:0}
.speech blockquote blockquote,blockquote blockquote{margin:.3rem 0;padding-inline-start:.7rem;border-inline-start:3px solid var(--rule)}
pre{margin:.3rem 0;font-size:.85em;white-space:pre-wrap}
.face{flex:none;width:2.8rem;height:2.8rem;border-radius:.5rem}
.defs{position:absolute;width:0;height:0}
figure{margin:1.5rem 0;text-align:center;break-inside:avoid}
img{max-width:100%;border-radius:.3rem}
.caption{color:var(--soft);font-size:.85em;font-style:italic}
details{display:inline-block}
details[open]{display:inline}
details[open]::details-content{display:contents}
figure summary+img{display:block;margin:.5rem auto 0}
summary{display:inline;margin-inline-end:.2em;padding:0 .4em;border:1px solid var(--soft);border-radius:.3em;font:.8em sans-serif;cursor:pointer}
.speech>details>summary{padding:0;font-size:.65em}
@page{margin:2.2cm 2cm;@bottom-center{content:counter(page);font:9pt Georgia,serif}}
@page:first{@bottom-center{content:none}}
@media print{body{max-width:13.5cm;padding:0;background:none;font-size:11pt}header{min-height:96vh;margin:0;break-after:page}body>h1{margin-top:0;padding-top:2.5cm;break-before:page}img{max-height:12cm}details{display:inline}details::details-content{display:contents;content-visibility:visible}}
`;

/**
 * What goes before and after a page's body. `styleHash` is the SHA-256 of `STYLE`, in base64. The policy allows that
 * style and embedded pictures, and nothing else.
 */
export function htmlFrame(about: { title: string; language: string; styleHash: string }): [string, string] {
  const policy = `default-src 'none'; img-src data:; style-src 'sha256-${about.styleHash}'; base-uri 'none'; form-action 'none'`;
  const head = `<!doctype html>
<html lang="${escapeHtml(about.language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(about.title)}</title>
<style>${STYLE}</style>
</head>
<body>
`;
  return [head, "\n</body>\n</html>\n"];
}
