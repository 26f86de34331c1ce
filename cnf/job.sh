# shellcheck shell=sh
# Fits the process to its job. ./maquette and the download's launchers source this file.

# Under an ASCII locale, or one that is not installed, the JVM cannot open accented paths.
use_unicode() {
  case $(locale charmap 2>&1) in
    *ANSI* | *ASCII* | *locale*) export LC_ALL=C.UTF-8 ;;
  esac
}

# Whether a command line ends before the optimising compiler has paid for the core that it takes.
is_short() {
  case " $* " in
    *" --help "* | *" -h "* | *" --version "* | *" -V "*) true ;;
    *" --count"* | *" --bake-mush"* | *" --texture-size"* | *" --auto-rig"* | " pack build "*) false ;;
    " render "*"--frames"* | " render "*"--turntable"* | " render "*"--backend"*) false ;;
    " bones "* | " convert "* | " deform "* | " generate "* | " info "* | " pack "* | " render "* | " template "*) true ;;
    *) false ;;
  esac
}

# A crowd makes much garbage and keeps little, so its heap is held close to what is in use. Its time is spread over so
# much code that deep inlining and many rounds on each loop cost the compiler more than they gain.
crowd_options="-XX:GCTimeRatio=2 -XX:MinHeapFreeRatio=30 -XX:MaxHeapFreeRatio=50
  -XX:MaxInlineLevel=7 -XX:InlineSmallCode=1000 -XX:LoopOptsCount=5 -XX:Tier4BackEdgeThreshold=400000"

# The window stands still while the collector copies, above all into pages that were never touched. A small nursery and
# small regions, in which large arrays stay put, leave it little to copy, and a heap that is slow to grow reuses its pages.
editor_options="-XX:MaxNewSize=32m -XX:G1HeapRegionSize=1m -XX:GCTimeRatio=2"

# Sets the environment for a command line, and $job_options to its JVM options.
prepare_job() {
  use_unicode
  export EGL_LOG_LEVEL="${EGL_LOG_LEVEL-fatal}" # Mesa would warn of each device that it cannot open
  job_options=${MAQUETTE_JAVA_OPTS-}
  # The second option picks the serial collector, unless the user names another.
  if is_short "$@"; then job_options="-XX:TieredStopAtLevel=1 -XX:+NeverActAsServerClassMachine $job_options"; fi
  case " $* " in " generate"*" --count"*) job_options="$crowd_options $job_options" ;; esac
  case ${1-edit} in edit) job_options="$editor_options $job_options" ;; esac
}
