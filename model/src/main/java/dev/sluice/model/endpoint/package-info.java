/** What the operator tells Sluice about an endpoint. */
@NullMarked
package dev.sluice.model.endpoint;

import org.jspecify.annotations.NullMarked;
