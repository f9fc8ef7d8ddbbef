#!/usr/bin/env bash
# usage: make-tree.sh <LLVM's include folder> <new folder>
set -euo pipefail

rm -rf "$2"
mkdir -p "$2"
cp -r "$(dirname "$0")/llvm" "$2"
for folder in llvm/CodeGen llvm/IR; do
  mkdir -p "$2/llvm/include/$folder"
  cp "$1/$folder"/*.td "$2/llvm/include/$folder"
done
