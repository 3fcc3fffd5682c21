// The page around an HTML book, and its look on a screen and on paper.
import { escapeHtml } from "./html-file.ts";

export const STYLE = `
:root{color-scheme:light dark;--ink:#26211b;--soft:#645a4d;--rule:#d6cbb8;--paper:#fdfaf3}
@media screen and (prefers-color-scheme:dark){:root{--ink:#ebe4d7;--soft:#b3a998;--rule:#4c453b;--paper:#1e1b17}}
body{max-width:38rem;margin:0 auto;padding:1rem 1.1rem 4rem;background:var(--paper);color:var(--ink);font:1.1rem/1.5 Georgia,serif;overflow-wrap:anywhere}
header{margin:3rem 0 2rem;text-align:center}
h1{margin:0;font-size:2.6rem;line-height:1.15}
h2,h3{margin:2.2rem 0 .8rem;line-height:1.25;break-after:avoid}
h2{padding-bottom:.3rem;border-bottom:1px solid var(--rule)}
hr{margin:1.5rem 30%;border:0;border-top:1px solid var(--rule)}
a{color:inherit}
.line,.item,.small{margin:.5rem 0;color:var(--soft);font-size:.92em}
.line:has(+blockquote){break-after:avoid}
.item{display:list-item;margin-inline-start:1.2rem}
.small{font-size:.8em}
strong{color:var(--ink)}
blockquote{margin:.5rem 0 1rem;white-space:pre-wrap}
.speech{display:flex;gap:.8rem;margin:1rem 0;break-inside:avoid}
.speech>div{flex:1;min-width:0}
.speech .line,.speech blockquote{margin:0}
.speech blockquote blockquote,blockquote blockquote{margin:.3rem 0;padding-inline-start:.7rem;border-inline-start:3px solid var(--rule)}
pre{margin:.3rem 0;font-size:.85em;white-space:pre-wrap}
.face{width:2.8rem;height:2.8rem;border-radius:.5rem}
.portrait{display:inline-block;width:6.5rem;margin:.6rem .2rem;vertical-align:top;font-size:.85em;line-height:1.2;break-inside:avoid}
.portrait .face{display:block;width:4.5rem;height:4.5rem;margin:0 auto .4rem}
body{text-align:center}
body>:is(.line,.item,.small,.speech,h2,h3,blockquote){text-align:start}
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
@page{margin:2cm}
@media print{body{max-width:none;padding:0;background:none;font-size:11pt}img{max-height:12cm}details{display:inline}details::details-content{display:contents;content-visibility:visible}}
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
