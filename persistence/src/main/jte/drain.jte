@import dev.sluice.persistence.record.DrainPicture
@param DrainPicture drain
<section>
  <h2>Drain</h2>
  <p>When this record was made: ${drain.verdict()}</p>
  <svg viewBox="-4 -20 ${DrainPicture.WIDTH + 8} ${DrainPicture.HEIGHT + 40}" role="img" aria-label="Active legacy sessions over time">
    <rect class="quiet" x="${drain.quiet().x()}" width="${drain.quiet().width()}" height="${DrainPicture.HEIGHT}"></rect>
    @for(var gap : drain.gaps())
      <rect class="gap" x="${gap.x()}" width="${gap.width()}" height="${DrainPicture.HEIGHT}"><title>${gap.cause()}</title></rect>
    @endfor
    <rect class="box" width="${DrainPicture.WIDTH}" height="${DrainPicture.HEIGHT}"></rect>
    <polyline points="${drain.points()}"></polyline>
    <text y="-6">Active legacy sessions, from 0 to ${drain.peak()}</text>
    <text x="${DrainPicture.WIDTH}" y="-6" text-anchor="end">Blue: the last quiet window. Grey: not covered by the logs</text>
    <text y="${DrainPicture.HEIGHT + 15}">${drain.from()}</text>
    <text x="${DrainPicture.WIDTH}" y="${DrainPicture.HEIGHT + 15}" text-anchor="end">${drain.to()}</text>
  </svg>
  <p class="muted">${drain.thresholds()}</p>
</section>
