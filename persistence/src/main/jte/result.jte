@import static dev.sluice.model.text.Words.slug
@param dev.sluice.model.rollout.Status status
@param boolean required
@param dev.sluice.model.evidence.Provenance provenance
<td class="result ${required || status.holds() ? slug(status) : "advice"}">${slug(status).replace('-', ' ')}@if(!required && !status.holds())<br>(advice)@endif</td>
<td class="whole">${provenance == null ? "" : slug(provenance)}</td>
