//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Splits runs of tokens at their brackets and semicolons.
///
//===----------------------------------------------------------------------===//

#include "Syntax.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::isem::dropin;

SmallVector<Tokens> isem::dropin::findAll(Tokens Range, Tokens Wanted) {
  SmallVector<Tokens> Found;
  for (; !Range.empty(); Range = Range.drop_front())
    if (Range.take_front(Wanted.size()) == Wanted)
      Found.push_back(Range);
  return Found;
}

Tokens isem::dropin::takeBrackets(Tokens Range) {
  int Depth = 0;
  for (auto [Index, Token] : enumerate(Range)) {
    Depth += (Token == "(" || Token == "{") - (Token == ")" || Token == "}");
    if (!Depth)
      return Range.take_front(Index + 1);
  }
  return {};
}

/// The number of tokens of the statement that \p At starts with.
static size_t measureStatement(Tokens At) {
  size_t Size = 0;
  auto Skip = [&] {
    // The rest is one statement if a bracket is never closed.
    size_t Length = takeBrackets(At.drop_front(Size)).size();
    Size = Length ? Size + Length : At.size();
  };
  while (Size < At.size()) {
    StringRef First = At[Size];
    Skip();
    if (First == "{" || First == ";" || First.starts_with("#"))
      return Size;
    if (First == "if" || First == "for" || First == "while" ||
        First == "switch") {
      Skip();
      Size += measureStatement(At.drop_front(Size));
      if (First != "if" || Size == At.size() || At[Size] != "else")
        return Size;
      ++Size;
      continue;
    }
    while (Size < At.size() && At[Size - 1] != ";")
      Skip();
    return Size;
  }
  return Size;
}

SmallVector<Tokens> isem::dropin::splitStatements(Tokens Block) {
  SmallVector<Tokens> Statements;
  for (Tokens Rest = getInside(Block); !Rest.empty();
       Rest = Rest.drop_front(Statements.back().size()))
    Statements.push_back(Rest.take_front(measureStatement(Rest)));
  return Statements;
}

Tokens isem::dropin::findStatement(Tokens Block, Tokens Part) {
  for (Tokens Statement : splitStatements(Block))
    if (Statement.end() > Part.begin())
      return Statement;
  return Part;
}

//===--- Switches ---------------------------------------------------------===//

static Tokens takeUntil(Tokens Range, Tokens Ends) {
  return Range.take_until(
      [&](StringRef Token) { return is_contained(Ends, Token); });
}

bool isem::dropin::leaves(Tokens Statement) {
  if (Statement.size() > 2 && Statement.front() == "{")
    return leaves(splitStatements(Statement).back());
  if (Statement[0] == "switch")
    return is_contained(Statement, "default") &&
           !is_contained(Statement, "break");
  return is_contained({"break", "llvm_unreachable", "return"}, Statement[0]);
}

bool Arm::isDefault() const {
  return any_of(Labels, [](Tokens Label) { return Label[0] == "default"; });
}

StringRef isem::dropin::getIntrinsic(Tokens Label) {
  return Label.size() >= 5 && Label.end()[-4] == "Intrinsic" ? Label.end()[-2]
                                                             : "";
}

static SmallVector<Arm, 0> splitArms(Tokens Rest) {
  SmallVector<Arm, 0> Arms;
  while (!Rest.empty()) {
    bool IsLabel = Rest[0] == "case" || Rest[0] == "default";
    Tokens Next = Rest.take_front(IsLabel ? takeUntil(Rest, {":"}).size() + 1
                                          : measureStatement(Rest));
    Rest = Rest.drop_front(Next.size());
    if (IsLabel) {
      if (Arms.empty() || !Arms.back().Code.empty())
        Arms.emplace_back();
      Arms.back().Labels.push_back(Next);
    } else if (!Arms.empty()) {
      Arms.back().Code = Tokens(Arms.back().Labels.back().end(), Next.end());
      Arms.back().FallsThrough = !leaves(Next);
    }
  }
  return Arms;
}

bool Switch::hasIntrinsic(StringRef Prefix) const {
  return any_of(Arms, [&](const Arm &A) {
    return any_of(A.Labels, [&](Tokens Label) {
      StringRef Name = getIntrinsic(Label);
      return !Name.empty() && Name.starts_with(Prefix);
    });
  });
}

