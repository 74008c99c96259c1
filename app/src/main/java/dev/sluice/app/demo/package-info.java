/** A rollout to try Sluice on. The product's own code does not know that it is a demo. */
@NullMarked
package dev.sluice.app.demo;

import org.jspecify.annotations.NullMarked;
