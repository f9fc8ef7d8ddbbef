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
  // As in a triple and in Triple::ArchType. Inputs exist on the first one only.
  list<string> Architectures = architectures;
  list<string> IntrinsicPrefixes = intrinsicPrefixes;
  // Records must decide whether each of the target's intrinsics that lacks
  // `nocallback` calls out, and whether a pointer that one returns is freed.
  // Otherwise the worst is assumed where they are silent.
  bit RequiresDecisions = false;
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

// An argument is the same in all lanes if it has this attribute, or belongs to
// an entry function that is not for graphics.
class UniformArguments<string attribute> : Statement {
  string Attribute = attribute;
}

//===--- What the generator holds other records against -------------------===//

// Names of string attributes, scopes and metadata. A test of a name that is
// within two letters of one of these, and is not listed itself, is an error.
class KnownNames<list<string> names> : Statement {
  list<string> Names = names;
}

// Names that a Subtarget test may use. A fork lists its own, and those that it
// tests for ahead of an LLVM that has them.
class KnownSubtargetFeatures<list<string> names> : Statement {
  list<string> Names = names;
}

// Lets an error say that a name is a processor's and not a feature's.
class KnownProcessorNames<list<string> names> : Statement {
  list<string> Names = names;
}

// An input's attribute is one of these, and then lower-case words with hyphens.
class InputAttributePrefix<string prefix> : Statement {
  string Prefix = prefix;
}

// The bytes of hidden arguments in these code object versions. A fork's record
// replaces the project's. Two of a fork's must not disagree on a version.
class HiddenArgumentBlock<list<int> versions, int size> : Statement {
  list<int> Versions = versions;
  int Size = size;
}
