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

#include "Situation.h"
#include "Verdict.h"
#include "llvm/MC/MCInstrInfo.h"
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
           I.matches(W.Intrinsics) && matchesAny(W.Opcodes, Opcode);
  });
  return Found == R.Audit.Waivers.end() ? nullptr : &*Found;
}

static Origin blameFor(const Model &M, const Subject &I, Effect E) {
  if (E == Effect::Divergence) {
    SmallVector<const Fact *> Entries = getUniformityEntries(M, I);
    return Entries.empty() ? I.Where : Entries.front()->Where;
  }
  bool IsOfLanes = E == Effect::Convergence || E == Effect::WholeQuads;
  return blame(I, IsOfLanes ? Fact::Kind::IsConvergent : Fact::Kind::Memory);
}

/// What the description says of the one call of \p T.
static std::optional<Uniformity> getUniformityOfCall(const Trial &T) {
  SmallVector<const Fact *> Entries = getUniformityEntries(T.R, T.I);
  // Building the call again is slow, so it is done only where it matters.
  if (all_of(Entries, [](const Fact *F) { return F->When.isAlways(); }))
    return getUniformity(T.R, T.I);
  Probe P = cantFail(buildProbe(T));
  for (const Fact *Entry : Entries)
    if (getSituation(T, *P.Call).mayHold(Entry->When))
      return Uniformities[Entry->Answer];
  return Uniformity::Default;
}

static bool takesPointer(const Trial &T) {
  Probe P = cantFail(buildProbe(T));
  return any_of(P.Call->args(), [](const Value *Operand) {
    return Operand->getType()->isPtrOrPtrVectorTy();
  });
}

static std::string findMemoryConflict(const Trial &T, ModRefInfo Access,
                                      bool UsesProgramMemory) {
  MemoryEffects Memory = T.I.Resolved.getMemory();
  auto Allows = [&](ModRefInfo Allowed) {
    return isModOrRefSet(Allowed & Access);
  };
  StringRef Verb = isModSet(Access) ? "writes" : "reads";
  if (!Allows(Memory.getModRef()))
    return formatv("{} memory, but it is memory({})", Verb,
                   spellMemory(Memory));
  if (!UsesProgramMemory)
    return "";
  if (!Allows(Memory.getModRef(IRMemLocation::Other)) &&
      !(Allows(Memory.getModRef(IRMemLocation::ArgMem)) && takesPointer(T)))
    return formatv("{} the program's memory, but it is memory({})", Verb,
                   spellMemory(Memory));
  if (T.I.Resolved.has(Property::Speculatable))
    return formatv("{} the program's memory, but it is speculatable", Verb);
  return "";
}

/// Completes "<opcode>, which ...". Empty if the description covers \p E.
static std::string findConflict(const Trial &T, Effect E,
                                bool UsesProgramMemory,
                                std::optional<Uniformity> Result) {
  const Subject &I = T.I;
  switch (E) {
  case Effect::ReadsMemory:
    return findMemoryConflict(T, ModRefInfo::Ref, UsesProgramMemory);
  case Effect::WritesMemory:
    return findMemoryConflict(T, ModRefInfo::Mod, UsesProgramMemory);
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
  case Effect::Motion:
    break;
  }
  llvm_unreachable("no descriptor shows this effect");
}

void Verdict::compareEffects(const Selection &Call, Tally &T) {
  const Subject &I = Call.I;
  const MachineEffects &Seen = Call.Seen.Effects;
  T.WasSelected = true;
  T.MadeCall |= Call.Seen.MakesCall;
  if (Call.Seen.MakesCall)
    return;

  std::optional<Uniformity> Result = getUniformityOfCall(Call);
  auto Report = [&](Effect E, const Twine &What, Origin Where = {}) {
    if (!T.Reported[unsigned(E)])
      addError(Call, What, Where.getLine() ? Where : blameFor(R, I, E));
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
      StringRef Opcode = Call.TM.getMCInstrInfo()->getName(MI.Opcode);
      std::string Conflict =
          findConflict(Call, E, MI.UsesProgramMemory, Result);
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

/// The entry by which a tree keeps the instruction \p Opcode of \p I in place.
static const Fact *findLaneEntry(const Records &R, const Subject &I,
                                 StringRef Opcode) {
  for (const Fact *Entry : R.findLaneTable()->getEntries(I))
    for (StringRef Part : Entry->Opcodes)
      if (Opcode.contains(Part))
        return Entry;
  return nullptr;
}

void Verdict::judgeMotions(const Selection &Call, Tally &T) {
  const Subject &I = Call.I;
  T.WasAmongBranches = true;
  for (const Motion &Moved : Call.Seen.Moved) {
    if (!Moved.By)
      break;
    StringRef Opcode = Call.TM.getMCInstrInfo()->getName(Moved.Opcode);
    const Fact *Entry = findLaneEntry(R, I, Opcode);
    if (Entry && Moved.IgnoresMask) {
      if (!T.CuredInTree)
        T.CuredInTree = {I.Name,
                         "is miscompiled: its instruction crosses a divergent "
                         "branch, which is cured only in a tree",
                         Entry->Where, getReproducer(Call), /*IsCommon=*/true};
      continue;
    }
    if (T.Reported[unsigned(Effect::Motion)] ||
        findWaiver(R, I, Opcode, Effect::Motion))
      continue;
    T.Reported.set(unsigned(Effect::Motion));
    addError(
        Call,
        formatv("is convergent, but {} is {} across a divergent branch, {}",
                Opcode, Moved.spellVerbs(),
                Entry ? "and has no mask by which a tree could hold it"
                      : "and no record says whether it reads other lanes"),
        Entry ? Entry->Where : blame(I, Fact::Kind::IsConvergent));
  }
}

void Verdict::addEffectNotes(const Subject &I, const Tally &T,
                             std::vector<Remark> &Notes) const {
  auto Note = [&](Effect E, const Twine &What) {
    Notes.push_back({I.Name, What.str(), blameFor(R, I, E), "",
                     /*IsCommon=*/true});
  };
  if (T.OursAndLLVMs)
    Note(Effect::Divergence,
         formatv("is {}, but {} to this LLVM, which only a tree with the "
                 "drop-in can change",
                 spellUniformity(T.OursAndLLVMs->first),
                 spellUniformity(T.OursAndLLVMs->second)));
  if (T.CuredInTree)
    Notes.push_back(*T.CuredInTree);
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
  if (R.triesMotion(I) && !T.WasAmongBranches)
    Note(Effect::Convergence,
         "is convergent, but could not be compiled among branches");
  if (I.isConvergent() && !R.triesMotion(I) && !T.saw(Effect::Convergence) &&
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
