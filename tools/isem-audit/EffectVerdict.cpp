//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A description that allows what an instruction forbids is an error. One that
/// forbids what no instruction does is a note.
///
//===----------------------------------------------------------------------===//

#include "EffectVerdict.h"
#include "Situation.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

using Uniformity = InstructionUniformity;

const AuditPlan::Waiver *isem::audit::findWaiver(const Records &R,
                                                 const IntrinsicRecord &I,
                                                 StringRef Opcode, Effect E) {
  auto Found = find_if(R.Audit.Waivers, [&](const AuditPlan::Waiver &W) {
    return is_contained(W.Effects, AuditPlan::EffectNames[unsigned(E)]) &&
           matchesAny(W.Intrinsics, I.Name) && matchesAny(W.Opcodes, Opcode);
  });
  return Found == R.Audit.Waivers.end() ? nullptr : &*Found;
}

/// The record to look at for a fault: one on the topic, or else the definition.
static Origin blame(const IntrinsicRecord &I, Effect E) {
  if (E == Effect::Divergence)
    return I.Effects.UniformityEntries.empty()
               ? I.Where
               : I.Effects.UniformityEntries.front().Where;
  bool IsOfLanes = E == Effect::Convergence || E == Effect::WholeQuads;
  for (const Fact &F : I.Facts)
    if (IsOfLanes ? F.K == Fact::Kind::IsConvergent ||
                        F.K == Fact::Kind::NotConvergent
                  : F.K == Fact::Kind::Memory)
      return F.Where;
  return I.Where;
}

namespace {

/// What the description says of one call.
class DescribedCall {
public:
  DescribedCall(const Records &R, const IntrinsicRecord &I,
                const Outcome::Selected &Call)
      : R(R), I(I), D(I.Effects), Call(Call) {}

  std::optional<Uniformity> getUniformity(const MCSubtargetInfo &STI) const;
  /// Completes "<opcode>, which ...". Empty if the description covers \p E.
  std::string findConflict(Effect E, bool UsesProgramMemory,
                           std::optional<Uniformity> Result) const;

private:
  std::string findMemoryConflict(ModRefInfo Access,
                                 bool UsesProgramMemory) const;
  /// Building the call again is slow, so it is done only where it matters.
  template <typename Fn> auto inspect(Fn Ask) const {
    LLVMContext Context;
    Probe P = cantFail(buildProbe(Context, R, I, Call.How, Call.In));
    return Ask(*P.Call);
  }

  const Records &R;
  const IntrinsicRecord &I;
  const Description &D;
  const Outcome::Selected &Call;
};

} // namespace

std::optional<Uniformity>
DescribedCall::getUniformity(const MCSubtargetInfo &STI) const {
  if (all_of(D.UniformityEntries,
             [](const auto &Entry) { return Entry.When.isAlways(); }))
    return D.Uniformity;
  return inspect([&](const CallBase &CB) {
    Situation Here{
        *CB.getFunction(), &CB, STI, Call.In.CodeObjectVersion,
        is_contained(R.EntryConventions, getCallingConv(R, Call.How, Call.In))};
    for (const Description::UniformityEntry &Entry : D.UniformityEntries)
      if (Here.mayHold(Entry.When))
        return Entry.Answer;
    return Uniformity::Default;
  });
}

std::string DescribedCall::findMemoryConflict(ModRefInfo Access,
                                              bool UsesProgramMemory) const {
  auto Allows = [&](ModRefInfo Allowed) {
    return isModOrRefSet(Allowed & Access);
  };
  auto TakesPointer = [](const CallBase &CB) {
    return any_of(CB.args(), [](const Value *Operand) {
      return Operand->getType()->isPtrOrPtrVectorTy();
    });
  };
  StringRef Verb = isModSet(Access) ? "writes" : "reads";
  if (!Allows(D.getAnyAccess()))
    return formatv("{} memory, but it is memory({})", Verb, D.Memory);
  if (!UsesProgramMemory)
    return "";
  if (!Allows(D.getAccess("")) &&
      !(Allows(D.getAccess("argmem")) && inspect(TakesPointer)))
    return formatv("{} the program's memory, but it is memory({})", Verb,
                   D.Memory);
  if (D.has("speculatable"))
    return formatv("{} the program's memory, but it is speculatable", Verb);
  return "";
}

std::string
DescribedCall::findConflict(Effect E, bool UsesProgramMemory,
                            std::optional<Uniformity> Result) const {
  switch (E) {
  case Effect::ReadsMemory:
    return findMemoryConflict(ModRefInfo::Ref, UsesProgramMemory);
  case Effect::WritesMemory:
    return findMemoryConflict(ModRefInfo::Mod, UsesProgramMemory);
  case Effect::SideEffects:
    if (D.has("speculatable"))
      return "has side effects, but it is speculatable";
    return isModSet(D.getAnyAccess()) || !D.has("willreturn") ||
                   !D.has("nounwind")
               ? ""
               : "has side effects, but an unused call of it may be deleted";
  case Effect::Convergence:
    return D.has("convergent") ? "" : "is convergent, but it is not";
  case Effect::WholeQuads:
    return D.has("convergent")
               ? ""
               : "turns on whole quads, but it is not convergent";
  case Effect::Divergence:
    if (!Result || Result == Uniformity::NeverUniform)
      return "";
    return formatv(
        "may give each lane its own result, but its uniformity is {}",
        spellUniformity(*Result));
  }
  llvm_unreachable("every effect is handled");
}

