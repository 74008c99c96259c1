/** Manifests and lockfiles of npm, pnpm, Yarn and Bun, and whether their pins are right. */
@NullMarked
package dev.sluice.app.source.packages;

import org.jspecify.annotations.NullMarked;
