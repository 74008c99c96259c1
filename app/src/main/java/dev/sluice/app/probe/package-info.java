/** The probes: what is sent on each route, and what each reply is taken to show. */
@NullMarked
package dev.sluice.app.probe;

import org.jspecify.annotations.NullMarked;
