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

#include "Model/ModelBuilder.h"
#include "Model/NameSearch.h"
#include "Model/Slips.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

static void checkInputsAreNeeded(const ModelBuilder &Builder) {
  const Model &M = Builder.M;
  InputMask Needed = M.Lowering ? M.Lowering->Inputs : 0;
  for (const Record *Def : Builder.getAll("UnusedInputs"))
    for (const Record *Unused : RecordReader(*Def).getRecords("Inputs"))
      for (const ImplicitInput &Input : M.Inputs)
        if (Input.Name == Unused->getName())
          Needed |= Input.Closure;
  auto Add = [&](ArrayRef<Fact> Facts) {
    for (const Fact &F : Facts)
      // CallsOut holds every input, and so speaks for none.
      if (F.K != Fact::Kind::CallsOut)
        Needed |= F.Inputs;
  };
  for (const IntrinsicInfo &I : M.Intrinsics)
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
    Input->Where.error(formatv("nothing reads or needs '{0}', so any function "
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

static void checkInputAttributes(const ModelBuilder &Builder) {
  std::vector<std::string> Prefixes;
  for (const Record *Def : Builder.getAll("InputAttributePrefix"))
    Prefixes.push_back(RecordReader(*Def).getWord("Prefix"));
  if (Prefixes.empty())
    return;

  for (const ImplicitInput &Input : Builder.M.Inputs) {
    StringRef Attribute = Input.Attribute;
    if (none_of(Prefixes, [&](StringRef Prefix) {
          return Attribute.starts_with(Prefix) &&
                 (Attribute != Prefix || !Prefix.ends_with("-")) &&
                 all_of(Attribute.drop_front(Prefix.size()), [](char C) {
                   return isLower(C) || isDigit(C) || C == '-';
                 });
        })) {
      std::string Fitted = fitToPrefix(Attribute, Prefixes.front());
      Input.Where.error("the attribute '" + Attribute +
                        "' does not follow the pattern '" + Prefixes.front() +
                        "<lower-case-words>'" +
                        suggest(Fitted == Attribute ? "" : Fitted));
      PrintNote("if it is meant, say so with `def : InputAttributePrefix<\"" +
                Attribute + "\">;`");
    }
  }
}

static void checkHiddenArguments(const ModelBuilder &Builder) {
  // By code object version. A fork's record comes later, and so wins.
  DenseMap<unsigned, std::pair<unsigned, Origin>> Blocks;
  for (const Record *Def : Builder.getAll("HiddenArgumentBlock")) {
    RecordReader Reader(*Def);
    unsigned Size = Reader.getInt("Size", 1, UINT16_MAX);
    for (unsigned Version : Reader.getInts("Versions", 1, UINT16_MAX))
      if (Reader.ok())
        Blocks[Version] = {Size, Reader.getOrigin()};
  }

  for (const HiddenArgument &Arg : Builder.M.HiddenArguments)
    for (unsigned Version : Arg.Versions) {
      auto [Size, Where] = Blocks.lookup(Version);
      if (!Size || Arg.Offset + Arg.Size <= Size)
        continue;
      Arg.Where.error(formatv("{} lies outside the {} bytes of hidden "
                              "arguments in code object version {}",
                              Arg.Spelling, Size, Version));
      Where.note(formatv("if your block is larger, replace this size with "
                         "`def : HiddenArgumentBlock<[{}], {}>;`",
                         Version, Arg.Offset + Arg.Size));
      break;
    }
}

void isem::checkInputs(const ModelBuilder &Builder) {
  checkInputsAreNeeded(Builder);
  checkInputAttributes(Builder);
  checkHiddenArguments(Builder);
}
