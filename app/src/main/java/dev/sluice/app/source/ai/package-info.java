/** What the AI SDK's 7.0 migration guide asks of a project's packages and code. */
@NullMarked
package dev.sluice.app.source.ai;

import org.jspecify.annotations.NullMarked;
