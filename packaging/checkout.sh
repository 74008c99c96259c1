# shellcheck shell=bash
# Finds JDK 25 for a checkout at $root, and builds when the sources are newer than the build.
# Everything that it says goes to standard error.

# shellcheck source=launch.sh
. "$root/packaging/launch.sh"
home=$root/packaging/target
javafx=(--module-path "$home/javafx" --add-modules javafx.controls)

is_jdk25() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] && [[ $(<"$1/release") == *JAVA_VERSION=\"25[.\"]* ]]
}

find_jdk() {
  local javac
  for jdk in "${JAVA_HOME:-}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "${HOME:-}"/.asdf/installs/java/*; do
    is_jdk25 "$jdk" && return
  done
  javac=$(command -v javac) && jdk=$(dirname "$(dirname "$(readlink -f "$javac")")") && is_jdk25 "$jdk" && return
  die "JDK 25 was not found. Install it (Temurin 25, or openjdk-25-jdk), or point JAVA_HOME at it."
}

# A folder's own time shows a deleted source; the jars' times show a build that Maven made by hand.
is_current() {
  [ -f "$home/ready" ] && [ "$home/ready" -nt "$jdk/release" ] &&
    [ -z "$(find "$root"/pom.xml "$root"/*/pom.xml "$root"/*/src/main "$home/lib" "$root/packaging/launch.sh" -newer "$home/ready" -print -quit 2>&1)" ]
}

build() {
  command -v mvn >/dev/null || die "Maven was not found. Install it (the package is called maven)."
  mkdir -p "$home"
  if command -v flock >/dev/null; then
    exec 9>"$home/lock"
    flock 9
    is_current && return
  fi
  echo "sluice: building. The first time takes a minute or two." >&2
  rm -rf "$home"/ready "$home"/lib "$home"/javafx
  JAVA_HOME=$jdk mvn -B -q -f "$root/pom.xml" -Dquick -Dmaven.test.skip package >"$home/build.log" 2>&1 </dev/null ||
    { tail -n 40 "$home/build.log" >&2; die "The build failed. Its log is $home/build.log."; }
  prepare "$jdk" >>"$home/build.log" 2>&1
}

# Runs a program of app/src/test/java/dev/sluice/app/bench, with the panel's options.
bench() {
  local classes=$root/app/target/test-classes
  if [ -z "$(find "$classes/dev/sluice/app/bench" -name "$1.class" -newer "$root/app/src/test/java/dev/sluice/app/bench/$1.java" 2>/dev/null)" ]; then
    JAVA_HOME=$jdk mvn -B -q -f "$root/pom.xml" -Dquick -pl app -am test-compile >"$home/build.log" 2>&1 || die "The build failed. Its log is $home/build.log."
  fi
  more_classes=$classes choose panel
  "$java" "${options[@]}" "dev.sluice.app.bench.$1" "${@:2}"
}

find_jdk
java=$jdk/bin/java
is_current || { build; exec 9>&-; }
