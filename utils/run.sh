#!/usr/bin/env bash
# Installs what is missing, builds in build/, and does one job.
set -euo pipefail

usage() {
  cat >&2 <<USAGE
usage: utils/run.sh <command> [arguments]
  demo       run the passes, show an intrinsic, and refute a wrong rule
  test       run the lit and GoogleTest suites; arguments go to lit
  benchmark  measure against stock LLVM; arguments choose the parts
  sanitize   run the tests of the passes on a sanitized plugin; arguments go to lit
  mutate     feed damaged records to a sanitized generator; see --help
Set LLVM_DIR to <prefix>/lib/cmake/llvm to use an LLVM 21 or 22 that you have.
USAGE
  exit 2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=utils/dependencies.sh
source "$root/utils/dependencies.sh"
if [[ -n ${LLVM_DIR:-} ]]; then
  LLVM_DIR=$(realpath -m "$LLVM_DIR")
fi
cd "$root"

# build <preset> <targets> [cmake option...]
build() {
  local targets
  read -ra targets <<<"$2"
  cmake --preset "$1" ${LLVM_DIR:+"-DLLVM_DIR=$LLVM_DIR"} "${@:3}" \
    --log-level=WARNING >/dev/null
  cmake --build --preset "$1" --target "${targets[@]}"
}

command=${1:-}
shift || true
case $command in
demo)
  want_build_tools
  want_libclc
  want_solver
  install_wanted
  build default "ISemPlugin isem-prove isem-query" -DISEM_BUILD_TESTS=OFF
  python3 utils/demo.py
  ;;
test)
  want_build_tools
  want_test_tools
  install_wanted
  if [[ " $* " = *slow* ]]; then
    build default all
  else
    build default quick-test-dependencies
  fi
  build/bin/isem-lit -sv "$@" build/test
  ;;
benchmark)
  want_build_tools
  want_benchmark_tools
  install_wanted
  build default "ISemPlugin isem-query" -DISEM_BUILD_TESTS=OFF
  python3 utils/benchmark.py "$@"
  ;;
sanitize)
  want_build_tools
  want_test_tools
  want_sanitizers
  install_wanted
  # opt and clang are not sanitized. They need the runtime preloaded, they leak
  # on purpose, and their copies of LLVM's allocators do not unpoison memory.
  export ASAN_OPTIONS=detect_leaks=0:allow_user_poisoning=0
  build sanitize "ISemPlugin ForkPlugin" -DISEM_BUILD_TESTS=ON
  LD_PRELOAD=$(clang-22 -print-file-name="libclang_rt.asan-$(uname -m).so") \
    build/sanitize/bin/isem-lit -sv -Dslow "$@" \
    --filter-out='/(descriptors|large|linear|stock-libclc|stock-rocm)\.test' \
    build/sanitize/test/{Differential,Passes,Pipelines,Shaders} \
    build/sanitize/test/FromRecords/{AMDGPU,DirectX}GenTests.test
  ;;
mutate)
  want_build_tools
  want_sanitizers
  install_wanted
  build sanitize isem-tblgen
  python3 utils/mutate_records.py --build build/sanitize "$@"
  ;;
*) usage ;;
esac
