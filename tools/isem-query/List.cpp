//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies each filter in turn, and prints the intrinsics that are left.
///
//===----------------------------------------------------------------------===//

#include "Describe.h"
#include "Export/JSONFormat.h"
#include "Lookup.h"
#include "Support/NameGlob.h"
#include "Support/NameSearch.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include <list>

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

namespace {

struct Candidate {
  const IntrinsicInfo &Whole;
  /// With only what holds in the setting.
  IntrinsicInfo I;
  /// What the filters have to add, such as the condition of a need.
  std::vector<std::string> Details;
};

using Candidates = std::list<Candidate>;

} // namespace

/// Keeps those to whose details \p Explain adds something.
static void keepExplained(Candidates &Left,
                          function_ref<void(Candidate &)> Explain) {
  for (auto C = Left.begin(); C != Left.end();) {
    size_t Before = C->Details.size();
    Explain(*C);
    C = C->Details.size() == Before ? Left.erase(C) : std::next(C);
  }
}

template <typename List> static auto getNames(const List &Items) {
  return map_to_vector(Items, [](auto &Item) { return StringRef(Item.Name); });
}

/// Offers the nearest of \p Known, or all of them if none is near.
static Error reportUnknown(const Twine &Owner, StringRef What, StringRef Name,
                           ArrayRef<StringRef> Known) {
  std::string Hint = suggest(findNearest(Name, Known, /*MaxEdits=*/3));
  if (Hint.empty() && !Known.empty())
    Hint = "; it has " + join(Known, ", ");
  return createStringError(Owner + " has no " + What + " '" + Name + "'" +
                           Hint);
}

static Error filterByNeed(const Model &M, const Setting &Here, StringRef Name,
                          Candidates &Left) {
  auto Input = find_if(M.Needs.Inputs, [&](const ImplicitInput &Each) {
    // The attribute goes without its prefix too, as in "queue-ptr".
    return Name.equals_insensitive(Each.Name) || Name == Each.Enumerator ||
           Name == Each.Attribute ||
           Name == StringRef(Each.Attribute).split("-no-").second;
  });
  if (Name.empty() || Input == M.Needs.Inputs.end())
    return reportUnknown(M.TargetName, "input", Name, getNames(M.Needs.Inputs));
  InputMask Mask = InputMask(1) << (Input - M.Needs.Inputs.begin());
  keepExplained(Left, [&](Candidate &C) {
    size_t Before = C.Details.size();
    for (const Fact &F : C.I.Facts)
      if (F.Inputs & Mask)
        C.Details.push_back(
            (F.K == Fact::Kind::Reads && InputMask(1) << F.ReadInput == Mask
                 ? "reads "
                 : "needs ") +
            Input->Name + spellWhen(F.When));
    if (C.Details.size() == Before)
      for (const HiddenArgument &Argument : Here.getHiddenArguments(M, C.I))
        if (M.Needs.Inputs[Argument.Input].Closure & Mask)
          C.Details.push_back("needs " + Input->Name + spellWhenRead(Argument));
  });
  return Error::success();
}

/// Every word that -property takes for \p C: those of IR, of LLVM's records and
/// of ours, with and without their arguments.
static StringSet<> getPropertyWords(const Model &M, const Setting &Here,
                                    const Candidate &C) {
  StringSet<> Words;
  auto Add = [&](StringRef Spelling) {
    Words.insert_range(ArrayRef{Spelling, Spelling.split('<').first});
  };
  Add(spellMemoryAttribute(C.I.Resolved));
  for (const PropertyNames *Names : C.I.Resolved.getFunctionAttributes())
    Add(Names->InIR);
  for (const Property &P : C.I.Resolved.List) {
    Add(P.spell());
    if (const PropertyNames *Names = getValueAttribute(P))
      Add(Names->InIR);
  }
  for (const Fact &F : C.I.Facts) {
    Add(F.Spelling);
    if (C.I.isCorrection(F))
      Add("corrected");
  }
  // These facts hold of many an intrinsic for which no record states them.
  Add(C.I.mayEverCallOut() ? "CallsOut" : "Leaf");
  Add(C.I.isConvergent() ? "IsConvergent" : "NotConvergent");
  Add(C.I.Resolved.has(Property::NoFree) ? "NoFree" : "MayFree");
  if (!getMeanings(M, C.Whole).empty())
    Add("meaning");
  if (any_of(getRules(M, C.Whole),
             [&](const Fold *Rule) { return Here.narrow(Rule->When); }))
    Add("rules");
  return Words;
}

/// A name is known if the schema or any intrinsic has it, so that a slip is
/// not taken for a property that nothing has.
static Error checkProperty(const Model &M, StringRef Name) {
  StringSet<> Known = {"corrected", "meaning", "rules"};
  for (const Fact::Class &Class : Fact::Classes)
    Known.insert(Class.Name);
  for (const IntrinsicInfo &I : M.Intrinsics) {
    if (Known.contains(Name))
      return Error::success();
    Known.insert_range(getPropertyWords(M, Setting(), {I, I, {}}).keys());
  }
  if (Known.contains(Name))
    return Error::success();
  SmallVector<StringRef> Names(Known.keys());
  sort(Names);
  return createStringError("no intrinsic of " + M.TargetName +
                           " has a property '" + Name + "'" +
                           suggest(findNearest(Name, Names, /*MaxEdits=*/3)));
}

