/** OAuth as the MCP specification profiles it. */
@NullMarked
package dev.sluice.app.oauth;

import org.jspecify.annotations.NullMarked;
