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

/// The answers of the table, and what each is to LLVM.
static constexpr StringRef UniformityNames[] = {"divergent", "follows_operands",
                                                "always_uniform"};
static constexpr Uniformity Uniformities[] = {
    Uniformity::NeverUniform, Uniformity::Default, Uniformity::AlwaysUniform};

StringRef isem::audit::spellUniformity(Uniformity U) {
  return UniformityNames[find(Uniformities, U) - Uniformities];
}

/// A fork's table of that name may have other answers, and then does not count.
static const FactTable *findUniformityTable(const Model &M) {
  const FactTable *T = findTable(M.Tables, "uniformity");
  return T && equal(T->Answers, UniformityNames) ? T : nullptr;
}

std::optional<Uniformity> isem::audit::getUniformity(const Model &M,
                                                     const IntrinsicInfo &I) {
  if (const FactTable *T = findUniformityTable(M))
    return Uniformities[T->getCautiousAnswer(I, M.Worlds)];
  return std::nullopt;
}

static SmallVector<const Fact *> getUniformityEntries(const Model &M,
                                                      const IntrinsicInfo &I) {
  const FactTable *T = findUniformityTable(M);
  return T ? T->getEntries(I) : SmallVector<const Fact *>();
}

const AuditPlan::Waiver *isem::audit::findWaiver(const Records &R,
                                                 const Subject &I,
                                                 StringRef Opcode, Effect E) {
  auto Found = find_if(R.Audit.Waivers, [&](const AuditPlan::Waiver &W) {
    return is_contained(W.Effects, AuditPlan::EffectNames[unsigned(E)]) &&
           matchesAny(W.Intrinsics, I.Name) && matchesAny(W.Opcodes, Opcode);
  });
  return Found == R.Audit.Waivers.end() ? nullptr : &*Found;
}

/// The record to look at for a fault: one on the topic, or else the definition.
static Origin blame(const Model &M, const Subject &I, Effect E) {
  if (E == Effect::Divergence) {
    SmallVector<const Fact *> Entries = getUniformityEntries(M, I);
    return Entries.empty() ? I.Where : Entries.front()->Where;
  }
  bool IsOfLanes = E == Effect::Convergence || E == Effect::WholeQuads;
  for (const Fact &F : I.Facts)
    if (F.Topic == (IsOfLanes ? Fact::Kind::IsConvergent : Fact::Kind::Memory))
      return F.Where;
  return I.Where;
}

namespace {

/// What the description says of one call.
class DescribedCall {
public:
  DescribedCall(const Records &R, const Subject &I,
                const Outcome::Selected &Call)
      : R(R), I(I), Call(Call) {}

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
  const Subject &I;
  const Outcome::Selected &Call;
};

} // namespace

std::optional<Uniformity>
DescribedCall::getUniformity(const MCSubtargetInfo &STI) const {
  SmallVector<const Fact *> Entries = getUniformityEntries(R, I);
  if (all_of(Entries, [](const Fact *F) { return F->When.isAlways(); }))
    return audit::getUniformity(R, I);
  return inspect([&](const CallBase &CB) {
    Situation Here{
        *CB.getFunction(), &CB, STI, Call.In.CodeObjectVersion,
        is_contained(R.EntryConventions, getCallingConv(R, Call.How, Call.In))};
    for (const Fact *Entry : Entries)
      if (Here.mayHold(Entry->When))
        return Uniformities[Entry->Answer];
    return Uniformity::Default;
  });
}

