package dev.sluice.app.oauth;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tokens from one issuer, for one resource. They exist only in memory. */
public record Grant(String accessToken, @Nullable String refreshToken, Set<String> scopes) {
  @Override
  public String toString() {
    return "a grant for " + scopes;
  }
}
