<style>
@raw
  html { font: 14px/1.4 system-ui, sans-serif; color: #1f2328; background: #fff; print-color-adjust: exact; }
  body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; --tone: #59636e; --wash: #f6f8fa; }
  body.passed { --tone: #1a7f37; --wash: #e9fbee; }
  body.waived { --tone: #8a5c00; --wash: #fff8d6; }
  body.draft { page: draft; }
  body.draft::after { content: "DRAFT"; position: fixed; inset: 35% 0 auto; text-align: center; font: bold 10rem sans-serif; opacity: .07; rotate: -25deg; pointer-events: none; }
  h1 { margin: 0 0 .6rem; font-size: 1.8rem; }
  h2 { margin: 1.2rem 0 .3rem; font-size: 1.15rem; break-after: avoid; }
  h3 { margin: .9rem 0 .3rem; font-size: .95rem; break-after: avoid; }
  p, ul { margin: .25rem 0; }
  ul { padding-left: 1.2rem; }
  a { color: #0969da; }
  section, tr { break-inside: avoid; }
  footer { margin-top: 2rem; }
  .muted, code { color: #59636e; }
  .state { padding: .15rem .7rem; border: 1px solid; border-radius: 1rem; color: var(--tone); font-size: 1rem; vertical-align: middle; white-space: nowrap; }
  .signed { padding: .4rem .9rem; border-left: 4px solid var(--tone); background: var(--wash); }
  .notice { padding: .4rem .9rem; border: 1px solid #8a5c00; font-weight: bold; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: .22rem .8rem .22rem 0; border-bottom: 1px solid #d8dee4; text-align: left; vertical-align: top; }
  th { color: #59636e; white-space: nowrap; }
  .facts th { width: 9rem; }
  .third { width: 30%; }
  .whole, .result { white-space: nowrap; }
  .result { color: #8a5c00; font-weight: bold; }
  .result::before { content: "! "; }
  .result.passed { color: #1a7f37; }
  .result.passed::before { content: "✓ "; }
  .result.failed { color: #cf222e; }
  .result.failed::before { content: "✕ "; }
  .result.not-applicable, .result.missing, .result.advice { color: #59636e; font-weight: normal; }
  .result.not-applicable::before { content: "– "; }
  .result.missing::before { content: "○ "; }
  .timeline { display: flex; gap: .3rem; padding: 0; list-style: none; font-size: .85rem; }
  .timeline li { flex: 1; padding-top: .3rem; border-top: 5px solid #d8dee4; }
  .timeline li.done { border-color: #1a7f37; }
  .timeline span { display: block; color: #59636e; }
  svg { width: 100%; font-size: 10px; fill: #59636e; }
  svg polyline { fill: none; stroke: #cc5a0a; stroke-width: 1.6; }
  svg .box { fill: none; stroke: #d8dee4; }
  svg .quiet { fill: #e5f3ff; }
  svg .gap { fill: #c8cfd6; }
  .exchange { display: grid; grid-template-columns: 1fr 1fr; gap: .4rem; margin-bottom: .4rem; }
  pre { margin: 0; padding: .4rem .6rem; background: #f6f8fa; font-size: .75rem; white-space: pre-wrap; }
  @page { margin: 14mm; @bottom-right { content: counter(page) " of " counter(pages); font: 8pt sans-serif; } }
  @page draft { @top-center { content: "DRAFT"; font: bold 10pt sans-serif; } }
  @media print { html { font-size: 8.5pt; } body { margin: 0; padding: 0; max-width: none; } details { display: none; } }
@endraw
</style>
