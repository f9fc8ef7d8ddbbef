//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Divides hand-written code into pieces, and finds the bytes of each.
///
//===----------------------------------------------------------------------===//

#include "Survey.h"
#include "ChangeSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem::dropin;

std::string Piece::getHash() const {
  constexpr size_t Digits = 16;
  std::string Text = Name + '\n';
  for (Tokens Run : Code)
    for (StringRef Token : Run)
      (Text += Token) += '\n';
  return hashText(Text).substr(0, Digits);
}

const Piece *Survey::find(const std::string &Name) const {
  const auto *Found = Pieces.find(Name);
  return Found == Pieces.end() ? nullptr : &Found->second;
}

/// How much of \p Gap, which lies between two tokens, belongs to neither the
/// second one nor the comment above it.
static size_t measureForeignPart(StringRef Gap) {
  size_t Length = Gap.find('\n');
  // No cut starts inside a block comment.
  if (Length == StringRef::npos ||
      Gap.take_front(Length).count("/*") > Gap.take_front(Length).count("*/"))
    return 0;
  for (size_t At = Length, Next; (Next = Gap.find('\n', At + 1)) < Gap.size();
       At = Next)
    if (Gap.slice(At, Next).trim().empty() &&
        Gap.substr(At).count("/*") == Gap.substr(At).count("*/"))
      Length = At;
  return Gap.take_front(Length).rtrim('\r').size();
}

Cut &Survey::addCut(Tokens Code, std::vector<std::string> Owners) {
  StringRef Text = File.getText();
  StringRef Gap = Text.take_front(Code.front().begin() - Text.begin());
  if (Code.data() != File.getTokens().data())
    Gap = Gap.substr(Code.data()[-1].end() - Text.begin());
  size_t Begin = Gap.begin() - Text.begin() + measureForeignPart(Gap);
  size_t End = Code.back().end() - Text.begin();
  StringRef Rest = Text.substr(End).split('\n').first.rtrim('\r');
  if (Rest.trim().empty() || Rest.ltrim().starts_with("//"))
    End += Rest.size();
  return Cuts.emplace_back(Cut{Begin, End, std::move(Owners)});
}

Piece &Survey::add(const std::string &Name, Tokens Code, const Claim &C) {
  Piece &P = Pieces[Name];
  P.Name = Name;
  if (none_of(P.Code, [&](Tokens Run) { return Run.data() == Code.data(); })) {
    P.Code.push_back(Code);
    addCut(Code, {Name});
  }
  P.Claims.push_back(C);
  return P;
}

std::vector<std::string> Survey::addCases(StringRef Function, const Switch &S,
                                          const Scope &Where, StringRef Table,
                                          StringRef Prefix) {
  if (!is_contained(make_first_range(Tables), Function))
    Tables.emplace_back(Function, Claim{Where, Table.str()});
  std::vector<std::string> Cases;
  // The cases that lead to the statements of an arm, and whether they are all.
  std::vector<std::string> Owners;
  bool IsOwned = true;
  for (auto [Index, A] : enumerate(S.Arms)) {
    bool IsNew = false;
    for (Tokens Label : A.Labels) {
      StringRef Intrinsic = getIntrinsic(Label);
      if (Intrinsic.empty() || !Intrinsic.starts_with(Prefix)) {
        IsOwned = false;
        continue;
      }
      Cases.push_back((Function + ":" + Intrinsic).str());
      Owners.push_back(Cases.back());
      size_t Before = Cuts.size();
      Piece &P =
          add(Cases.back(), Label, {Where, (Table + " " + Intrinsic).str()});
      IsNew = Cuts.size() != Before;
      for (const Arm &Reached : drop_begin(S.Arms, Index)) {
        if (!IsNew)
          break;
        P.Code.push_back(Reached.Code);
        if (is_contained(Reached.Code, "break"))
          P.LeadsTo = Function;
        if (!Reached.FallsThrough)
          break;
      }
    }
    if (IsNew && IsOwned && !A.Code.empty())
      addCut(A.Code, Owners);
    if (!A.FallsThrough) {
      Owners.clear();
      IsOwned = true;
    }
  }
  return Cases;
}

void Survey::addFrame(StringRef Function, Tokens Code, const Scope &Where,
                      const std::vector<std::string> &Cases) {
  auto IsFree = [&, Earlier = Cuts](StringRef Token) {
    size_t Offset = Token.begin() - File.getText().begin();
    return none_of(Earlier, [&](const Cut &C) {
      return C.Begin <= Offset && Offset < C.End;
    });
  };
  while (!(Code = Code.drop_until(IsFree)).empty()) {
    Tokens Run = Code.take_while(IsFree);
    Piece &Frame = add(Function.str(), Run, {Where});
    Frame.Claims.truncate(1);
    Frame.GoesWith = Cases;
    Code = Code.drop_front(Run.size());
  }
}

namespace {
/// A label such as `private:`, and the members after it.
struct Section {
  Tokens Label;
  std::vector<std::string> Members;
};
} // namespace

/// A label goes with the last of its members. If the same one comes again after
/// the next section, that one goes with the members between them instead.
static void addLabelCuts(Survey &S, ArrayRef<Section> Sections) {
  auto Repeats = [&](size_t I) {
    return I >= 2 && I < Sections.size() && !Sections[I - 1].Label.empty() &&
           Sections[I].Label == Sections[I - 2].Label &&
           !Sections[I - 1].Members.empty();
  };
  for (auto [I, Own] : enumerate(Sections)) {
    if (Own.Label.empty())
      continue;
    if (!Repeats(I + 2) && !Own.Members.empty())
      S.addCut(Own.Label, Own.Members);
    if (Repeats(I))
      S.addCut(Own.Label, Sections[I - 1].Members);
  }
}

void Survey::addHelpers() {
  using Kind = Declaration::Kind;
  // Names are matched without types, so other classes would only add noise.
  static constexpr StringRef Classes[] = {
      "AAAMDAttributesFunction", "AMDGPUInformationCache", "GCNTTIImpl"};
  std::vector<Section> Sections(1);
  for (const Declaration &D : splitDeclarations(File.getTokens(), Classes)) {
    if (D.K == Kind::Access || D.K == Kind::End) {
      Sections.push_back({D.K == Kind::Access ? D.Code : Tokens(), {}});
      continue;
    }
    std::string Name = D.Names.empty() ? "" : D.Names.front().str();
    Sections.back().Members.push_back(Name);
    if (const Piece *Other = find(Name);
        Name.empty() || Hooked.contains(Name) || (Other && !Other->isHelper()))
      continue;
    Piece &P = Pieces[Name];
    P.Name = Name;
    P.Code.push_back(D.Code);
    append_range(P.Declares, D.Names);
    P.MustStay |= D.K == Kind::Shared;
    P.IsMethod |= D.K == Kind::Method;
    for (StringRef Declared : D.Names)
      HelperByName[Declared] = Name;
    addCut(D.Code, {Name});
  }
  addLabelCuts(*this, Sections);
}

std::vector<std::string> Survey::getClosure(const std::string &Name) const {
  SetVector<std::string, std::vector<std::string>, std::set<std::string>> Found;
  Found.insert(Name);
  for (size_t Next = 0; Next < Found.size(); ++Next) {
    const Piece &P = *find(Found[Next]);
    if (P.SpeaksForItself)
      continue;
    if (find(P.LeadsTo))
      Found.insert(P.LeadsTo);
    for (Tokens Run : P.Code)
      for (StringRef Token : Run)
        if (auto Helper = HelperByName.find(Token);
            Helper != HelperByName.end())
          Found.insert(Helper->second);
  }
  return Found.takeVector();
}
