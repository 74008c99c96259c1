package dev.sluice.app.wire;

import dev.sluice.model.BadInput;
import dev.sluice.model.text.FileProblems;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** The operating system's roots, which the JDK's own store may not match, and an endpoint's CA. */
final class Trust {
  private static final List<String> PLATFORM_STORES =
      List.of("Windows-ROOT", "KeychainStore-ROOT", "KeychainStore");
  private static final List<String> BUNDLES =
      List.of(
          "/etc/ssl/certs/ca-certificates.crt",
          "/etc/pki/tls/certs/ca-bundle.crt",
          "/etc/ssl/ca-bundle.pem",
          "/etc/ssl/cert.pem");

  private Trust() {}

  static SSLContext context(
      boolean system, @Nullable String caFile, Map<String, String> environment) {
    try {
      var roots = new ArrayList<Certificate>(system ? systemRoots(environment) : List.of());
      if (caFile != null) {
        roots.addAll(read(Path.of(caFile)));
      }
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(
          new KeyManager[0], roots.isEmpty() ? new TrustManager[0] : managers(roots), null);
      return context;
    } catch (GeneralSecurityException | IOException e) {
      throw new BadInput("The trusted certificates cannot be loaded: " + e.getMessage(), e);
    }
  }

  private static TrustManager[] managers(List<Certificate> roots)
      throws GeneralSecurityException, IOException {
    KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
    store.load(null, null);
    for (int i = 0; i < roots.size(); i++) {
      store.setCertificateEntry("root-" + i, roots.get(i));
    }
    TrustManagerFactory factory =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init(store);
    return factory.getTrustManagers();
  }

  private static List<Certificate> systemRoots(Map<String, String> environment)
      throws GeneralSecurityException, IOException {
    var roots = new ArrayList<Certificate>();
    for (String type : PLATFORM_STORES) {
      if (Security.getProviders("KeyStore." + type) != null) {
        KeyStore store = KeyStore.getInstance(type);
        store.load(null, null);
        for (String alias : Collections.list(store.aliases())) {
          if (store.isCertificateEntry(alias)) {
            roots.add(store.getCertificate(alias));
          }
        }
      }
    }
    Stream.concat(Stream.ofNullable(environment.get("SSL_CERT_FILE")), BUNDLES.stream())
        .map(Path::of)
        .filter(Files::isRegularFile)
        .findFirst()
        .map(Trust::read)
        .ifPresent(roots::addAll);
    return roots;
  }

  private static List<Certificate> read(Path pem) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(pem))) {
      return List.copyOf(CertificateFactory.getInstance("X.509").generateCertificates(in));
    } catch (IOException e) {
      throw FileProblems.unreadable(pem, e);
    } catch (CertificateException e) {
      throw new BadInput(pem + " does not hold PEM certificates: " + e.getMessage(), e);
    }
  }
}
