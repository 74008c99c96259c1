package dev.sluice.app.source.tree;

import dev.sluice.app.files.SavedText;
import dev.sluice.model.BadInput;
import dev.sluice.model.text.FileProblems;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.ignore.IgnoreNode;

/**
 * A folder's source files and package files, and what was passed over. No link is ever followed.
 */
public final class SourceTree {
  public static final Set<String> PACKAGE_FILES =
      Set.of(
          "package.json",
          "package-lock.json",
          "npm-shrinkwrap.json",
          "pnpm-lock.yaml",
          "pnpm-workspace.yaml",
          "yarn.lock",
          ".yarnrc.yml",
          "bun.lock",
          "bun.lockb",
          ".nvmrc",
          ".node-version");
  private static final Set<String> SOURCE_EXTENSIONS =
      Set.of("ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs");
  private static final Set<String> TEST_FOLDERS =
      Set.of(
          "test",
          "tests",
          "__tests__",
          "__test__",
          "__mocks__",
          "e2e",
          "evals",
          "testing",
          "fixtures",
          "__fixtures__",
          "testdata");
  private static final Set<String> GENERATED_FOLDERS =
      Set.of("generated", "__generated__", "_generated");
  private static final Set<String> OUTPUT_FOLDERS = Set.of("dist", "build", "out", "coverage");
  private static final Pattern WRANGLER = Pattern.compile("wrangler(\\.[\\w-]+)?\\.(toml|jsonc?)");
  private static final Pattern TEST_FILE =
      Pattern.compile(".*[.-](test|spec|eval|e2e|test-d|fixture)\\.\\w+");
  private static final Pattern GENERATED_FILE = Pattern.compile(".*\\.(gen|generated)\\.\\w+");
  private static final Pattern TYPES_FILE = Pattern.compile(".*\\.d\\.[cm]?ts");

  private record Ignores(Path folder, IgnoreNode rules) {}

  private final Path root;
  private final List<Path> sources = new ArrayList<>();
  private final List<Path> packageFiles = new ArrayList<>();
  private final List<Path> wranglerFiles = new ArrayList<>();
  private final Map<String, Integer> skipped = new ConcurrentHashMap<>();
  private final Map<String, String> unread = new ConcurrentHashMap<>();

  private SourceTree(Path root) {
    this.root = root;
  }

  public static SourceTree walk(Path folder) {
    try {
      var tree = new SourceTree(folder.toRealPath());
      if (!Files.isDirectory(tree.root)) {
        throw new BadInput(folder + " is not a folder.");
      }
      tree.visit(tree.root, List.of());
      return tree;
    } catch (IOException e) {
      throw FileProblems.unreadable(folder, e);
    }
  }

  public Path root() {
    return root;
  }

  public List<Path> sources() {
    return sources;
  }

  public List<Path> packageFiles() {
    return packageFiles;
  }

  public List<Path> wranglerFiles() {
    return wranglerFiles;
  }

  public Map<String, Integer> skipped() {
    return skipped;
  }

  /** What should have been scanned and was not, by name, with why. */
  public Map<String, String> unread() {
    return unread;
  }

  public void skip(String reason) {
    skipped.merge(reason, 1, Integer::sum);
  }

  /** Relative to the root, with forward slashes. */
  public String name(Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  private void visit(Path folder, List<Ignores> above) throws IOException {
    List<Path> entries;
    try (Stream<Path> listed = Files.list(folder)) {
      entries = listed.sorted().toList();
    }
    List<Ignores> ignores = above;
    if (Files.isRegularFile(folder.resolve(".gitignore"), LinkOption.NOFOLLOW_LINKS)) {
      var rules = new IgnoreNode();
      try (InputStream in = SavedText.utf8(Files.newInputStream(folder.resolve(".gitignore")))) {
        rules.parse(in);
      }
      ignores = Stream.concat(Stream.of(new Ignores(folder, rules)), above.stream()).toList();
    }
    boolean isPackage = entries.contains(folder.resolve("package.json"));
    for (Path entry : entries) {
      try {
        BasicFileAttributes attributes =
            Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (attributes.isDirectory()) {
          folder(entry, isPackage || folder.equals(root), ignores);
        } else if (attributes.isRegularFile()) {
          file(entry, ignores);
        } else if (attributes.isSymbolicLink()) {
          skip("links");
        }
      } catch (IOException e) {
        unread.put(name(entry), FileProblems.cause(e));
      }
    }
  }

  private void folder(Path folder, boolean inPackageRoot, List<Ignores> ignores)
      throws IOException {
    String name = String.valueOf(folder.getFileName());
    if (name.equals("node_modules") || name.startsWith(".")) {
      skip("dependency and tool folders");
    } else if (TEST_FOLDERS.contains(name)) {
      skip("tests and fixtures");
    } else if (GENERATED_FOLDERS.contains(name)
        || (inPackageRoot && OUTPUT_FOLDERS.contains(name))) {
      skip("generated");
    } else if (ignored(folder, true, ignores)) {
      skip("ignored by git");
    } else {
      visit(folder, ignores);
    }
  }

  private void file(Path file, List<Ignores> ignores) {
    String name = String.valueOf(file.getFileName());
    if (PACKAGE_FILES.contains(name)) {
      packageFiles.add(file);
    } else if (name.startsWith("wrangler") && WRANGLER.matcher(name).matches()) {
      wranglerFiles.add(file);
    } else if (SOURCE_EXTENSIONS.contains(name.substring(name.lastIndexOf('.') + 1))) {
      if (TYPES_FILE.matcher(name).matches()) {
        skip("type declarations");
      } else if (TEST_FILE.matcher(name).matches()) {
        skip("tests and fixtures");
      } else if (GENERATED_FILE.matcher(name).matches()) {
        skip("generated");
      } else if (ignored(file, false, ignores)) {
        skip("ignored by git");
      } else {
        sources.add(file);
      }
    }
  }

  /** The nearest .gitignore that has an opinion decides. */
  private static boolean ignored(Path entry, boolean isFolder, List<Ignores> ignores) {
    for (Ignores level : ignores) {
      Boolean verdict =
          level
              .rules()
              .checkIgnored(
                  entry
                      .toString()
                      .substring(level.folder().toString().length() + 1)
                      .replace(File.separatorChar, '/'),
                  isFolder);
      if (verdict != null) {
        return verdict;
      }
    }
    return false;
  }
}
