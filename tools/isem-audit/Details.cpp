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

#include "Details.h"
#include "EffectVerdict.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

static void printField(StringRef Name, const Twine &Text, raw_ostream &OS) {
  OS << formatv("  {0,-13} {1}\n", Name, Text.str());
}

static void printCalls(const Records &R, const Subject &I,
                       ArrayRef<Outcome::Selected> Calls, raw_ostream &OS) {
  for (auto [Index, Call] : enumerate(Calls)) {
    if (Index && Call.How.From == Calls[Index - 1].How.From)
      continue;
    LLVMContext Context;
    Probe P = cantFail(buildProbe(Context, R, I, Call.How, Call.In));
    std::string Text;
    raw_string_ostream(Text) << *P.Call;
    printField("call:", StringRef(Text).ltrim(), OS);
  }
}

static void printInputs(const Records &R, ArrayRef<Outcome::Selected> Calls,
                        raw_ostream &OS) {
  MapVector<InputMask, unsigned> Reads;
  unsigned CallsOut = 0;
  for (const Outcome::Selected &Call : Calls) {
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

static void printInstructions(const Records &R, const Subject &I,
                              const Selector &Backend,
                              ArrayRef<Outcome::Selected> Calls,
                              raw_ostream &OS) {
  MapVector<unsigned, unsigned> EffectsByOpcode;
  for (const Outcome::Selected &Call : Calls)
    if (!Call.Seen.MakesCall)
      for (const MachineEffects::Instruction &MI : Call.Seen.Effects.get())
        EffectsByOpcode[MI.Opcode] |= MI.Effects;

  for (auto [Opcode, Effects] : EffectsByOpcode) {
    StringRef Name = Backend.getOpcodeName(Opcode);
    SmallVector<std::string> Words;
    for (auto [Bit, Word] : enumerate(AuditPlan::EffectNames)) {
      if (!(Effects >> Bit & 1))
        continue;
      Words.push_back(Word.str());
      if (const AuditPlan::Waiver *W = findWaiver(R, I, Name, Effect(Bit)))
        Words.back() += " (harmless by " + W->Where.str() + ")";
    }
    printField("selects:",
               Name + (Words.empty() ? "" : ", with " + join(Words, ", ")), OS);
  }
}

static void printDescription(const Records &R, const Subject &I,
                             ArrayRef<Outcome::Selected> Calls,
                             raw_ostream &OS) {
  for (auto [K, Where] : {std::pair(Setting::Varied, "with operands that vary"),
                          std::pair(Setting::Quads, "in the test of quads")})
    if (none_of(Calls, [K = K](const auto &Call) { return Call.In.K == K; }))
      printField("not compiled:", Where, OS);
  for (const Outcome::Selected &Call : Calls)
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
                       spellUniformity(Calls.front().Seen.ByLLVM)),
               OS);
}

void isem::audit::printDetails(const Records &R, StringRef CPU,
                               const Selector &Backend,
                               ArrayRef<Outcome> Outcomes, raw_ostream &OS) {
  for (auto [I, Result] : zip_equal(R.Subjects, Outcomes)) {
    OS << I.Name << " on " << CPU;
    if (Result.State != Outcome::Status::Checked) {
      OS << " was not checked: " << Result.Reason << '\n';
      continue;
    }
    OS << " was compiled in " << Result.Calls.size() << " ways\n";
    if (!I.Code)
      printCalls(R, I, Result.Calls, OS);
    printInputs(R, Result.Calls, OS);
    printInstructions(R, I, Backend, Result.Calls, OS);
    if (!I.Code && R.Audit.Quads)
      printDescription(R, I, Result.Calls, OS);
  }
}
