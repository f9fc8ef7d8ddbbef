//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The backend that a set of records describes.
//
//===----------------------------------------------------------------------===//

// A root file defines exactly one. Its name prefixes everything generated.
class Target<list<string> architectures, list<string> intrinsicPrefixes> {
  // Enumerators of Triple::ArchType. Inputs exist on the first one only.
  list<string> Architectures = architectures;
  list<string> IntrinsicPrefixes = intrinsicPrefixes;
}

// The module flag that holds 100 times the code object version.
class CodeObjectVersions<string moduleFlag, list<int> known, int default>
    : Statement {
  string ModuleFlag = moduleFlag;
  list<int> Known = known;
  int Default = default;
}

// `enumerator` is its name in llvm::CallingConv, `keyword` its name in IR.
class CallingConvention<string enumerator, string keyword> : Statement {
  string Enumerator = enumerator;
  string Keyword = keyword;
  // Started by the hardware rather than called.
  bit IsEntry = false;
  // Outside the ABI of implicit inputs, so never given their attributes.
  bit IsGraphics = false;
}