std::string DescribedCall::findMemoryConflict(ModRefInfo Access,
                                              bool UsesProgramMemory) const {
  MemoryEffects Memory = I.Resolved.getMemory();
  auto Allows = [&](ModRefInfo Allowed) {
    return isModOrRefSet(Allowed & Access);
  };
  auto TakesPointer = [](const CallBase &CB) {
    return any_of(CB.args(), [](const Value *Operand) {
      return Operand->getType()->isPtrOrPtrVectorTy();
    });
  };
  StringRef Verb = isModSet(Access) ? "writes" : "reads";
  if (!Allows(Memory.getModRef()))
    return formatv("{} memory, but it is memory({})", Verb,
                   spellMemory(Memory));
  if (!UsesProgramMemory)
    return "";
  if (!Allows(Memory.getModRef(IRMemLocation::Other)) &&
      !(Allows(Memory.getModRef(IRMemLocation::ArgMem)) &&
        inspect(TakesPointer)))
    return formatv("{} the program's memory, but it is memory({})", Verb,
                   spellMemory(Memory));
  if (I.Resolved.has(Property::Speculatable))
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
    if (I.Resolved.has(Property::Speculatable))
      return "has side effects, but it is speculatable";
    return I.Resolved.hasSideEffects()
               ? ""
               : "has side effects, but an unused call of it may be deleted";
  case Effect::Convergence:
    return I.isConvergent() ? "" : "is convergent, but it is not";
  case Effect::WholeQuads:
    return I.isConvergent() ? ""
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
                            std::vector<Remark> &Errors) {
  const Subject &I = R.Subjects[Intrinsic];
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
                                 Where.getLine() ? Where : blame(R, I, E)));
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
      if (!I.isConvergent() &&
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
      if (const FactTable *Clobbers = findTable(R.Tables, "clobbers_memory");
          Clobbers && Conflict.empty() && E == Effect::WritesMemory &&
          MI.UsesProgramMemory) {
        StringRef Answer =
            Clobbers->Answers[Clobbers->getCautiousAnswer(I, R.Worlds)];
        if (Answer == "never" || Answer == "with_atomics")
          Conflict =
              "writes the program's memory, but its clobbers_memory is " +
              Answer.str();
        for (const Fact *Entry : Clobbers->getEntries(I))
          Where = Entry->Where;
      }
      if (!Conflict.empty() && !findWaiver(R, I, Opcode, E))
        Report(E, "selects " + Opcode + ", which " + Conflict, Where);
    }

  // Many instructions that read other lanes are not described as convergent.
  if (Result == Uniformity::NeverUniform &&
      I.Inherited.has(Property::Convergent) && !I.isConvergent() &&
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

void EffectVerdict::addNotes(const Subject &I, const Tally &T,
                             std::vector<Remark> &Notes) const {
  auto Note = [&](Effect E, const Twine &What) {
    Notes.push_back({I.Name, (I.Name + " " + What).str(), blame(R, I, E), "",
                     /*IsCommon=*/true});
  };
  if (T.OursAndLLVMs)
    Note(Effect::Divergence,
         formatv("is {}, but {} to this LLVM, which only a tree with the "
                 "drop-in can change",
                 spellUniformity(T.OursAndLLVMs->first),
                 spellUniformity(T.OursAndLLVMs->second)));
  // A generic intrinsic is described for all targets, and for the optimizer.
  if (I.TargetPrefix.empty() || T.MadeCall ||
      I.Resolved.has(Property::NoReturn))
    return;

  if (!T.saw(Effect::SideEffects) && !T.saw(Effect::WritesMemory)) {
    ModRefInfo Access = I.Resolved.getMemory().getModRef();
    if (isModSet(Access))
      Note(Effect::WritesMemory, "may write memory, but no instruction of it "
                                 "does, or has side effects");
    else if (isRefSet(Access) && !T.saw(Effect::ReadsMemory))
      Note(Effect::ReadsMemory,
           "may read memory, but no instruction of it does");
  }
  if (I.isConvergent() && !T.saw(Effect::Convergence) &&
      !T.saw(Effect::WholeQuads))
    Note(Effect::Convergence,
         "is convergent, but no instruction of it is, or needs whole quads");
  if (std::optional<Uniformity> Ours = getUniformity(R, I);
      Ours && Ours != Uniformity::AlwaysUniform && T.WasVaried &&
      !T.HadVectorResult)
    Note(Effect::Divergence,
         "is " + spellUniformity(*Ours) +
             ", but its result is always in scalar registers");
}

void EffectVerdict::addNotes(std::vector<Remark> &Notes) const {
  for (auto [I, T] : zip_equal(R.Subjects, Tallies))
    if (T.WasSelected)
      addNotes(I, T, Notes);
}
