/** The dialogs behind the wizard's buttons: one for each verb that takes words. */
@NullMarked
package dev.sluice.views.forms;

import org.jspecify.annotations.NullMarked;
