# shellcheck shell=bash
# How Sluice's JVM is started, from a checkout and from a package alike. Whoever sources this sets:
#   java    the java program
#   home    the folder that holds lib/, and gets native/, the start-up caches and the file "ready"
#   javafx  an array of the options that find JavaFX

die() {
  echo "sluice: $*" >&2
  exit 2
}

# "ready" holds the build's digest, then the jars. A cache fits only the order in which it saw them.
flags() {
  local jar path=''
  {
    read -r digest
    while read -r jar; do path+=${path:+:}$home/lib/$jar; done
  } <"$1"
  # Replaying the cache's method profiles costs more than it saves, on short work and on long.
  common=(-XX:-UsePerfData -XX:MaxRAMPercentage=50 -Xlog:disable
    -XX:+UnlockDiagnosticVMOptions -XX:-AOTReplayTraining
    --enable-native-access=ALL-UNNAMED "-Dorg.sqlite.lib.path=$home/native" -cp "$path${more_classes:+:$more_classes}")
  command=(-XX:+UseSerialGC -Xmn48m)
  # A window needs short pauses more than throughput.
  panel=(${javafx[@]+"${javafx[@]}"} --enable-native-access=javafx.graphics --sun-misc-unsafe-memory-access=allow
    -XX:+UseG1GC -Xmn32m -XX:GCTimeRatio=1)
}

# Unpacks SQLite's library and records the caches. It takes the JDK, whose jar program it uses.
prepare() {
  local os arch
  os=$(uname -s) arch=$(uname -m)
  rm -rf "$home"/native "$home"/*.aot
  mkdir "$home/native"
  (cd "$home/native" && "$1/bin/jar" xf "$home/lib/sqlite-jdbc.jar" "org/sqlite/native/${os/Darwin/Mac}/${arch/arm64/aarch64}" &&
    mv org/sqlite/native/*/*/* . && rm -r org) 2>/dev/null || true

  # A stale start-up cache would run old code silently, so its name holds the build's digest.
  # The cache cannot hold picocli's old classes or Main, so their jars go first: the rest then stay shut.
  {
    cat "$1/release" "$home"/lib/*.jar | cksum | tr ' ' -
    (cd "$home/lib" && printf '%s\n' picocli.jar sluice-app.jar *.jar | awk '!seen[$0]++')
  } >"$home/almost-ready"
  flags "$home/almost-ready"
  rehearse "$digest" "${command[@]}" dev.sluice.app.main.Rehearsal &
  rehearse "$digest-panel" "${panel[@]}" -Dglass.platform=headless -Dprism.order=sw dev.sluice.app.main.PanelRehearsal
  wait
  mv "$home/almost-ready" "$home/ready"
}

# Takes a cache's name, options, and last the class to run. Without its cache Sluice is only slower.
# The two steps are spelled out, since the JDK's one-step form cannot take a path with a space.
rehearse() {
  local options=("${common[@]}" -XX:TieredStopAtLevel=1 "${@:2:$#-2}" "-XX:AOTConfiguration=$home/$1.recorded")
  "$java" -XX:AOTMode=record "${options[@]}" "${!#}" </dev/null &&
    "$java" -XX:AOTMode=create "-XX:AOTCache=$home/$1.aot" "${options[@]}" || rm -f "$home/$1.aot"
  rm -f "$home/$1.recorded"
}

# Sets "options" for the panel, or for a command.
choose() {
  flags "$home/ready"
  case $1 in
    # Code that is being profiled for the optimising compiler is half as fast, and most of a window's stays so.
    panel) options=("${panel[@]}" "-XX:AOTCache=$home/$digest-panel.aot" -XX:TieredStopAtLevel=1) ;;
    # The optimising compiler pays only for long work, and sooner if it inlines less of the JSON parser.
    logs) options=("${command[@]}" "-XX:AOTCache=$home/$digest.aot" -XX:InlineSmallCode=500 -XX:MaxInlineLevel=4) ;;
    *) options=("${command[@]}" "-XX:AOTCache=$home/$digest.aot" -XX:TieredStopAtLevel=1) ;;
  esac
  options+=("${common[@]}")
}

# Whether the arguments may name more than 200 MB of logs.
long_logs() {
  local word bytes=0
  for word in "$@"; do
    [[ $word == - || $word == *.gz || -d $word || -p $word ]] && return
    [[ -f $word && -r $word ]] && bytes=$((bytes + $(wc -c <"$word")))
  done
  ((bytes > 200000000))
}

launch() {
  # The first word that is not --db or its value.
  local word verb='' skip='' libraries
  for word in "$@"; do
    if [ -n "$skip" ]; then skip=''; elif [ "$word" = --db ]; then skip=1; elif [[ $word != --db=* ]]; then verb=$word && break; fi
  done
  if [[ $OSTYPE != linux* || -n ${DISPLAY:-} ]] && [[ -z $verb || ($verb == demo && " $* " != *" --headless "*) ]]; then
    verb=panel
    if [[ $OSTYPE == linux* ]] && libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) &&
      [[ $libraries != *libgtk-3.so* || $libraries != *libXtst.so* ]]; then
      die "The panel needs GTK 3. Install it (libgtk-3-0 and libxtst6, or gtk3 and libXtst), or use the commands: sluice --help"
    fi
  fi

  # Java would otherwise mangle names and paths that are not ASCII.
  [[ ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} =~ ^(C|POSIX)$ ]] && export LC_ALL=C.UTF-8

  [[ $verb == traffic || $verb == ingest ]] && long_logs "$@" && verb=logs
  choose "$verb"
  exec "$java" "${options[@]}" dev.sluice.app.main.Main "$@"
}
