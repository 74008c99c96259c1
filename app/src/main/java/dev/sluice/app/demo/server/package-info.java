/**
 * A small MCP server on loopback. It shares no wire code with the probes, so that they test each
 * other.
 */
@NullMarked
package dev.sluice.app.demo.server;

import org.jspecify.annotations.NullMarked;
