@param dev.sluice.model.evidence.Exchange exchange
<div class="exchange"><pre>${exchange.requestText()}</pre><pre>${exchange.replyText()}</pre></div>
