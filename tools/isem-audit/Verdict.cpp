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
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

Origin isem::audit::blame(const Subject &I, Fact::Kind Topic) {
  for (const Fact &F : I.Facts)
    if (F.Topic == Topic)
      return F.Where;
  return I.Where;
}

/// The options with which llc compiles as \p T does.
static std::string getOptions(const Trial &T) {
  if (T.I.Code)
    return formatv("-O{} -global-isel={}", T.How.Unoptimized ? 0 : 2,
                   int(T.In.GlobalISel));
  StringRef LastPass = "finalize-isel";
  if (const AuditPlan::QuadTest *Quads = T.getQuadTest())
    LastPass = Quads->Pass;
  else if (T.In.hasBranches())
    LastPass = ArrayRef(Movers).back().Pass;
  return formatv("-mcpu={} -global-isel={} -stop-after={}", T.TM.getTargetCPU(),
                 int(T.In.GlobalISel), LastPass);
}

std::string isem::audit::getReproducer(const Trial &T) {
  std::string Text = "; llc " + getOptions(T) + "\n";
  raw_string_ostream(Text) << *cantFail(buildProbe(T)).M;
  return Text;
}

void Verdict::addError(const Selection &Call, const Twine &What,
                       const Origin &Where) {
  StringRef CC = Call.getCallingConv();
  Errors.push_back({Call.I.Name,
                    formatv("{} ({}, code object {}, {}, {})", What.str(),
                            Call.TM.getTargetCPU(), Call.In.CodeObjectVersion,
                            CC.empty() ? "callable function" : CC,
                            Call.In.GlobalISel ? "GlobalISel" : "SelectionDAG"),
                    Where, getReproducer(Call)});
}

void Verdict::compareInputs(const Selection &Call, Tally &T) {
  const Subject &I = Call.I;
  const Observation &Seen = Call.Seen;
  if (I.Facts.empty() && !Seen.MakesCall && !Seen.Reads.front())
    return;

  Probe P = cantFail(buildProbe(Call));
  Situation Here = getSituation(Call, *P.Call);
  InputMask Recorded = 0;
  bool MayCall = callsOutByDefault(I);
  for (auto [Position, F] : enumerate(I.Facts))
    if (Here.mayHold(F.When)) {
      T.Applied.insert(Position);
      Recorded |= F.Inputs;
      MayCall |= F.K == Fact::Kind::CallsOut;
    }

  T.CalledOut |= Seen.MakesCall;
  if (Seen.MakesCall && !MayCall && T.ReportedInputs.insert(0).second)
    addError(Call, "makes a call, but is recorded as a leaf",
             blame(I, Fact::Kind::Leaf));
  // What may call out needs every input, and a call passes them all on.
  if (Seen.MakesCall || MayCall)
    return;
  for (InputMask Shared : Seen.Reads) {
    T.Read |= Shared;
    if (Shared && !(Shared & Recorded) &&
        T.ReportedInputs.insert(Shared).second)
      addError(Call,
               "reads " + R.spell(Shared, " or ") + ", which no record says",
               blame(I, Fact::Kind::Needs));
  }
}

void Verdict::compareCallFacts(const Selection &Call, Tally &T) {
  const Subject &I = Call.I;
  if (I.Accesses.empty() && Call.Seen.Memory.Operands &&
      !I.TargetPrefix.empty())
    T.OtherAccess = {
        I.Name, "accesses memory through an operand, and no record says how",
        I.Where};
  if (I.Accesses.empty() && I.Checks.empty())
    return;
  Probe P = cantFail(buildProbe(Call));
  for (const OperandCheck *Check : I.Checks)
    if (refuses(*Check, *P.Call) && T.Refuted.insert(Check->Stated).second)
      addError(Call,
               "compiles, although " + Check->Stated->Spelling +
                   " refuses the call",
               Check->Stated->Where);
  if (I.Accesses.empty())
    return;

  const Fact *First = I.Accesses.front()->Stated;
  MemoryOperands Stated = getStatedOperands(I, *P.Call);
  if (std::string More = Call.Seen.Memory.describeExcessOver(Stated);
      !More.empty() && T.Refuted.insert(First).second)
    addError(Call, "has " + More + ", which no record says", First->Where);
  // A backend need not say which pointer an access is through.
  Stated.Operands = 0;
  if (std::string More = Stated.describeExcessOver(Call.Seen.Memory);
      !More.empty())
    T.OtherAccess = {I.Name,
                     "is recorded to have " + More +
                         ", which its memory operands lack",
                     First->Where};
}

void Verdict::checkPromises(const Selection &Call, Tally &T) {
  InputMask Broken = Call.Fault.Inputs;
  if (!Call.Fault.What.empty() && T.ReportedInputs.insert(Broken).second)
    addError(Call, Call.Fault.What + ", which was promised away",
             R.Needs.Inputs.empty()
                 ? Origin()
                 : R.Needs.Inputs[Broken ? countr_zero(Broken) : 0].Where);
}

void Verdict::add(ArrayRef<Outcome> Outcomes) {
  for (auto [Result, T] : zip_equal(Outcomes, Tallies))
    for (const Selection &Call : Result.Calls) {
      if (Call.I.Code) {
        checkPromises(Call, T);
        continue;
      }
      if (Call.In.K == Setting::Plain)
        compareInputs(Call, T);
      if (Call.In.K == Setting::Changed ||
          (Call.In.K == Setting::Plain && !Call.In.InKernel &&
           Call.In.CodeObjectVersion == R.Worlds.CodeObjectVersions.front()))
        compareCallFacts(Call, T);
      if (Call.In.K == Setting::Changed)
        continue;
      if (Call.In.hasBranches())
        judgeMotions(Call, T);
      else if (R.Audit.Quads)
        compareEffects(Call, T);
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
                         "is recorded to need " + R.spell(Unread, " and ") +
                             ", which was never read",
                         F.Where});
      if (F.K == Fact::Kind::CallsOut && !T.CalledOut)
        Notes.push_back(
            {I.Name, "is recorded to call out, and never did", F.Where});
    }
  for (auto [I, T] : zip_equal(R.Subjects, Tallies)) {
    if (T.WasSelected)
      addEffectNotes(I, T, Notes);
    if (const std::optional<Remark> &Note = T.OtherAccess)
      Notes.push_back(*Note);
  }
  return Notes;
}
