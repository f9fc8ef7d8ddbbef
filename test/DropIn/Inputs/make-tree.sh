#!/usr/bin/env bash
# usage: make-tree.sh <LLVM's include folder> <new folder>
set -euo pipefail

# Arguments in the wrong order must not get LLVM's own folder deleted.
if [[ $# -ne 2 || ! -f $1/llvm/IR/Intrinsics.td || -e $2/llvm/IR ]]; then
  echo "usage: $0 <LLVM's include folder> <new folder>" >&2
  exit 2
fi

rm -rf "$2"
mkdir -p "$2"
cp -r "$(dirname "$0")/llvm" "$2"
for folder in llvm/CodeGen llvm/IR; do
  mkdir -p "$2/llvm/include/$folder"
  cp "$1/$folder"/*.td "$2/llvm/include/$folder"
done
