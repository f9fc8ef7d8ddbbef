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
#include "Situation.h"
#include "Snippets.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

/// The record to look at for a fault: one on the topic, or else the definition.
static Origin blame(const Subject &I, bool ForCall) {
  for (const Fact &F : I.Facts)
    if (F.Topic == (ForCall ? Fact::Kind::Leaf : Fact::Kind::Needs))
      return F.Where;
  return I.Where;
}

void Verdict::compare(size_t Intrinsic, StringRef CPU,
                      const MCSubtargetInfo &STI,
                      const Outcome::Selected &Call) {
  const Subject &I = R.Subjects[Intrinsic];
  const Observation &Seen = Call.Seen;
  if (I.Facts.empty() && !Seen.MakesCall && !Seen.Reads.front())
    return;

  LLVMContext Context;
  Probe P = cantFail(buildProbe(Context, R, I, Call.How, Call.In));
  StringRef CC = getCallingConv(R, Call.How, Call.In);
  Situation Here{*P.Call->getFunction(), P.Call, STI, Call.In.CodeObjectVersion,
                 is_contained(R.EntryConventions, CC)};

  Tally &T = Tallies[Intrinsic];
  InputMask Recorded = 0;
  bool MayCall = callsOutByDefault(I);
  for (auto [Position, F] : enumerate(I.Facts))
    if (Here.mayHold(F.When)) {
      T.Applied.insert(Position);
      Recorded |= F.Inputs;
      MayCall |= F.K == Fact::Kind::CallsOut;
    }

  auto Report = [&](InputMask Fault, const Twine &What) {
    if (is_contained(T.Reported, Fault))
      return;
    T.Reported.push_back(Fault);
    Errors.push_back(
        makeError(R, I, CPU, Call, What, blame(I, /*ForCall=*/!Fault)));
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

void Verdict::reportSnippet(size_t Index, StringRef CPU,
                            const TargetMachine &TM,
                            const Outcome::Selected &Call) {
  const Subject &I = R.Subjects[Index];
  InputMask Broken = Call.Fault.Inputs;
  if (!I.Code || Call.Fault.What.empty() ||
      is_contained(Tallies[Index].Reported, Broken))
    return;
  Tallies[Index].Reported.push_back(Broken);

  LLVMContext Context;
  std::string Reproducer =
      formatv("; llc -O{} -global-isel={}\n", Call.How.Unoptimized ? 0 : 2,
              int(Call.In.GlobalISel));
  raw_string_ostream(Reproducer)
      << *cantFail(buildSnippet(Context, R, *I.Code, Call.In, TM));
  Errors.push_back(
      {I.Name,
       formatv("{} {}, which was promised away ({})", I.Name, Call.Fault.What,
               describeSetting(R, CPU, Call)),
       R.Needs.Inputs.empty()
           ? Origin()
           : R.Needs.Inputs[Broken ? countr_zero(Broken) : 0].Where,
       Reproducer});
}

void Verdict::add(StringRef CPU, const Selector &Backend,
                  ArrayRef<Outcome> Outcomes) {
  for (auto [Index, Result] : enumerate(Outcomes))
    for (const Outcome::Selected &Call : Result.Calls) {
      if (R.Subjects[Index].Code) {
        reportSnippet(Index, CPU, Backend.getMachine(), Call);
        continue;
      }
      if (Call.In.K == Setting::Plain)
        compare(Index, CPU, Backend.getSubtarget(), Call);
      if (R.Audit.Quads)
        Effects.compare(Index, CPU, Backend, Call, Errors);
    }
}

std::vector<Remark> Verdict::getNotes() const {
  InputMask Visible = 0;
  for (const Arrival &A : R.Audit.Arrivals)
    if (A.ServesCastsFrom.empty())
      Visible |= InputMask(1) << A.Input;

  std::vector<Remark> Notes;
  for (auto [I, T] : zip_equal(R.Subjects, Tallies))
    for (size_t Position : T.Applied) {
      const Fact &F = I.Facts[Position];
      if (InputMask Unread = F.Inputs & Visible & ~T.Read)
        Notes.push_back({I.Name,
                         I.Name + " is recorded to need " +
                             R.spell(Unread, " and ") +
                             ", which was never read",
                         F.Where, ""});
      if (F.K == Fact::Kind::CallsOut && !T.MadeCall)
        Notes.push_back({I.Name,
                         I.Name + " is recorded to call out, and never did",
                         F.Where, ""});
    }
  Effects.addNotes(Notes);
  return Notes;
}
