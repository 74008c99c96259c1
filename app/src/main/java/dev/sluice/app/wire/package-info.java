/** Raw HTTP and MCP. Probes must send wrong requests and see raw replies, which no SDK allows. */
@NullMarked
package dev.sluice.app.wire;

import org.jspecify.annotations.NullMarked;
