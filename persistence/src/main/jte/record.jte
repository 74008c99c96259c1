@import static dev.sluice.model.text.Words.slug
@import dev.sluice.model.text.Times
@import dev.sluice.persistence.record.RecordHtml
@param RecordHtml record
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${record.name()}: ${record.state()}</title>
@template.style()
</head>
<body class="${record.tone()}">
<header>
  <p class="muted">${record.playbook()} · as of ${record.asOf()}</p>
  <h1><bdi>${record.name()}</bdi> <span class="state">${record.state()}</span></h1>
  @if(!record.imprint().notice().isEmpty())<p class="notice">${record.imprint().notice()}</p>@endif
  <div class="signed">
    <p><strong>${record.signedBy()}</strong></p>
    @if(!record.statement().isEmpty())<p>“${record.statement()}”</p>@endif
  </div>
</header>

<h2>What was changed</h2>
<table class="facts">
  @for(var fact : record.change().entrySet())
    <tr><th>${fact.getKey()}</th><td>${fact.getValue()}</td></tr>
  @endfor
</table>

<h2>Exceptions</h2>
@template.list(items = record.exceptions())

<h2>What was shown</h2>
<table>
  <thead><tr><th>Test</th><th>Result</th><th>How</th><th>Why</th></tr></thead>
  @for(var test : record.tests())
    <tr>
      <td class="whole">${test.number()}. ${test.name()}</td>
      @template.result(status = test.status(), required = true, provenance = test.provenance())
      <td>${test.reason()}</td>
    </tr>
  @endfor
</table>

<h2>Exits taken</h2>
@template.list(items = record.exits())

<h2>Limits of this record</h2>
@template.list(items = record.limits())

<section>
  <h2>Stages</h2>
  <ol class="timeline">
    @for(var step : record.timeline())
      <li class="${step.when().isEmpty() ? "" : "done"}">
        <strong>${step.gate()} ${step.title()}</strong>
        <span>${step.when().isEmpty() ? "Not passed" : step.when()}</span>
        @if(!step.by().isEmpty())<span>Signed by <bdi>${step.by()}</bdi></span>@endif
      </li>
    @endfor
  </ol>
</section>

@for(var drain : record.drain().stream().toList())
  @template.drain(drain = drain)
@endfor

@if(!record.findings().isEmpty())
  <h2>Findings</h2>
  <table>
    <thead><tr><th>Kind</th><th>Where</th><th>Label</th><th>Note</th></tr></thead>
    @for(var found : record.findings())
      <tr><td class="whole">${slug(found.finding().kind())}</td><td>${found.finding().place()}</td><td class="whole">${slug(found.usage())}</td><td>${found.note()}</td></tr>
    @endfor
  </table>
@endif

<h2>Every check</h2>
<table>
  <thead><tr><th class="third">Check</th><th>Result</th><th>How</th><th>Why</th><th>Entry</th></tr></thead>
  @for(var check : record.checks())
    <tr>
      <td>${check.title()}<br><code>${check.check()}</code></td>
      @template.result(status = check.ruling().status(), required = check.required(), provenance = check.ruling().provenance())
      <td>${check.ruling().reason()}</td>
      <td class="whole">@if(check.ruling().entry() > 0)<a href="#entry-${check.ruling().entry()}">${check.ruling().entry()}</a>@endif</td>
    </tr>
  @endfor
</table>

@if(!record.attachments().isEmpty())
  <h2>Attachments</h2>
  <ul>
    @for(var attachment : record.attachments().entrySet())
      <li><code>${attachment.getKey()}</code> backs ${attachment.getValue()}</li>
    @endfor
  </ul>
@endif

<h2>History</h2>
<table>
  <thead><tr><th>Entry</th><th>When</th><th>What</th></tr></thead>
  @for(var line : record.history())
    <tr id="entry-${line.position()}"><td class="whole">${line.position()}</td><td class="whole">${Times.minute(line.at())}</td><td>${line.text()}</td></tr>
  @endfor
</table>

!{var transcripts = record.transcripts();}
@if(!transcripts.isEmpty())
  <h2>Transcripts</h2>
  <p class="muted">The exchanges behind the acceptance tests, with secrets hidden. Print shows the first of each. The documents folder holds every exchange of every run.</p>
  @for(var shown : transcripts)
    <section>
      <h3>${shown.title()}@if(shown.result().route() != null), on the ${shown.result().route().label()}@endif: ${slug(shown.result().outcome())}</h3>
      @template.exchange(exchange = shown.exchanges().getFirst())
      @if(shown.exchanges().size() > 1)
        <details>
          <summary>${shown.exchanges().size() - 1} more</summary>
          @for(var exchange : shown.exchanges().subList(1, shown.exchanges().size()))
            @template.exchange(exchange = exchange)
          @endfor
        </details>
      @endif
    </section>
  @endfor
@endif

<footer class="muted">
  Written by ${record.imprint().generator()}. record.json is authoritative, and <code>sluice verify</code> checks this folder.
  The journal's last digest is <code>${record.lastDigest()}</code>.
</footer>
</body>
</html>
