package dev.sluice.app.interop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** A real nginx on loopback, in front of one server. */
final class Nginx implements AutoCloseable {
  final URI url;

  private final Process process;

  /** The first directives go in the http block, and the second in the location. */
  Nginx(Path folder, URI upstream, String http, String location)
      throws IOException, InterruptedException {
    int port;
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = socket.getLocalPort();
    }
    Path configuration =
        Files.writeString(
            folder.resolve("nginx.conf"),
            """
            daemon off; master_process off; pid nginx.pid; error_log error.log;
            events {}
            http {
              client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
              access_log access.log;
              %s
              server { listen 127.0.0.1:%d; location / { proxy_pass http://%s; %s } }
            }
            """
                .formatted(http, port, upstream.getAuthority(), location));
    process =
        new ProcessBuilder(
                Files.exists(Path.of("/usr/sbin/nginx")) ? "/usr/sbin/nginx" : "nginx",
                "-p",
                folder.toString(),
                "-e",
                "error.log",
                "-c",
                configuration.toString())
            .inheritIO()
            .start();
    while (!Files.exists(folder.resolve("nginx.pid"))) {
      assertThat(process.waitFor(20, TimeUnit.MILLISECONDS)).as("nginx ended").isFalse();
    }
    url = URI.create("http://127.0.0.1:" + port + upstream.getPath());
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
