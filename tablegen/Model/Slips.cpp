//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Slips in the records of inputs and intrinsics.
///
//===----------------------------------------------------------------------===//

#include "Model/Slips.h"
#include "Model/ModelBuilder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

StringRef isem::findNearest(StringRef Wrong, ArrayRef<StringRef> Names,
                            unsigned MaxEdits) {
  StringRef Nearest;
  unsigned Fewest = MaxEdits + 1;
  for (StringRef Name : Names) {
    unsigned Edits = Wrong.edit_distance_insensitive(
        Name, /*AllowReplacements=*/true, MaxEdits);
    if (Edits < Fewest) {
      Nearest = Name;
      Fewest = Edits;
    }
  }
  return Nearest;
}

std::string isem::suggest(StringRef Name) {
  return Name.empty() ? "" : ("; did you mean '" + Name + "'?").str();
}

/// The words of an intrinsic's record name, sorted and without a target's.
static std::vector<StringRef> getWords(StringRef Name, const Model &M) {
  std::vector<StringRef> Words;
  for (StringRef Word : split(Name, '_'))
    if (!is_contained(M.IntrinsicPrefixes, Word))
      Words.push_back(Word);
  sort(Words);
  return Words;
}

static StringRef findLookAlike(StringRef Name, ArrayRef<StringRef> Existing,
                               const Model &M) {
  std::string Spelt = Name.str();
  std::replace_if(
      Spelt.begin(), Spelt.end(), [](char C) { return !isAlnum(C); }, '_');
  StringRef Nearest = findNearest(Spelt, Existing, Name.size() < 24 ? 2 : 3);
  if (!Nearest.empty())
    return Nearest;
  // A target's intrinsic may well have the name of a generic one.
  const auto *Reordered = find_if(Existing, [&](StringRef Other) {
    return Other.size() >= Name.size() &&
           getWords(Other, M) == getWords(Spelt, M);
  });
  return Reordered == Existing.end() ? "" : *Reordered;
}

/// An absent name may be another LLVM's intrinsic, so it is a slip only if it
/// is close to one that exists or cannot be one at all.
static void checkOptionalNames(const ModelBuilder &Builder) {
  std::vector<std::string> Existing;
  Existing.reserve(Builder.M.Intrinsics.size());
  for (const IntrinsicInfo &I : Builder.M.Intrinsics)
    Existing.push_back("int_" + I.Enumerator);

  for (const Record *Def : Builder.getAll("SemanticsIfExists")) {
    std::vector<StringRef> Names = getValidWords(*Def, "Names");
    // A name that stands beside its look-alike is meant to differ from it.
    std::vector<StringRef> Others;
    for (StringRef Name : Existing)
      if (!is_contained(Names, Name))
        Others.push_back(Name);

    for (StringRef Name : Names) {
      if (Builder.Records.getDef(Name))
        continue;
      StringRef Nearest = findLookAlike(Name, Others, Builder.M);
      if (Nearest.empty() && isSymbol(Name))
        continue;
      Origin(*Def).warning("there is no intrinsic '" + Name +
                           "', so the record says nothing of it" +
                           suggest(Nearest));
      if (isSymbol(Name))
        PrintNote("if another LLVM has it, put the record under `if "
                  "!exists<Intrinsic>(\"" +
                  Name + "\") then`");
    }
  }
}

/// Any string can be an attribute, so only a near miss is a slip.
static void checkTestedAttributes(const ModelBuilder &Builder) {
  std::vector<StringRef> Known;
  for (const Record *Def :
       Builder.Records.getAllDerivedDefinitionsIfDefined("Attr"))
    append_range(Known, getValidWords(*Def, "AttrString"));
  for (const ImplicitInput &Input : Builder.M.Inputs)
    Known.push_back(Input.Attribute);

  for (StringRef Class : {"FunctionHas", "CallSiteHas"})
    for (const Record *Def : Builder.getAll(Class))
      for (StringRef Name : getValidWords(*Def, "Attribute"))
        if (StringRef Nearest = findNearest(Name, Known, 1);
            !Nearest.empty() && !is_contained(Known, Name))
          Origin(*Def).warning("'" + Name +
                               "' is not an attribute of LLVM or of an input" +
                               suggest(Nearest));
}

static void checkInputsAreNeeded(const Model &M) {
  InputMask Needed = 0;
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
    Input->Where.warning(formatv("nothing reads or needs '{}', so any function "
                                 "can be given \"{}\"",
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
          return Attribute.starts_with(Prefix) && Attribute != Prefix &&
                 all_of(Attribute.drop_front(Prefix.size()), [](char C) {
                   return isLower(C) || isDigit(C) || C == '-';
                 });
        })) {
      std::string Fitted = fitToPrefix(Attribute, Prefixes.front());
      Input.Where.warning("the attribute '" + Attribute +
                          "' does not follow the pattern '" + Prefixes.front() +
                          "<lower-case-words>'" +
                          suggest(Fitted == Attribute ? "" : Fitted));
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
      Arg.Where.warning(formatv("{} lies outside the {} bytes of hidden "
                                "arguments in code object version {}",
                                Arg.Spelling, Size, Version));
      Where.note("a later HiddenArgumentBlock would replace this one");
      break;
    }
}

static void checkReturning(const Model &M) {
  for (const IntrinsicInfo &I : M.Intrinsics)
    if ((I.IsNew || !I.TargetPrefix.empty()) &&
        I.Resolved.has("IntrNoReturn") && I.Resolved.has("IntrWillReturn"))
      I.Where.warning(I.Name + " is both noreturn and willreturn, so every "
                               "call of it is undefined; IntrWillReturn is a "
                               "default of DefaultAttrsIntrinsic, but not of "
                               "Intrinsic");
}

void isem::warnOfSlips(const RecordKeeper &Records, Model &M) {
  ModelBuilder Builder(Records, M);
  checkSubtargetFeatures(Builder);
  checkTestedAttributes(Builder);
  checkOptionalNames(Builder);
  checkInputsAreNeeded(M);
  checkInputAttributes(Builder);
  checkHiddenArguments(Builder);
  checkReturning(M);
  checkFamilies(Builder);
  checkFoldsMakeProgress(M);
}