std::vector<Switch> isem::dropin::findSwitches(Tokens Body) {
  std::vector<Switch> Found;
  for (Tokens At : findAll(Body, {"switch", "("})) {
    Tokens Block =
        takeBrackets(At.drop_front(1 + takeBrackets(At.drop_front()).size()));
    if (Block.size() >= 2)
      Found.push_back(
          {Tokens(At.begin(), Block.end()), splitArms(getInside(Block))});
  }
  return Found;
}

std::optional<Switch> isem::dropin::findSwitch(Tokens Body, StringRef Prefix) {
  std::optional<Switch> Bare;
  for (Switch &Found : findSwitches(Body)) {
    if (Found.hasIntrinsic(Prefix))
      return Found;
    if (!Bare && !is_contained(Found.Statement, "case"))
      Bare = std::move(Found);
  }
  return Bare;
}

//===--- Declarations -----------------------------------------------------===//

using Kind = Declaration::Kind;

static Tokens takeDeclaration(Tokens At) {
  bool IsFunction = false;
  for (Tokens Rest = At; !Rest.empty();) {
    Tokens Next = takeBrackets(Rest);
    if (Next.empty())
      break;
    Rest = Rest.drop_front(Next.size());
    IsFunction |= Next[0] == "(";
    // A constructor's braces may only initialize a member.
    if (Next[0] == ";" ||
        (Next[0] == "{" && IsFunction &&
         (Rest.empty() || !StringRef(",{;").contains(Rest[0]))))
      return At.drop_back(Rest.size());
  }
  return At;
}

static Declaration readDeclaration(Tokens Code, bool InClass, Tokens Classes) {
  Tokens Head = takeUntil(Code, {"(", "=", "[", "{", ":", ";"});
  bool IsMethod = Head.size() > 2 && Head.end()[-2] == "::";
  if (Head.empty() || Code[0] == "using" ||
      is_contained(Classes, Head.back()) ||
      (IsMethod && !is_contained(Classes, Head.end()[-3])))
    return {Kind::Shared, Code};

  Declaration Result{Kind::Shared, Code, {Head.back()}};
  if (Code[0] == "enum")
    for (auto [Token, Next] : zip(Code, Code.drop_front()))
      if (Token == "{" || (Token == "," && Next != "}"))
        Result.Names.push_back(Next);
  Tokens Signature = takeUntil(Code, {"{"});
  if (IsMethod)
    Result.K = Kind::Method;
  else if (Code[0] == "static" ||
           (InClass && !is_contained(Signature, "override") &&
            !is_contained(Signature, "virtual")))
    Result.K = Kind::Local;
  return Result;
}

static void addDeclarations(Tokens Rest, bool InClass, Tokens Classes,
                            std::vector<Declaration> &Found) {
  while (!Rest.empty()) {
    Tokens Head = takeUntil(Rest, {"{", ";"});
    Tokens Body = takeBrackets(Rest.drop_front(Head.size()));
    bool HasBody = Body.size() > 1;
    Tokens Next = Rest.take_front();
    if (is_contained({"private", "protected", "public"}, Rest[0])) {
      Next = Rest.take_front(2);
      Found.push_back({Kind::Access, Next});
    } else if (HasBody && Rest[0] == "namespace") {
      Next = Rest.take_front(Head.size() + 1);
    } else if (HasBody && (Rest[0] == "class" || Rest[0] == "struct")) {
      Next = Rest.take_front(Head.size() + Body.size());
      if (!InClass && is_contained(Classes, Rest[1]))
        addDeclarations(getInside(Body), /*InClass=*/true, Classes, Found);
      Found.push_back({InClass ? Kind::Shared : Kind::End, Next});
    } else if (!Rest[0].starts_with("#") && Rest[0] != ";" && Rest[0] != "}") {
      Next = takeDeclaration(Rest);
      Found.push_back(readDeclaration(Next, InClass, Classes));
    }
    Rest = Rest.drop_front(Next.size());
  }
}

std::vector<Declaration> isem::dropin::splitDeclarations(Tokens Range,
                                                         Tokens Classes) {
  std::vector<Declaration> Found;
  addDeclarations(Range, /*InClass=*/false, Classes, Found);
  return Found;
}
