package dev.sluice.model.endpoint;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Digest;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where an endpoint's secrets are found: the names of environment variables, never their values.
 *
 * @param headerVariables header name to variable, for gateways such as Cloudflare Access
 */
public record Credentials(
    Access access,
    @Nullable String tokenVariable,
    Map<String, String> headerVariables,
    @Nullable Login login) {

  private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_][A-Za-z0-9_]{0,63}");
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)(?!(host|origin|accept|connection|content-.*|expect|upgrade|user-agent|mcp-.*)$)[\\w!#$%&'*+.^`|~-]+");

  public static final Credentials NONE = new Credentials(Access.PUBLIC, null, Map.of(), null);

  public Credentials {
    headerVariables = Collections.unmodifiableMap(new TreeMap<>(headerVariables));
    requireVariable(tokenVariable);
    headerVariables.values().forEach(Credentials::requireVariable);
    if (login != null && (tokenVariable != null || access != Access.OAUTH)) {
      throw new BadInput("A login is for OAuth, and takes the place of a token from a variable.");
    }
    if (!headerVariables.keySet().stream().allMatch(HEADER.asMatchPredicate())) {
      throw new BadInput(
          "A secret header is written HEADER=VARIABLE, and cannot be one that the probes set"
              + " themselves.");
    }
    if (access == Access.PUBLIC && (tokenVariable != null || !headerVariables.isEmpty())) {
      throw new BadInput(
          "An endpoint declared public takes no credentials. Declare it as key or oauth.");
    }
  }

  /**
   * A secret is taken for a key. If the server then advertises OAuth, the probes hold it to OAuth.
   */
  public static Credentials of(
      @Nullable Access declared,
      @Nullable String tokenVariable,
      List<String> headers,
      @Nullable Login login) {
    var variables = new HashMap<String, String>();
    for (String header : headers) {
      String[] parts = header.split("=", 2);
      variables.put(parts[0].strip(), parts.length == 2 ? parts[1].strip() : "");
    }
    Access implied =
        login != null
            ? Access.OAUTH
            : tokenVariable == null && variables.isEmpty() ? Access.PUBLIC : Access.KEY;
    return new Credentials(requireNonNullElse(declared, implied), tokenVariable, variables, login);
  }

  public boolean any() {
    return login != null || tokenVariable != null || !headerVariables.isEmpty();
  }

  /** Every environment variable whose value is sent. */
  public List<String> variables() {
    return Stream.of(
            Stream.ofNullable(tokenVariable),
            headerVariables.values().stream(),
            Stream.ofNullable(login == null ? null : login.secretVariable()))
        .flatMap(names -> names)
        .toList();
  }

  public List<String> typedHeaders() {
    return headerVariables.entrySet().stream()
        .map(header -> header.getKey() + "=" + header.getValue())
        .toList();
  }

  Digest digest() {
    return Digest.ofParts(
        Arrays.asList(
            access, tokenVariable, headerVariables, login == null ? "" : login.digest().hex()));
  }

  /** What a form starts from: the browser, unless another login is set. */
  public Login loginOrBrowser() {
    return requireNonNullElse(login, Login.by(Login.Mode.BROWSER));
  }

  /** The text is not repeated: it may be the secret, pasted where its name belongs. */
  static void requireVariable(@Nullable String name) {
    if (name != null && !VARIABLE.matcher(name).matches()) {
      throw new BadInput(
          "Give the name of an environment variable, such as MCP_TOKEN, and not its value.");
    }
  }
}
