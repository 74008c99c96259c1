/** The project's own Wrangler. It holds the Cloudflare credential, so that Sluice need not. */
@NullMarked
package dev.sluice.app.wrangler;

import org.jspecify.annotations.NullMarked;
