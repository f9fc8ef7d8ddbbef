# shellcheck shell=bash
# Works out which Debian packages a job lacks, and installs them.

required=()
optional=()

# require <package> <command that succeeds if it is not needed...>
require() { "${@:2}" >/dev/null 2>&1 || required+=("$1"); }
# The job does less without an optional package, and says so.
prefer() { "${@:2}" >/dev/null 2>&1 || optional+=("$1"); }

has_header() { echo "#include <$1>" | "${CXX:-c++}" -x c++ -E -; }

has_llvm_tool() {
  local prefix=${LLVM_DIR:-/usr/lib/llvm-22/lib/cmake/llvm}/../../..
  PATH="$prefix/bin:$prefix/libexec/llvm:/usr/lib/llvm-22/bin:$PATH" command -v "$1"
}

want_build_tools() {
  require g++ command -v "${CXX:-c++}"
  require cmake command -v cmake
  require ninja-build command -v ninja
  require python3 command -v python3
  if [[ -z ${LLVM_DIR:-} ]]; then
    require llvm-22-dev test -f /usr/lib/llvm-22/lib/cmake/llvm/LLVMConfig.cmake
  elif [[ ! -f $LLVM_DIR/LLVMConfig.cmake ]]; then
    echo "error: LLVM_DIR is $LLVM_DIR, which holds no LLVMConfig.cmake" >&2
    exit 1
  fi
  # LLVM's static libraries link against these.
  prefer zlib1g-dev has_header zlib.h
  prefer libzstd-dev has_header zstd.h
}

want_libclc() { prefer libclc-22 test -f /usr/lib/clc/amdgcn-amd-amdhsa.bc; }

want_solver() { require z3 command -v z3; }

want_gpu_code() {
  want_libclc
  prefer rocm-device-libs compgen -G '/usr/lib/*/amdgcn/bitcode/ockl.bc'
  prefer clang-22 has_llvm_tool clang-22
}

want_test_tools() {
  require llvm-22-tools has_llvm_tool lit
  require llvm-22-tools has_llvm_tool FileCheck
  require libgtest-dev has_header gtest/gtest.h
  want_solver
  prefer git command -v git
  require patch command -v patch
  prefer lld-22 has_llvm_tool ld.lld-22
  want_gpu_code
}

want_benchmark_tools() {
  want_gpu_code
  prefer hashcat-data test -d /usr/share/hashcat/OpenCL
  require time test -x /usr/bin/time
}

want_sanitizers() {
  require clang-22 command -v clang++-22
  require libclang-rt-22-dev compgen -G '/usr/lib/llvm-22/lib/clang/22/lib/*/libclang_rt.asan*'
}

apt_install() {
  local as_root=()
  [[ $EUID == 0 ]] || as_root=(sudo)
  command -v apt-get >/dev/null &&
    "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

install_wanted() {
  if ((${#required[@]})); then
    echo "Installing ${required[*]}" >&2
    if ! apt_install "${required[@]}"; then
      echo "error: install these Debian packages, or their equivalents, and run" \
        "again: ${required[*]}" >&2
      echo "For an LLVM 21 or 22 from elsewhere, set LLVM_DIR to <prefix>/lib/cmake/llvm." >&2
      exit 1
    fi
  fi
  if ((${#optional[@]})); then
    echo "Installing ${optional[*]}" >&2
    apt_install "${optional[@]}" ||
      echo "warning: going on without these Debian packages: ${optional[*]}" >&2
  fi
  required=()
  optional=()
}
