//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the facts that records state, and settles which of them count.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TARGET_READFACTS_H
#define ISEM_TABLEGEN_TARGET_READFACTS_H

#include "Support/RecordSet.h"
#include "Target/TargetInfo.h"
#include <functional>

namespace llvm::isem {

/// Each feature says how to read the arguments of its own kinds of fact.
class FactReader {
public:
  /// Fills in the fact, and spells its arguments but for the condition. Returns
  /// false to leave the fact out without an error.
  using Parser = std::function<bool(Fact &, RecordReader &,
                                    SmallVectorImpl<std::string> &Arguments)>;

  explicit FactReader(TargetInfo &Target) : Target(Target) {}

  void add(Fact::Kind K, Parser Parse) { Parsers[K] = std::move(Parse); }

  /// The field `Facts`.
  std::vector<Fact> readList(RecordReader &Owner);
  /// Gives each intrinsic all that the Semantics records say of it. Returns the
  /// intrinsics that a bad record names, which may have held a decision.
  DenseSet<const IntrinsicInfo *> readSemantics(RecordSet &Records);

  TargetInfo &Target;

private:
  std::optional<Fact> read(const Record &Def, RecordReader &Owner);

  std::map<Fact::Kind, Parser> Parsers;
};

/// The field `Index` of a FactAt.
int readIndex(RecordReader &Reader);

/// Leaves each intrinsic with the facts that count, and applies them.
void resolveFacts(TargetInfo &Target, Layers &Resolver);

/// Calls \p Read for each fact of a kind that counts, with a reader of its
/// record. A fact of many intrinsics is passed over after its first error.
void forEachFact(
    const TargetInfo &Target, RecordSet &Records, Fact::Kind K,
    function_ref<void(const IntrinsicInfo &, const Fact &, RecordReader &)>
        Read);

/// Reads \p Field as the number of an operand of \p I, whose type must have one
/// of the TypeFacts \p Classes. \p Noun says that in words.
unsigned readOperand(RecordReader &Reader, StringRef Field,
                     const IntrinsicInfo &I, unsigned Classes = TypeFacts::Any,
                     StringRef Noun = "");
/// The same for an operand that is always a constant integer.
unsigned readImmediate(RecordReader &Reader, StringRef Field,
                       const IntrinsicInfo &I);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TARGET_READFACTS_H
