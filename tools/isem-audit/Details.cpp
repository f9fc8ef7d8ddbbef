//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Sums up the calls of one intrinsic on one processor.
///
//===----------------------------------------------------------------------===//

#include "Report.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

static void printField(StringRef Name, const Twine &Text, raw_ostream &OS) {
  OS << formatv("  {0,-13} {1}\n", Name, Text.str());
}

static void printCalls(ArrayRef<Selection> Calls, raw_ostream &OS) {
  for (auto [Index, Call] : enumerate(Calls)) {
    if (Index && Call.How.From == Calls[Index - 1].How.From)
      continue;
    std::string Text;
    raw_string_ostream(Text) << *cantFail(buildProbe(Call)).Call;
    printField("call:", StringRef(Text).ltrim(), OS);
  }
}

static void printInputs(const Records &R, ArrayRef<Selection> Calls,
                        raw_ostream &OS) {
  MapVector<InputMask, unsigned> Reads;
  unsigned CallsOut = 0;
  for (const Selection &Call : Calls) {
    if (Call.In.K != Setting::Plain)
      continue;
    CallsOut += Call.Seen.MakesCall;
    for (InputMask Shared : Call.Seen.Reads)
      if (Shared && !Call.Seen.MakesCall)
        ++Reads[Shared];
  }
  for (auto [Shared, Count] : Reads)
    printField(
        "reads:", formatv("{}, in {} of them", R.spell(Shared, " or "), Count),
        OS);
  if (CallsOut)
    printField("calls out:", formatv("in {} of them", CallsOut), OS);
  else if (Reads.empty())
    printField("reads:", "no input", OS);
}

static std::string citeWaiver(const Trial &T, StringRef Opcode, Effect E) {
  const AuditPlan::Waiver *W = findWaiver(T.R, T.I, Opcode, E);
  return W ? " (harmless by " + W->Where.str() + ")" : "";
}

static void printInstructions(ArrayRef<Selection> Calls, raw_ostream &OS) {
  MapVector<unsigned, unsigned> EffectsByOpcode;
  for (const Selection &Call : Calls)
    if (!Call.Seen.MakesCall)
      for (const MachineEffects::Instruction &MI : Call.Seen.Effects.get())
        EffectsByOpcode[MI.Opcode] |= MI.Effects;

  const Trial &Any = Calls.front();
  for (auto [Opcode, Effects] : EffectsByOpcode) {
    StringRef Name = Any.TM.getMCInstrInfo()->getName(Opcode);
    SmallVector<std::string> Words;
    for (auto [Bit, Word] : enumerate(AuditPlan::EffectNames))
      if (Effects >> Bit & 1)
        Words.push_back(Word.str() + citeWaiver(Any, Name, Effect(Bit)));
    printField("selects:",
               Name + (Words.empty() ? "" : ", with " + join(Words, ", ")), OS);
  }
}

static void printMotions(ArrayRef<Selection> Calls, raw_ostream &OS) {
  MapVector<unsigned, Motion> ByOpcode;
  for (const Selection &Call : Calls)
    for (const Motion &Moved : Call.Seen.Moved)
      if (Moved.By)
        ByOpcode[Moved.Opcode].By |= Moved.By;
  const Trial &Any = Calls.front();
  for (auto [Opcode, Moved] : ByOpcode) {
    StringRef Name = Any.TM.getMCInstrInfo()->getName(Opcode);
    printField("moves:",
               Name + " is " + Moved.spellVerbs() +
                   citeWaiver(Any, Name, Effect::Motion),
               OS);
  }
}

static void printDescription(const Records &R, const Subject &I,
                             const Outcome &Result, raw_ostream &OS) {
  for (auto [K, Where] : {std::pair(Setting::Varied, "with operands that vary"),
                          std::pair(Setting::Quads, "in the test of quads")})
    if (!Result.wasSelectedIn(K))
      printField("not compiled:", Where, OS);
  for (const Selection &Call : Result.Calls)
    if (Call.In.K == Setting::Varied && Call.Seen.Effects.ResultIsScalar) {
      printField("result:", "in scalar registers, whatever the operands", OS);
      break;
    }
  auto Attributes = I.Resolved.getFunctionAttributes();
  printField(
      "described as:",
      "memory(" + spellMemory(I.Resolved.getMemory()) + ") " +
          join(map_range(Attributes, [](auto *Names) { return Names->InIR; }),
               " "),
      OS);
  if (std::optional<InstructionUniformity> Ours = getUniformity(R, I))
    printField("uniformity:",
               formatv("{} in the records, {} to LLVM", spellUniformity(*Ours),
                       spellUniformity(Result.Calls.front().Seen.ByLLVM)),
               OS);
}

void isem::audit::printDetails(const Subject &I, StringRef CPU,
                               const Outcome &Result, raw_ostream &OS) {
  OS << I.Name << " on " << CPU;
  if (Result.State != Outcome::Status::Checked) {
    OS << " was not checked: " << Result.Reason << '\n';
    return;
  }
  OS << " was compiled in " << Result.Calls.size() << " ways\n";
  const Records &R = Result.Calls.front().R;
  if (!I.Code)
    printCalls(Result.Calls, OS);
  printInputs(R, Result.Calls, OS);
  printInstructions(Result.Calls, OS);
  printMotions(Result.Calls, OS);
  if (!I.Code && R.Audit.Quads)
    printDescription(R, I, Result, OS);
}
