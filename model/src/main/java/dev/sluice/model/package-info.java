/** The playbook, its evidence and the judgement of gates. No I/O and no threads. */
@NullMarked
package dev.sluice.model;

import org.jspecify.annotations.NullMarked;
