package dev.sluice.app.oauth;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;

import dev.sluice.app.wire.Reply;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The Bearer challenge of a 401 or 403. */
public record Challenge(boolean bearer, Map<String, String> parameters) {
  private static final Pattern BEARER = Pattern.compile("(?i)(^|,\\s*)bearer(\\s|,|$)");
  private static final Pattern PARAMETER =
      Pattern.compile("(\\w++)\\s*+=\\s*+(?:\"([^\"]*+)\"|([^\\s,]++))");

  public static Challenge of(Reply reply) {
    String header = reply.header("WWW-Authenticate");
    return new Challenge(
        BEARER.matcher(header).find(),
        PARAMETER
            .matcher(header)
            .results()
            .collect(
                toMap(
                    found -> found.group(1).toLowerCase(Locale.ROOT),
                    found -> requireNonNullElse(found.group(2), found.group(3)),
                    (first, _) -> first)));
  }

  public Optional<String> get(String parameter) {
    return Optional.ofNullable(parameters.get(parameter)).filter(not(String::isBlank));
  }

  public List<String> scopes() {
    return get("scope").map(scope -> List.of(scope.strip().split("\\s+"))).orElse(List.of());
  }
}
