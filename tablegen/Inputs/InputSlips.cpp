//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports inputs and hidden arguments that can hardly be what was meant.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Inputs.h"
#include "Support/NameSearch.h"
#include "Support/RecordSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

static void checkInputsAreNeeded(RecordSet &Records, const InputModel &M,
                                 FindingList &Found) {
  InputMask Needed = M.Lowering ? M.Lowering->Inputs : 0;
  for (RecordReader &Reader : Records.read("UnusedInputs"))
    Needed |= M.readInputList(Reader);
  // To call its reader gone is to say as much.
  for (const Record *Def : Records.getEvery("Semantics"))
    if (RecordReader Owner(*Def, Records); Records.Gone.contains(Def))
      for (const Record *Stated : Owner.getRecords("Facts")) {
        RecordReader F(*Stated, Owner);
        if (F.is("Needs"))
          Needed |= M.readInputList(F);
        else if (auto Input = F.is("Reads") ? M.findInput(F.getRecord("Input"))
                                            : std::nullopt)
          Needed |= M.Inputs[*Input].Closure;
      }
  auto Add = [&](ArrayRef<Fact> Facts) {
    for (const Fact &F : Facts)
      // CallsOut holds every input, and so speaks for none.
      if (F.K != Fact::Kind::CallsOut)
        Needed |= F.Inputs;
  };
  for (const IntrinsicInfo &I : M.Target.Intrinsics)
    Add(I.Facts);
  for (const auto *ByAddressSpace : {&M.CastFacts, &M.GlobalFacts})
    for (ArrayRef<Fact> Facts : make_second_range(*ByAddressSpace))
      Add(Facts);
  Add(M.FunctionFacts);
  for (const InstructionRule &Rule : M.InstructionRules)
    Add(Rule.Facts);
  for (const HiddenArgument &Arg : M.HiddenArguments)
    Needed |= M.Inputs[Arg.Input].Closure;

  for (const ImplicitInput *Input : M.getInputs(~Needed))
    Found.error(Input->Where,
                formatv("nothing reads or needs '{0}', so any function "
                        "can be given \"{1}\"; if that is meant, say so "
                        "with `def : UnusedInputs<[{0}]>;`",
                        Input->Name, Input->Attribute));
}

/// \p Attribute in lower case with hyphens, and with \p Prefix in place of the
/// leading words that are most like it.
static std::string fitToPrefix(StringRef Attribute, StringRef Prefix) {
  std::string Words = Attribute.lower();
  std::replace_if(
      Words.begin(), Words.end(), [](char C) { return !isAlnum(C); }, '-');
  SmallVector<StringRef> Heads;
  for (auto [Index, C] : enumerate(Words))
    if (C == '-')
      Heads.push_back(StringRef(Words).take_front(Index + 1));
  StringRef Head = findNearest(Prefix, Heads, Prefix.size() * 3 / 4);
  return Prefix.str() + Words.substr(Head.size());
}

static void checkInputAttributes(RecordSet &Records, const InputModel &M,
                                 FindingList &Found) {
  std::vector<std::string> Prefixes;
  for (RecordReader &Reader : Records.read("InputAttributePrefix"))
    Prefixes.push_back(Reader.getWord("Prefix"));
  if (Prefixes.empty())
    return;

  for (const ImplicitInput &Input : M.Inputs) {
    StringRef Attribute = Input.Attribute;
    if (none_of(Prefixes, [&](StringRef Prefix) {
          return Attribute.starts_with(Prefix) &&
                 (Attribute != Prefix || !Prefix.ends_with("-")) &&
                 all_of(Attribute.drop_front(Prefix.size()), [](char C) {
                   return isLower(C) || isDigit(C) || C == '-';
                 });
        })) {
      std::string Fitted = fitToPrefix(Attribute, Prefixes.front());
      Found
          .error(Input.Where, "the attribute '" + Attribute +
                                  "' does not follow the pattern '" +
                                  Prefixes.front() + "<lower-case-words>'" +
                                  suggest(Fitted == Attribute ? "" : Fitted))
          .note("if it is meant, say so with `def : InputAttributePrefix<\"" +
                Attribute + "\">;`");
    }
  }
}

static void checkHiddenArguments(RecordSet &Records, const InputModel &M,
                                 FindingList &Found) {
  struct Block {
    std::vector<unsigned> Versions;
    int64_t Size;
    Origin Where;
  };
  std::vector<Block> Blocks;
  for (RecordReader &Reader : Records.read("HiddenArgumentBlock"))
    Blocks.push_back({Reader.getInts("Versions", 1, UINT16_MAX),
                      Reader.getInt("Size", 1, UINT16_MAX),
                      Reader.getOrigin()});
  Records.Resolver.settleEach(
      Blocks, &Block::Versions, [](const Block &B, unsigned Version) {
        return Statement{"code object version " + utostr(Version), "block",
                         B.Where, formatv("a block of {} bytes", B.Size)};
      });
  for (const HiddenArgument &Arg : M.HiddenArguments)
    for (const Block &B : Blocks)
      if (auto Version =
              std::find_first_of(B.Versions.begin(), B.Versions.end(),
                                 Arg.Versions.begin(), Arg.Versions.end());
          Version != B.Versions.end() && Arg.Offset + Arg.Size > B.Size)
        Found
            .error(Arg.Where, formatv("{} lies outside the {} bytes of hidden "
                                      "arguments in code object version {}",
                                      Arg.Spelling, B.Size, *Version))
            .note(B.Where,
                  formatv("if your block is larger, replace this size with "
                          "`def : HiddenArgumentBlock<[{}], {}>;`",
                          *Version, Arg.Offset + Arg.Size));
}

FindingList isem::checkInputs(RecordSet &Records, const InputModel &M) {
  FindingList Found;
  checkInputsAreNeeded(Records, M, Found);
  checkInputAttributes(Records, M, Found);
  checkHiddenArguments(Records, M, Found);
  return Found;
}
