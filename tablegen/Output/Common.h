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

#ifndef ISEM_TABLEGEN_OUTPUT_COMMON_H
#define ISEM_TABLEGEN_OUTPUT_COMMON_H

#include "Model/Model.h"
#include "Output/Code.h"

namespace llvm::isem {

/// The comment at the top of a generated C++ file.
void emitBanner(const Model &M, const Twine &Title, const Twine &Usage,
                raw_ostream &OS);

/// Prints `#ifdef Guard`, the headers, and \p Body in the target's namespace.
void emitSection(const Model &M, StringRef Guard, ArrayRef<StringRef> Headers,
                 const Code &Body, raw_ostream &OS);

/// The headers that declare the target's intrinsics.
std::vector<std::string> getIntrinsicHeaders(const Model &M);

/// The Subtarget struct and the queries that conditions compile to. A guard
/// lets two generated files share a translation unit.
Code getTargetQueries(const Model &M);

/// The expressions that a condition's tests are asked of.
struct ConditionContext {
  /// What precedes the name of a member of Subtarget.
  StringRef Subtarget = "ST.";
  StringRef Call = "CB";
  StringRef Function = "F";
};

/// Empty for a condition that always holds.
std::string emitCondition(const Condition &C, const ConditionContext &Context);

/// Whether emitCondition() would use ConditionContext::Subtarget.
bool asksSubtarget(const Condition &C);

/// As in `QUEUE_PTR | HEAP_PTR`.
std::string emitMask(const Model &M, InputMask Mask);

/// Calls `Need` for each of \p Facts that has inputs, under its condition.
Code reportNeeds(const Model &M, ArrayRef<Fact> Facts);

std::string emitIntrinsicID(const IntrinsicInfo &I);

/// An expression for the fixed type \p Type, given one for an LLVMContext.
std::string emitFixedType(const TypeFacts &Type, StringRef Context);

/// Comments that show the records behind \p Facts, and their reasons.
Code citeFacts(ArrayRef<const Fact *> Facts);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_OUTPUT_COMMON_H
