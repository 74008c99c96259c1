/** What an operator's source tree shows. None of it is ever run. */
@NullMarked
package dev.sluice.app.source;

import org.jspecify.annotations.NullMarked;
