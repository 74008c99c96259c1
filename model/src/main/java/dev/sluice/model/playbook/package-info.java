/** What must be shown, in which order, and by what kind of evidence. */
@NullMarked
package dev.sluice.model.playbook;

import org.jspecify.annotations.NullMarked;
