//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares what the machine code did with what the records say.
///
//===----------------------------------------------------------------------===//

#include "Verdict.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::audit;

namespace {

/// The call that a condition is asked about.
struct Situation {
  const CallBase &Call;
  const MCSubtargetInfo &STI;
  unsigned CodeObjectVersion;
  bool InEntry;

  bool holds(const Condition &C) const;
};

} // namespace

bool Situation::holds(const Condition &C) const {
  auto Holds = [&](const Condition &Operand) { return holds(Operand); };
  switch (C.K) {
  case Condition::Kind::All:
    return all_of(C.Operands, Holds);
  case Condition::Kind::Any:
    return any_of(C.Operands, Holds);
  case Condition::Kind::None:
    return none_of(C.Operands, Holds);
  case Condition::Kind::SubtargetHasAny:
    return any_of(
        STI.getAllProcessorFeatures(), [&](const SubtargetFeatureKV &F) {
          return is_contained(C.Names, F.Key) && STI.hasFeature(F.Value);
        });
  case Condition::Kind::CodeObjectAtLeast:
    return CodeObjectVersion >= C.Number;
  case Condition::Kind::CallSiteHas:
    return Call.getAttributes().hasFnAttr(C.Names.front());
  case Condition::Kind::FunctionHas:
    return Call.getFunction()->hasFnAttribute(C.Names.front());
  case Condition::Kind::InEntryFunction:
    return InEntry;
  case Condition::Kind::OperandInAddressSpace:
    return uint64_t(C.Operand) < Call.arg_size() &&
           Call.getArgOperand(C.Operand)->getType() ==
               PointerType::get(Call.getContext(), C.Number);
  }
  llvm_unreachable("unknown kind of condition");
}

/// The record to look at for a fault: one on the topic, or else the definition.
static Location blame(const IntrinsicRecord &I, bool ForCall) {
  for (const Fact &F : I.Facts)
    if (ForCall ? F.Kind == "Leaf" || F.Kind == "CallsOut"
                : F.Inputs || F.Kind == "NeedsNothing")
      return F.Where;
  return I.Where;
}

void Verdict::compare(size_t Intrinsic, StringRef CPU,
                      const MCSubtargetInfo &STI,
                      const Outcome::Selected &Call) {
  const IntrinsicRecord &I = R.Intrinsics[Intrinsic];
  const Observation &Seen = Call.Seen;
  if (I.Facts.empty() && !Seen.MakesCall && !Seen.Reads.front())
    return;

  LLVMContext Context;
  Probe P = cantFail(buildProbe(Context, R, I, Call.How, Call.In));
  StringRef CC = getCallingConv(R, Call.How, Call.In);
  Situation Here{*P.Call, STI, Call.In.CodeObjectVersion,
                 is_contained(R.EntryConventions, CC)};

  Tally &T = Tallies[Intrinsic];
  InputMask Recorded = 0;
  bool MayCall = I.CallsOut == "always";
  for (auto [Position, F] : enumerate(I.Facts))
    if (Here.holds(F.When)) {
      T.Applied.insert(Position);
      Recorded |= F.Inputs;
      MayCall |= F.Kind == "CallsOut";
    }

  auto Report = [&](InputMask Fault, const Twine &What) {
    if (is_contained(T.Reported, Fault))
      return;
    T.Reported.push_back(Fault);
    std::string Reproducer =
        formatv("; llc -mcpu={} -global-isel={} -stop-after=finalize-isel\n",
                CPU, int(Call.In.GlobalISel));
    raw_string_ostream(Reproducer) << *P.M;
    Errors.push_back(
        {I.Name,
         formatv("{} {} ({}, code object {}, {}, {})", I.Name, What.str(), CPU,
                 Call.In.CodeObjectVersion,
                 CC.empty() ? "callable function" : CC,
                 Call.In.GlobalISel ? "GlobalISel" : "SelectionDAG"),
         blame(I, /*ForCall=*/!Fault), Reproducer});
  };
  T.MadeCall |= Seen.MakesCall;
  if (Seen.MakesCall && !MayCall)
    Report(0, "makes a call, but is recorded as a leaf");
  // What may call out needs every input, and a call passes them all on.
  if (Seen.MakesCall || MayCall)
    return;
  for (InputMask Shared : Seen.Reads) {
    T.Read |= Shared;
    if (Shared && !(Shared & Recorded))
      Report(Shared,
             "reads " + R.spell(Shared, " or ") + ", which no record says");
  }
}

void Verdict::add(StringRef CPU, const MCSubtargetInfo &STI,
                  ArrayRef<Outcome> Outcomes) {
  for (auto [Intrinsic, Result] : enumerate(Outcomes))
    for (const Outcome::Selected &Call : Result.Calls)
      compare(Intrinsic, CPU, STI, Call);
}

std::vector<Finding> Verdict::getNotes() const {
  InputMask Visible = 0;
  for (const Arrival &A : R.Arrivals)
    Visible |= A.Input;

  std::vector<Finding> Notes;
  for (auto [I, T] : zip_equal(R.Intrinsics, Tallies))
    for (size_t Position : T.Applied) {
      const Fact &F = I.Facts[Position];
      if (InputMask Unread = F.Inputs & Visible & ~T.Read)
        Notes.push_back({I.Name,
                         I.Name + " is recorded to need " +
                             R.spell(Unread, " and ") +
                             ", which was never read",
                         F.Where, ""});
      if (F.Kind == "CallsOut" && !T.MadeCall)
        Notes.push_back({I.Name,
                         I.Name + " is recorded to call out, and never did",
                         F.Where, ""});
    }
  return Notes;
}