static Error filterByProperty(const Model &M, const Setting &Here,
                              StringRef Name, bool Wanted, Candidates &Left) {
  Left.remove_if([&](const Candidate &C) {
    return getPropertyWords(M, Here, C).contains(Name) != Wanted;
  });
  return checkProperty(M, Name);
}

static Error filterByTable(const Model &M, StringRef Filter, Candidates &Left) {
  auto [Name, AnswerName] = Filter.split('=');
  const FactTable *Named = findTable(M.Tables, Name);
  if (!Named)
    return reportUnknown(M.TargetName, "table", Name, getNames(M.Tables));
  const FactTable &T = *Named;

  std::optional<unsigned> Wanted;
  if (Filter.contains('=')) {
    Wanted = find(T.Answers, AnswerName) - T.Answers.begin();
    if (Wanted == T.Answers.size())
      return reportUnknown(
          "the table " + Name, "answer", AnswerName,
          SmallVector<StringRef>(T.Answers.begin(), T.Answers.end()));
  } else if (T.IsFlag) {
    Wanted = 1;
  }
  keepExplained(Left, [&](Candidate &C) {
    for (const Answer &A : getAnswers(M, T, C.I))
      if (Wanted ? A.Position == *Wanted : A.Entry != nullptr)
        C.Details.push_back(T.Name + ": " + A.Text);
  });
  return Error::success();
}

static Error filterByName(const Model &M, ArrayRef<std::string> Texts,
                          json::Object &UnknownNames, Candidates &Left) {
  std::vector<NameGlob> Globs;
  for (std::string Text : Texts) {
    if (Text.find_first_of("*?[{") == std::string::npos) {
      Expected<const IntrinsicInfo &> Named = findIntrinsic(M, Text);
      if (Named)
        Text = Named->Name;
      else if (Texts.size() == 1)
        return Named.takeError();
      else
        UnknownNames[toText(Text)] = toText(toString(Named.takeError()));
    }
    Expected<NameGlob> Glob = NameGlob::create(Text);
    if (!Glob)
      return createStringError(
          "'" + Text + "' is not a glob: " + toString(Glob.takeError()));
    Globs.push_back(std::move(*Glob));
  }
  Left.remove_if([&](const Candidate &C) {
    return !Globs.empty() && !matchesAny(Globs, C.I.Name) &&
           !matchesAny(Globs, StringRef(C.I.Name).split('.').second) &&
           !matchesAny(Globs, getRecordName(C.I));
  });
  return Error::success();
}

static void printText(const Model &M, const Candidates &Found,
                      raw_ostream &OS) {
  for (const Candidate &C : Found) {
    OS << C.I.Name;
    // Each target may say its own of a generic intrinsic.
    if (C.I.TargetPrefix.empty())
      OS << " (" << M.TargetName << ')';
    OS << (C.Details.empty() ? "" : "  ") << join(C.Details, "; ") << '\n';
  }
}

static void printJSON(const Model &M, const Candidates &Found,
                      raw_ostream &OS) {
  json::OStream J(OS);
  J.array([&] {
    for (const Candidate &C : Found)
      J.object([&] {
        J.attribute("target", M.TargetName);
        J.attribute("name", C.I.Name);
        J.attribute("details", json::Array(C.Details));
        ModelMapper(M, J).write(C.I.Where);
      });
  });
}

Error query::listIntrinsics(const Model &M, const Filters &Given,
                            const Setting &Here, bool AsJSON,
                            json::Object &UnknownNames, raw_ostream &OS) {
  Candidates Found;
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (!I.TargetPrefix.empty() || I.IsNew || !I.Facts.empty() ||
        !I.TableFacts.empty() || !getRules(M, I).empty())
      Found.push_back({I, Here.narrow(I), {}});

  Error Faults = filterByName(M, Given.Globs, UnknownNames, Found);
  auto Add = [&](Error E) {
    Faults = joinErrors(std::move(Faults), std::move(E));
  };
  for (StringRef Name : Given.Needs)
    Add(filterByNeed(M, Here, Name, Found));
  for (StringRef Filter : Given.Tables)
    Add(filterByTable(M, Filter, Found));
  for (StringRef Name : Given.Properties)
    Add(filterByProperty(M, Here, Name, /*Wanted=*/true, Found));
  for (StringRef Name : Given.AbsentProperties)
    Add(filterByProperty(M, Here, Name, /*Wanted=*/false, Found));
  if (Faults)
    return Faults;
  (AsJSON ? printJSON : printText)(M, Found, OS);
  return Error::success();
}
