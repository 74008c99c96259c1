package dev.sluice.app.reliability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.interop.ProvingGround;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** TLS and a proxy, on loopback, in front of a healthy server. */
@Timeout(120)
final class TlsIT extends WithServer {
  private final List<ServerSocket> listeners = new ArrayList<>();
  private final List<String> tunnels = new CopyOnWriteArrayList<>();

  @BeforeEach
  void makeAuthority() throws Exception {
    shell(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Private"
            + " -keyout ca.key -out ca.pem");
  }

  @AfterEach
  void stopListening() throws IOException {
    for (ServerSocket listener : listeners) {
      listener.close();
    }
  }

  @Test
  void aPrivateAuthorityIsTrustedOnlyWhenNamed() throws Exception {
    String url = "https://127.0.0.1:" + tls("IP:127.0.0.1", "-1d") + "/mcp";
    assertThat(operator.run("probe", url).exits(3).out()).contains("TLS failed");
    operator.ok(
        "probe",
        url,
        Operator.CANARY,
        Operator.PARAM_TOOL,
        "--ca-file",
        operator.folder.resolve("ca.pem"));

    operator.environment.put("SSL_CERT_FILE", operator.folder.resolve("ca.pem").toString());
    operator.ok("probe", url, Operator.CANARY, Operator.PARAM_TOOL);
  }

  @ParameterizedTest
  @CsvSource({
    "IP:127.0.0.1, -9d, NotAfter",
    "DNS:other.example.test, -1d, No subject alternative names"
  })
  void aBadCertificateGetsNoRequestAndNoVerdict(String name, String issued, String cause)
      throws Exception {
    operator.environment.put("TOKEN", "a-secret-token");
    String url = "https://127.0.0.1:" + tls(name, issued) + "/mcp";
    assertThat(
            operator
                .run("probe --token-env TOKEN", url, "--ca-file", operator.folder.resolve("ca.pem"))
                .exits(3)
                .out())
        .contains("TLS failed", cause);
    assertThat(server.takeTail()).isEmpty();
  }

  @Test
  void theEnvironmentsProxyIsUsed() throws Exception {
    int secured = tls("DNS:mcp.example.test", "-1d");
    int proxy = forward(new ServerSocket(0, 50, InetAddress.getLoopbackAddress()), secured, true);
    server.fault(
        Hop.inbound(call -> call.headers().replace("Host", "mcp.example.test", "127.0.0.1")));
    operator.environment.put("HTTPS_PROXY", "127.0.0.1:" + proxy);

    operator.ok(
        "probe https://mcp.example.test/mcp",
        Operator.CANARY,
        Operator.PARAM_TOOL,
        "--ca-file",
        operator.folder.resolve("ca.pem"));
    assertThat(tunnels).isNotEmpty().containsOnly("CONNECT mcp.example.test:443 HTTP/1.1");
  }

  /**
   * A port that ends TLS with a certificate that is good for three days from when it was issued.
   */
  private int tls(String name, String issued) throws Exception {
    String keytool =
        "'%s/bin/keytool' -storepass secret".formatted(System.getProperty("java.home"));
    shell(
        """
        openssl pkcs12 -export -in ca.pem -inkey ca.key -name ca -passout pass:secret -out ca.p12 &&
        openssl req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Server -keyout server.key -out server.csr &&
        %s -gencert -keystore ca.p12 -alias ca -infile server.csr -outfile server.pem -rfc -ext SAN=%s -startdate %s -validity 3 &&
        openssl pkcs12 -export -in server.pem -inkey server.key -passout pass:secret -out server.p12
        """
            .formatted(keytool, name, issued));
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(
        KeyStore.getInstance(
            operator.folder.resolve("server.p12").toFile(), "secret".toCharArray()),
        "secret".toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    return forward(
        context
            .getServerSocketFactory()
            .createServerSocket(0, 50, InetAddress.getLoopbackAddress()),
        server.url().getPort(),
        false);
  }

  private int forward(ServerSocket listener, int port, boolean asProxy) {
    listeners.add(listener);
    untilClosed(() -> {
      while (true) {
        Socket client = listener.accept();
        untilClosed(() -> {
          try (client;
              var onward = new Socket(InetAddress.getLoopbackAddress(), port)) {
            if (asProxy) {
              tunnels.add(
                  new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8))
                      .readLine());
              client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
            }
            untilClosed(() -> onward.getInputStream().transferTo(client.getOutputStream()));
            return client.getInputStream().transferTo(onward.getOutputStream());
          }
        });
      }
    });
    return listener.getLocalPort();
  }

  /** A closed socket is how each of these ends, so its failure is not kept. */
  private static void untilClosed(Callable<Long> work) {
    Thread.ofPlatform().daemon().start(new FutureTask<>(work));
  }

  private void shell(String script) throws Exception {
    ProvingGround.exec(operator.folder, "sh", "-c", script);
  }
}