void EffectVerdict::compare(size_t Intrinsic, StringRef CPU,
                            const Selector &Backend,
                            const Outcome::Selected &Call,
                            std::vector<Finding> &Errors) {
  const IntrinsicRecord &I = R.Subjects[Intrinsic];
  const MachineEffects &Seen = Call.Seen.Effects;
  Tally &T = Tallies[Intrinsic];
  T.WasSelected = true;
  T.MadeCall |= Call.Seen.MakesCall;
  if (Call.Seen.MakesCall)
    return;

  DescribedCall Described(R, I, Call);
  std::optional<Uniformity> Result =
      Described.getUniformity(Backend.getSubtarget());
  auto Report = [&](Effect E, const Twine &What, Origin Where = {}) {
    if (!T.Reported[unsigned(E)])
      Errors.push_back(makeError(R, I, CPU, Call, What,
                                 Where.getLine() ? Where : blame(I, E)));
    T.Reported.set(unsigned(E));
  };

  if (Call.In.K == Setting::Varied && Seen.LoadsOperand) {
    T.WasVaried = true;
    T.HadVectorResult |= !Seen.ResultIsScalar;
    if (Result == Uniformity::AlwaysUniform && !Seen.ResultIsScalar)
      Report(Effect::Divergence,
             "computes its result in each lane from operands that differ, but "
             "its uniformity is always_uniform");
    if (Seen.ResultIsScalar) {
      T.Seen.set(unsigned(Effect::Convergence));
      if (!I.Effects.has("convergent") &&
          !findWaiver(R, I, /*Opcode=*/"", Effect::Convergence))
        Report(Effect::Convergence, "makes one result from the operands of "
                                    "all lanes, but it is not convergent");
    }
  }

  for (const MachineEffects::Instruction &MI : Seen.get())
    for (Effect E : enum_seq_inclusive(Effect::ReadsMemory, Effect::Divergence,
                                       force_iteration_on_noniterable_enum)) {
      if (!MI.has(E))
        continue;
      T.Seen.set(unsigned(E));
      StringRef Opcode = Backend.getOpcodeName(MI.Opcode);
      std::string Conflict =
          Described.findConflict(E, MI.UsesProgramMemory, Result);
      Origin Where;
      if (Conflict.empty() && E == Effect::WritesMemory &&
          MI.UsesProgramMemory && !I.Effects.Clobbers.empty()) {
        Conflict = "writes the program's memory, but its clobbers_memory is " +
                   I.Effects.Clobbers;
        Where = I.Effects.ClobbersStatedAt;
      }
      if (!Conflict.empty() && !findWaiver(R, I, Opcode, E))
        Report(E, "selects " + Opcode + ", which " + Conflict, Where);
    }

  // Many instructions that read other lanes are not described as convergent.
  if (Result == Uniformity::NeverUniform && I.Effects.InheritsConvergence &&
      !I.Effects.has("convergent") &&
      !findWaiver(R, I, /*Opcode=*/"", Effect::Convergence))
    Report(Effect::Convergence, "is divergent, and LLVM calls it convergent, "
                                "but a record says that it is not");

  if (!Result || Call.In.K != Setting::Plain || Call.Seen.ByLLVM == *Result)
    return;
  // No descriptor shows that an instruction reads the number of its lane.
  if (Call.Seen.ByLLVM == Uniformity::NeverUniform)
    Report(Effect::Divergence,
           "is a source of divergence to LLVM, but its uniformity is " +
               spellUniformity(*Result));
  else if (Result == Uniformity::NeverUniform || Seen.LoadsOperand)
    T.OursAndLLVMs = {*Result, Call.Seen.ByLLVM};
}

void EffectVerdict::addNotes(const IntrinsicRecord &I, const Tally &T,
                             std::vector<Finding> &Notes) const {
  const Description &D = I.Effects;
  auto Note = [&](Effect E, const Twine &What) {
    Notes.push_back({I.Name, (I.Name + " " + What).str(), blame(I, E), "",
                     /*IsCommon=*/true});
  };
  if (T.OursAndLLVMs)
    Note(Effect::Divergence,
         formatv("is {}, but {} to this LLVM, which only a tree with the "
                 "drop-in can change",
                 spellUniformity(T.OursAndLLVMs->first),
                 spellUniformity(T.OursAndLLVMs->second)));
  // A generic intrinsic is described for all targets, and for the optimizer.
  if (I.TargetPrefix.empty() || T.MadeCall || D.has("noreturn"))
    return;

  if (!T.saw(Effect::SideEffects) && !T.saw(Effect::WritesMemory)) {
    if (isModSet(D.getAnyAccess()))
      Note(Effect::WritesMemory, "may write memory, but no instruction of it "
                                 "does, or has side effects");
    else if (isRefSet(D.getAnyAccess()) && !T.saw(Effect::ReadsMemory))
      Note(Effect::ReadsMemory,
           "may read memory, but no instruction of it does");
  }
  if (D.has("convergent") && !T.saw(Effect::Convergence) &&
      !T.saw(Effect::WholeQuads))
    Note(Effect::Convergence,
         "is convergent, but no instruction of it is, or needs whole quads");
  if (D.Uniformity && D.Uniformity != Uniformity::AlwaysUniform &&
      T.WasVaried && !T.HadVectorResult)
    Note(Effect::Divergence,
         "is " + spellUniformity(*D.Uniformity) +
             ", but its result is always in scalar registers");
}

void EffectVerdict::addNotes(std::vector<Finding> &Notes) const {
  for (auto [I, T] : zip_equal(R.Subjects, Tallies))
    if (T.WasSelected)
      addNotes(I, T, Notes);
}
