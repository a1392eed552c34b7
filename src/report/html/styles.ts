import { BATCH_SIZE } from './findings.ts';

export const STYLES = `
:root {
  --page: #f6f7f9; --panel: #fff; --inset: #f3f5f8; --line: #d9dee6; --ink: #1a2230; --muted: #566172; --link: #1d56b8;
  --error: #b9202c; --warning: #855400; --info: #1d56b8; --unverifiable: #7337b8;
  --tone: var(--muted);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, 'Liberation Mono', monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0f131a; --panel: #171d27; --inset: #10151d; --line: #2e3746; --ink: #e4e9f1; --muted: #9ca8b9; --link: #86b4ff;
    --error: #ff8f8f; --warning: #e8b85a; --info: #86b4ff; --unverifiable: #c7a2ff;
  }
}
.ERROR { --tone: var(--error); }
.WARNING { --tone: var(--warning); }
.INFO { --tone: var(--info); }
.UNVERIFIABLE, .gap { --tone: var(--unverifiable); }

* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  max-width: 72rem; margin: 0 auto; padding: 3rem clamp(1rem, 4vw, 2.5rem); background: var(--page); color: var(--ink);
  font: 0.9375rem/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif;
}
h1, h2, h3, h4, p, ul, ol, dl, dd, pre { margin: 0; padding: 0; }
h1 { margin: 0.25rem 0 0.5rem; font-size: clamp(1.4rem, 4vw, 2rem); line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin: 2.75rem 0 0.5rem; font-size: 1.3rem; letter-spacing: -0.01em; }
h3 { display: flex; flex-wrap: wrap; gap: 0.6rem; align-items: center; margin: 2rem 0 0.25rem; font-size: 1.1rem; }
h4 { margin: 0.35rem 0 0.7rem; font-size: 1rem; font-weight: 600; }
a { color: var(--link); text-underline-offset: 0.15em; }
b { color: var(--tone); }
small { color: var(--muted); font-size: 0.8125rem; font-weight: 400; }
code, .path, .pointer, .tags, .source { font-family: var(--mono); font-size: 0.8125rem; }
h4 code, dd code { padding: 0.1em 0.3em; border-radius: 4px; background: color-mix(in srgb, var(--ink) 8%, transparent); font-size: 0.9em; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--line); color: var(--muted); font-size: 0.8125rem; }
.panel, article { border: 1px solid var(--line); border-radius: 10px; background: var(--panel); }
.scroll { overflow-x: auto; }
.why, .caveats { color: var(--muted); }
.why { margin-bottom: 0.8rem; }
.eyebrow { color: var(--muted); font-size: 0.75rem; font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
.caveats, .tiles, nav ol { list-style: none; }
.step {
  display: inline-grid; place-items: center; width: 1.5rem; height: 1.5rem; border: 1px solid var(--ink); border-radius: 50%;
  font-size: 0.75rem; font-weight: 600;
}

.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.75rem; margin: 1.5rem 0; }
.tiles li { display: grid; align-content: start; padding: 0.9rem 1.1rem; }
.tiles li:not([class='panel']) { border-color: color-mix(in srgb, var(--tone) 40%, var(--line)); background: color-mix(in srgb, var(--tone) 6%, var(--panel)); }
.tiles b { font-size: 2rem; line-height: 1.15; }
.tiles span { font-weight: 600; }
nav ol { display: flex; flex-wrap: wrap; gap: 0.5rem; margin-top: 0.5rem; }
nav a {
  display: flex; gap: 0.5rem; align-items: center; padding: 0.3rem 0.8rem 0.3rem 0.35rem; border: 1px solid var(--line);
  border-radius: 2rem; background: var(--panel); color: inherit; text-decoration: none;
}
nav a:hover { border-color: var(--link); }

summary { width: fit-content; margin: 0.5rem 0; color: var(--muted); cursor: pointer; }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; }
th, td { padding: 0.5rem 0.9rem; font-weight: 400; text-align: left; vertical-align: baseline; }
thead th { color: var(--muted); font-size: 0.75rem; font-weight: 600; white-space: nowrap; }
tbody tr { border-top: 1px solid var(--line); }
.documents td { white-space: nowrap; }
.path { min-width: 11rem; overflow-wrap: anywhere; }
.count, .documents thead th:nth-child(n + 4) { color: var(--muted); text-align: right; font-variant-numeric: tabular-nums; }

.picture { padding: 1rem; }
svg { display: block; margin: auto; }
svg.fitted { max-width: max(100%, 56rem); height: auto; }
.box rect { fill: var(--inset); stroke: var(--muted); }
.box.gap rect { fill: color-mix(in srgb, var(--tone) 9%, var(--panel)); stroke: var(--tone); stroke-width: 1.5; stroke-dasharray: 5 3; }
.name { fill: var(--ink); font: 600 12px var(--mono); }
.kind { fill: var(--tone); font-size: 11px; }
.gap .kind { font-weight: 700; }
.arrow { fill: none; stroke: var(--tone); stroke-width: 1.25; stroke-linecap: round; stroke-linejoin: round; }

form { margin-top: 0.8rem; padding: 0.7rem 1rem; }
.fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr)); gap: 0.5rem 0.75rem; }
.fields label, legend { display: block; padding: 0; color: var(--muted); font-size: 0.75rem; font-weight: 600; }
.fields input, select, button {
  height: 2.1rem; padding: 0 0.6rem; border: 1px solid color-mix(in srgb, var(--muted) 70%, var(--panel)); border-radius: 6px;
  background: var(--panel); color: inherit; font: inherit; font-size: 0.875rem;
}
.fields input, select { width: 100%; }
::placeholder { color: var(--muted); }
button { cursor: pointer; }
.switches, fieldset { display: flex; flex-wrap: wrap; gap: 0.3rem 1rem; align-items: center; }
.switches { margin-top: 0.6rem; }
fieldset { margin: 0 auto 0 0; padding: 0; border: 0; }
legend { float: left; }
fieldset label { color: var(--tone); font-weight: 600; accent-color: var(--tone); cursor: pointer; }
#shown { color: var(--muted); }
@media screen and (min-width: 52rem) and (min-height: 40rem) {
  html { scroll-padding-top: 9.5rem; }
  form { position: sticky; top: 0; z-index: 1; box-shadow: 0 4px 14px #0001; }
}

.batch { display: flow-root; }
@media screen {
  .deferred { content-visibility: auto; contain-intrinsic-height: calc(var(--cards, ${BATCH_SIZE}) * 15rem); }
}
article { margin-bottom: 0.75rem; padding: 0.85rem 1.1rem; border-left: 4px solid var(--tone); overflow-wrap: anywhere; }
article:target { outline: 2px solid var(--tone); outline-offset: -2px; }
.tags, .tags a { color: var(--muted); }
.tags b { margin: 0 0.3rem; padding: 0.12rem 0.55rem; border-radius: 1rem; background: color-mix(in srgb, var(--tone) 12%, transparent); }
.source { margin-bottom: 0.6rem; padding: 0.45rem 0.75rem; border-radius: 6px; background: var(--inset); }
.source p { color: var(--muted); }
.source p span { margin-left: 0.5rem; color: var(--ink); font-style: italic; }
.related { --tone: var(--muted); }
pre { display: flex; gap: 0.75rem; margin-top: 0.15rem; font: inherit; white-space: pre-wrap; }
pre::before { flex: none; min-width: calc(4ch + 0.8rem); padding-right: 0.75rem; border-right: 1px solid var(--line); color: var(--muted); content: attr(data-line); text-align: right; }
mark { border-bottom: 2px solid var(--tone); background: color-mix(in srgb, var(--tone) 16%, transparent); color: inherit; }
dl { display: grid; grid-template-columns: 2.75rem 1fr; gap: 0.15rem 0.5rem; align-items: baseline; font-size: 0.875rem; }
dt, .pointer { color: var(--muted); }

@media print {
  :root { --page: #fff; font-size: 13px; }
  body { max-width: none; padding: 0; }
  form:not(.active), button { display: none; }
  article, tr, .picture { break-inside: avoid; }
  h2, h3, .why, summary { break-after: avoid; }
  svg, svg.fitted { max-width: 100%; height: auto; max-height: 85vh; }
  .scroll { overflow: visible; }
  .documents td, thead th { white-space: normal; }
  ::details-content { content-visibility: visible; }
}
`;
