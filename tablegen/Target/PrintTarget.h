//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The C++ that more than one output needs.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TARGET_PRINTTARGET_H
#define ISEM_TABLEGEN_TARGET_PRINTTARGET_H

#include "Support/Print.h"
#include "Target/TargetInfo.h"
#include <set>

namespace llvm::isem {

/// The comment at the top of a generated C++ file.
void emitBanner(const TargetInfo &M, const Twine &Title, const Twine &Usage,
                raw_ostream &OS);

/// Prints `#ifdef Guard`, the headers, and \p Body in the target's namespace.
/// Of a header in "Runtime/" it prints the text, so that the file stands alone.
/// \p Chosen is as for hideMacros, and the tests of the subtarget are added.
void emitSection(const TargetInfo &M, StringRef Guard,
                 ArrayRef<StringRef> Headers, StringRef Body, raw_ostream &OS,
                 std::set<std::string> Chosen = {});

/// \p Code, with no macro in the way of the names that the records have chosen.
std::string hideMacros(const std::set<std::string> &Chosen, StringRef Code);

/// \p Functions have the same parameters whatever the records ask about.
std::string allowUnusedParameters(StringRef Functions);

/// The headers that declare the target's intrinsics.
std::vector<std::string> getIntrinsicHeaders(const TargetInfo &M);

/// The Subtarget struct and the queries that conditions compile to. A guard
/// lets two generated files share a translation unit. They need
/// Runtime/Subtargets.h.
std::string getTargetQueries(const TargetInfo &M);

/// The expressions that a condition's tests are asked of.
struct ConditionContext {
  /// What precedes the name of a member of Subtarget.
  StringRef Subtarget = "ST.";
  StringRef Call = "CB";
  StringRef Function = "F";
};

/// Empty for a condition that always holds.
Phrase emitCondition(const Condition &C, const ConditionContext &Context);

/// Whether emitCondition() would use ConditionContext::Subtarget.
bool asksSubtarget(const Condition &C);

std::string emitIntrinsicID(const IntrinsicInfo &I);

/// As in `Half`, which Type has `getHalfTy` and `isHalfTy` for.
std::string getFPTypeName(const TypeFacts &Type);

/// An expression for the fixed type \p Type, given one for an LLVMContext.
std::string emitFixedType(const TypeFacts &Type, StringRef Context);

/// Comments that show the records behind \p Facts, and their reasons. The
/// default suits the heading of a case.
std::string citeFacts(ArrayRef<const Fact *> Facts, unsigned Indent = 2);

/// Calls \p Visit for each run of \p Items that have one Callee, and with the
/// heading that cites the facts in which they were Stated.
template <typename T, typename Fn>
void forEachCallee(ArrayRef<T> Items, Fn Visit) {
  while (!Items.empty()) {
    ArrayRef<T> Own = Items.take_while(
        [&](const T &Item) { return Item.Callee == Items.front().Callee; });
    Visit(Own, citeFacts(to_vector(map_range(Own, std::mem_fn(&T::Stated)))));
    Items = Items.drop_front(Own.size());
  }
}

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TARGET_PRINTTARGET_H
